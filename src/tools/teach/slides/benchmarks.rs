//! The slides that set the class beside the agents, and beside published figures.

use counteroffer_classroom::{Debrief, PublishedFigure};
use leptos::prelude::*;

use super::pieces::{Bar, bars};
use crate::persona::Persona;
use crate::wording::{decimal, percent, translated};

pub fn agents(debrief: &Debrief) -> AnyView {
    let bar = |label, gain, class| Bar { label, value: gain, written: decimal(gain), class };
    let agent = |(id, gain): (&str, f64)| {
        bar(t!("agent-with-term", name = Persona::of(id).name(), term = Persona::of(id).words("term")), gain, "plain")
    };
    let class = debrief.mean_gain().map(|gain| bar(t!("this-class"), gain, "you"));
    let mut rows = Vec::from_iter(class.into_iter().chain(debrief.agents().into_iter().map(agent)));
    rows.sort_by(|a, b| b.value.total_cmp(&a.value));
    view! {
        {bars(rows)}
        <p class="caption">{t!("agents-caption")}</p>
    }
    .into_any()
}

pub fn published(debrief: &Debrief) -> AnyView {
    let (figures, source) = debrief.published_figures();
    let rows = |&PublishedFigure { label, class, published, is_share }: &PublishedFigure| {
        let written = |value: f64| if is_share { percent(value) } else { decimal(value) };
        let bar = |label, value: Option<f64>, class| Bar {
            label,
            value: value.unwrap_or(0.0),
            written: value.map_or("–".into(), written),
            class,
        };
        [
            bar(t!("figure-of-class", figure = translated(label)), class, "you"),
            bar(t!("published"), Some(published), "plain"),
        ]
    };
    view! { {bars(figures.iter().flat_map(rows).collect())}<p class="caption">{translated(source)}</p> }.into_any()
}
