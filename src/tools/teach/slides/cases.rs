//! The slides of one case of Contract. Each keeps the two roles apart.

use counteroffer_classroom::{CaseResults, CaseStudent};
use counteroffer_engine::Seat;
use counteroffer_stats::plot::{ScatterPlot, Strip, StripPlot};
use counteroffer_stats::statistics;
use leptos::prelude::*;

use super::pieces::{part_of, role_tint, tiles, wide_plot};
use super::{deals, issues, prices};
use crate::widgets::plot_frame;
use crate::wording::decimal;

const LEAST_FOR_A_TREND: usize = 6;

type Body = fn(&CaseResults) -> AnyView;

/// Lists the slides for which the case and the class's answers give something to show, each with its title.
pub fn slides(case: &CaseResults, is_in_pairs: bool) -> Vec<(String, Body)> {
    let is_price = case.prices().is_some();
    let anyone = |holds: fn(&CaseStudent) -> bool| case.students.iter().any(holds);
    let has_pairs = case.seats().any(|seat| !case.first_and_final(seat).is_empty());
    let all: [(bool, &str, Body); 9] = [
        (is_price, "slide-prices", prices::on_the_zone),
        (!is_price && !is_in_pairs, "slide-frontier", deals::of_case),
        (is_price && has_pairs, "slide-first-price", first_offers),
        (!is_price && has_pairs, "slide-first-score", first_offers),
        (!case.scenario.compatible_issues().is_empty(), "slide-compatible", issues::compatible),
        (is_price && anyone(|student| student.details.their_limit.is_some()), "slide-guesses", prices::guessed_limits),
        (anyone(|student| student.details.their_top_issue.is_some()), "slide-guesses", issues::guessed_issues),
        (anyone(|student| student.details.target.or(student.details.limit).is_some()), "slide-plans", plans),
        (true, "slide-role-scores", scores),
    ];
    all.into_iter().filter(|&(is_shown, ..)| is_shown).map(|(_, title, body)| (t!(title), body)).collect()
}

fn first_offers(case: &CaseResults) -> AnyView {
    let axes = match case.prices() {
        Some(_) => ["axis-first-price", "axis-final-price"],
        None => ["axis-first-points", "axis-final-score"],
    };
    let of_role = |seat: Seat| {
        let points = case.first_and_final(seat);
        let fit = statistics::regression(&points).filter(|fit| fit.test.p < 0.05 && points.len() >= LEAST_FOR_A_TREND);
        let line = fit.and_then(|fit| Some((fit.intercept, fit.test.difference?.0)));
        let trend = match line {
            Some((_, slope)) => {
                t!(if slope < 0.0 { "trend-lower" } else { "trend-higher" }, amount = (100.0 * slope).abs().round())
            }
            None if points.len() < LEAST_FOR_A_TREND => t!("trend-too-few"),
            None => t!("trend-unclear"),
        };
        let heading = t!("role-with-count", role = case.role(seat), count = points.len());
        let plot = ScatterPlot { description: heading.clone(), axes: axes.map(|id| t!(id)), points, line };
        view! { <section class=role_tint(seat)><h3>{heading}<small>{trend}</small></h3>{plot_frame(&plot)}</section> }
    };
    view! { <div class="by-role">{case.seats().map(of_role).collect_view()}</div> }.into_any()
}

fn plans(case: &CaseResults) -> AnyView {
    let tile = |label: &str, judge: fn(&CaseStudent) -> Option<bool>| {
        let verdicts = Vec::from_iter(case.students.iter().filter_map(judge));
        let count = verdicts.iter().filter(|&&holds| holds).count();
        (!verdicts.is_empty()).then(|| (part_of(count, verdicts.len()), t!(label)))
    };
    let figures = [
        tile("tile-prepared", |student| Some(student.details.target.or(student.details.limit).is_some())),
        tile("tile-opened-low", |student| Some(student.details.first_offer? < student.details.target?)),
        tile("tile-reached-target", |student| Some(student.game.score >= student.details.target?)),
        tile("tile-broke-limit", |student| Some(student.game.score < student.details.limit? && student.game.is_deal)),
    ];
    tiles(figures.into_iter().flatten().collect())
}

fn scores(case: &CaseResults) -> AnyView {
    let strip = |seat: Seat| {
        let values = Vec::from_iter(case.in_seat(seat).map(|student| f64::from(student.game.score)));
        let median = statistics::summary(&values).map(|summary| decimal(summary.quartiles[1])).unwrap_or_default();
        let mark = Some((case.scenario.no_deal()[seat.index()].into(), t!("no-deal")));
        Strip {
            label: t!("role-with-median", role = case.role(seat), median = median),
            class: role_tint(seat),
            values,
            mark,
        }
    };
    let strips = Vec::from_iter(case.seats().map(strip));
    let shown =
        strips.iter().flat_map(|strip| strip.values.iter().copied().chain(strip.mark.as_ref().map(|mark| mark.0)));
    let [low, high] = shown.fold([f64::MAX, f64::MIN], |[low, high], value| [low.min(value), high.max(value)]);
    let margin = ((high - low) / 20.0).max(1.0);
    let plot = StripPlot {
        description: Vec::from_iter(strips.iter().map(|strip| strip.label.as_str())).join(". "),
        range: [low - margin, high + margin],
        tick_label: &decimal,
        band: None,
        strips,
    };
    wide_plot(plot.to_string(), t!("compare-within-a-role"))
}
