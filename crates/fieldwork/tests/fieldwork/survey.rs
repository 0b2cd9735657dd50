//! What a framing Qualtrics survey is told.

use counteroffer_engine::{Seed, Stream};
use counteroffer_fieldwork::{LinkChoices, StudyRun};
use counteroffer_study::delivery::{SURVEY_BYTES, logs_in};
use counteroffer_study::participation::Mode;
use counteroffer_study::read;
use rand::RngExt;
use serde_json::{Value, json};

use crate::run::{CONSENT, DEBRIEF, after_one_game_of, at, begin, begin_with, completed, deliver, study};

const LINK: &str = "https://school.eu.qualtrics.com/jfe/form/SV_1?Q_Language=DE";

fn in_survey() -> Value {
    json!({ "sinks": [{ "type": "qualtrics", "address": LINK }] })
}

/// Whether each message has a log. The snippet of version 1 clicks Next only if the first has.
fn logs(run: &StudyRun, is_revisit: bool) -> Vec<bool> {
    run.survey_messages(is_revisit).messages.iter().map(|message| message["log"].is_string()).collect()
}

#[test]
fn the_origin_is_that_of_the_pasted_link() {
    assert_eq!(begin(in_survey()).survey_origins(), ["https://school.eu.qualtrics.com"]);
}

#[test]
fn without_consent_and_in_a_preview_the_survey_is_told_only_the_ending() {
    let mut declined = begin(in_survey());
    declined.decline(CONSENT, at(1));
    let mut narrow = begin(json!({ "sinks": in_survey()["sinks"], "recruitment": { "least_width": 900 } }));
    narrow.give_up_on_window(at(1));
    let choices = LinkChoices { arm: None, step: Some("debrief".into()) };
    let mut preview = begin_with(study(in_survey()), Mode::Preview, choices);
    preview.advance(DEBRIEF, at(1));
    for (run, ending) in [(declined, "no-consent"), (narrow, "unusable-device"), (preview, "complete")] {
        let told = json!({ "type": "counteroffer.data", "file": "", "summary": { "ending": ending }, "log": null });
        assert_eq!(run.survey_messages(false).messages, [told]);
        assert_eq!(run.survey_that_gets_data(), None);
    }
}

#[test]
fn next_is_clicked_only_when_nothing_is_left_to_read_or_to_send() {
    let run = completed(in_survey());
    assert_eq!([logs(&run, false), logs(&run, true)], [vec![true], vec![false, true]]);

    let mut withdrawn = after_one_game_of(in_survey());
    withdrawn.withdraw(at(3));
    assert_eq!(logs(&withdrawn, false), [false, true]);

    let sinks = json!([in_survey()["sinks"][0], { "type": "datapipe", "experiment": "abc" }]);
    let mut two_sinks = completed(json!({ "sinks": sinks }));
    assert_eq!(logs(&two_sinks, false), [false, true]);
    deliver(&mut two_sinks);
    assert_eq!(logs(&two_sinks, false), [true]);
}

#[test]
fn a_long_study_goes_in_pieces_that_join_in_any_order() {
    let mut rng = Seed(1).rng(Stream::Assignment);
    let mut steps = study(json!({})).source["steps"].clone();
    for place in [CONSENT, DEBRIEF] {
        steps[place]["text"] = String::from_iter((0..19_000).map(|_| rng.random_range('a'..='z'))).into();
    }
    let run = completed(json!({ "sinks": in_survey()["sinks"], "steps": steps }));
    let told = run.survey_messages(false);
    let mut pieces: Vec<String> = serde_json::from_value(told.messages[0]["pieces"].clone()).unwrap();
    assert!(pieces.len() == 3 && pieces.iter().all(|piece| piece.len() < SURVEY_BYTES));
    assert_eq!([0, 2, 3].map(|fields| told.is_log_stored(fields)), [false, false, true]);
    assert!(run.last_screen(false, false).needs_file && !run.last_screen(false, true).needs_file);

    pieces.reverse();
    let [Ok(log)] = &logs_in(&pieces.join(","))[..] else { panic!() };
    assert_eq!(read::each_session(log), [Ok(run.session().clone())]);

    let fault = |response: String| logs_in(&response).remove(0).unwrap_err();
    assert!(
        fault(pieces[1..].join("\t"))
            .contains("piece 3 of the 3 of its log, which belongs in the field counteroffer_log_3")
    );
    assert!(fault(format!("{},counteroffer-piece:1:3:other", pieces.join(","))).contains("more than one log"));
    assert!(fault("counteroffer-piece:4:3:letters".into()).contains("damaged"));
}
