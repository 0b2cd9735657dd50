//! The slide that compares the groups.

use counteroffer_classroom::Debrief;
use counteroffer_stats::plot::{BoxPlot, Sample};
use counteroffer_stats::statistics;
use leptos::prelude::*;

use crate::widgets::plot_frame;
use crate::wording::{decimal, illustrated_with, number, translated};

pub fn body(debrief: &Debrief) -> AnyView {
    let (axis, by_group) = debrief.contrast();
    let sample = |(name, values): (&String, &Vec<f64>)| {
        let summary = statistics::summary(values)?;
        Some(Sample {
            label: translated(name),
            values: values.clone(),
            quartiles: summary.quartiles,
            mean: summary.mean,
            interval: summary.interval,
        })
    };
    let samples = Vec::from_iter(debrief.groups.iter().zip(&by_group).filter_map(sample));
    let verdict = match debrief.contrast_test() {
        None => t!("too-few-results"),
        Some(test) => {
            let result = number(&format!("p {}", statistics::p_relation(test.p)));
            t!(if test.p < 0.05 { "gap-is-unlikely" } else { "gap-may-be-chance" }, test = result)
        }
    };
    let pairing = debrief.is_within_subjects.then(|| t!("in-every-condition"));
    let means = samples.iter().map(|Sample { label, mean, values, .. }| {
        let mean = vec![("mean", view! { <strong>{decimal(*mean)}</strong> }.into_any())];
        view! { <p>{illustrated_with("mean-of-group", vec![("group", label.into()), ("count", values.len().into())], mean)}</p> }
    });
    let means = means.collect_view();
    let axis = translated(axis);
    let plot = BoxPlot { description: t!("by-group", measure = &axis), axis, samples };
    view! {
        <div class="halves wide-plot">
            {plot_frame(&plot)}
            <div class="points">{means}<p>{pairing}" "{verdict}</p></div>
        </div>
    }
    .into_any()
}
