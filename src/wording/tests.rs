//! Holds the English catalogue to the source, and to the texts of the goods and cases.

use std::collections::BTreeSet;

use counteroffer_agents::promises::personality::Personality;
use counteroffer_classroom::LESSONS;
use counteroffer_driver::PlayLink;
use counteroffer_engine::contract::Case;
use counteroffer_engine::multi_issue::{Favor, Relation, Remark, SERIES};
use counteroffer_engine::one_shot::Presentation;
use counteroffer_engine::talk::{Mood, Phrase};
use counteroffer_engine::{GameKind, Seed, with_game};
use counteroffer_study::design::USUAL_ENDS;
use counteroffer_wording::{ENGLISH_FILES, is_text_id, messages_in};
use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;

use super::*;
use crate::persona::Persona;

/// Ids that the source puts together from parts.
fn composed_ids() -> Vec<String> {
    let persona = |persona: Persona| ["name", "trait", "about", "term"].map(|part| format!("{}-{part}", persona.id));
    Vec::from_iter(
        Persona::all()
            .into_iter()
            .flat_map(persona)
            .chain(["trait", "about", "term"].map(|part| format!("outside-{part}")))
            .chain(Mood::ALL.iter().map(|mood| format!("mood-{}", mood.id())))
            .chain(Phrase::ALL.iter().map(|phrase| format!("phrase-{}", phrase.id())))
            .chain(GameKind::ALL.map(|game| format!("game-{game}")))
            .chain(GameKind::ALL.map(|game| format!("about-{game}")))
            .chain(GameKind::ALL.map(|game| format!("in-short-{game}")))
            .chain(Remark::ALL.iter().map(|remark| format!("remark-{}", remark.id())))
            .chain(Favor::ALL.iter().map(|favor| format!("favor-{}", favor.id())))
            .chain(
                Relation::ALL
                    .iter()
                    .flat_map(|relation| ["relation", "tell", "ask"].map(|use_| format!("{use_}-{}", relation.id()))),
            )
            .chain(Personality::ALL.iter().map(|kind| format!("type-{}", kind.id())))
            .chain(Presentation::ALL.iter().map(|presentation| format!("presentation-{}", presentation.id())))
            .chain(
                ["consent", "screener", "instructions", "tutorial", "practice", "check", "games", "survey", "debrief"]
                    .map(|step| format!("step-{step}")),
            )
            .chain(["agreement", "withdrawal", "limit", "forfeit"].map(|ending| format!("ended-{ending}")))
            .chain(SERIES.map(|series| format!("series-{series}")))
            .chain(Case::ALL.iter().map(|case| format!("case-{}", case.id())))
            .chain(SERIES[4..].iter().map(|story| format!("story-{story}")))
            .chain((0..=5).map(|color| format!("color-{color}"))),
    )
}

#[test]
fn the_catalogue_and_the_source_have_the_same_messages() {
    let resource = FluentResource::try_new(CATALOGUE.into()).map_err(|(_, errors)| errors).unwrap();
    let mut defined = BTreeSet::new();
    for entry in resource.entries() {
        if let Entry::Message(message) = entry {
            assert!(defined.insert(message.id.name), "{} is defined twice", message.id.name);
        }
    }

    defined.retain(|id| !is_text_id(id));

    let folders = ["src", "crates/agents/src", "crates/wording/src", "index.html"]
        .map(|folder| format!("{}/{folder}", env!("CARGO_MANIFEST_DIR")));
    let files = folders.iter().flat_map(walkdir::WalkDir::new).flatten();
    let sources = files
        .filter(|file| !file.path().ends_with("wording/tests.rs"))
        .flat_map(|file| std::fs::read_to_string(file.path()));
    let source = sources.collect::<String>().replace(char::is_whitespace, "");
    let is_call =
        |&(at, _): &(usize, &str)| !source[..at].ends_with(char::is_alphanumeric) || source[..at].ends_with("move");
    let calls = source.match_indices("t!(\"").filter(is_call).chain(source.match_indices("illustrated(\""));
    let mut used = composed_ids();
    used.extend(calls.map(|(at, call)| source[at + call.len()..].split('"').next().unwrap().to_owned()));

    used.extend(source.split("\"why-").skip(1).map(|rest| format!("why-{}", rest.split('"').next().unwrap())));

    let hints = defined
        .iter()
        .filter(|id| id.strip_prefix("hint").is_some_and(|rest| defined.contains(format!("why{rest}").as_str())));
    used.extend(hints.map(ToString::to_string));

    let missing: Vec<_> = used.iter().filter(|id| !defined.contains(id.as_str())).collect();
    let unused: Vec<_> =
        defined.iter().filter(|id| !used.contains(&id.to_string()) && !source.contains(&format!("\"{id}\""))).collect();
    assert_eq!((missing, unused), (vec![], vec![]));
}

#[test]
fn a_study_can_replace_every_message_with_itself() {
    let mut study: serde_json::Value = serde_json::from_str(counteroffer_fieldwork::TEMPLATES[0].1).unwrap();
    let messages = counteroffer_wording::messages();
    assert_eq!(
        messages.len(),
        FluentResource::try_new(CATALOGUE.into())
            .unwrap()
            .entries()
            .filter(|entry| matches!(entry, Entry::Message(_)))
            .count()
    );
    study["wording"] = messages.into_iter().collect();
    assert_eq!(counteroffer_fieldwork::from_source(study).err(), None);
}

