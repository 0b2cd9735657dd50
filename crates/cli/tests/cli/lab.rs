//! Experiments, as their users run them.

use crate::test_folder::TestFolder;

const SMALL: &str = r#"{
    "format": "counteroffer-experiment", "version": 1, "title": "Small <b>", "game": "hidden-goals",
    "agents": ["tom0", "tom1-misleading"], "grid": { "learning-rate": [0.2, 0.5] },
    "warm_up": 3, "games": 2, "repetitions": 9, "seed": 4
}"#;

fn folder_with_a_whole_run() -> TestFolder {
    let dir = TestFolder::new();
    dir.write("small.json", SMALL);
    dir.expect(
        "lab run small.json --out whole --threads 1",
        0,
        "Runs: 72 of 72. Scored games: 144. Warm-up games: 216.",
    );
    dir
}

#[track_caller]
fn assert_is_the_whole_run(dir: &TestFolder, folder: &str) {
    for file in ["games.csv", "report.html", "experiment.json"] {
        assert!(dir.read(&format!("{folder}/{file}")) == dir.read(&format!("whole/{file}")), "{file} differs");
    }
}

#[test]
fn any_number_of_threads_gives_the_same_bytes() {
    let dir = folder_with_a_whole_run();
    dir.expect("lab run small.json --out five --threads 5", 0, "Mean gain, by agent (learning-rate 0.2)");
    assert_is_the_whole_run(&dir, "five");
    assert_eq!(dir.read("whole/games.csv").lines().count(), 1 + 144 * 2);
    let report = dir.read("whole/report.html");
    assert!(
        ["Small &#60;b&#62;", "Kruskal-Wallis", "Chi-square", "Benjamini-Hochberg", "<svg"]
            .iter()
            .all(|part| report.contains(part))
    );
}

#[test]
fn a_run_that_was_cut_anywhere_resumes() {
    let dir = folder_with_a_whole_run();
    let games = dir.read("whole/games.csv");
    let after_line = |count: usize| games.split_inclusive('\n').take(count).map(str::len).sum::<usize>();
    dir.expect("lab run small.json --out cut --repetitions 2", 0, "Runs: 16 of 16");
    dir.expect("lab run small.json --out cut", 0, "Resuming: 16 of 72 runs are done.");
    assert_is_the_whole_run(&dir, "cut");
    for length in [0, 10, after_line(1), after_line(4), after_line(5), after_line(100) + 7, games.len() - 1] {
        dir.write("cut/games.csv", &games[..length]);
        dir.expect("lab run small.json --out cut", 0, "Runs: 72 of 72");
        assert_is_the_whole_run(&dir, "cut");
    }
}

#[test]
fn a_run_that_another_build_began_resumes_with_a_warning() {
    let dir = folder_with_a_whole_run();
    assert!(!dir.run("lab run small.json --out whole").1.contains("another build"));
    dir.expect("lab run small.json --out cut --repetitions 2", 0, "Runs: 16 of 16");
    dir.write("cut/build.txt", "an-older-one");
    dir.expect("lab run small.json --out cut", 0, "cut was begun by another build");
    assert_is_the_whole_run(&dir, "cut");
}

#[test]
fn other_work_in_the_folder_is_never_lost() {
    let dir = folder_with_a_whole_run();
    let games = dir.read("whole/games.csv");
    dir.write("other.json", SMALL.replace("\"seed\": 4", "\"seed\": 5"));
    dir.expect("lab run other.json --out whole", 1, "whole holds another experiment");
    dir.expect("lab run other.json --out whole", 1, "with the same title and other settings");
    dir.expect("lab run small.json --out whole --repetitions 3", 1, "already holds more repetitions");
    dir.expect("lab run small.json --out whole --shard 1/2", 1, "holds shard 1/1, not 1/2");
    assert_eq!(dir.read("whole/games.csv"), games);

    dir.write("whole/games.csv", games.replace('\n', "\r\n"));
    dir.expect("lab run small.json --out whole", 1, "line 1 is not as `lab run` wrote it");
    dir.write("games.csv", "mine");
    dir.expect("lab run small.json --out .", 1, "has a games.csv that is not from `lab run`");
}

#[test]
fn shards_merge_into_the_whole_run_and_a_bad_set_is_named() {
    let dir = folder_with_a_whole_run();
    (1..=3).for_each(|shard| dir.expect(&format!("lab run small.json --out s{shard} --shard {shard}/3"), 0, "is done"));
    dir.expect("lab merge s3 s1 s2 --out merged", 0, "Runs: 72 of 72");
    assert_is_the_whole_run(&dir, "merged");
    assert_eq!(dir.read("merged/build.txt"), dir.read("s1/build.txt"));
    dir.write("s2/build.txt", "an-older-one");
    dir.expect("lab merge s1 s2 s3 --out mixed", 0, "the shards were run by 2 builds");
    dir.expect("lab run small.json --out mixed", 0, "mixed was begun by another build");

    dir.expect("lab merge s1 s3 --out bad", 1, "shard 2/3 is missing");
    dir.expect("lab merge s1 s2 s3 s2 --out bad", 1, "shard 2/3 is given more than once: s2, s2");
    dir.expect("lab run small.json --out short --shard 2/3 --repetitions 3", 0, "is done");
    dir.expect("lab merge s1 short s3 --out bad", 1, "s1 and short are not of the same experiment and size");
    dir.write("s3/games.csv", dir.read("s3/games.csv").split_inclusive('\n').take(10).collect::<String>());
    dir.expect("lab merge s1 s2 s3 --out bad", 1, "shard 3/3 in s3 has 2 of its 24 runs");
    dir.expect("lab run small.json --out bad --shard 0/3", 2, "I from 1 to N");
}

#[test]
fn a_preset_can_be_listed_shown_scaled_down_and_tabulated() {
    let dir = TestFolder::new();
    dir.expect("lab list", 0, "brok-2                      2,525,000");
    dir.write("own.json", dir.run("lab show gal-proposers").1);
    dir.expect("lab run own.json --out gal --repetitions 20", 0, "n = 20  published no. 1");
    dir.expect("lab table gal", 0, "| Offers accepted: nash-bargaining | 87.5% |");
    dir.expect("lab run brok-9 --out none", 1, "neither a file nor a preset");
}
