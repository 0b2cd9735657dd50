//! Every session, with the flagged ones first and a way to its replay.

use std::sync::Arc;

use counteroffer_analysis::Member;
use leptos::prelude::*;

use super::OpenedFiles;
use super::analysis::{SharedDataset, cells, table};
use crate::links::{Route, Source};
use crate::widgets::Button;

const FIRST_ROWS: usize = 10;

pub fn card(set: SharedDataset) -> AnyView {
    let (opened, shown): (OpenedFiles, _) = (expect_context(), RwSignal::new(FIRST_ROWS));
    let row = move |member: &Member| {
        let (case, session) = (&member.case, &member.case.merged.session);
        let place = opened.sessions.with_untracked(|all| all.iter().position(|(_, other)| Arc::ptr_eq(other, session)));
        let source = place.map_or_else(|| Source::Device(case.id().into()), Source::File);
        let name = member.participant.clone().unwrap_or_else(|| case.id().into());
        let label = format!("Replay {name}");
        let fault = member.fault.as_ref().map(|fault| format!(": {fault}")).unwrap_or_default();
        let mut row = cells([
            name,
            case.arm().unwrap_or_default().into(),
            if member.is_excluded { "Excluded" } else { "Analyzed" }.into(),
            member.flag_list() + &fault,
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
        members.sort_by_key(|member| (member.fault.is_none(), !member.is_excluded));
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
            {move || has_more.get().then(|| view! { <Button on_press=move || shown.update(|shown| *shown *= 3)>"Show more sessions"</Button> })}
        </section>
    }
    .into_any()
}
