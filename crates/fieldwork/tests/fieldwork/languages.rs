//! Which language a participant is given, and what the launch check says of it.

use counteroffer_fieldwork::{TEMPLATES, used_messages};
use counteroffer_study::design::Reader;
use counteroffer_wording::text_id;
use serde_json::{Value, json};

use crate::advice::advice_at;
use crate::run::{begin, study};
use crate::texts::{page, written};

/// Gives the page's language and its catalogue's. The wishes are the link's, the picker's and the browser's.
fn shown(changes: Value, wishes: [&str; 3]) -> [String; 2] {
    let design = study(changes).design;
    let [linked, picked, of_browser] = wishes.map(|tag| (!tag.is_empty()).then(|| tag.into()));
    let language = design.page_language(design.language_for(&Reader { linked, picked, of_browser }).as_deref());
    [language.tag, language.catalogue]
}

#[test]
fn a_study_has_its_own_language_unless_its_link_names_another() {
    assert_eq!(shown(json!({}), ["", "de", "es"]), ["en", "en"]);
    assert_eq!(shown(json!({ "language": "he" }), ["", "de", "es"]), ["he", "he"]);
    assert_eq!(shown(json!({ "language": "he" }), ["zh-Hans", "de", "es"]), ["zh-Hans", "zh-Hans"]);
    assert_eq!(shown(json!({ "language": "he" }), ["en", "", ""]), ["en", "en"]);
    assert_eq!(shown(json!({ "language": "he" }), ["<b>", "", ""]), ["he", "he"]);
}

#[test]
fn a_released_study_with_its_own_wording_keeps_english_for_the_rest_whatever_is_asked() {
    let mut own = json!({ "language": "de", "wording": { "agree": "Ja" } });
    assert_eq!(shown(own.clone(), ["he", "de", "de"]), ["de", "en"]);
    own["use_translation"] = true.into();
    assert_eq!(shown(own, ["he", "es", "es"]), ["de", "de"]);
    assert_eq!(shown(json!({ "language": "de", "use_translation": false }), ["", "", "de"]), ["de", "en"]);
}

#[test]
fn each_student_of_a_lesson_may_have_their_own() {
    let lesson = |language: &str| json!({ "language": language, "sinks": [{ "type": "code" }] });
    let catalogue = |language, wishes| shown(lesson(language), wishes)[1].clone();
    assert_eq!(
        [["he", "de", "es"], ["", "de", "es"], ["", "", "es"], ["", "", ""]].map(|it| catalogue("en", it)),
        ["he", "de", "es", "en"]
    );
    assert_eq!([["", "de", "es"], ["", "", "es"]].map(|wishes| catalogue("he", wishes)), ["de", "he"]);
}

#[test]
fn a_bonus_in_a_text_is_written_as_the_language_writes_money() {
    let text = |language: &str| {
        let bonus = json!({ "per_point": 0.01, "least": 1.5, "currency": "€" });
        let study = study(page("{{bonus}}", json!({ "rich_text": true, "bonus": bonus, "language": language })));
        let mut session = begin(study.source.clone()).into_session();
        session.header.study.as_mut().unwrap().language = study.design.language_for(&Reader::default());
        let run =
            counteroffer_fieldwork::StudyRun::on_host(study.into(), session, Default::default(), Default::default());
        written(&run.unwrap().text_of(0))
    };
    assert_eq!(["en", "de", "fr"].map(text), ["€1.50", "1,50\u{a0}€", "€1.50"]);
}

fn used(game: &str, setup: Value) -> Vec<&'static str> {
    let mut steps = study(json!({})).source["steps"].clone();
    steps[1] = json!({ "id": "main", "type": "games", "game": game, "setup": setup });
    used_messages(&study(json!({ "steps": steps })).design).into_iter().map(|(id, _)| id).collect()
}

#[test]
fn a_study_uses_only_the_messages_of_its_own_games_agents_goods_and_features() {
    let plain =
        used("multi-issue", json!({ "agents": ["builder"], "reveal": false, "settings": { "series": "camping" } }));
    for id in ["agree", "send-offer", "sign", "builder-name", &text_id("Firewood"), "decimal-mark", "crashed-title"] {
        assert!(plain.contains(&id), "{id}");
    }
    let others =
        ["headline", "rules-transfer", "tom0-name", "builder-about", "true-values", "hint", "says-no", "lesson-sign"];
    for id in others.into_iter().chain([&*text_id("Apples"), &text_id("Strongly agree"), "type-a-nickname", "rematch"])
    {
        assert!(!plain.contains(&id), "{id}");
    }

    let rich = used(
        "contract",
        json!({ "agents": ["linear"], "hints": true, "voices": true, "settings": { "case": "lease" } }),
    );
    for id in ["hint", "says-no", "both-sheets", "linear-about", &text_id("Courtyard"), &text_id("€ a month")] {
        assert!(rich.contains(&id), "{id}");
    }
    assert!(!rich.contains(&&*text_id("Salary")));
}

#[test]
fn the_launch_check_counts_what_is_still_english_and_says_who_wrote_a_translation() {
    let all = used_messages(&study(json!({})).design).len();
    let own = json!({ "agree": "Oui", "headline": "Not used" });
    assert_eq!(
        advice_at("/wording", json!({ "language": "fr", "wording": own })),
        [format!(
            "{} of the {all} messages that it uses are still English; download the messages to translate them",
            all - 1
        )]
    );
    let switched_off = advice_at("/use_translation", json!({ "language": "de", "wording": own })).concat();
    assert!(switched_off.contains("are still English; switch this on for our German"), "{switched_off}");
    let shipped = advice_at("/wording", json!({ "language": "he-IL" })).concat();
    assert!(shipped.contains("our Hebrew, which is model-written, and not checked by native speakers"), "{shipped}");
    assert_eq!(advice_at("/wording", json!({ "language": "en-GB" })), [""; 0]);

    let mut template: Value = serde_json::from_str(TEMPLATES[0].1).unwrap();
    (template["language"], template["title"]) = ("es".into(), "Fichas".into());
    assert_eq!(advice_at("/title", template.clone()), [""; 0]);
    assert!(advice_at("/steps/0/text", template).concat().contains("still a template's English"));
}
