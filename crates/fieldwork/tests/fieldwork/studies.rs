use std::collections::BTreeMap;

use counteroffer_engine::Seed;
use counteroffer_fieldwork::TEMPLATES;
use counteroffer_log::Timestamp;
use counteroffer_study::design::{self, ExitReason, Problem, Study};
use counteroffer_study::participation::Mode;
use counteroffer_study::{packed, read};
use serde_json::{Value, json};

const VERSION_1: &str = include_str!("../../../../tests/fixtures/study-v1.json");

fn small() -> Value {
    json!({
        "format": "counteroffer-study", "version": 1, "name": "pilot", "title": "A pilot",
        "steps": [
            { "id": "consent", "type": "consent", "text": "Well?" },
            { "id": "play", "type": "games", "game": "hidden-goals", "setup": { "agents": ["tom0-silent"] } },
            { "id": "finish", "type": "finish", "text": "Thanks" },
        ],
    })
}

fn with(changes: &[(&str, Value)]) -> Value {
    let mut source = small();
    for (pointer, value) in changes {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        source.pointer_mut(parent).unwrap()[key] = value.clone();
    }
    source
}

fn faults(checked: Result<Study, Vec<Problem>>) -> String {
    Vec::from_iter(checked.err().into_iter().flatten().map(|problem| problem.to_string())).join("\n")
}

#[test]
fn every_template_runs_in_every_arm_and_its_sessions_verify() {
    for (name, text) in TEMPLATES {
        let study = counteroffer_fieldwork::read(text).unwrap();
        for (number, arm) in (0..).zip(study.design.arms()) {
            let session = counteroffer_fieldwork::simulate(&study, Seed(1), number, Timestamp::default()).unwrap();
            let reread = read::each_session(&serde_json::to_string(&session).unwrap()).remove(0).unwrap();
            assert_eq!(reread.verify(), [], "{name}");
            assert!(reread.finished_games() > 0 && !reread.is_unfinished(), "{name}");
            let own = reread.header.study.unwrap();
            assert_eq!((own.mode, own.ending), (Mode::Simulated, Some(ExitReason::Complete)));
            assert_eq!(own.assignment.unwrap().arm, arm.name);
        }
    }
}

#[test]
fn a_mistake_is_named_with_its_place() {
    let change = json!([{ "name": "a", "changes": [{ "setup": { "settings": { "offer-limit": "many" } } }] }]);
    for (pointer, value, words) in [
        ("/titel", json!("x"), "there is no field \"titel\"; choose from format"),
        ("/steps/1/setup/agent", json!("x"), "step 2, setup: there is no field \"agent\""),
        ("/steps/0/text", json!(null), "step 1, text: is needed"),
        ("/steps/0/type", json!("concent"), "step 1: its type must be instructions or consent or"),
        ("/steps/2/id", json!("play"), "step 3, id: \"play\" is used twice"),
        ("/steps/1/only", json!(["b"]), "there is no condition \"b\""),
        ("/steps/1/setup/agents", json!(["tom9"]), "step 2, setup, agent 1: "),
        ("/steps/1/setup/agents", json!(["tom2-lying"]), "a debrief must follow \"play\", because an agent may lie"),
        ("/steps/1/setup/count", json!(201), "must be a whole number from 1 to 200, not 201"),
        ("/steps/1/setup/scenarios", json!([{}]), "step 2, setup, scenario 1: "),
        ("/conditions", change, "condition 1, change 1, setup, settings, offer-limit: "),
        ("/sinks", json!([{ "type": "post", "address": "http://example.org" }]), "sink 1, address: must be a whole"),
        ("/endings", json!({ "complete": { "address": "javascript:alert(1)" } }), "endings, complete, address: must"),
        ("/assignment", json!("datapipe"), "needs DataPipe among the sinks"),
        ("/wording", json!({ "rules": "{ $who" }), "wording, rules: is empty, or not valid Fluent"),
        ("/wording", json!({ "ruls": "Regeln" }), "wording, ruls: there is no message"),
        ("/steps", json!(vec![&small()["steps"][0]; 101]), "has 101 steps, and the limit is 100"),
        ("/conditions", json!(vec![json!({ "name": "a" }); 25]), "has 25 conditions, and the limit is 24"),
    ] {
        let found = faults(counteroffer_fieldwork::from_source(with(&[(pointer, value)])));
        assert!(found.contains(words), "{pointer}: {found}");
    }
    assert_eq!(faults(counteroffer_fieldwork::from_source(small())), "");
    let as_person = with(&[("/steps/1/setup/as_person", json!(true)), ("/steps/1/setup/reveal", json!(false))]);
    assert!(
        faults(counteroffer_fieldwork::from_source(as_person)).contains("because an agent is presented as a person")
    );
}

