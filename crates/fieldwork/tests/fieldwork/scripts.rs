//! A study's script, from the file to the log.

use counteroffer_engine::Seed;
use counteroffer_fieldwork::TEMPLATES;
use counteroffer_log::Timestamp;
use counteroffer_study::design::Problem;
use serde_json::{Value, json};

fn study() -> Value {
    let script = json!({
        "offers": [{ "Desks": 4, "Lamps": 3 }, { "Desks": 3, "Lamps": 3 }],
        "lines": ["", "Take it, or leave it."],
        "delays": [1.5],
        "accept": "never",
    });
    let settings = json!({ "table": "issue,units,you,them\nDesks,4,5,2\nLamps,3,1,6\nBATNA,,9,9" });
    json!({
        "format": "counteroffer-study", "version": 1, "name": "pilot", "title": "A pilot",
        "steps": [
            {
                "id": "play", "type": "games", "game": "multi-issue",
                "setup": { "agents": ["scripted"], "settings": settings, "script": script },
            },
            { "id": "debrief", "type": "debrief", "text": "It followed a script." },
            { "id": "finish", "type": "finish", "text": "Thanks" },
        ],
        "conditions": [
            { "name": "plain" },
            { "name": "kind", "changes": [{ "setup": { "script": { "lines": ["Hello"] } } }] },
            { "name": "soft", "changes": [{ "setup": { "script": { "offers": [{ "Lamps": 2, "Desks": 4 }] } } }] },
        ],
    })
}

fn with(pointer: &str, value: Value) -> Value {
    let mut source = study();
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    match (source.pointer_mut(parent).unwrap(), key.parse::<usize>()) {
        (list, Ok(place)) => list[place] = value,
        (record, Err(_)) => record[key] = value,
    }
    source
}

fn listed(problems: Vec<Problem>) -> String {
    Vec::from_iter(problems.iter().map(Problem::to_string)).join("\n")
}

#[test]
fn a_condition_changes_the_offers_or_the_lines_and_keeps_the_rest() {
    let study = counteroffer_fieldwork::from_source(study()).unwrap();
    let played = |number: u32| {
        let session = counteroffer_fieldwork::simulate(&study, Seed(1), number, Timestamp::default()).unwrap();
        assert_eq!(session.verify(), []);
        let game = serde_json::to_value(&session.games[0]).unwrap();
        let own = game["actions"].as_array().unwrap().iter().filter(|entry| entry["seat"] == 1);
        let all = |key: &str| Vec::from_iter(own.clone().filter_map(|entry| entry["action"].get(key).cloned()));
        (all("shares")[0].clone(), all("text"))
    };
    assert_eq!(played(0), (json!([[0, 4], [0, 3]]), vec![json!("Take it, or leave it.")]));
    assert_eq!(played(1), (json!([[0, 4], [0, 3]]), vec![json!("Hello")]));
    assert_eq!(played(2), (json!([[0, 4], [1, 2]]), vec![json!("Take it, or leave it.")]));
}

#[test]
fn a_mistake_in_a_script_is_named_with_its_round_and_its_cause() {
    for (field, value, words) in [
        (
            "offers/1/Desks",
            json!(5),
            "script, offer 2: Desks must be the units that the agent keeps, 0 to 4, not \"5\"",
        ),
        ("offers/1", json!({ "Desks": 1 }), "script, offer 2: Lamps has no value"),
        ("offers/0/Sofas", json!(1), "script, offers: there is no issue \"Sofas\"; choose from Desks, Lamps"),
        ("offers", json!([{ "Desks": 1 }]), "script, offers: there is no column for Lamps"),
        ("offers", json!(null), "script, offers: the agent scripted needs an offer"),
        ("moods", json!(["", "cross"]), "script, mood 2: a mood must be happy or neutral or"),
        ("delays", json!([-1]), "script, delay 1: a delay must be 0 to 600 seconds, not \"-1\""),
        ("lines/1", json!("a".repeat(501)), "script, line 2: is longer than the limit of 500"),
        ("accept", json!("maybe"), "script, accept: it must be next, never or a number"),
    ] {
        let source = with(&format!("/steps/0/setup/script/{field}"), value);
        let faults = listed(counteroffer_fieldwork::from_source(source).unwrap_err());
        assert!(faults.starts_with(&format!("step 1, setup, {words}")), "{faults}");
    }
    let source = with("/conditions/2/changes/0/setup/script/offers/0/Lamps", json!("all"));
    let faults = listed(counteroffer_fieldwork::from_source(source).unwrap_err());
    assert!(faults.starts_with("condition 3, change 1, setup, script, offer 1: Lamps must be"), "{faults}");
}

#[test]
fn the_launch_check_names_a_losing_offer_and_a_script_that_nobody_follows() {
    let advice = |source| listed(counteroffer_fieldwork::advice(&counteroffer_fieldwork::from_source(source).unwrap()));
    assert!(!advice(study()).contains("script"));
    let losing = with("/steps/0/setup/script/offers/1", json!({ "Desks": 1, "Lamps": 1 }));
    assert!(advice(losing).contains("step 1, setup, script, offer 2: this offer is worse for the agent than no deal"));
    let unused = with("/conditions/1/changes/0/setup/agents", json!(["builder"]));
    assert!(advice(unused).contains("condition 2, change 1, setup, script: nobody follows this script"));
}

fn template() -> Value {
    TEMPLATES.iter().find(|(name, _)| *name == "scripted").unwrap().1.parse().unwrap()
}

#[test]
fn an_offer_in_contract_is_held_to_the_cases_options_and_steps() {
    for (issue, cell, words) in [
        ("Price", "$315", "offer 3: Price must be $300 to $500 in steps of $10, not \"$315\""),
        ("Delivery", "soon", "offer 3: Delivery has no option \"soon\"; choose from 8 weeks, 6 weeks"),
    ] {
        let mut source = template();
        source["steps"][3]["setup"]["script"]["offers"][2][issue] = cell.into();
        let faults = listed(counteroffer_fieldwork::from_source(source).unwrap_err());
        assert!(faults.starts_with(&format!("step 4, setup, script, {words}")), "{faults}");
    }
    let advice = |source| listed(counteroffer_fieldwork::advice(&counteroffer_fieldwork::from_source(source).unwrap()));
    let mut source = template();
    assert!(!advice(source.clone()).contains("setup"));
    source["steps"][3]["setup"]["settings"]["rounds"] = 3.into();
    assert!(advice(source).contains("offer 4: the game ends before this offer, after 3 rounds"));
}

#[test]
fn a_bonus_is_paid_on_points_as_they_are_shown() {
    let mut source = template();
    let table = "issue,option,step,Seller,Buyer\nTerms,Cash,,12.25,5\n,Credit,,0,1\nNo deal,,,0,0";
    let setup = &mut source["steps"][3]["setup"];
    (setup["settings"]["table"], setup["script"]) = (table.into(), json!({ "offers": [{ "Terms": "cash" }] }));
    (source["conditions"], source["bonus"]) = (json!([]), json!({ "per_point": 0.1 }));
    let study = counteroffer_fieldwork::from_source(source).unwrap();
    let session = counteroffer_fieldwork::simulate(&study, Seed(1), 0, Timestamp::default()).unwrap();
    assert_eq!(session.point_sum(study.design.bonus.of).to_json(), json!(12.25));
    assert_eq!(session.bonus(&study.design).as_deref(), Some("1.23"));
}
