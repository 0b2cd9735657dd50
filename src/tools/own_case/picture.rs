//! What a case allows: its zone of agreement or its frontier, as it is typed.

use counteroffer_engine::contract::{Analysis, Role, Scenario};
use leptos::prelude::*;

use super::editor::CaseEditor;
use crate::games::contract::{FrontierPlot, ZonePicture};

#[component]
pub fn Picture(editor: CaseEditor) -> impl IntoView {
    // The picture stays while a field is half typed. It has no briefs, so that typing one does not draw it again.
    let last_whole = Memo::new(move |last: Option<&Option<Scenario>>| match editor.scenario.get() {
        Ok(scenario) => {
            let roles = scenario.roles.map(|role| Role { brief: String::new(), ..role });
            Some(Scenario { title: String::new(), roles, ..scenario })
        }
        Err(_) => last.cloned().flatten(),
    });
    let picture = move || {
        let scenario = last_whole.get().filter(|_| editor.has_issues.get())?;
        let frontier = (scenario.issues.len() > 1 || scenario.price_issue().is_none())
            .then(|| view! { <FrontierPlot scenario=scenario.clone() /> });
        Some(view! { <p>{summary(&scenario)}</p><ZonePicture scenario />{frontier} })
    };
    view! { <div class="case-picture">{picture}</div> }
}

fn summary(scenario: &Scenario) -> String {
    let zone = if Analysis::of(scenario).has_zone() {
        "Some deals are as good as no deal, or better, for both roles."
    } else {
        "No deal is possible that both roles would take."
    };
    let names =
        Vec::from_iter(scenario.compatible_issues().iter().map(|found| scenario.issues[found.issue].name.as_str()));
    if names.is_empty() { zone.into() } else { format!("{zone} Both want the same in: {}.", names.join(", ")) }
}
