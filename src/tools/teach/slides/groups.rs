//! The slide that compares the groups.

use counteroffer_classroom::Debrief;
use counteroffer_stats::plot::{BoxPlot, Sample};
use counteroffer_stats::statistics;
use leptos::prelude::*;

use crate::wording::decimal;

pub fn body(debrief: &Debrief) -> AnyView {
    let (axis, by_group) = debrief.contrast();
    let sample = |(name, values): (&String, &Vec<f64>)| {
        let summary = statistics::summary(values)?;
        Some(Sample {
            label: name.clone(),
            values: values.clone(),
            quartiles: summary.quartiles,
            mean: summary.mean,
            interval: summary.interval,
        })
    };
    let samples = Vec::from_iter(debrief.groups.iter().zip(&by_group).filter_map(sample));
    let verdict = match debrief.contrast_test() {
        None => "There are too few results to say more.".into(),
        Some(test) if test.p < 0.05 => {
            format!("Chance alone would seldom give such a gap (p {}).", statistics::p_relation(test.p))
        }
        Some(test) => format!("Chance alone could give such a gap (p {}).", statistics::p_relation(test.p)),
    };
    let pairing = debrief.is_within_subjects.then_some("Each student is counted in every condition. ");
    let means = samples.iter().map(|Sample { label, mean, values, .. }| {
        view! {
            <p><strong>{decimal(*mean)}</strong>{format!(" for {label} (n = {})", values.len())}</p>
        }
    });
    let means = means.collect_view();
    let plot = BoxPlot { description: format!("{axis}, by group"), axis: axis.into(), samples };
    // The plot escapes all the text that it is given.
    view! {
        <div class="halves wide-plot">
            <div class="plot-frame" inner_html=plot.to_string() />
            <div class="points">{means}<p>{pairing}{verdict}</p></div>
        </div>
    }
    .into_any()
}
