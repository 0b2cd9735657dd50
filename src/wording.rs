//! Every word that a player reads comes from the catalogue in `wording/en`.

use std::cell::RefCell;
use std::collections::BTreeMap;

use counteroffer_agents::Reason;
use counteroffer_engine::{GameKind, Points};
use counteroffer_wording::{CATALOGUE, FIRST_WORDS, source};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use leptos::prelude::*;

use crate::notation::Notation;

/// A private-use character that brackets the name of a picture's place in a message.
const SLOT: char = '\u{E000}';

/// A message from the catalogue: `t!("greeting", name = "Mira")`.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::wording::text($id, vec![$((stringify!($name), $value.into())),*])
    };
}

const ENGLISH: &str = "en";

/// A unit test opens no page, so nothing would add a part's words for it.
const AT_THE_START: &str = if cfg!(test) { CATALOGUE } else { FIRST_WORDS };

thread_local! {
    /// The catalogue's words that have arrived.
    static SOURCES: RefCell<Vec<&'static str>> = RefCell::new(vec![AT_THE_START]);
    static BUNDLE: RefCell<FluentBundle<FluentResource>> = RefCell::new(bundle(ENGLISH, String::new()));
}

fn bundle(language: &str, replacements: String) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![language.parse().unwrap_or_default()]);
    bundle.set_use_isolating(false);
    for source in [SOURCES.with_borrow(|sources| sources.concat()), replacements] {
        bundle.add_resource_overriding(resource(source));
    }
    bundle
}

fn resource(source: String) -> FluentResource {
    FluentResource::try_new(source).unwrap_or_else(|(sound, _)| sound)
}

/// Adds the words that have come with a part, once however often it is called.
pub fn add(words: &'static str) {
    if !SOURCES.with_borrow(|sources| sources.contains(&words)) {
        // Fluent refuses only the messages that it already has, which are a study's and must stay.
        let _ = BUNDLE.with_borrow_mut(|bundle| bundle.add_resource(resource(words.into())));
        SOURCES.with_borrow_mut(|sources| sources.push(words));
    }
}

/// Puts a study's words over the catalogue's, for all that is drawn from now on.
pub fn replace(language: &str, wording: &BTreeMap<String, String>) {
    BUNDLE.set(bundle(language, wording.iter().map(|(id, words)| source(id, words)).collect()));
    if let Some(page) = document().document_element() {
        let _ = page.set_attribute("lang", language);
    }
}

pub fn restore() {
    replace(ENGLISH, &BTreeMap::new());
}

/// A message that the catalogue lacks shows as its id.
pub fn text(id: &str, arguments: Vec<(&str, FluentValue)>) -> String {
    BUNDLE.with_borrow(|bundle| match bundle.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => {
            bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(arguments)), &mut Vec::new()).into()
        }
        None => id.into(),
    })
}

pub fn has(id: &str) -> bool {
    BUNDLE.with_borrow(|bundle| bundle.has_message(id))
}

