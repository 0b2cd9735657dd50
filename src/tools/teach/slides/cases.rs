//! The slides of one case of Contract. Each keeps the two roles apart.

use counteroffer_classroom::{CaseResults, CaseStudent};
use counteroffer_engine::Seat;
use counteroffer_stats::plot::{ScatterPlot, Strip, StripPlot};
use counteroffer_stats::statistics;
use leptos::prelude::*;

use super::pieces::{role_tint, tiles, wide_plot};
use super::{deals, issues, prices};
use crate::wording::decimal;

const LEAST_FOR_A_TREND: usize = 6;

type Body = fn(&CaseResults) -> AnyView;

/// Lists the slides for which the case and the class's answers give something to show, each with its title.
pub fn slides(case: &CaseResults, is_in_pairs: bool) -> Vec<(&'static str, Body)> {
    let is_price = case.prices().is_some();
    let anyone = |holds: fn(&CaseStudent) -> bool| case.students.iter().any(holds);
    let has_pairs = case.seats().any(|seat| !case.first_and_final(seat).is_empty());
    let all: [(bool, &str, Body); 9] = [
        (is_price, "Every price on the zone", prices::on_the_zone),
        (!is_price && !is_in_pairs, "Deals against the frontier", deals::of_case),
        (is_price && has_pairs, "First offer against final price", first_offers),
        (!is_price && has_pairs, "First offer against final score", first_offers),
        (!case.scenario.compatible_issues().is_empty(), "Who found each compatible issue", issues::compatible),
        (
            is_price && anyone(|student| student.details.their_limit.is_some()),
            "Guess against truth",
            prices::guessed_limits,
        ),
        (anyone(|student| student.details.their_top_issue.is_some()), "Guess against truth", issues::guessed_issues),
        (anyone(|student| student.details.target.or(student.details.limit).is_some()), "Plans against results", plans),
        (true, "Scores within each role", scores),
    ];
    all.into_iter().filter(|&(is_shown, ..)| is_shown).map(|(_, title, body)| (title, body)).collect()
}

fn first_offers(case: &CaseResults) -> AnyView {
    let axes = match case.prices() {
        Some(_) => ["The student’s first offer", "Final price"],
        None => ["First offer, in the student’s points", "Final score"],
    };
    let of_role = |seat: Seat| {
        let points = case.first_and_final(seat);
        let fit = statistics::regression(&points).filter(|fit| fit.test.p < 0.05 && points.len() >= LEAST_FOR_A_TREND);
        let line = fit.and_then(|fit| Some((fit.intercept, fit.test.difference?.0)));
        let trend = match line {
            Some((_, slope)) => {
                let direction = if slope < 0.0 { "lower" } else { "higher" };
                format!("100 higher at first, {:.0} {direction} in the end", (100.0 * slope).abs())
            }
            None if points.len() < LEAST_FOR_A_TREND => "too few to show a trend".into(),
            None => "no clear trend".into(),
        };
        let heading = format!("As {} (n = {})", case.role(seat), points.len());
        let plot = ScatterPlot { axes: axes.map(String::from), points, line };
        // The plot escapes all the text that it is given.
        view! { <section class=role_tint(seat)><h3>{heading}<small>{trend}</small></h3><div class="plot-frame" inner_html=plot.to_string() /></section> }
    };
    view! { <div class="by-role">{case.seats().map(of_role).collect_view()}</div> }.into_any()
}

fn plans(case: &CaseResults) -> AnyView {
    let tile = |label: &str, judge: fn(&CaseStudent) -> Option<bool>| {
        let verdicts = Vec::from_iter(case.students.iter().filter_map(judge));
        let count = verdicts.iter().filter(|&&holds| holds).count();
        (!verdicts.is_empty()).then(|| (format!("{count} of {}", verdicts.len()), label.to_owned()))
    };
    let figures = [
        tile("set a target or a limit", |student| Some(student.details.target.or(student.details.limit).is_some())),
        tile("opened with less than their target", |student| {
            Some(student.details.first_offer? < student.details.target?)
        }),
        tile("reached their target", |student| Some(student.game.score >= student.details.target?)),
        tile("agreed to less than their limit", |student| {
            Some(student.game.score < student.details.limit? && student.game.is_deal)
        }),
    ];
    tiles(figures.into_iter().flatten().collect())
}

fn scores(case: &CaseResults) -> AnyView {
    let strip = |seat: Seat| {
        let values = Vec::from_iter(case.in_seat(seat).map(|student| f64::from(student.game.score)));
        let median = statistics::summary(&values).map(|summary| decimal(summary.quartiles[1])).unwrap_or_default();
        let mark = Some((case.scenario.no_deal()[seat.index()].into(), t!("no-deal")));
        Strip { label: format!("As {}: median {median}", case.role(seat)), class: role_tint(seat), values, mark }
    };
    let strips = Vec::from_iter(case.seats().map(strip));
    let shown =
        strips.iter().flat_map(|strip| strip.values.iter().copied().chain(strip.mark.as_ref().map(|mark| mark.0)));
    let [low, high] = shown.fold([f64::MAX, f64::MIN], |[low, high], value| [low.min(value), high.max(value)]);
    let margin = ((high - low) / 20.0).max(1.0);
    let plot = StripPlot {
        description: Vec::from_iter(strips.iter().map(|strip| strip.label.as_str())).join(". "),
        range: [low - margin, high + margin],
        tick_label: &|points| points.to_string().replace('-', "\u{2212}"),
        band: None,
        strips,
    };
    wide_plot(plot.to_string(), "The roles have different sheets, so compare within a role.".into())
}
