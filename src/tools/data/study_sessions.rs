//! Every session, with the flagged ones first and a way to its replay.

use std::sync::Arc;

use counteroffer_analysis::FlaggedSession;
use leptos::prelude::*;

use super::OpenedFiles;
use super::choices::SharedDataset;
use super::widgets::{cells, table};
use crate::links::{Route, Source};
use crate::widgets::Button;

const FIRST_ROWS: usize = 10;

pub fn card(set: SharedDataset) -> AnyView {
    let opened: OpenedFiles = expect_context();
    let shown = RwSignal::new(FIRST_ROWS);
    let row = move |flagged: &FlaggedSession| {
        let replayed = &flagged.case;
        let session = &flagged.case.merged.session;
        let place = opened.sessions.with_untracked(|all| all.iter().position(|(_, other)| Arc::ptr_eq(other, session)));
        let source = place.map_or_else(|| Source::Device(replayed.id().into()), Source::File);
        let name = flagged.participant.clone().unwrap_or_else(|| replayed.id().into());
        let label = format!("Replay {name}");
        let fault = flagged.fault.as_ref().map(|fault| format!(": {fault}")).unwrap_or_default();
        let mut row = cells([
            name,
            replayed.arm().unwrap_or_default().into(),
            if flagged.is_excluded { "Excluded" } else { "Analyzed" }.into(),
            flagged.flag_list() + &fault,
        ]);
        row.push(
            (!session.games.is_empty())
                .then(|| view! { <a href=Route::Replay(source).href() aria-label=label>"Replay"</a> })
                .into_any(),
        );
        row
    };
    let rows = move || {
        let set = set.get();
        let mut members = Vec::from_iter(&set.members);
        members.sort_by_key(|flagged| (flagged.fault.is_none(), !flagged.is_excluded));
        table(
            "All sessions",
            &["Participant", "Condition", "Status", "Flags", "Games"],
            members.into_iter().take(shown.get()).map(row),
        )
    };
    let has_more = Memo::new(move |_| set.with(|set| set.members.len()) > shown.get());
    view! {
        <section class="card wide members" aria-label="Sessions of the study">
            <h3>"Sessions"</h3>
            {rows}
            {move || has_more.get().then(|| view! {
                <Button on_press=move || shown.update(|shown| *shown *= 3)>"Show more sessions"</Button>
            })}
        </section>
    }
    .into_any()
}
