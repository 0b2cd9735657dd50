//! Links to the manual, which is served beside the site.

use leptos::prelude::*;

use crate::platform::packaging;

/// `page` is the name of a file in `docs` without its ending, or is empty for the contents. It opens in a new tab, so
/// that it can be read beside the screen. The single file and a packed study have no manual beside them.
pub fn manual_link(page: &str) -> AnyView {
    let href = if page.is_empty() { "manual.html".into() } else { format!("manual-{page}.html") };
    let is_served = !packaging::is_single_file() && packaging::packed_study().is_none();
    is_served.then(|| view! { <a href=href hreflang="en" target="_blank">{t!("manual")}</a> }).into_any()
}
