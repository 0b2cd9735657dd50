//! The launch check.

use serde_json::{Value, json};

use crate::run::study;

/// The advice on one place of the small study, once it has the changes.
pub fn advice_at(pointer: &str, changes: Value) -> Vec<String> {
    let all = counteroffer_fieldwork::advice(&study(changes));
    all.into_iter().filter(|advice| advice.pointer == pointer).map(|advice| advice.cause).collect()
}

#[track_caller]
fn assert_advises(pointer: &str, changes: Value, words: &str) {
    let advice = advice_at(pointer, changes);
    assert!(advice.iter().any(|cause| cause.contains(words)), "{advice:?}");
}

fn with_consent(text: &str) -> Value {
    let mut steps = study(json!({})).source["steps"].clone();
    steps[0]["text"] = text.into();
    json!({ "steps": steps })
}

#[test]
fn a_link_or_a_picture_that_will_not_show_is_named() {
    for (text, words) in [
        ("[us](http://example.org)", "the link to \"http://example.org\""),
        ("[us](lab@example.org)", "the link to \"lab@example.org\""),
        ("![logo](https://example.org/a.png)", "the picture \"https://example.org/a.png\""),
        ("<IMG src=a.png>", "<IMG src=a.png>"),
        ("<a href='https://example.org'>us</a>", "<a href="),
        ("[form](https://example.org/a b.pdf)", "a b.pdf"),
        ("[us][1]\n\n[1]: https://example.org", "as it is typed"),
    ] {
        assert_advises("/steps/0/text", with_consent(text), words);
    }
    let sound = "[a](https://example.org) [b](mailto:lab@example.org) [c](tel:+4412) [no link] (x) `<img`";
    assert_eq!(advice_at("/steps/0/text", with_consent(sound)), [""; 0]);
}

#[test]
fn a_download_beside_a_real_sink_is_named() {
    let download = json!({ "type": "download" });
    assert_advises("/sinks/0", json!({ "sinks": [download, { "type": "jatos" }] }), "remove this download");
    assert_eq!(advice_at("/sinks/0", json!({ "sinks": [download] })), [""; 0]);
}

#[test]
fn datapipe_needs_its_metadata_off_and_its_storage_named() {
    assert_advises("/sinks/0", json!({}), "Psych-DS metadata");
    assert_advises("/sinks/0/kept_in", json!({}), "Zenodo");
    let named = json!({ "sinks": [{ "type": "datapipe", "experiment": "abc", "kept_in": "Zenodo" }] });
    assert_eq!(study(named.clone()).design.storage_places(), ["Zenodo"]);
    assert_eq!(advice_at("/sinks/0/kept_in", named), [""; 0]);
}

#[test]
fn qualtrics_needs_the_surveys_own_link() {
    let survey = |address| json!({ "sinks": [{ "type": "qualtrics", "address": address }] });
    assert_advises("/sinks/0/address", survey("https://school.qualtrics.com"), "whole link");
    assert_eq!(advice_at("/sinks/0/address", survey("https://school.eu.qualtrics.com/jfe/form/SV_1")), [""; 0]);
}

#[test]
fn a_code_that_cannot_be_one_and_a_bonus_that_pays_nobody_are_named() {
    let code = |code| json!({ "recruitment": { "source": "prolific" }, "endings": { "complete": { "code": code } } });
    assert_advises("/endings/complete/code", code("https://example.org/done"), "looks like an address");
    assert_advises("/endings/complete/code", code("cc=C1A2"), "Prolific");
    assert_eq!(advice_at("/endings/complete/code", code(" C1A2 ")), [""; 0]);
    assert_advises("/bonus/per_point", json!({ "bonus": { "least": 1 } }), "no bonus at all");
}

#[test]
fn a_payoff_table_that_is_dealt_otherwise_than_it_is_meant_is_named() {
    let with_table = |table: &str| {
        let mut steps = study(json!({})).source["steps"].clone();
        steps[1] = json!({
            "id": "main", "type": "games", "game": "multi-issue",
            "setup": { "agents": ["builder"], "count": 1, "settings": { "table": table } },
        });
        json!({ "steps": steps })
    };
    let table = "issue,units,you,them\nApples,3,1,2\nPears,2,4,3\n";
    let pointer = "/steps/1/setup/settings/table";
    assert_eq!(advice_at(pointer, with_table(table)), [""; 0]);
    assert_eq!(advice_at(pointer, with_table(&format!("{table}Grand total,5,11,12\n"))).len(), 1);
}

#[test]
fn a_paired_study_is_told_of_unpaid_waiting_and_of_endings_without_a_code() {
    let (_, text) =
        counteroffer_fieldwork::TEMPLATES.into_iter().find(|(name, _)| *name == "people-or-agents").unwrap();
    let places = |edit: fn(&mut Value)| {
        let mut source: Value = text.parse().unwrap();
        edit(&mut source);
        let all = counteroffer_fieldwork::advice(&counteroffer_fieldwork::from_source(source).unwrap());
        let is_about_pairs = |place: &String| ["waited", "no_partner", "absent"].iter().any(|end| place.ends_with(end));
        Vec::from_iter(all.into_iter().map(|advice| advice.pointer).filter(is_about_pairs))
    };
    assert_eq!(places(|_| {}), [""; 0]);
    assert_eq!(places(|source| source["bonus"]["per_minute_waited"] = 0.into()), ["/bonus/per_minute_waited"]);
    assert_eq!(
        places(|source| source["recruitment"] = json!({ "source": "prolific" })),
        ["/endings/no_partner", "/endings/absent"]
    );
}

#[test]
fn a_connected_agent_that_reads_typed_text_needs_its_service_named() {
    let with_rules = |remote: Value| {
        let mut steps = study(json!({})).source["steps"].clone();
        steps[1]["setup"] = json!({ "agents": ["remote:talker"], "remote": remote });
        json!({ "steps": steps })
    };
    assert_advises("/steps/1", with_rules(json!({})), "remote.text_goes_to");
    for remote in [json!({ "text_goes_to": "Example AI" }), json!({ "typing": false })] {
        assert_eq!(advice_at("/steps/1", with_rules(remote)), [""; 0]);
    }
}
