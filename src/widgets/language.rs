//! Shows a page in a language, and lets the reader pick another.

use std::collections::BTreeMap;

use counteroffer_study::design::PageLanguage;
use leptos::prelude::*;

use super::{Button, when_loaded};
use crate::platform::deferred::Deferred;
use crate::wording;
use crate::wording::language::{self, Extent};

/// A globe, on a square of side 24.
const GLOBE: &str = "M2 12A10 10 0 1 0 22 12A10 10 0 1 0 2 12H22M12 2C6 8 6 16 12 22C18 16 18 8 12 2";

/// Shows a page as soon as the words of its language are here, which may be at once.
pub fn in_language(
    language: PageLanguage,
    extent: Extent,
    page: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    in_language_boxed(language, extent, Box::new(page))
}

/// This is not generic, so that its code is downloaded once.
fn in_language_boxed(language: PageLanguage, extent: Extent, page: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
    let catalogue = language.catalogue.clone();
    when_loaded(Deferred::new(move || language::load(catalogue.clone(), extent)), move |()| {
        wording::show(&language, &BTreeMap::new());
        page()
    })
}

pub fn picker() -> AnyView {
    let open = || language::open_picker(&t!("choose-language"), &t!("close"), &t!("not-loaded"));
    view! {
        <Button class="quiet globe" name=t!("choose-language") on_press=open>
            <svg viewBox="0 0 24 24" aria-hidden="true"><path d=GLOBE /></svg>
        </Button>
    }
    .into_any()
}

/// Says so if the link asks for a language that the site lacks.
pub fn missing_language() -> AnyView {
    let tag = Some(language::missing()).filter(|tag| !tag.is_empty());
    tag.map(|tag| view! { <div class="banner" role="status"><p>{t!("language-missing", tag = tag)}</p></div> })
        .into_any()
}

/// Shows the cause of a fault. It is in English, so other readers see it only if they ask.
pub fn technical_cause(cause: String) -> AnyView {
    let cause = view! { <p class="cause" lang="en" dir="ltr">{cause}</p> }.into_any();
    if wording::is_english() {
        return cause;
    }
    view! { <details class="technical"><summary>{t!("technical-details")}</summary>{cause}</details> }.into_any()
}

/// Marks what is in English on a page of any language.
pub fn in_english(view: impl IntoView + 'static) -> AnyView {
    view! { <div class="english" lang="en" dir="ltr">{view.into_any()}</div> }.into_any()
}
