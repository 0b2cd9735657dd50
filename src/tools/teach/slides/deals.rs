//! The slide that shows where the class ended among all the deals of one game.

use std::collections::BTreeMap;

use counteroffer_classroom::{CaseResults, CaseStudent, Debrief, ScenarioResults};
use counteroffer_engine::Seat;
use counteroffer_engine::pareto::Payoffs;
use counteroffer_log::DealSpace;
use counteroffer_stats::plot::{DealPlot, MOST_BUBBLES, Mark};
use leptos::prelude::*;

use super::pieces::{Colors, part_of, with_figure};
use crate::widgets::plot_frame;

/// Where one student ended.
struct Ended {
    payoffs: Payoffs,
    group: usize,
    is_deal: bool,
    is_optimal: Option<bool>,
}

pub fn body(debrief: &Debrief, place: usize) -> AnyView {
    let ScenarioResults { field: benchmark, results, .. } = debrief.by_scenario().swap_remove(place);
    let ended = results.into_iter().map(|(group, game)| Ended {
        payoffs: benchmark.payoffs(game.gains),
        group,
        is_deal: game.is_deal,
        is_optimal: benchmark.is_optimal(game),
    });
    let axis_titles = [t!("axis-student"), t!("axis-agent")];
    let colors = Colors::of(debrief, benchmark.condition.is_some());
    slide(&Vec::from_iter(ended), benchmark.space.clone(), benchmark.no_deal, axis_titles, colors)
}

/// Both roles share one plot, whose axes are the roles.
pub fn of_case(case: &CaseResults) -> AnyView {
    let no_deal = case.scenario.no_deal();
    let ended = case.students.iter().map(|&CaseStudent { seat, game, is_optimal, .. }| Ended {
        payoffs: Seat::BOTH.map(|of| no_deal[of.index()] + game.gains[usize::from(of != seat)]),
        group: seat.index(),
        is_deal: game.is_deal,
        is_optimal,
    });
    let axis_titles = Seat::BOTH.map(|seat| t!("axis-them", name = case.role(seat)));
    let roles = Seat::BOTH.map(|seat| t!("as-role", role = case.role(seat)));
    slide(&Vec::from_iter(ended), case.space.clone(), no_deal, axis_titles, Colors::of_roles(&roles))
}

fn slide(
    results: &[Ended],
    space: Option<DealSpace>,
    no_deal: Payoffs,
    axis_titles: [String; 2],
    colors: Colors,
) -> AnyView {
    let mut crowds: BTreeMap<_, BTreeMap<_, u32>> = BTreeMap::new();
    for ended in results {
        *crowds.entry(ended.payoffs).or_default().entry(colors.tint(ended.group)).or_default() += 1;
    }
    let deals = results.iter().filter(|ended| ended.is_deal).count();
    let optimal = results.iter().filter(|ended| ended.is_optimal == Some(true)).count();
    let has_frontier = space.is_some();
    let spoken = crowds.iter().map(|([own, other], groups)| {
        t!("so-many-at", count = groups.values().sum::<u32>(), own = *own, other = *other)
    });
    let is_merged = crowds.values().map(BTreeMap::len).sum::<usize>() > MOST_BUBBLES;
    let plot = DealPlot {
        description: t!("class-ended", places = Vec::from_iter(spoken).join("; ")),
        axis_titles,
        marks: vec![Mark { at: no_deal, class: "no-deal", label: t!("no-deal") }],
        crowds,
        ..space.map(DealPlot::from).unwrap_or_default()
    };
    view! {
        <div class="halves">
            {plot_frame(&plot)}
            <div class="points">
                {with_figure("made-a-deal", "share", part_of(deals, results.len()))}
                {has_frontier.then(|| with_figure("reached-the-frontier", "count", optimal.to_string()))}
                {colors.legend()}
                <p class="caption">
                    {t!("bubbles-make-room")}" "
                    {is_merged.then(|| t!("bubbles-are-shared"))}
                </p>
            </div>
        </div>
    }
    .into_any()
}
