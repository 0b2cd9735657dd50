//! Designs with factors, repeated scenarios, and samples.

use std::collections::BTreeSet;

use counteroffer_engine::Seed;
use counteroffer_fieldwork::power::{Goal, samples};
use counteroffer_fieldwork::{StepPlan, TEMPLATES, advice, simulate};
use counteroffer_study::design::Study;
use serde_json::{Value, json};

use crate::questions::{faults, steps};
use crate::run::{at, study};

/// The agent varies by the first factor, and the presentation by the second.
fn crossed(designs: [&str; 2]) -> Value {
    let level = |name: &str, setup: Value| json!({ "name": name, "changes": [{ "setup": setup }] });
    let agents = ["social", "rational"].map(|id| level(id, json!({ "agents": [id] })));
    let looks = ["task", "table"].map(|look| level(look, json!({ "settings": { "presentation": look } })));
    let repeat = designs.contains(&"within");
    let mut changes = steps(json!([
        { "id": "intro", "type": "instructions", "text": "Kind.", "only": ["social"], "repeat": designs[0] == "within" },
        { "id": "main", "type": "games", "game": "one-shot", "repeat": repeat, "setup": { "seed": "1", "count": 2 } },
    ]));
    changes["factors"] = json!([
        { "name": "agent", "design": designs[0], "levels": agents },
        { "name": "look", "design": designs[1], "levels": looks },
    ]);
    changes
}

fn arms(study: &Study) -> Vec<String> {
    study.design.arms().into_iter().map(|arm| arm.name).collect()
}

#[test]
fn the_cells_follow_from_the_factors_with_the_changes_of_both_levels() {
    let study = study(crossed(["between"; 2]));
    assert_eq!(arms(&study), ["social-task", "social-table", "rational-task", "rational-table"]);
    let schedules = Vec::from_iter(study.design.arms().iter().map(|arm| study.design.schedule(arm)));
    assert_eq!(Vec::from_iter(schedules.iter().map(Vec::len)), [3, 3, 2, 2]);
    let plan = StepPlan::at(&schedules[3][0]).unwrap().unwrap();
    assert_eq!((plan.agents[0].id.as_str(), plan.setup.settings["presentation"].as_str()), ("rational", "table"));
}

#[test]
fn a_mixed_design_counterbalances_each_group_and_keeps_its_level_outside_the_block() {
    let study = study(crossed(["between", "within"]));
    let orders = [
        "social-task.social-table",
        "rational-task.rational-table",
        "social-table.social-task",
        "rational-table.rational-task",
    ];
    assert_eq!(arms(&study), orders);
    let met = |arm: usize| {
        let schedule = study.design.schedule(&study.design.arms()[arm]);
        Vec::from_iter(schedule.iter().map(|step| format!("{} {}", step.step.id, step.condition_name().unwrap())))
    };
    assert_eq!(met(2), ["intro social", "main social-table", "main social-task", "finish social"]);
    assert_eq!(met(1), ["main rational-task", "main rational-table", "finish rational"]);
    assert_eq!(arms(&self::study(crossed(["within"; 2])))[0], "social-task.social-table.rational-table.rational-task");
}

#[test]
fn a_mistake_in_a_level_is_named_there() {
    for (pointer, value, words) in [
        (
            "/factors/1/levels/0/changes/0/setup/settings/presentation",
            json!("x"),
            "factor 2, level 1, change 1, setup, settings",
        ),
        ("/conditions", json!([{ "name": "a" }]), "conditions: the conditions follow from the factors"),
        ("/factors/1/levels/0/name", json!("social"), "step 1, only 1: two factors have a level"),
        ("/factors/1/levels/0/name", json!("table"), "factors: \"social-table\" is used twice"),
        ("/factors/1/name", json!("agent"), "factor 2, name: \"agent\" is used twice"),
        ("/factors/1/design", json!("within"), "factors: a within-subject design needs one unbroken block"),
    ] {
        let mut changes = crossed(["between"; 2]);
        *changes.pointer_mut(pointer).unwrap() = value;
        let faults = faults(changes);
        assert!(faults.contains(words), "{faults}");
    }
}

#[test]
fn a_repeat_plays_new_scenarios_if_asked_and_otherwise_the_check_warns() {
    let boards_and_warning = |is_asked: bool| {
        let mut changes = crossed(["between", "within"]);
        changes["steps"][1]["setup"]["new_scenarios"] = is_asked.into();
        let study = study(changes);
        let session = json!(simulate(&study, Seed(1), 0, at(0)).unwrap());
        let boards = session["games"].as_array().unwrap().iter().map(|game| game["scenario"]["board"].to_string());
        (BTreeSet::from_iter(boards).len(), advice(&study).iter().any(|it| it.cause.contains("the same scenarios")))
    };
    assert_eq!([false, true].map(boards_and_warning), [(2, true), (4, false)]);
}

#[test]
fn each_comparison_has_its_sample() {
    let totals = |designs| {
        let samples = samples(&study(crossed(designs)).design, Goal::usual(0.5)).unwrap();
        Vec::from_iter(samples.iter().map(|sample| sample.total()))
    };
    // An interaction needs four times the people that a main effect of its size does.
    assert_eq!(totals(["between"; 2]), [256, 128, 128, 508]);
    assert_eq!(totals(["between", "within"]), [68, 128, 34, 128]);
    assert_eq!(totals(["within"; 2]), [34; 4]);
    let design = study(json!({})).design;
    assert_eq!(samples(&design, Goal::usual(0.5)).unwrap()[0].words(), "Two conditions: 64 a group, 192 in all (d).");
    assert_eq!([0.01, 5.0].map(|effect| samples(&design, Goal::usual(effect)).unwrap()[0].per_group / 1000), [156, 0]);
    assert!([0.0, -0.5, f64::NAN].iter().all(|&effect| samples(&design, Goal::usual(effect)).is_err()));
}

#[test]
fn simulated_participants_differ_in_every_condition_of_every_template() {
    for (name, text) in TEMPLATES {
        let study = counteroffer_fieldwork::read(text).unwrap();
        let mut gains = vec![BTreeSet::new(); study.design.conditions.len()];
        for number in 0..8 * gains.len() as u32 {
            let session = simulate(&study, Seed(1), number, at(0)).unwrap();
            let own = session.header.study.as_ref().unwrap();
            for (condition, gains) in study.design.conditions.iter().zip(&mut gains) {
                let is_under =
                    |&(place, _): &(usize, _)| own.visit_of(place).unwrap().condition.as_ref() == Some(&condition.name);
                let games = session.counted_games().filter(is_under);
                gains.extend(
                    games
                        .map(|(_, game)| game.outcome().unwrap().gains[game.person().unwrap().index()])
                        .reduce(|a, b| a + b),
                );
            }
        }
        assert!(gains.iter().all(|gains| gains.len() > 1), "{name}: {gains:?}");
    }
}
