use counteroffer_analysis::input::UnreadableInput;
use counteroffer_analysis::{Options, export, withdrawals};
use serde_json::{Value, json};

use crate::common::{dataset, flags, namesake, people, person, pilot, pilot_with, with};

/// What `person-0` sends on withdrawing from this study.
fn withdrawal(study: &Value) -> Value {
    let mut file = with(with(person(study, 9), "participant", json!("person-0")), "ending", json!("withdrawn"));
    (file["games"], file["study"]["steps"], file["study"]["answers"]) = (json!([]), json!([]), json!([]));
    file
}

fn recruited_for(file: Value, study_id: &str) -> Value {
    with(file, "parameters", json!({ "STUDY_ID": study_id }))
}

fn is_reached(session: Value, withdrawal: Value) -> bool {
    dataset(&[session, withdrawal], Options::default()).members.is_empty()
}

#[test]
fn a_withdrawal_from_another_study_of_the_same_name_leaves_a_finished_session_and_its_bonus() {
    for other in [namesake(), pilot_with("/title", json!("Another study"))] {
        let mut files = people(2, &["a"], false);
        files.push(withdrawal(&other));
        let set = dataset(&files, Options::default());
        assert_eq!(flags(&set), ["", ""]);
        assert!(export::bonuses(&set).unwrap().starts_with("person-0,"));
        assert_eq!(Vec::from_iter(export::to_delete(&set, &[])), ["2.json"]);
        assert!(withdrawals::report(&set, &[])[1].starts_with("person-0 also has session"));
    }
}

#[test]
fn a_withdrawal_reaches_the_versions_of_its_study() {
    let finished = person(&pilot(&["a"], false), 0);
    let unfinished = with(finished.clone(), "ending", json!(null));
    let left = withdrawal(&pilot_with("/title", json!("A better title")));
    assert!(is_reached(unfinished.clone(), left.clone()));
    assert!(!is_reached(unfinished.clone(), withdrawal(&namesake())));
    assert!(is_reached(recruited_for(finished, "one"), recruited_for(left.clone(), "one")));
    assert!(!is_reached(recruited_for(unfinished, "one"), recruited_for(left, "two")));
}

#[test]
fn an_id_that_took_another_study_of_the_same_name_is_not_repeated() {
    let mut files = people(3, &["a"], false);
    files[0] = with(person(&namesake(), 0), "participant", json!("person-1"));
    assert_eq!(flags(&dataset(&files, Options::default())), ["other-version", "", ""]);
}

#[test]
fn the_report_counts_people_and_lists_only_their_files() {
    let mut files = people(3, &["a"], false);
    files.push(withdrawal(&pilot(&["a"], false)));
    files[1] = with(with(files[1].clone(), "participant", json!(null)), "ending", json!("withdrawn"));
    let [first, anonymous] = [0, 1].map(|place| files[place]["id"].as_str().unwrap());
    let cut_short = format!("my-pilot_{first}_2.json");
    let rejects = ["notes.json", &cut_short].map(|file| UnreadableInput { file: file.into(), cause: "is cut".into() });
    let set = dataset(&files, Options::default());
    assert_eq!(
        withdrawals::report(&set, &rejects),
        [
            &format!("2 participants withdrew: session {anonymous}, person-0."),
            "Check whether anything that could not be read is theirs."
        ]
    );
    assert_eq!(Vec::from_iter(export::to_delete(&set, &rejects)), ["0.json", "1.json", "3.json", &cut_short]);
}
