use counteroffer_analysis::export::{self, Form};
use counteroffer_analysis::payments::{Payments, Reason};
use counteroffer_analysis::{Dataset, Options};
use counteroffer_log::AnyRecord;
use serde_json::{Value, json};

use crate::common::{column, dataset, exported, flags, namesake, people, person, pilot_with, replayed, session, with};

/// What a person is owed at so many thousandths for each point.
fn amount(file: &Value, thousandths: i64) -> String {
    let hundredths = (file["games"][0]["outcome"]["scores"][0].as_i64().unwrap() * thousandths + 5) / 10;
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

fn line(file: &Value, thousandths: i64) -> String {
    format!("{},{}\n", file["study"]["participant"].as_str().unwrap(), amount(file, thousandths))
}

fn reasons(set: &Dataset) -> Vec<Reason> {
    Payments::of(set, &[]).unpaid.into_iter().map(|(_, reason)| reason).collect()
}

#[test]
fn everybody_is_paid_by_their_own_version_and_each_id_once() {
    let retitled = pilot_with("/title", json!("A better title"));
    let mut files = people(3, &["a"], false);
    files.push(person(&retitled, 3));
    files.push(person(&pilot_with("/bonus/per_point", json!(0.001)), 4));
    files.push(with(person(&retitled, 5), "participant", json!("PERSON-0")));
    let set = dataset(&files, Options::default());
    let expected: String = files.iter().zip([10, 10, 10, 10, 1]).map(|(file, rate)| line(file, rate)).collect();
    assert_eq!(export::bonuses(&set).unwrap(), expected);
    assert_eq!(reasons(&set), [Reason::PaidOnce]);
    assert!(export::bonus_warning(&set).unwrap().contains("check that it is yours: person-3 ("));
    let tabled = column(&exported(&set, Form::Exact)["sessions.csv"], "bonus");
    assert_eq!(tabled[4].parse::<f64>(), amount(&files[4], 1).parse());
}

#[test]
fn a_version_that_pays_more_is_named_until_it_is_chosen() {
    let mut files = people(2, &["a"], false);
    files.push(person(&pilot_with("/bonus/per_point", json!(9)), 2));
    let set = dataset(&files, Options::default());
    assert_eq!(reasons(&set), [Reason::HigherRule]);
    assert!(export::bonus_warning(&set).unwrap().contains(&format!("person-2 ({})", amount(&files[2], 9_000))));

    let version = files[2]["study"]["hash"].as_str().map(String::from);
    let set = dataset(&files, Options { version, ..Options::default() });
    assert_eq!(export::bonuses(&set).unwrap(), line(&files[0], 10) + &line(&files[1], 10) + &line(&files[2], 9_000));
}

#[test]
fn whoever_finished_and_is_left_off_is_named_with_the_reason() {
    let mut files = people(8, &["a"], false);
    files[1]["study"]["design"]["title"] = json!("Forged");
    files[2]["games"][0]["outcome"]["scores"][0] = json!(9_999);
    files[3]["study"]["participant"] = json!(null);
    files[4]["study"]["participant"] = json!("=1+1");
    files[5]["study"]["ending"] = json!(null);
    files[6]["study"]["mode"] = json!("preview");
    files.push(with(with(files[7].clone(), "ending", json!("withdrawn")), "steps", json!([])));
    files[8]["id"] = json!("second-visit");
    files.push(person(&namesake(), 9));
    files.push(person(&pilot_with("/bonus/per_point", json!(0)), 10));
    let mut skipped_its_game = person(&pilot_with("/title", json!("Another title")), 11);
    (skipped_its_game["games"], skipped_its_game["study"]["steps"][1]["first_game"]) = (json!([]), json!(0));
    files.push(skipped_its_game);

    let set = dataset(&files, Options::default());
    assert_eq!(export::bonuses(&set).unwrap(), line(&files[0], 10));
    let expected = [
        ("person-1", Reason::ChangedStudy),
        ("person-2", Reason::Altered),
        ("", Reason::NoId),
        ("'=1+1", Reason::OddId),
        ("person-9", Reason::OtherStudy),
        ("person-10", Reason::NothingEarned),
        ("person-11", Reason::Altered),
        ("", Reason::Withdrawn),
    ];
    let unpaid = &exported(&set, Form::Exact)["unpaid.csv"];
    assert_eq!(column(unpaid, "participant"), expected.map(|(id, _)| id));
    assert_eq!(column(unpaid, "reason"), expected.map(|(_, reason)| reason.words()));
    let warning = export::bonus_warning(&set).unwrap();
    for name in ["person-1.", "person-2 (", files[3]["id"].as_str().unwrap(), "person-7.", "person-9 ("] {
        assert!(warning.contains(name), "{name} is not in: {warning}");
    }
}

#[test]
fn a_study_without_a_bonus_names_nobody() {
    let set = dataset(&[person(&pilot_with("/bonus", json!({})), 0)], Options::default());
    assert_eq!((export::bonuses(&set), export::bonus_warning(&set)), (None, None));
}

#[test]
fn a_study_whose_numbers_were_rewritten_is_still_its_version() {
    let mut files = people(2, &["a"], false);
    files[0]["study"]["design"]["version"] = json!(1.0);
    for count in [1, 2] {
        let set = dataset(&files[..count], Options::default());
        assert_eq!(flags(&set), vec![""; count]);
        assert_eq!(export::bonuses(&set).unwrap().lines().count(), count);
    }
}

/// The agent has given the other answer, as one of another build might.
fn with_another_answer(mut file: Value) -> Value {
    let answer = &mut file["games"][0]["actions"][1]["action"]["type"];
    *answer = json!(if *answer == "accept" { "reject" } else { "accept" });
    let mut changed = session(&file);
    let AnyRecord::OneShot(record) = &mut changed.games[0] else { panic!("the pilot's game is One Shot") };
    record.outcome = record.replay_to(2).unwrap().outcome();
    json!(changed)
}

#[test]
fn a_session_of_another_build_is_not_checked_and_is_paid() {
    let [same, other] = [counteroffer_fingerprint::BUILD, "an-older-one"].map(Value::from);
    let mut answered = people(12, &["a"], false).into_iter().filter(|file| !file["games"][0]["actions"][1].is_null());
    let [first, second, third, fourth] = std::array::from_fn(|_| answered.next().unwrap());
    let files = [
        with(first, "build", same.clone()),
        with(with_another_answer(second), "build", same),
        with(third, "build", other.clone()),
        with(with_another_answer(fourth), "build", other),
    ];
    let set = Dataset::new(replayed(&files, true), Options::default());
    assert_eq!(flags(&set), ["", "agent-differs", "", ""]);
    assert_eq!(reasons(&set), [Reason::AgentDiffers]);
    let states = column(&exported(&set, Form::Exact)["sessions.csv"], "rerun");
    assert_eq!(states, ["checked", "checked", "not-checked", "not-checked"]);
    let warning = set.rerun_warning().unwrap();
    let named = format!(": {}.", files[3]["study"]["participant"].as_str().unwrap());
    assert!(warning.starts_with("2 sessions are not checked") && warning.ends_with(&named), "{warning}");
}
