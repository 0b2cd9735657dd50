//! The slides that set the class beside the agents, and beside published figures.

use counteroffer_classroom::{Debrief, PublishedFigure};
use leptos::prelude::*;

use crate::persona::Persona;
use crate::wording::{decimal, percent};

/// Each row is a label, a value, how it is written, and a class.
fn bars(rows: Vec<(String, f64, String, &'static str)>, full: f64) -> AnyView {
    let full = rows.iter().map(|row| row.1).fold(full, f64::max);
    let row = |(label, value, written, class): (String, f64, String, &'static str)| {
        let style = format!("--length:{:.1}%", 100.0 * value.max(0.0) / full);
        view! {
            <tr class=class>
                <th scope="row">{label}</th>
                <td><span class="length" style=style /></td>
                <td>{written}</td>
            </tr>
        }
    };
    view! { <table class="bars"><tbody>{rows.into_iter().map(row).collect_view()}</tbody></table> }.into_any()
}

pub fn agents(debrief: &Debrief) -> AnyView {
    let agent = |(id, gain): (&str, f64)| {
        (format!("{}: {}", Persona::of(id).name(), Persona::of(id).words("term")), gain, decimal(gain), "plain")
    };
    let class = debrief.mean_gain().map(|gain| ("This class".into(), gain, decimal(gain), "you"));
    let mut rows = Vec::from_iter(class.into_iter().chain(debrief.agents().into_iter().map(agent)));
    rows.sort_by(|a, b| b.1.total_cmp(&a.1));
    view! {
        {bars(rows, 1.0)}
        <p class="caption">
            "Points gained in a game. Each agent took the students’ seat, on the same scenarios and against the same \
             opponents."
        </p>
    }
    .into_any()
}

pub fn published(debrief: &Debrief) -> AnyView {
    let (figures, source) = debrief.published_figures();
    let rows = |&PublishedFigure { label, class, published, is_share }: &PublishedFigure| {
        let written = |value: f64| if is_share { percent(value) } else { decimal(value) };
        let own = (format!("{label}: this class"), class.unwrap_or(0.0), class.map_or("–".into(), written), "you");
        [own, ("published".into(), published, written(published), "plain")]
    };
    view! { {bars(figures.iter().flat_map(rows).collect(), 1.0)}<p class="caption">{source}</p> }.into_any()
}
