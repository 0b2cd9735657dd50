use counteroffer_analysis::secrets::{Unrevealed, bars_replay};
use counteroffer_analysis::tables::Table;
use serde_json::{Value, json};

use crate::common::{column, people, session, with};

const PROMISES: &str = include_str!("../../../../tests/fixtures/session-promises-v1.json");

/// In its first game the agent makes a claim, and its third is unfinished.
fn fixture() -> Value {
    serde_json::from_str(include_str!("../../../../tests/fixtures/session-v1.json")).unwrap()
}

fn barred(file: &Value, place: usize) -> Option<Unrevealed> {
    bars_replay(&session(file), place, true)
}

#[test]
fn an_unfinished_game_is_replayed_only_for_a_lone_player() {
    let mut file = fixture();
    assert_eq!(barred(&file, 2), None);
    for game in file["games"].as_array_mut().unwrap() {
        (game["seats"][0]["agent"], game["seats"][1]["agent"]) = (json!(null), json!(null));
    }
    assert_eq!([barred(&file, 1), barred(&file, 2)], [None, Some(Unrevealed::Unfinished)]);
}

#[test]
fn a_claim_is_judged_before_its_game_is_replayed() {
    let mut file = fixture();
    file["games"] = json!([file["games"][0]]);
    assert_eq!(barred(&file, 0), None);
    file["games"][0]["seats"][1]["agent"] = json!("suspect");
    assert_eq!(barred(&file, 0), Some(Unrevealed::Unanswered));
    assert_eq!(column(&Table::Games.without_secrets(&[session(&file)]), "lies_heard"), ["", ""]);
    file["games"][0]["answers"] = json!({ "claim-is-true": "30" });
    assert_eq!(barred(&file, 0), None);
}

#[test]
fn a_groups_types_are_guessed_before_its_game_is_replayed() {
    let mut file: Value = serde_json::from_str(PROMISES).unwrap();
    file["origin"] = json!("free-play");
    file["games"][0]["scenario"]["terms"]["form"] = json!("group");
    assert_eq!(barred(&file, 0), Some(Unrevealed::Unanswered));
    file["games"][0]["answers"] = json!({ "guess-1": "none" });
    assert_eq!(barred(&file, 0), None);
}

#[test]
fn a_participant_replays_nothing_in_mid_study_but_the_researcher_does() {
    let finished = people(1, &["a"], false).remove(0);
    let unfinished = with(finished.clone(), "ending", json!(null));
    assert_eq!([barred(&finished, 0), barred(&unfinished, 0)], [None, Some(Unrevealed::StudyGoesOn)]);
    assert_eq!(bars_replay(&session(&unfinished), 0, false), None);
}

#[test]
fn a_players_own_tables_say_nothing_of_an_unfinished_game() {
    let mut file = fixture();
    let mut unfinished = file["games"][0].clone();
    unfinished["actions"].as_array_mut().unwrap().truncate(4);
    unfinished["outcome"] = json!(null);
    file["games"] = json!([file["games"][0], unfinished]);
    let sessions = [session(&file)];
    let [whole, shown] = [Table::of_sessions, Table::without_secrets].map(|write| write(Table::Actions, &sessions));
    assert_eq!(column(&shown, "at_ms"), column(&whole, "at_ms"));
    for name in ["player", "detail", "sender_value", "receiver_value", "claim_true"] {
        let [mut expected, shown] = [&whole, &shown].map(|csv| column(csv, name));
        let last_four = expected.len() - 4;
        assert_ne!(expected[last_four + 3], "", "{name}");
        expected[last_four..].fill(String::new());
        assert_eq!(shown, expected, "{name}");
    }
}
