//! A plot in the page.

use std::fmt::Display;

use leptos::prelude::*;

/// The plots of the stats crate escape all the text that they are given, so their SVG can go in as it is.
pub fn plot_frame(plot: &dyn Display) -> AnyView {
    view! { <div class="plot-frame" inner_html=plot.to_string() /> }.into_any()
}
