//! Turns a pasted or opened payoff table into a game.

use counteroffer_driver::PlayLink;
use counteroffer_engine::GameKind;
use counteroffer_engine::multi_issue::payoff_table;
use leptos::prelude::*;

use super::table_editor::{EXAMPLE, TableEditor, TableText};
use crate::home::GalleryChoices;
use crate::home::gallery::ClockChoice;
use crate::links::Route;
use crate::persona::Persona;
use crate::platform::{history, storage};
use crate::widgets::{Button, Frame, Select};

const TEXT_KEY: &str = "counteroffer:own-table";
const OPPONENT_KEY: &str = "counteroffer:own-table-opponent";
/// A longer text is not kept, so that it cannot take the room of saved games. No link could hold its table.
const MOST_KEPT_BYTES: usize = 100_000;
const TEXT_ID: &str = "own-table-text";

#[component]
pub fn OwnTablePage() -> impl IntoView {
    let choices: GalleryChoices = expect_context();
    let table = TableText::new(storage::get(TEXT_KEY).filter(|text| !text.trim().is_empty()).unwrap_or(EXAMPLE.into()));
    let keep = move || {
        let text = untrack(|| table.text());
        if text.len() <= MOST_KEPT_BYTES { storage::set(TEXT_KEY, &text) } else { storage::remove(&[TEXT_KEY.into()]) }
    };

    let option = |persona: Persona| (persona.id.to_owned(), format!("{}: {}", persona.name(), persona.words("trait")));
    let opponents = Vec::from_iter(Persona::playing(GameKind::MultiIssue).map(option));
    let kept = storage::get(OPPONENT_KEY).filter(|kept| opponents.iter().any(|(id, _)| id == kept));
    let opponent = RwSignal::new(kept.unwrap_or_else(|| opponents[0].0.clone()));
    let choose = move |id: String| {
        storage::set(OPPONENT_KEY, &id);
        opponent.set(id);
    };

    // There is no route without a table, and one that is too long cannot be read back.
    let route = Memo::new(move |_| {
        let text = payoff_table::write(&table.scenarios()?);
        let link = PlayLink::against(GameKind::MultiIssue, &opponent.get()).with("table", &text);
        Some(Route::parse(&Route::Play(choices.timed(link)).href()))
    });
    let is_too_long = move || route.with(|route| matches!(route, Some(Err(_))));
    let can_play = Signal::derive(move || route.with(|route| matches!(route, Some(Ok(_)))));
    let play = move || {
        if let Some(Ok(route)) = route.get_untracked() {
            history::go(&route);
        }
    };

    view! {
        <Frame class="page" title=t!("own-table-title")>
            <section class="card" aria-label=t!("own-table-title")>
                <p>{t!("own-table-hint")}</p>
                <label class="unseen" for=TEXT_ID>{t!("own-table-text")}</label>
                <TableEditor table id=TEXT_ID.to_owned() on_change=keep />
                {move || is_too_long().then(|| view! { <p class="cause" role="alert">{t!("own-table-too-long")}</p> })}
                <div class="buttons">
                    <Select name=t!("opponent") options=opponents chosen=opponent on_choose=choose />
                    <ClockChoice chosen=choices.has_clock />
                    <Button class="primary" enabled=can_play on_press=play>{t!("play-now")}</Button>
                </div>
                <p class="soft">{t!("own-table-secret")}</p>
            </section>
        </Frame>
    }
}
