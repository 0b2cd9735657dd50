use crate::common::{column, session};
use counteroffer_analysis::tables::{self, Table};
use counteroffer_engine::Seat;
use counteroffer_engine::hidden_goals::HiddenGoals;
use counteroffer_log::{Candor, Recorded};
use counteroffer_study::read;
use serde_json::{Value, json};

fn fixture() -> Value {
    serde_json::from_str(include_str!("../../../../tests/fixtures/session-v1.json")).unwrap()
}

#[test]
fn scores_are_replayed_and_measures_derived() {
    let mut altered = fixture();
    altered["games"][0]["outcome"]["scores"][0] = json!(9_999);
    let [games, actions] = [Table::Games, Table::Actions].map(|table| table.of_sessions(&[session(&altered)]));
    assert_eq!(column(&games, "verified"), ["FALSE", "FALSE", "TRUE", "TRUE", "TRUE", "TRUE"]);
    assert_eq!(column(&games, "ending")[2..], ["withdrawal", "withdrawal", "", ""]);
    for (name, first_game) in [
        ("score", ["244", "894"]),
        ("joint_gain", ["650", "650"]),
        ("offers", ["3", "3"]),
        ("first_offer_gain", ["0", "50"]),
        ("lies_told", ["0", "1"]),
        ("lies_heard", ["1", "0"]),
        ("mean_response_ms", ["327.5", "15"]),
    ] {
        assert_eq!(column(&games, name)[..2], first_game, "{name}");
    }
    let fourth = ["action", "detail", "sender_value", "receiver_value", "claim", "claim_true", "compute_ms"];
    assert_eq!(
        fourth.map(|name| column(&actions, name).remove(3)),
        ["offer", "1 2 0 2 0", "900", "250", "E5", "FALSE", "4.5"]
    );
}

#[test]
fn hints_are_counted_and_set_beside_the_move_that_followed() {
    let mut file = fixture();
    let game = &mut file["games"][0];
    let is_own_offer = |entry: &Value| entry["seat"] == 0 && entry["action"]["type"] == "offer";
    let actions = game["actions"].as_array().unwrap().clone();
    let offers = Vec::from_iter((0..actions.len()).filter(|&place| is_own_offer(&actions[place])));
    let hint = |after: usize, action: &Value| json!({ "at": 0, "seat": 0, "after": after, "action": action });
    let advised = &actions[offers[0]]["action"];
    game["hints"] = json!([hint(offers[0], advised), hint(offers[1], &json!(null)), hint(actions.len(), advised)]);
    game["shortcuts"] = json!([offers[2]]);

    let [games, actions] = [Table::Games, Table::Actions].map(|table| table.of_sessions(&[session(&file)]));
    assert_eq!([&column(&games, "hints")[..2], &column(&games, "hints_followed")[..2]], [["3", "0"], ["1", "0"]]);
    let [hints, followed] = ["hint", "hint_followed"].map(|name| column(&actions, name));
    assert_eq!(serde_json::from_str::<Value>(&hints[offers[0]]).unwrap(), *advised);
    assert_eq!([&followed[offers[0]], &hints[offers[1]], &followed[offers[1]]], ["TRUE", "wait", "FALSE"]);
    assert_eq!(hints.iter().filter(|hint| !hint.is_empty()).count(), 2);
    assert_eq!(column(&actions, "by_shortcut").iter().position(|cell| cell == "TRUE"), Some(offers[2]));
}

#[test]
fn a_lie_on_the_offer_that_meets_the_limit_is_told_but_not_heard() {
    let mut file = fixture();
    let game = &mut file["games"][0];
    game["actions"].as_array_mut().unwrap().truncate(4);
    let offers = game["actions"].as_array().unwrap().iter().filter(|entry| entry["action"]["type"] == "offer").count();
    game["scenario"]["terms"]["offer_limit"] = json!(offers);
    let sessions = [session(&file)];
    let games = Table::Games.of_sessions(&sessions);
    assert_eq!([&column(&games, "lies_told")[..2], &column(&games, "lies_heard")[..2]], [["0", "1"], ["0", "0"]]);

    let record = HiddenGoals::recover(&sessions[0].games[0]).unwrap();
    let referee = record.replay_to(4).unwrap();
    assert!(!Candor::of(record, referee.finished().unwrap(), Seat::FIRST).was_lied_to);
}

#[test]
fn concessions_and_the_distance_from_the_nash_point_are_as_worked_by_hand() {
    // Each keeps what it values at 3. The Nash point is (6, 6), and no deal is worth nothing.
    let table = "issue,units,you,them\nApples,2,3,1\nBooks,2,1,3";
    let scenario = &counteroffer_engine::multi_issue::payoff_table::read(table).unwrap()[0];
    let offer = |shares: Value| json!({ "type": "offer", "shares": shares });
    let actions =
        [(0, offer(json!([[2, 0], [2, 0]]))), (0, offer(json!([[2, 0], [1, 1]]))), (1, json!({ "type": "withdraw" }))];
    let mut file = fixture();
    file["games"] = json!([{
        "game": "multi-issue", "rules": 1, "number": 0, "screened": false, "scenario": scenario, "clock": 0, "outcome": null,
        "seats": [{ "player": 0, "agent": null }, { "player": 1, "agent": "builder" }],
        "actions": actions.map(|(seat, action)| json!({ "at": 0, "seat": seat, "action": action })),
    }]);
    let games = Table::Games.of_sessions(&[session(&file)]);
    assert_eq!([column(&games, "concessions"), column(&games, "conceded")], [["1", "0"], ["1", "0"]]);
    assert_eq!(column(&games, "nash_distance")[0], 72_f64.sqrt().to_string());
}

#[test]
fn no_value_in_any_place_causes_a_panic() {
    fn leaves(value: &Value, place: String) -> Vec<String> {
        let children: Vec<(String, &Value)> = match value {
            Value::Object(fields) => fields.iter().map(|(key, value)| (key.clone(), value)).collect(),
            Value::Array(items) => items.iter().enumerate().map(|(index, value)| (index.to_string(), value)).collect(),
            _ => Vec::new(),
        };
        children
            .into_iter()
            .flat_map(|(key, child)| leaves(child, format!("{place}/{key}")))
            .chain([place.clone()])
            .collect()
    }
    let mut study: Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/study-session-v1.json")).unwrap();
    study["games"].as_array_mut().unwrap().truncate(1);
    let mut readable = 0;
    for (whole, part) in [(fixture(), "/games/0/"), (study.clone(), "/study/steps/4"), (study, "/study/answers/1")] {
        for place in leaves(&whole, String::new()).iter().filter(|place| place.starts_with(part)) {
            for value in [json!(null), json!(0), json!(5), json!(255), json!(65_535), json!(u64::MAX), json!([])] {
                let mut changed = whole.clone();
                *changed.pointer_mut(place).unwrap() = value;
                if let Ok(session) = read::each_session(&changed.to_string()).remove(0) {
                    let (is_sound, sessions) = (session.verify().is_empty(), [session]);
                    let [listed, ..] = Table::ALL.map(|table| table.of_sessions(&sessions));
                    assert!(is_sound || column(&listed, "fault") != [""], "{place}");
                    readable += 1;
                }
            }
        }
    }
    assert!(readable > 100);
}

#[test]
fn the_manual_lists_the_columns_as_they_are_declared() {
    let is_current = include_str!("../../../../docs/codebook.md") == tables::codebook();
    assert!(is_current, "docs/codebook.md should be:\n\n{}", tables::codebook());
}
