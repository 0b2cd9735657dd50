//! A measure by condition, and against another measure.

use counteroffer_analysis::comparison::{Comparison, Group};
use counteroffer_analysis::factorial::NamedEffect;
use counteroffer_analysis::holm::Corrected;
use counteroffer_analysis::relation::Relation;
use counteroffer_analysis::scales::Reliability;
use counteroffer_analysis::{Dataset, export, measures};
use leptos::prelude::*;

use super::choices::{AnalysisChoices, SharedDataset};
use super::widgets::{cells, checkbox, table};
use crate::platform::files;
use crate::widgets::{Button, Select};

/// Compares the chosen measure, or else the first, and then each that is kept. The chosen one is also set against another.
pub fn chosen(set: &Dataset, choices: AnalysisChoices) -> Vec<Comparison> {
    let all = measures::available(set);
    let named = |name: &str| all.iter().find(|measure| measure.name == name);
    let Some(first) = named(&choices.measure.get()).or(all.first()) else { return Vec::new() };
    let kept = choices.kept.get();
    let others = kept.iter().filter(|name| **name != first.name).filter_map(|name| named(name));
    let first = Comparison::of(set, first).against(set, named(&choices.against.get()));
    [first].into_iter().chain(others.map(|measure| Comparison::of(set, measure))).collect()
}

fn download_button(label: &'static str, name: String, svg: String) -> AnyView {
    let download = move || files::download(&name, "image/svg+xml", svg.as_bytes());
    view! { <div class="buttons"><Button on_press=download>{label}</Button></div> }.into_any()
}

fn effects(comparison: &Comparison) -> Option<AnyView> {
    let effects = &comparison.factorial.as_ref()?.effects;
    (!effects.is_empty()).then(|| table("Effects", &NamedEffect::HEADINGS, effects.iter().map(|it| cells(it.cells()))))
}

fn interaction(comparison: &Comparison) -> Option<AnyView> {
    let svg = comparison.interaction_svg()?;
    let name = export::interaction_plot_name(&comparison.file_name());
    let figure = view! {
        <figure>
            <div inner_html=svg.clone() />
            <figcaption class="soft">"Each mean has its 95% interval. Lines that are not parallel suggest an interaction."</figcaption>
            {download_button("Download the interaction plot", name, svg)}
        </figure>
    };
    Some(figure.into_any())
}

fn corrected(comparisons: &[Comparison]) -> Option<AnyView> {
    let rows = Corrected::all(comparisons).into_iter().map(|test| cells(test.cells()));
    (comparisons.len() > 1).then(|| {
        let table = table("Holm's correction", &Corrected::HEADINGS, rows);
        view! { <div><p>"Each effect is corrected across these measures, by Holm’s rule."</p>{table}</div> }.into_any()
    })
}

pub fn scales(set: SharedDataset) -> AnyView {
    let card = move || {
        let scales = Reliability::all(&set.get());
        let table = table("Reliability", &Reliability::HEADINGS, scales.iter().map(|scale| cells(scale.cells())));
        (!scales.is_empty())
            .then(|| view! { <section class="card wide" aria-label="Scales"><h3>"Scales"</h3>{table}</section> })
    };
    card.into_any()
}

fn relation(relation: &Relation) -> AnyView {
    view! {
        <figure>
            <div inner_html=relation.svg() />
            <figcaption class="soft">"A dot is one participant. The line is fitted to all conditions together."</figcaption>
        </figure>
        <div>
            <p>{format!("{}: {}", relation.against.name, relation.against.meaning)}</p>
            <p><strong>{relation.verdict()}</strong></p>
        </div>
    }
    .into_any()
}

pub fn card(set: SharedDataset, choices: AnalysisChoices) -> AnyView {
    let AnalysisChoices { measure, against, kept, .. } = choices;
    let names =
        Memo::new(move |_| Vec::from_iter(measures::available(&set.get()).into_iter().map(|measure| measure.name)));
    let options = Signal::derive(move || Vec::from_iter(names.get().into_iter().map(|name| (name.clone(), name))));
    let others = Signal::derive(move || {
        let others = names.get().into_iter().map(|name| (name.clone(), format!("against {name}")));
        Vec::from_iter([(String::new(), "against no other".to_owned())].into_iter().chain(others))
    });
    let shown_other =
        Signal::derive(move || Some(against.get()).filter(|name| names.read().contains(name)).unwrap_or_default());
    let shown = Signal::derive(move || {
        names.with(|all| all.iter().find(|name| **name == *measure.read()).or(all.first()).cloned().unwrap_or_default())
    });
    let is_kept = Signal::derive(move || kept.read().contains(&shown.get()));
    let keep = move |is_on: bool| {
        let name = shown.get_untracked();
        kept.write().retain(|other| *other != name);
        kept.write().extend(is_on.then_some(name));
    };
    let result = move || {
        let comparisons = chosen(&set.get(), choices);
        let Some(comparison) = comparisons.first() else {
            return view! { <p>"Nobody who is analyzed has a value yet."</p> }.into_any();
        };
        let svg = comparison.svg();
        let name = comparison.file_name();
        let unit = if comparison.is_paired { "Only those with a value in every condition count." } else { "" };
        view! {
            <div>
                <figure>
                    <div inner_html=svg.clone() />
                    <figcaption class="soft">
                        "A dot is one participant’s mean. The diamond is the condition’s mean, with its 95% confidence \
                         interval. "
                        {unit}
                    </figcaption>
                </figure>
                {interaction(comparison)}
            </div>
            <div>
                <p>{comparison.measure.meaning.clone()}</p>
                {table("Conditions", &Group::HEADINGS, comparison.groups.iter().map(|group| cells(group.cells())))}
                <p><strong>{comparison.verdict()}</strong></p>
                {effects(comparison)}
                {download_button("Download the plot", name, svg)}
                {corrected(&comparisons)}
            </div>
            {comparison.relations.iter().map(relation).collect_view()}
        }
        .into_any()
    };
    view! {
        <section class="card wide" aria-label="By condition">
            <div class="card-head">
                <h3>"By condition"</h3>
                <Select name="Measure".to_owned() options chosen=shown on_choose=move |name: String| measure.set(name) />
                <Select
                    name="Against".to_owned()
                    options=others
                    chosen=shown_other
                    on_choose=move |name: String| against.set(name)
                />
            </div>
            {checkbox("Keep this one and choose another, to correct for testing several", is_kept, keep)}
            <div class="compared">{result}</div>
        </section>
    }
    .into_any()
}
