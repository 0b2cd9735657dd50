//! How a run in JATOS ends.

use counteroffer_fieldwork::{JatosEnding, Screen};
use counteroffer_study::design::ExitReason;
use serde_json::{Value, json};

use crate::run::{CONSENT, after_one_game_of, at, begin, completed, deliver};

fn in_jatos() -> Value {
    json!({ "sinks": [{ "type": "jatos" }] })
}

fn end(successful: bool, message: &str) -> Option<JatosEnding> {
    Some(JatosEnding::End { successful, message: message.into() })
}

#[test]
fn a_finished_run_is_ended_once_after_its_last_file_and_then_offers_nothing_that_would_fail() {
    let mut run = completed(in_jatos());
    assert_eq!(run.claim_jatos_ending(&[]), None);
    deliver(&mut run);
    assert!(run.may_withdraw());
    assert_eq!(run.claim_jatos_ending(&[]), end(true, "complete"));
    assert_eq!(run.claim_jatos_ending(&[]), None);
    assert!(!run.may_withdraw() && !run.may_start_clean());
    run.withdraw(at(9));
    assert_eq!(run.screen(), Screen::Ended(ExitReason::Complete));
}

#[test]
fn another_ending_is_no_success() {
    let mut run = begin(in_jatos());
    run.decline(CONSENT, at(1));
    assert_eq!(run.claim_jatos_ending(&[]), end(false, "no-consent"));
}

#[test]
fn a_withdrawal_aborts_the_run_unless_its_note_must_disown_an_earlier_run() {
    let mut run = after_one_game_of(in_jatos());
    run.withdraw(at(3));
    deliver(&mut run);
    let later_run = [("studyResultId".into(), "2".into())];
    assert_eq!(run.clone().claim_jatos_ending(&later_run), end(false, "withdrawn id"));
    assert_eq!(run.claim_jatos_ending(&[]), Some(JatosEnding::Abort { message: "withdrawn id".into() }));
}
