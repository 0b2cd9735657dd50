use std::fs;

use crate::test_folder::TestFolder;

pub fn folder_with_sessions() -> TestFolder {
    let dir = TestFolder::new();
    dir.write("study.json", dir.run("study template task-or-table").1);
    dir.expect("study simulate study.json --participants 4 --out sessions", 0, "4 simulated sessions");
    dir
}

#[test]
fn an_export_replaces_only_an_earlier_export() {
    let dir = folder_with_sessions();
    dir.expect("export sessions --out shared", 0, "wrote shared");
    dir.expect("export sessions --out shared --pseudonyms --form psych-ds", 0, "wrote shared");
    let files = fs::read_dir(dir.0.path().join("shared")).unwrap();
    let mut names = Vec::from_iter(files.map(|file| file.unwrap().file_name()));
    names.sort();
    assert_eq!(names, ["codebook.md", "data", "dataset_description.json", "export.json", "plot-gain.svg"]);

    dir.write("shared/games.csv", "mine");
    dir.expect("export sessions --out shared", 1, "games.csv is not from an export");
    assert_eq!(dir.read("shared/games.csv"), "mine");
}

#[test]
fn an_unknown_measure_is_refused_with_the_known_ones() {
    folder_with_sessions().expect("export sessions --out tables --compare luck", 1, "choose from gain, score");
}

#[test]
fn a_workbook_is_written_once_and_never_over_another() {
    let dir = folder_with_sessions();
    dir.expect("export sessions --out tables.XLSX", 0, "wrote tables.XLSX");
    let workbook = zip::ZipArchive::new(fs::File::open(dir.0.path().join("tables.XLSX")).unwrap()).unwrap();
    assert!(workbook.index_for_name("xl/workbook.xml").is_some());
    dir.expect("export sessions --out tables.XLSX", 1, "exists already");
}
