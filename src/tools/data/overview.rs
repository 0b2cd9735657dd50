//! Who started, who finished, and who is excluded.

use counteroffer_analysis::{ArmCounts, Flag, Options};
use leptos::prelude::*;

use super::choices::{AnalysisChoices, SharedDataset};
use super::widgets::{cells, checkbox, table, warnings};
use super::withdrawals;
use crate::widgets::Select;

pub fn cards(set: SharedDataset, AnalysisChoices { options, .. }: AnalysisChoices) -> AnyView {
    let headline = move || {
        set.with(|set| {
            format!("Sessions: {}. Analyzed: {}.", set.members.len() + set.withdrawn.len(), set.analyzed().count())
        })
    };
    let versions = Memo::new(move |_| {
        set.with(|set| {
            Vec::from_iter(set.versions.iter().map(|version| (version.study.hash.clone(), version.to_string())))
        })
    });
    Effect::new(move || {
        let is_gone = |hash: &String| versions.with(|all| all.iter().all(|(known, _)| known != hash));
        if options.with(|options| options.version.as_ref().is_some_and(is_gone)) {
            options.update(|options| options.version = None);
        }
    });
    let analyzed =
        Signal::derive(move || set.with(|set| set.study.as_ref().map(|study| study.hash.clone()).unwrap_or_default()));
    let choose = move |hash: String| options.update(|options| options.version = Some(hash));
    let tallies = move || {
        table(
            "Arms",
            &ArmCounts::HEADINGS,
            set.get().tallies().into_iter().map(|(arm, counts)| cells(counts.cells(&arm))),
        )
    };

    let switch = move |(flag, id, meaning): (Flag, &'static str, &'static str)| {
        let is_on = Signal::derive(move || set.with(|set| set.exclusions.contains(&flag)));
        let checkbox =
            checkbox(id, is_on, move |is_on| options.update(|options| options.switches.extend([(flag, is_on)])));
        view! {
            <div class="switch" title=meaning>{checkbox}<span>{move || set.with(|set| set.flagged(flag))}</span></div>
        }
    };
    let limit = move |label: &'static str, field: fn(&mut Options) -> &mut Option<f64>| {
        let set_to = move |event| {
            let seconds = event_target_value(&event).parse().ok().filter(|seconds: &f64| seconds.is_finite());
            options.update(|options| *field(options) = seconds);
        };
        view! {
            <label class="field">
                {label}
                <input
                    type="number"
                    min="0"
                    placeholder="No limit"
                    value=*field(&mut options.get_untracked())
                    on:change=set_to
                />
            </label>
        }
    };
    view! {
        <section class="card" aria-label="Participants">
            <h3>"Participants"</h3>
            <label class="field">"Study and version"<Select options=versions chosen=analyzed on_choose=choose /></label>
            <p role="status">{headline}</p>
            {tallies}
            {move || warnings(set.get().rerun_warning())}
            {withdrawals::notice(set)}
        </section>
        <section class="card" aria-label="Exclusions">
            <h3>"Exclusions"</h3>
            <p class="soft">"A ticked flag excludes its sessions. The export records your choices."</p>
            <div class="pairs">
                {Flag::ALL.into_iter().filter(|&(flag, ..)| flag != Flag::Withdrawn).map(switch).collect_view()}
            </div>
            <div class="pairs">
                {limit("Too fast: under (seconds)", |options| &mut options.least_seconds)}
                {limit("Long hidden: over (seconds)", |options| &mut options.most_hidden_seconds)}
            </div>
        </section>
    }
    .into_any()
}
