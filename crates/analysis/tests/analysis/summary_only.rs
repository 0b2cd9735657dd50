use counteroffer_analysis::export::{self, Form};
use counteroffer_analysis::input::{self, UnreadableInput};
use counteroffer_analysis::payments::Payments;
use counteroffer_analysis::{Options, withdrawals};
use serde_json::{Value, json};

use crate::common::{dataset, people, with};

/// Reads a survey's table whose one row has this session's summary, and no log.
fn row_without_log(file: &Value, ending: &str) -> Vec<UnreadableInput> {
    let summary = json!({
        "session": file["id"], "study": "my-pilot", "mode": "live", "participant": file["study"]["participant"],
        "ending": ending, "bonus": "1.25",
    });
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(["ResponseId", "counteroffer_summary", "counteroffer_log"]).unwrap();
    table.write_record(["R_1", &summary.to_string(), ""]).unwrap();
    let chunks = input::chunks("survey.csv", &table.into_inner().unwrap(), true);
    chunks.iter().flat_map(|chunk| chunk.sessions()).map(Result::unwrap_err).collect()
}

#[test]
fn a_finisher_without_a_log_is_named_with_what_they_were_shown_until_their_file_is_read() {
    let files = people(2, &["a"], false);
    let rejects = row_without_log(&files[1], "complete");
    let warnings = |files: &[Value]| Payments::of(&dataset(files, Options::default()), &rejects).warnings();
    let checkpoint = with(files[1].clone(), "ending", json!(null));
    for known in [&files[..1], &[files[0].clone(), checkpoint]] {
        assert!(warnings(known)[0].ends_with("cannot be checked: person-1 (1.25)."), "{:?}", warnings(known));
    }
    assert_eq!(warnings(&files), [""; 0]);
}

#[test]
fn the_summary_of_a_withdrawn_session_is_in_no_export_and_is_to_be_deleted() {
    let mut files = people(2, &["a"], false);
    let rejects = row_without_log(&files[1], "complete");
    files[1]["study"]["ending"] = json!("withdrawn");
    let set = dataset(&files, Options::default());
    for (path, bytes) in export::files(&set, &rejects, &[], Form::Exact) {
        assert!(!String::from_utf8(bytes).unwrap().contains("person-1"), "{path}");
    }
    let row = format!("survey.csv (only session {})", files[1]["id"].as_str().unwrap());
    assert!(export::to_delete(&set, &rejects).contains(&row));
}

#[test]
fn a_withdrawal_without_a_log_is_counted() {
    let files = people(2, &["a"], false);
    let report =
        withdrawals::report(&dataset(&files[..1], Options::default()), &row_without_log(&files[1], "withdrawn"));
    assert!(report[0].starts_with("1 participant withdrew: person-1 (their survey row"), "{report:?}");
}
