//! A measure by condition, and against another measure.

use counteroffer_analysis::Dataset;
use counteroffer_analysis::comparison::{Comparison, Group};
use counteroffer_analysis::measures;
use counteroffer_analysis::relation::Relation;
use leptos::prelude::*;

use super::choices::{AnalysisChoices, SharedDataset};
use super::widgets::{cells, table};
use crate::platform::files;
use crate::widgets::{Button, Select};

/// Compares the measure with this name, or else the first. It is set against any that has the second name.
pub fn chosen(set: &Dataset, name: &str, against: &str) -> Option<Comparison> {
    let all = measures::available(set);
    let named = |name: &str| all.iter().find(|measure| measure.name == name);
    Some(Comparison::of(set, named(name).or(all.first())?).against(set, named(against)))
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

pub fn card(set: SharedDataset, AnalysisChoices { measure, against, .. }: AnalysisChoices) -> AnyView {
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
    let result = move || {
        let Some(comparison) = chosen(&set.get(), &measure.get(), &against.get()) else {
            return view! { <p>"Nobody who is analyzed has a value yet."</p> }.into_any();
        };
        let svg = comparison.svg();
        let name = comparison.file_name();
        let unit = if comparison.is_paired { "Only those with a value in every condition count." } else { "" };
        view! {
            <figure>
                <div inner_html=svg.clone() />
                <figcaption class="soft">
                    "A dot is one participant’s mean. The diamond is the condition’s mean, with its 95% confidence \
                     interval. "
                    {unit}
                </figcaption>
            </figure>
            <div>
                <p>{comparison.measure.meaning.clone()}</p>
                {table("Conditions", &Group::HEADINGS, comparison.groups.iter().map(|group| cells(group.cells())))}
                <p><strong>{comparison.verdict()}</strong></p>
                <div class="buttons">
                    <Button on_press=move || files::download(&name, "image/svg+xml", svg.as_bytes())>
                        "Download the plot"
                    </Button>
                </div>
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
            <div class="compared">{result}</div>
        </section>
    }
    .into_any()
}
