//! Whether this window and this browser will do.

use leptos::prelude::{document, window};

/// The width and the height, in CSS pixels.
pub fn window_size() -> [u32; 2] {
    [window().inner_width(), window().inner_height()]
        .map(|size| size.ok().and_then(|size| size.as_f64()).unwrap_or(0.0) as u32)
}

/// `boot.js` marks a browser that can run the program, but lacks a feature that the screens need.
pub fn is_browser_too_old() -> bool {
    document().document_element().is_some_and(|page| page.has_attribute("data-unsupported"))
}
