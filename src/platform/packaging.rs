//! How this copy of the site was packed.

use counteroffer_study::pack;
use leptos::prelude::document;

/// Says whether this page is `counteroffer.html`, which holds its code in `data:` addresses.
pub fn is_single_file() -> bool {
    document().query_selector("link[data-parts][href^='data:']").is_ok_and(|link| link.is_some())
}

/// The file of the study that this site was packed with.
pub fn packed_study() -> Option<String> {
    document().query_selector(&format!("meta[name={}]", pack::MARKER)).ok()??.get_attribute("content")
}