#[test]
fn a_person_is_never_called_it_and_an_agent_is() {
    let words = |kind: &str| {
        ["total-them-if", "their-goal-was", "their-batna-was", "stated-nothing"]
            .map(|id| t!(id, kind = kind, name = "Kim", square = "A1", points = 5))
    };
    let of_a_person = [
        "Kim’s score, if their goal is A1",
        "Their goal was A1.",
        "With no deal they would get 5.",
        "Kim made no claim that the game could check",
    ];
    let of_an_agent = [
        "Kim’s score, if its goal is A1",
        "Its goal was A1.",
        "With no deal it would get 5.",
        "Kim told you nothing about itself",
    ];
    assert_eq!([words("person"), words("agent")], [of_a_person, of_an_agent]);
}

#[test]
fn the_home_page_names_the_roles_as_each_case_does() {
    for (case, scenario) in Case::ALL.iter().filter_map(|case| Some((case, case.scenario()?))) {
        let named = [0, 1].map(|seat| t!("case-role", case = case.id(), seat = seat));
        assert_eq!(named, scenario.roles.map(|role| role.name));
    }
}

#[test]
fn numbers_take_plurals_and_signs() {
    assert_eq!([1, 2].map(|count| t!("chips-left", count = count)), ["1 chip left over", "2 chips left over"]);
    assert_eq!([-50, 0, 50].map(change), ["\u{2212}50", "\u{b1}0", "+50"]);
}

/// A game's parts bring only these files, so a message from any other would show as its id.
#[test]
fn a_games_screens_use_only_the_words_that_come_with_them() {
    for game in GameKind::ALL {
        let mut own = vec!["page", "site", "names", "play", "hints", "reveal", "cards", game.id()];
        own.extend([GameKind::MultiIssue, GameKind::Contract].contains(&game).then_some("bargaining"));
        let is_own = |file: &str| own.contains(&file) || file == format!("{game}-reveal");
        let folder = format!("{}/src/games/{}", env!("CARGO_MANIFEST_DIR"), game.id().replace('-', "_"));
        let files = walkdir::WalkDir::new(folder).into_iter().flatten().filter(|file| file.file_name() != "watch.rs");
        let source = String::from_iter(files.flat_map(|file| std::fs::read_to_string(file.path())));
        let others = ENGLISH_FILES.iter().filter(|(file, _)| !is_own(file)).flat_map(|(_, source)| messages_in(source));
        let used = others.map(|(id, _)| id).filter(|id| source.contains(&format!("t!(\"{id}\"")));
        assert_eq!(Vec::from_iter(used), [""; 0], "{game}");
    }
}

fn texts_under<'a>(value: &'a serde_json::Value, key: &str, keys: &[&str], texts: &mut BTreeSet<&'a str>) {
    match value {
        serde_json::Value::String(text) if keys.contains(&key) && text.contains(char::is_alphabetic) => {
            texts.insert(text);
        }
        serde_json::Value::Array(items) => items.iter().for_each(|item| texts_under(item, key, keys, texts)),
        serde_json::Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| texts_under(field, key, keys, texts))
        }
        _ => {}
    }
}

#[test]
fn every_good_case_lesson_and_guide_that_ships_has_its_texts_in_the_catalogue() {
    let play = |game, settings: &str| PlayLink::parse(game, settings).unwrap();
    let mut links = vec![PlayLink::tutorial(GameKind::MultiIssue), PlayLink::tutorial(GameKind::Contract)];
    links.extend(SERIES.map(|series| play("multi-issue", &format!("series={series}"))));
    links.extend([play("multi-issue", "series=random&issues=8"), play("contract", "case=random&issues=12")]);
    links.extend(Case::ALL.iter().map(|case| play("contract", &format!("case={}", case.id()))));
    let deal = |link: &PlayLink, game| with_game!(link.game, G => serde_json::json!(link.plan::<G>(Seed(1)).deal::<G>(game).unwrap().scenario));
    let scenarios = serde_json::Value::from_iter(links.iter().flat_map(|link| [0, 1, 2].map(|game| deal(link, game))));
    let lessons = LESSONS.iter().flat_map(|lesson| [lesson.source(), lesson.newest(None), lesson.in_pairs(None)]);
    let lessons = serde_json::Value::from_iter(lessons);
    let groups = serde_json::Value::from_iter(lessons.as_array().unwrap().iter().map(|it| it["conditions"].clone()));

    let mut texts = BTreeSet::from(USUAL_ENDS);
    texts_under(&scenarios, "", &["name", "title", "brief", "options", "unit"], &mut texts);
    texts_under(&lessons, "", &["title", "text", "options", "names"], &mut texts);
    texts_under(&groups, "", &["name"], &mut texts);
    let sections = LESSONS.iter().flat_map(|lesson| lesson.guide.trim_start_matches("# ").split("\n## "));
    texts.extend(sections.flat_map(|section| section.splitn(2, '\n')).filter(|text| !text.trim().is_empty()));
    assert!(texts.len() > 200);
    let lacking = texts.into_iter().filter(|text| !is_ours(text) && !text.starts_with("Plan "));
    assert_eq!(Vec::from_iter(lacking.map(|text| format!("{} = {text}", text_id(text)))), [""; 0]);
}
