//! The slides of a case whose only issue is a price.

use counteroffer_classroom::CaseResults;
use counteroffer_engine::Seat;
use counteroffer_engine::contract::{Package, Scale, format};
use counteroffer_stats::plot::{Strip, StripPlot};
use counteroffer_stats::statistics;
use leptos::prelude::*;

use super::pieces::{role_tint, wide_plot};
use crate::games::contract::translation;

fn scale<'a>(case: &CaseResults<'a>) -> Option<&'a Scale> {
    case.prices()?.scale()
}

/// Writes any number in the unit of a scale, also between its steps.
fn written(scale: &Scale, number: f64) -> String {
    translation::quantity(scale, format::points_from(number, scale.decimals).into())
}

fn plot(scale: &Scale, description: String, band: Option<[(f64, String); 2]>, strips: Vec<Strip>) -> String {
    let range = [scale.number(0), scale.number(scale.steps())];
    StripPlot { description, range, tick_label: &|number| written(scale, number), band, strips }.to_string()
}

fn median(scale: &Scale, values: &[f64]) -> String {
    statistics::summary(values).map_or_else(|| t!("no-median"), |summary| written(scale, summary.quartiles[1]))
}

fn limit(case: &CaseResults, scale: &Scale, seat: Seat) -> Option<(f64, String)> {
    let limit = case.scenario.sheet(seat).price_limit()?;
    Some((
        scale.number(limit),
        t!("limit-of-role", role = case.role(seat), value = written(scale, scale.number(limit))),
    ))
}

pub fn on_the_zone(case: &CaseResults) -> AnyView {
    let Some(scale) = scale(case) else { return ().into_any() };
    let strip = |seat: Seat| {
        let values =
            Vec::from_iter(case.in_seat(seat).filter_map(|student| Some(scale.number(student.details.price?))));
        let label = t!("role-with-median", role = case.role(seat), median = median(scale, &values));
        Strip { label, class: role_tint(seat), values, mark: None }
    };
    let strips = Vec::from_iter(case.seats().map(strip));
    let has_zone = case.scenario.zone(0, &Package::lowest(1)).agreement().is_some();
    let mut limits = Vec::from_iter(Seat::BOTH.into_iter().filter_map(|seat| limit(case, scale, seat)));
    limits.sort_by(|a, b| a.0.total_cmp(&b.0));
    let deals = case.students.iter().filter(|student| student.game.is_deal).count();
    let losses = case.students.iter().filter(|student| student.game.gains[0] < 0).count();
    let shading = if has_zone { t!("zone-is-shaded") } else { t!("gap-is-shaded") };
    let caption = t!("prices-caption", deals = deals, count = case.students.len(), losses = losses) + " " + &shading;
    let description = Vec::from_iter(strips.iter().map(|strip| strip.label.as_str())).join(". ");
    wide_plot(plot(scale, description, limits.try_into().ok(), strips), caption)
}

pub fn guessed_limits(case: &CaseResults) -> AnyView {
    let Some(scale) = scale(case) else { return ().into_any() };
    let strip = |seat: Seat| {
        let values =
            Vec::from_iter(case.in_seat(seat).filter_map(|student| student.details.their_limit).map(f64::from));
        let label = t!("role-with-median", role = case.role(seat), median = median(scale, &values));
        Strip { label, class: role_tint(seat), values, mark: limit(case, scale, seat.other()) }
    };
    let strips = Vec::from_iter(case.seats().map(strip));
    let counts = case.seats().filter_map(|seat| case.underestimates(seat));
    let [guesses, short] = counts.fold([0; 2], |sum, more| [sum[0] + more[0], sum[1] + more[1]]);
    let caption = t!("guessed-limits-caption", part = short, count = guesses);
    let description = Vec::from_iter(strips.iter().map(|strip| strip.label.as_str())).join(". ");
    wide_plot(plot(scale, description, None, strips), caption)
}
