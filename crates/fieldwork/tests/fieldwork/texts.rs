//! Tables, pictures and values in a study's texts, and a bonus that pays one game.

use std::collections::BTreeSet;

use counteroffer_engine::Seed;
use counteroffer_fieldwork::{LinkChoices, StudyRun};
use counteroffer_study::delivery::{Carrier, link};
use counteroffer_study::markdown::{Node, Tag};
use counteroffer_study::participation::Mode;
use counteroffer_study::{Header, Origin, Participation};
use serde_json::{Value, json};

use crate::questions::{faults, steps};
use crate::run::{DEBRIEF, GAMES, after_one_game_of, at, begin, begin_with, study};

pub fn page(text: &str, changes: Value) -> Value {
    let games = json!({ "id": "main", "type": "games", "game": "one-shot", "setup": { "agents": ["social"], "names": ["*Kim*"], "count": 4 } });
    let mut all = steps(json!([{ "id": "page", "type": "instructions", "text": text }, games]));
    all.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    all
}

pub fn written(nodes: &[Node]) -> String {
    let one = |node: &Node| match node {
        Node::Text(text) => text.clone(),
        Node::Element(Tag::Paragraph, children) => written(children),
        Node::Element(tag, children) => format!("{tag:?}[{}]", written(children)),
    };
    nodes.iter().map(one).collect()
}

#[test]
fn a_released_study_shows_tables_values_and_pictures_as_it_did() {
    let text = "{{partner}} ![a map](map)\n\n| a |\n|---|\n| 1 |";
    let released = begin(page(text, json!({})));
    assert_eq!(written(&released.text_of(0)), "{{partner}} a map| a | |---| | 1 |");
    let advice = counteroffer_fieldwork::advice(&study(page(text, json!({}))));
    assert!(advice.iter().any(|advice| advice.pointer == "/rich_text"));

    let rich = begin(page(text, json!({ "rich_text": true, "pictures": [{ "name": "map", "source": "map.png" }] })));
    assert_eq!(written(&rich.text_of(0)), "*Kim* Picture(\"map.png\")[a map]Table[HeadingRow[Cell[a]]Row[Cell[1]]]");
}

#[test]
fn a_picture_is_never_from_another_host() {
    for source in ["https://example.org/a.png", "//example.org/a.png", "../a.png", "data:text/html;base64,AA", "a.html"]
    {
        let faults = faults(json!({ "pictures": [{ "name": "a", "source": source }] }));
        assert!(faults.starts_with("picture 1, source: must be a PNG"), "{source}: {faults}");
    }
}

#[test]
fn a_condition_has_its_own_values_wording_and_picture() {
    let own = json!({
        "name": "formal", "values": [{ "name": "you", "text": "Sir" }], "wording": { "continue": "Proceed" },
        "changes": [{ "setup": { "faces": ["suit"] } }],
    });
    let pictures = json!([{ "name": "suit", "source": "data:image/png;base64,AA==" }]);
    let changes = |other: Value| {
        page("Hello, {{you}}.", json!({ "rich_text": true, "pictures": pictures, "conditions": [own, other] }))
    };
    let study = study(changes(json!({ "name": "casual", "values": [{ "name": "you", "text": "mate" }] })));
    let under = |arm: &str| {
        let run = begin_with(study.clone(), Mode::Live, LinkChoices { arm: Some(arm.into()), step: None });
        (written(&run.text_of(0)), run.wording().get("continue").cloned())
    };
    assert_eq!(under("formal"), ("Hello, Sir.".into(), Some("Proceed".into())));
    assert_eq!(under("casual"), ("Hello, mate.".into(), None));
    assert_eq!(
        faults(changes(json!({ "name": "casual" }))),
        "step 1, text: {{you}} has no value in the condition casual"
    );
}

#[test]
fn a_value_that_nobody_could_be_shown_is_a_mistake() {
    let bonus = json!({ "per_point": 0.01, "one_game": true });
    for (text, words) in [("{{pionts}}", "is no value; choose from points"), ("{{bonus}}", "only after the last game")]
    {
        let faults = faults(page(text, json!({ "rich_text": true, "bonus": bonus })));
        assert!(faults.contains(words), "{faults}");
    }
}