#[test]
fn no_value_in_any_place_makes_the_reader_panic() {
    fn pointers(value: &Value, here: String, all: &mut Vec<String>) {
        for (key, inner) in value.as_object().into_iter().flatten() {
            pointers(inner, format!("{here}/{key}"), all);
        }
        for (index, inner) in value.as_array().into_iter().flatten().enumerate() {
            pointers(inner, format!("{here}/{index}"), all);
        }
        all.push(here);
    }
    let (source, mut all) = (serde_json::from_str::<Value>(VERSION_1).unwrap(), Vec::new());
    pointers(&source, String::new(), &mut all);
    for pointer in all {
        for odd in [json!(null), json!([]), json!({}), json!("汉"), json!(-1), json!(1e300), json!([[1]])] {
            let mut changed = source.clone();
            *changed.pointer_mut(&pointer).unwrap() = odd;
            let problems = counteroffer_fieldwork::from_source(changed).err();
            assert!(problems.is_none_or(|problems| !problems[0].cause.is_empty()), "{pointer}");
        }
    }
}

#[test]
fn a_link_cut_anywhere_or_too_large_unpacked_is_refused() {
    let study = counteroffer_fieldwork::from_source(small()).unwrap();
    let whole = study.packed();
    assert_eq!(counteroffer_fieldwork::unpack(&whole), Ok(study));
    for end in 0..whole.len() {
        assert!(
            faults(counteroffer_fieldwork::unpack(&whole[..end])).contains("cut short"),
            "{end} of {}",
            whole.len()
        );
    }
    let bomb = packed::pack(&" ".repeat(design::MOST_BYTES + 1));
    assert_eq!(faults(counteroffer_fieldwork::unpack(&bomb)), "the link unpacks to more than the limit of 256 KiB");
}

#[test]
fn within_subjects_each_condition_comes_in_each_place_and_after_each_other_equally_often() {
    for count in 2..=7 {
        let conditions = Vec::from_iter((0..count).map(|number| json!({ "name": format!("c{number}") })));
        let source =
            with(&[("/design", json!("within")), ("/conditions", json!(conditions)), ("/steps/1/repeat", json!(true))]);
        let design = counteroffer_fieldwork::from_source(source).unwrap().design;
        let (mut places, mut pairs) = (BTreeMap::new(), BTreeMap::new());
        for arm in design.arms() {
            let met = Vec::from_iter(design.schedule(&arm).iter().filter_map(|scheduled| scheduled.condition_name()));
            met.iter().cloned().enumerate().for_each(|place| *places.entry(place).or_insert(0) += 1);
            met.windows(2).for_each(|pair| *pairs.entry(pair.to_vec()).or_insert(0) += 1);
        }
        let times = 1 + count % 2;
        assert_eq!(Vec::from_iter(places.into_values()), vec![times; count * count]);
        assert_eq!(Vec::from_iter(pairs.into_values()), vec![times; count * (count - 1)]);
    }
}

#[test]
fn version_1_opens_with_its_hash_as_a_file_a_link_and_in_a_session() {
    let study = counteroffer_fieldwork::read(VERSION_1).unwrap();
    let (_, packed) = include_str!("../../../../tests/fixtures/study-link-v1.txt").split_once("#/study/").unwrap();
    assert_eq!(counteroffer_fieldwork::unpack(packed).as_ref(), Ok(&study));

    let text = include_str!("../../../../tests/fixtures/study-session-v1.json");
    let session = read::each_session(text).remove(0).unwrap();
    assert_eq!((session.verify(), session.finished_games()), (vec![], 4));
    assert_eq!(serde_json::to_value(&session).unwrap(), serde_json::from_str::<Value>(text).unwrap());
    assert_eq!(session.header.study.unwrap().hash, study.hash);
}

#[test]
fn frozen_studies_with_factors_and_for_a_host_open_with_their_sessions() {
    let fixture = |name: String| {
        std::fs::read_to_string(format!("{}/../../tests/fixtures/{name}-v1.json", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    for name in ["factors", "hosted"] {
        let study = counteroffer_fieldwork::read(&fixture(format!("study-{name}"))).unwrap();
        let text = fixture(format!("study-{name}-session"));
        let session = read::each_session(&text).remove(0).unwrap();
        assert!(session.verify().is_empty() && session.finished_games() > 0, "{name}");
        assert_eq!(serde_json::to_value(&session).unwrap(), text.parse::<Value>().unwrap());
        assert_eq!(session.header.study.unwrap().hash, study.hash);
    }
}

#[test]
fn the_published_schema_is_current() {
    let published: Value = serde_json::from_str(include_str!("../../../../docs/study.schema.json")).unwrap();
    assert!(published == design::schema(), "run `counteroffer study schema > docs/study.schema.json`");
}
