//! The two forms of keys and values: a game's settings, and the wording.

use counteroffer_agents::Dealer;
use counteroffer_driver::ForPeople;
use counteroffer_engine::setting::Setting;
use counteroffer_engine::{GameKind, with_game};
use counteroffer_study::design::shape::{Shape, Text};
use leptos::prelude::*;

use super::editor::{Editor, element_id};
use super::fields::{game_at, labelled, mistakes};
use super::{case_table, message_table, payoff_tables};

const LINE: Shape = Shape::Text(Text::Line);
const LINES: Shape = Shape::Text(Text::Markdown);
const MATCHES_SHOWN: usize = 15;

fn keys(editor: Editor, pointer: &str) -> Vec<String> {
    editor.get(pointer).as_object().into_iter().flat_map(|table| table.keys().cloned()).collect()
}

/// Shows all the settings of the game, and any others that the draft has, so that they can be cleared.
pub fn settings(editor: Editor, pointer: &str) -> AnyView {
    let owned = StoredValue::new(pointer.to_owned());
    let game = Memo::new(move |_| editor.draft.with(|draft| game_at(draft, &owned.get_value())));
    let rows = move || {
        let pointer = owned.get_value();
        let known =
            game.get().map(|game| with_game!(game, G => Vec::from_iter(Dealer::<G>::settings()))).unwrap_or_default();
        let others = keys(editor, &pointer).into_iter().filter(|key| known.iter().all(|setting| setting.key != key));
        let others = Vec::from_iter(others.map(|key| (key, "", "")));
        // A study deals as free play does, which is not always by the game's own defaults.
        let for_people = game.get().map(|game| with_game!(game, G => G::USUAL_SETTINGS)).unwrap_or_default();
        let usual = |setting: &Setting| {
            for_people.iter().find(|(key, _)| *key == setting.key).map_or(setting.default, |&(_, value)| value)
        };
        let known = known.iter().map(|setting| (setting.key.to_owned(), setting.meaning, usual(setting)));
        untrack(|| {
            known
                .chain(others)
                .map(|(key, meaning, default)| {
                    let pointer = format!("{pointer}/{key}");
                    match (key.as_str(), game.get()) {
                        (payoff_tables::KEY, Some(GameKind::MultiIssue)) => payoff_tables::field(editor, &pointer),
                        (payoff_tables::KEY, Some(GameKind::Contract)) => case_table::field(editor, &pointer),
                        _ => labelled(editor, &LINE, &pointer, &key, meaning, Some(default.into())),
                    }
                })
                .collect_view()
        })
    };
    view! { {mistakes(editor, pointer)}{rows} }.into_any()
}

/// Shows the messages that are replaced, and those that a search finds.
pub fn wording(editor: Editor, pointer: &str) -> AnyView {
    let search = RwSignal::new(String::new());
    let search_id = format!("{}-search", element_id(pointer));
    let table = (pointer == "/wording").then(|| message_table::buttons(editor));
    let pointer = pointer.to_owned();
    let rows = move || {
        let wanted = search.get().trim().to_lowercase();
        let messages = counteroffer_wording::messages();
        let is_found = |(id, words): &&(&str, String)| id.contains(&wanted) || words.to_lowercase().contains(&wanted);
        let ids = match wanted.as_str() {
            "" => keys(editor, &pointer),
            _ => messages.iter().filter(is_found).take(MATCHES_SHOWN).map(|(id, _)| id.to_string()).collect(),
        };
        let row = |id: String| {
            let original = messages.iter().find(|(known, _)| *known == id).map_or("", |(_, words)| words);
            labelled(editor, &LINES, &format!("{pointer}/{id}"), &id, original, Some("".into()))
        };
        untrack(|| ids.into_iter().map(row).collect_view())
    };
    view! {
        {table}
        <div class="field wide">
            <label for=search_id.clone()>"Find the words to replace"</label>
            <input type="text" id=search_id placeholder="Send offer" bind:value=search />
            <p class="soft">
                "With nothing here, your replacements so far are listed. The original stands under each."
            </p>
        </div>
        <div class="wide wording">{rows}</div>
    }
    .into_any()
}
