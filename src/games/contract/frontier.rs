//! The plot of a scenario's deals, with its frontier, its Nash point and no deal.

use counteroffer_engine::Seat;
use counteroffer_engine::contract::{Analysis, Scenario};
use counteroffer_engine::pareto::Payoffs;
use counteroffer_stats::plot::{DealPlot, Mark};
use leptos::prelude::*;

use crate::widgets::plot_frame;
use crate::wording::Notation;

const MOST_DOTS: u32 = 500;
const MOST_CORNERS: usize = 300;

/// The scenario must have passed its check. All payoffs that it is given are by seat.
#[component]
pub fn FrontierPlot(
    scenario: Scenario,
    /// This seat's points run across.
    #[prop(default = Seat::FIRST)]
    seat: Seat,
    /// The titles are by seat, and name the roles unless given.
    #[prop(optional)]
    axis_titles: Option<[String; 2]>,
    #[prop(optional)] marks: Vec<Mark>,
    /// The offers, in order.
    #[prop(optional)]
    path: Vec<Payoffs>,
) -> impl IntoView {
    let analysis = Analysis::of(&scenario);
    let sides = [seat.index(), seat.other().index()];
    let turn = |payoffs: Payoffs| sides.map(|side| payoffs[side]);
    let turn_all = |deals: Vec<Payoffs>| Vec::from_iter(deals.into_iter().map(turn));
    let titles = axis_titles.unwrap_or(scenario.roles.each_ref().map(|role| t!("axis-them", name = &role.name)));
    let axis_titles = sides.map(|side| titles[side].clone());

    let nash = analysis.nash().map(|deal| Mark { at: deal.payoffs, class: "nash", label: t!("mark-nash") });
    let no_deal = Mark { at: scenario.no_deal(), class: "no-deal", label: t!("no-deal") };
    let marks = marks.into_iter().chain(nash).chain([no_deal]);
    let marks = Vec::from_iter(marks.map(|mark| Mark { at: turn(mark.at), ..mark }));
    let described = |mark: &Mark| {
        let [across, up] = mark.at.map(|points| Notation::Grouped { decimals: scenario.decimals }.points(points));
        t!("mark-at", label = &mark.label, across = across, up = up)
    };
    let opening = t!("deals-described", across = &axis_titles[0], up = &axis_titles[1]);
    let mut frontier = turn_all(analysis.outline(MOST_CORNERS));
    frontier.sort_unstable();
    let plot = DealPlot {
        description: Vec::from_iter([opening].into_iter().chain(marks.iter().map(described))).join(" "),
        axis_titles,
        decimals: scenario.decimals,
        deals: turn_all(analysis.sample(MOST_DOTS)),
        frontier,
        path: turn_all(path),
        marks,
        ..DealPlot::default()
    };
    let sampled = (scenario.outcome_count() > MOST_DOTS.into()).then(|| t!("dots-are-a-sample", count = MOST_DOTS));
    let roughly = (!analysis.is_exact()).then(|| t!("frontier-is-rough"));
    view! {
        {plot_frame(&plot)}
        <p class="soft">{t!("frontier-explained")}" "{roughly}" "{sampled}</p>
    }
}
