//! What several slides are built from.

use counteroffer_classroom::Debrief;
use leptos::prelude::*;

const TINTS: [&str; 4] = ["you", "them", "gold", "nash"];

/// Says which groups a slide tells apart by color. It tells none apart if there are more groups than colors.
#[derive(Clone, Copy)]
pub struct Colors<'a>(Option<&'a [String]>);

impl<'a> Colors<'a> {
    pub fn of(debrief: &'a Debrief, has_groups: bool) -> Self {
        Self(Some(&debrief.groups[..]).filter(|groups| has_groups && (2..=TINTS.len()).contains(&groups.len())))
    }

    /// Gives the CSS class of a group.
    pub fn tint(self, group: usize) -> &'static str {
        if self.0.is_some() { TINTS[group] } else { TINTS[0] }
    }

    pub fn tints(self) -> &'static [&'static str] {
        &TINTS[..self.0.map_or(1, <[String]>::len)]
    }

    pub fn legend(self) -> AnyView {
        let entry =
            |(name, tint): (&String, &'static str)| view! { <li class=tint><span class="dot" />{name.clone()}</li> };
        self.0
            .map(|groups| view! { <ul class="key">{groups.iter().zip(TINTS).map(entry).collect_view()}</ul> })
            .into_any()
    }
}

pub fn tiles(figures: Vec<(String, String)>) -> AnyView {
    let tile = |(value, label): (String, String)| view! { <li><strong>{value}</strong>" "{label}</li> };
    view! { <ul class="tiles">{figures.into_iter().map(tile).collect_view()}</ul> }.into_any()
}
