//! Withdrawing, and a device that will not do.

use counteroffer_fieldwork::{Effect, LinkChoices, Screen, StudyRun};
use counteroffer_study::design::ExitReason;
use counteroffer_study::participation::Mode;
use counteroffer_study::{Header, Origin, Participation};
use serde_json::json;

use crate::run::{CONSENT, GAMES, after_one_game_of, answer, at, begin, first_game, reloaded, study};

#[test]
fn a_part_that_full_storage_forgot_is_not_used_again() {
    let mut run = begin(json!({}));
    let stored = run.clone();
    run.advance(CONSENT, at(1));
    let [_, finished] = first_game(&run);
    run.record_game(GAMES, 0, finished, at(2));
    answer(&mut run, "trust", json!(4));
    run.submit_after(0, at(3));
    assert_eq!(run.participation().part, 3);

    let mut again = reloaded(&stored);
    again.advance(CONSENT, at(61));
    let first_part = again.participation().part;
    again.withdraw(at(62));
    assert!(first_part > 3 && again.participation().part > first_part);
    assert_eq!(again.uploads().latest().unwrap().name, format!("small_id_{}.json", first_part + 1));
}

#[test]
fn a_withdrawal_before_any_game_has_no_debrief_before_or_after_a_reload() {
    let mut run = begin(json!({}));
    run.advance(CONSENT, at(1));
    run.withdraw(at(2));
    assert!(run.debriefs_owed().is_empty() && reloaded(&run).debriefs_owed().is_empty());
}

#[test]
fn a_conditions_own_debrief_outlasts_a_withdrawal_and_a_reload() {
    let mut steps = study(json!({})).source["steps"].clone();
    steps[3]["only"] = json!(["a"]);
    let mut run = after_one_game_of(json!({ "steps": steps, "conditions": [{ "name": "a" }] }));
    run.withdraw(at(3));
    assert_eq!([run.debriefs_owed(), reloaded(&run).debriefs_owed()], [["It could lie."]; 2]);
}

#[test]
fn a_narrow_window_is_asked_to_widen_and_the_study_then_begins() {
    assert_eq!(begin(json!({ "recruitment": { "least_width": 800 } })).screen(), Screen::Step(CONSENT));
    let mut run = reloaded(&begin(json!({ "recruitment": { "least_width": 900 } })));
    run.window_resized([899, 600], at(1));
    assert_eq!((run.screen(), run.participation().ending), (Screen::TooNarrow, None));

    let mut refused = run.clone();
    refused.give_up_on_window(at(2));
    assert_eq!(refused.screen(), Screen::Ended(ExitReason::UnusableDevice));

    run.window_resized([900, 400], at(2));
    run.window_resized([400, 900], at(3));
    run.give_up_on_window(at(3));
    assert_eq!((run.screen(), run.participation().window), (Screen::Step(CONSENT), Some([900, 400])));
}

#[test]
fn a_browser_that_is_too_old_is_not_assigned_and_sends_nothing() {
    let steps = json!([{ "id": "finish", "type": "finish", "text": "Thanks." }]);
    let study = study(json!({ "steps": steps, "assignment": "datapipe" }));
    let participation =
        Participation { ending: Some(ExitReason::UnusableDevice), ..Participation::new(&study, Mode::Live, at(0)) };
    let header = Header::new("id".into(), at(0), Origin::Study, Default::default());
    let mut run = StudyRun::begin(study, header, participation, LinkChoices::default());
    assert_eq!(
        (run.screen(), run.take_effects()),
        (Screen::Ended(ExitReason::UnusableDevice), vec![Effect::SaveHeader])
    );
}
