mod desk;

use std::fs;

use desk::Desk;

fn desk_with_sessions() -> Desk {
    let desk = Desk::new();
    desk.write("study.json", desk.run("study template task-or-table").1);
    desk.expect("study simulate study.json --participants 4 --out sessions", 0, "4 simulated sessions");
    desk
}

#[test]
fn an_export_replaces_only_an_earlier_export() {
    let desk = desk_with_sessions();
    desk.expect("export sessions --out shared", 0, "wrote shared");
    desk.expect("export sessions --out shared --pseudonyms --form psych-ds", 0, "wrote shared");
    let files = fs::read_dir(desk.0.path().join("shared")).unwrap();
    let mut names = Vec::from_iter(files.map(|file| file.unwrap().file_name()));
    names.sort();
    assert_eq!(names, ["codebook.md", "data", "dataset_description.json", "export.json", "plot-gain.svg"]);

    desk.write("shared/games.csv", "mine");
    desk.expect("export sessions --out shared", 1, "games.csv is not from an export");
    assert_eq!(desk.read("shared/games.csv"), "mine");
}

#[test]
fn an_unknown_measure_is_refused_with_the_known_ones() {
    desk_with_sessions().expect("export sessions --out tables --compare luck", 1, "choose from gain, score");
}
