//! What several slides are built from.

use counteroffer_classroom::Debrief;
use counteroffer_engine::Seat;
use leptos::prelude::*;

use crate::widgets::Button;
use crate::wording::{illustrated, translated};

const TINTS: [&str; 4] = ["you", "them", "gold", "nash"];

/// Says which groups a slide tells apart by color. It tells none apart if there are more groups than colors.
#[derive(Clone, Copy)]
pub struct Colors<'a>(Option<&'a [String]>);

impl<'a> Colors<'a> {
    pub fn of(debrief: &'a Debrief, has_groups: bool) -> Self {
        Self(Some(&debrief.groups[..]).filter(|groups| has_groups && (2..=TINTS.len()).contains(&groups.len())))
    }

    /// Tells the two roles of a case apart, by seat.
    pub fn of_roles(roles: &'a [String; 2]) -> Self {
        Self(Some(roles))
    }

    /// Gives the CSS class of a group.
    pub fn tint(self, group: usize) -> &'static str {
        if self.0.is_some() { TINTS[group] } else { TINTS[0] }
    }

    pub fn tints(self) -> &'static [&'static str] {
        &TINTS[..self.0.map_or(1, <[String]>::len)]
    }

    pub fn legend(self) -> AnyView {
        let entry = |(name, tint): (&String, &'static str)| view! { <li class=tint><span class="dot" />{translated(name)}</li> };
        self.0
            .map(|groups| view! { <ul class="key">{groups.iter().zip(TINTS).map(entry).collect_view()}</ul> })
            .into_any()
    }
}

pub fn part_of(part: usize, count: usize) -> String {
    t!("part-of-all", part = part, count = count)
}

/// Writes a sentence in which one variable stands out.
pub fn with_figure(id: &str, variable: &'static str, figure: String) -> AnyView {
    view! { <p>{illustrated(id, vec![(variable, view! { <strong>{figure}</strong> }.into_any())])}</p> }.into_any()
}

pub fn names_switch(shows_names: RwSignal<bool>) -> AnyView {
    view! {
        <Button on_press=move || shows_names.update(|shows| *shows = !*shows)>
            {move || if shows_names.get() { t!("hide-names") } else { t!("show-names") }}
        </Button>
    }
    .into_any()
}

pub fn tiles(figures: Vec<(String, String)>) -> AnyView {
    let tile = |(value, label): (String, String)| view! { <li><strong>{value}</strong>" "{label}</li> };
    view! { <ul class="tiles">{figures.into_iter().map(tile).collect_view()}</ul> }.into_any()
}

pub fn role_tint(seat: Seat) -> &'static str {
    TINTS[seat.index()]
}

pub struct Bar {
    pub label: String,
    pub value: f64,
    pub written: String,
    pub class: &'static str,
}

/// A bar of full length stands for the highest value, or for 1 if that is more.
pub fn bars(rows: Vec<Bar>) -> AnyView {
    let full = rows.iter().map(|row| row.value).fold(1.0, f64::max);
    let row = |Bar { label, value, written, class }| {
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

/// The SVG must be that of a plot, which escapes all the text that it is given.
pub fn wide_plot(svg: String, caption: String) -> AnyView {
    view! { <div class="plot-frame strips" inner_html=svg /><p class="caption">{caption}</p> }.into_any()
}