/// A message with views in the places of its variables, so that a translation can reorder them.
pub fn illustrated(id: &str, pictures: Vec<(&'static str, AnyView)>) -> AnyView {
    illustrated_with(id, Vec::new(), pictures)
}

/// Does what [`illustrated`] does, with words for some variables. Unlike a view, those may appear more than once.
pub fn illustrated_with(
    id: &str,
    mut slots: Vec<(&str, FluentValue)>,
    mut pictures: Vec<(&'static str, AnyView)>,
) -> AnyView {
    slots.extend(pictures.iter().map(|&(name, _)| (name, format!("{SLOT}{name}{SLOT}").into())));
    let piece = |(place, piece): (usize, &str)| match pictures.iter().position(|&(name, _)| name == piece) {
        Some(picture) if place % 2 == 1 => pictures.swap_remove(picture).1,
        _ => piece.to_owned().into_any(),
    };
    text(id, slots).split(SLOT).enumerate().map(piece).collect_view().into_any()
}

pub fn game_name(game: GameKind) -> String {
    t!(&format!("game-{game}"))
}

/// Writes points with a real minus sign.
pub fn points(points: Points) -> String {
    Notation::default().points(points)
}

/// Writes a difference with its sign, whichever that is.
pub fn change(difference: Points) -> String {
    Notation::default().change(difference)
}

/// Writes a number to a tenth, with a real minus sign.
pub fn decimal(number: f64) -> String {
    ((10.0 * number).round() / 10.0 + 0.0).to_string().replace('-', "\u{2212}")
}

/// A number that is called `percent` is shown whole.
pub fn reason(Reason { id, numbers }: &Reason) -> String {
    let rounded =
        |name: &str, number: f64| if name == "percent" { number.round() } else { (10.0 * number).round() / 10.0 + 0.0 };
    text(id, numbers.iter().map(|(name, number)| (name.as_str(), rounded(name, *number).into())).collect())
}

pub fn percent(fraction: f64) -> String {
    t!("percent", number = (100.0 * fraction).round() as i32)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use counteroffer_agents::promises::personality::Personality;
    use counteroffer_engine::GameKind;
    use counteroffer_engine::contract::Case;
    use counteroffer_engine::multi_issue::{Favor, Relation, Remark, SERIES};
    use counteroffer_engine::one_shot::Presentation;
    use counteroffer_engine::talk::{Mood, Phrase};
    use fluent_syntax::ast::Entry;

    use super::*;
    use crate::persona::Persona;

    /// Ids that the source puts together from parts.
    fn composed_ids() -> Vec<String> {
        let persona =
            |persona: Persona| ["name", "trait", "about", "term"].map(|part| format!("{}-{part}", persona.id));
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
                    Relation::ALL.iter().flat_map(|relation| {
                        ["relation", "tell", "ask"].map(|use_| format!("{use_}-{}", relation.id()))
                    }),
                )
                .chain(Personality::ALL.iter().map(|kind| format!("type-{}", kind.id())))
                .chain(Presentation::ALL.iter().map(|presentation| format!("presentation-{}", presentation.id())))
                .chain(
                    [
                        "consent",
                        "screener",
                        "instructions",
                        "tutorial",
                        "practice",
                        "check",
                        "games",
                        "survey",
                        "debrief",
                    ]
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

        let folders = ["src", "crates/agents/src"].map(|folder| format!("{}/{folder}", env!("CARGO_MANIFEST_DIR")));
        let files = folders.iter().flat_map(walkdir::WalkDir::new).flatten();
        let sources =
            files.filter(|file| file.file_name() != "wording.rs").flat_map(|file| std::fs::read_to_string(file.path()));
        let source = sources.collect::<String>().replace(char::is_whitespace, "") + "=t!(\"percent\"";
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
        let unused: Vec<_> = defined
            .iter()
            .filter(|id| !used.contains(&id.to_string()) && !source.contains(&format!("\"{id}\"")))
            .collect();
        assert_eq!((missing, unused), (vec![], vec![]));
    }

    #[test]
    fn a_parts_words_give_way_to_a_studys_and_outlast_them() {
        BUNDLE.set(bundle(ENGLISH, source("late-one", "Ours")));
        add("late-one = One\nlate-two = Two\n");
        let words = || ["late-one", "late-two"].map(|id| t!(id));
        assert_eq!(words(), ["Ours", "Two"]);
        BUNDLE.set(bundle(ENGLISH, String::new()));
        assert_eq!(words(), ["One", "Two"]);
    }

    #[test]
    fn only_the_tools_use_the_words_that_come_with_them() {
        let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).into_iter();
        let others = files.filter_entry(|file| file.file_name() != "tools").flatten();
        let source = String::from_iter(others.flat_map(|file| std::fs::read_to_string(file.path())));
        let ids = counteroffer_wording::of_parts::DATA.lines().filter_map(|line| Some(line.split_once(" =")?.0));
        assert_eq!(Vec::from_iter(ids.filter(|id| source.contains(&format!("t!(\"{id}\"")))), [""; 0]);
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
            "Kim told you nothing about themselves",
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
}