#[test]
fn one_game_is_paid_and_a_reload_draws_the_same() {
    let mut changes = page("Play.", json!({ "rich_text": true, "bonus": { "per_point": 1, "one_game": true } }));
    changes["steps"][2]["text"] = "{{paid-game}} {{bonus}} {{points}} {{last-points}}".into();
    let study = study(changes);
    let mut drawn = BTreeSet::new();
    for number in 0..24 {
        let session = counteroffer_fieldwork::simulate(&study, Seed(1), number, at(0)).unwrap();
        let scores = Vec::from_iter(session.games.iter().map(|game| game.outcome().unwrap().scores[0]));
        let paid = session.paid_game(&study.design.bonus).unwrap();
        assert_eq!(session.bonus(&study.design).unwrap(), format!("{}.00", scores[paid].max(0)));
        let reloaded = StudyRun::resume(study.clone(), session, None, LinkChoices::default(), at(9)).unwrap();
        let shown = format!("{} £{}.00 {} {}", paid + 1, scores[paid].max(0), scores.iter().sum::<i32>(), scores[3]);
        assert_eq!(written(&reloaded.text_of(2)), shown);
        drawn.insert(paid);
    }
    assert_eq!(drawn.len(), 4);
}

#[test]
fn a_further_parameter_is_in_the_link_shown_as_text_and_passed_on() {
    let mut changes = steps(json!([{ "id": "page", "type": "instructions", "text": "From {{panel}}" }]));
    changes["rich_text"] = true.into();
    changes["recruitment"] = json!({ "further_parameters": ["panel"] });
    changes["endings"] = json!({ "complete": { "address": "https://example.org/?p={panel}" } });
    let study = study(changes.clone());
    assert_eq!(link(&study, "https://a.org/", Carrier::Site, None), "https://a.org/?panel={{VALUE}}");
    let mut participation = Participation::new(&study, Mode::Live, at(0));
    participation.parameters.insert("panel".into(), "[a&b](https://b.org)".into());
    let header = Header::new("id".into(), at(0), Origin::Study, Seed(1));
    let mut run = StudyRun::begin(study, header, participation, LinkChoices::default());
    assert_eq!(written(&run.text_of(0)), "From [a&b](https://b.org)");
    run.advance(0, at(1));
    let address = run.session().return_address(run.design()).unwrap();
    assert_eq!(address, "https://example.org/?p=%5Ba%26b%5D%28https%3A%2F%2Fb%2Eorg%29");

    changes["recruitment"] = json!({ "further_parameters": ["panel", "code"] });
    assert!(faults(changes).contains("further_parameter 2: must be"));
}

#[test]
fn the_back_button_reaches_only_the_instructions_just_before() {
    let text = |id: &str, kind: &str| json!({ "id": id, "type": kind, "text": "Read." });
    let mut changes = steps(json!([
        text("a", "consent"),
        text("b", "instructions"),
        text("c", "instructions"),
        text("d", "debrief")
    ]));
    assert_eq!(begin(changes.clone()).first_page(2), 2);
    changes["back_button"] = true.into();
    assert_eq!([1, 2, 3].map(|number| begin(changes.clone()).first_page(number)), [1, 1, 3]);
}

#[test]
fn a_debrief_after_a_withdrawal_keeps_the_values_that_are_still_true() {
    let mut steps = study(json!({})).source["steps"].clone();
    steps[GAMES]["setup"]["names"] = json!(["Kim"]);
    steps[DEBRIEF]["text"] = "{{partner}} was {{mood}}, and you got {{points}}.".into();
    let conditions =
        ["angry", "happy"].map(|name| json!({ "name": name, "values": [{ "name": "mood", "text": name }] }));
    let mut run = after_one_game_of(json!({ "steps": steps, "conditions": conditions, "rich_text": true }));
    run.withdraw(at(5));
    assert_eq!(written(&run.owed_texts()[0]), "Kim was …, and you got ….");
}
