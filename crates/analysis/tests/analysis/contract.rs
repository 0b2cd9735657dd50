use counteroffer_analysis::tables::Table;
use counteroffer_study::design::Paid;
use serde_json::{Value, json};

use crate::common::{column, session};

/// The first seat is given to a person.
fn played_by_a_person() -> Value {
    let mut file: Value = include_str!("../../../../tests/fixtures/session-contract-v1.json").parse().unwrap();
    file["games"].as_array_mut().unwrap().iter_mut().for_each(|game| game["seats"][0]["agent"] = Value::Null);
    file
}

#[test]
fn the_games_table_has_the_case_the_prices_and_the_preparation() {
    let mut file = played_by_a_person();
    file["games"][0]["answers"] = json!({ "target": "200", "limit": "-25", "their-top-issue": "1" });
    let games = Table::Games.of_sessions(&[session(&file)]);
    for (name, cells) in [
        ("case", ["lease", "lease", "used-car", "used-car"]),
        ("role", ["Tenant", "Landlord", "Buyer", "Seller"]),
        ("has_zone", ["TRUE"; 4]),
        ("price", ["3600", "3600", "", ""]),
        ("first_price", ["2500", "3600", "7000", "9250"]),
        ("target", ["200", "", "", ""]),
        ("limit", ["-25", "", "", ""]),
        ("their_top_issue", ["Length", "", "", ""]),
        ("their_top_issue_right", ["FALSE", "", "", ""]),
    ] {
        assert_eq!(column(&games, name), cells, "{name}");
    }
    assert_eq!(column(&games, "deal")[0], "€3,600 a month|5 years|Shared|Not included");
}

#[test]
fn the_actions_table_marks_each_statement() {
    let actions = Table::Actions.of_sessions(&[session(&played_by_a_person())]);
    let claims = column(&actions, "claim").into_iter().zip(column(&actions, "claim_true"));
    let claims = Vec::from_iter(claims.map(|(claim, is_true)| format!("{claim} {is_true}")));
    for expected in [
        "most-important(Rent) TRUE",
        "least-important(Ovens) FALSE",
        "best-value(Ovens, Landlord pays) TRUE",
        "limit(0) TRUE",
        "price-limit($9,500) FALSE",
    ] {
        assert!(claims.iter().any(|claim| claim == expected), "{expected} is not in {claims:?}");
    }
}

#[test]
fn points_are_paid_as_they_were_shown() {
    let mut file = played_by_a_person();
    assert_eq!(session(&file).points(Paid::Score), -950);
    file["games"][0]["scenario"]["decimals"] = json!(1);
    assert_eq!(session(&file).points(Paid::Score), -95);
}
