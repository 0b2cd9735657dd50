//! Turns a pasted or opened payoff table into a game.

use counteroffer_driver::PlayLink;
use counteroffer_engine::GameKind;
use counteroffer_engine::multi_issue::payoff_table;
use leptos::prelude::*;

use super::play_own::PlayOwn;
use super::table_editor::{EXAMPLE, TableEditor, TableText};
use crate::home::GalleryChoices;
use crate::home::gallery::ClockChoice;
use crate::platform::storage;
use crate::widgets::{Frame, manual_link};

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

    let with_table =
        move |link: PlayLink| Some(choices.timed(link.with("table", &payoff_table::write(&table.scenarios()?))));

    view! {
        <Frame class="page" title=t!("own-table-title") tools=manual_link("multi-issue")>
            <section class="card" aria-label=t!("own-table-title")>
                <p>{t!("own-table-hint")}</p>
                <label class="unseen" for=TEXT_ID>{t!("own-table-text")}</label>
                <TableEditor table id=TEXT_ID.to_owned() on_change=keep />
                <PlayOwn
                    game=GameKind::MultiIssue
                    opponent_key=OPPONENT_KEY
                    with_table=Callback::new(with_table)
                    too_long=t!("own-table-too-long")
                >
                    <ClockChoice chosen=choices.has_clock />
                </PlayOwn>
                <p class="soft">{t!("own-table-secret")}</p>
            </section>
        </Frame>
    }
}
