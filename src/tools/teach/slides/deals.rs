//! The slide that shows where the class ended among all the deals of one game.

use std::collections::BTreeMap;

use counteroffer_classroom::{Debrief, ScenarioResults};
use counteroffer_stats::plot::{DealPlot, MOST_BUBBLES, Mark};
use leptos::prelude::*;

use super::pieces::Colors;

pub fn body(debrief: &Debrief, place: usize) -> AnyView {
    let ScenarioResults { field: benchmark, results, .. } = debrief.by_scenario().swap_remove(place);
    let colors = Colors::of(debrief, benchmark.condition.is_some());
    let mut crowds: BTreeMap<_, BTreeMap<_, u32>> = BTreeMap::new();
    for &(group, game) in &results {
        *crowds.entry(benchmark.payoffs(game.gains)).or_default().entry(colors.tint(group)).or_default() += 1;
    }
    let deals = results.iter().filter(|(_, game)| game.is_deal).count();
    let optimal = results.iter().filter(|(_, game)| benchmark.is_optimal(game) == Some(true)).count();
    let spoken =
        crowds.iter().map(|([own, other], groups)| format!("{} at {own} and {other}", groups.values().sum::<u32>()));
    let is_merged = crowds.values().map(BTreeMap::len).sum::<usize>() > MOST_BUBBLES;
    let plot = DealPlot {
        description: format!("Where the class ended: {}.", Vec::from_iter(spoken).join("; ")),
        axis_titles: ["The student’s points".into(), "The agent’s points".into()],
        marks: vec![Mark { at: benchmark.no_deal, class: "no-deal", label: t!("no-deal") }],
        crowds,
        ..benchmark.space.clone().map(DealPlot::from).unwrap_or_default()
    };
    view! {
        <div class="halves">
            // The plot escapes all the text that it is given.
            <div class="plot-frame" inner_html=plot.to_string() />
            <div class="points">
                <p><strong>{format!("{deals} of {}", results.len())}</strong>" made a deal."</p>
                {benchmark.space.is_some().then(|| view! {
                    <p>
                        <strong>{optimal}</strong>
                        " of those reached the solid line, where neither side can gain unless the other loses."
                    </p>
                })}
                {colors.legend()}
                <p class="caption">
                    "A bubble may stand beside its deal, to make room."
                    {is_merged.then_some(" Deals that lie close together share one.")}
                </p>
            </div>
        </div>
    }
    .into_any()
}
