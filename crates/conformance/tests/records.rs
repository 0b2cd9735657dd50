use std::fs;
use std::path::{Path, PathBuf};

use counteroffer_conformance::{Report, check_folder};
use counteroffer_engine::multi_issue::{Analysis, payoff_table};
use serde_json::{Value, json};

fn sample() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/sample")
}

fn check_file(name: &str, contents: &str) -> Report {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), contents).unwrap();
    check_folder(folder.path()).unwrap().remove(0)
}

fn records(name: &str) -> Vec<Value> {
    fs::read_to_string(sample().join(name)).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_sample_matches() {
    let reports = check_folder(&sample()).unwrap();
    assert_eq!(reports.len(), 2);
    for report in reports {
        assert_eq!((report.faults, report.matched), (vec![], report.total));
    }
}

fn full_records() -> Option<PathBuf> {
    let folder = std::env::var_os("COUNTEROFFER_DATA").map(PathBuf::from);
    if folder.is_none() {
        // Written past the test harness, which would hide it.
        std::io::Write::write_all(&mut std::io::stderr(), b"skipped: COUNTEROFFER_DATA names no folder of records\n")
            .unwrap();
    }
    folder
}

#[test]
fn open_spiels_bargaining_instances_have_the_known_frontiers_where_they_are_present() {
    let Some(folder) = full_records() else { return };
    let instances =
        payoff_table::read(&fs::read_to_string(folder.join("open_spiel/bargaining_instances1000.txt")).unwrap())
            .unwrap();
    let (mut divisions, mut frontier_points, mut joint, mut optimal_share) = (0, 0, 0, 0.0);
    for analysis in instances.iter().map(Analysis::of) {
        let on_frontier =
            analysis.sample(u64::MAX).filter(|&deal| analysis.frontier().any(|point| point == deal)).count();
        divisions += analysis.division_count();
        frontier_points += analysis.frontier().len();
        joint += analysis.most_joint(None).payoffs.iter().sum::<i32>();
        optimal_share += on_frontier as f64 / analysis.division_count() as f64;
    }
    assert_eq!((instances.len(), divisions, frontier_points, joint), (1_000, 21_669, 4_354, 15_122));
    assert_eq!(format!("{:.1}%", optimal_share / 10.0), "22.4%");
}

#[test]
fn the_full_records_match_where_they_are_present() {
    let Some(folder) = full_records() else { return };
    let reports = check_folder(&folder).unwrap();
    assert_eq!(reports.iter().flat_map(|report| &report.faults).next(), None);
    assert_eq!(reports.iter().map(|report| report.matched).collect::<Vec<_>>(), [4_267, 2_000, 2_907]);
}

#[test]
fn a_change_to_any_recorded_answer_is_a_mismatch() {
    let opened_by_a_tom2 = |game: &Value| game["players"][0]["type"].as_str().unwrap().starts_with("tom2");
    let game = records("decisions.jsonl").into_iter().find(opened_by_a_tom2).unwrap();
    for (place, wrong, named) in [
        ("/turns/0/best_value", json!(0.5), "turn 1: best_value"),
        ("/turns/0/best_offers", json!([]), "turn 1: best_offers"),
        ("/turns/0/probes/0/2", json!(0.5), "turn 1: the probe"),
        ("/turns/0/action", json!("withdraw"), "turn 1: the action"),
        ("/turns/2/beliefs/order2/confidence", json!(0.123), "turn 3: order2.confidence"),
        ("/turns/2/beliefs/attributed/goals/0", json!(0.123), "turn 3: attributed.goals"),
        ("/end/final_scores/0", json!(1), "end.final_scores"),
        ("/end/counts/0/partner/yes/0/0", json!(999), "end.counts"),
        ("/players/0/chips", json!([9, 9, 9, 9, 9]), "chips[0] must add up to 4"),
    ] {
        let mut altered = game.clone();
        *altered.pointer_mut(place).unwrap() = wrong;
        let report = check_file("decisions.jsonl", &altered.to_string());
        assert!(report.faults[0].starts_with("line 1: ") && report.faults[0].contains(named), "{:?}", report.faults);
        assert_eq!(report.games, Some((0, 1)));
    }
}

#[test]
fn a_wrong_score_or_a_broken_line_is_named_and_the_rest_are_checked() {
    let right = records("scoring.jsonl").remove(0);
    let mut wrong = right.clone();
    wrong["score"] = json!(1);
    let report = check_file("scoring.jsonl", &format!("\u{FEFF}{wrong}\r\n\r\n{{oops\r\n{right}\r\n"));
    assert_eq!((report.matched, report.total), (1, 3));
    assert!(
        report.faults[0].starts_with("line 1: the score is") && report.faults[1].starts_with("line 3: not a record")
    );
}

#[test]
fn nothing_to_check_is_a_failure() {
    assert_eq!(check_file("decisions.jsonl", "\n").faults, ["the file has no records"]);
    assert!(check_folder(tempfile::tempdir().unwrap().path()).unwrap_err().to_string().contains("has none of"));
}
