//! What surrounds every page, and the page that says that something went wrong.

use leptos::html;
use leptos::prelude::*;

use super::language::{missing_language, picker, technical_cause};
use crate::platform::history;
use crate::wording;

/// The addresses in the bar of every page outside a study.
#[derive(Clone)]
pub struct SiteLinks {
    pub home: String,
    pub data: String,
}

/// Within it a frame shows a study's title and tools, and no way to the rest of the site.
#[derive(Clone, Copy)]
pub struct FrameContext {
    pub title: StoredValue<String>,
    pub tools: StoredValue<Option<Callback<(), AnyView>>>,
}

impl FrameContext {
    pub fn provide() -> Self {
        let frame = Self { title: StoredValue::new(t!("app-name")), tools: StoredValue::new(None) };
        provide_context(frame);
        frame
    }
}

/// It takes the focus when it appears, so that a screen reader begins at the new page.
#[component]
pub fn Frame(
    /// The page's heading. A page that leaves it out has its own.
    #[prop(optional)]
    title: Option<String>,
    /// These go at the far end of the top bar.
    #[prop(optional)]
    tools: Option<AnyView>,
    /// This goes between the bar and the page.
    #[prop(optional)]
    banner: Option<AnyView>,
    class: &'static str,
    children: Children,
) -> impl IntoView {
    let (brand, links) = match use_context::<FrameContext>() {
        Some(study) => {
            document().set_title(&study.title.get_value());
            (
                view! { <span class="brand">{study.title.get_value()}</span> }.into_any(),
                study.tools.get_value().map(|tools| tools.run(())).into_any(),
            )
        }
        None => {
            document()
                .set_title(&title.as_ref().map_or_else(|| t!("app-name"), |title| t!("window-title", page = title)));
            let SiteLinks { home, data } = expect_context();
            let (elsewhere, label) =
                if history::fragment() == data { (home.clone(), t!("play")) } else { (data, t!("data")) };
            (
                view! { <a class="brand" href=home>{t!("app-name")}</a> }.into_any(),
                view! { <a href=elsewhere>{label}</a> }.into_any(),
            )
        }
    };
    // Drawing a game again would stop its clock, so only other pages offer the picker.
    let offers_languages = class.contains("page") && wording::page_language().may_choose;
    let main = NodeRef::<html::Main>::new();
    main.on_load(|main| {
        let _ = main.focus();
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    view! {
        <div class=format!("frame {class}")>
            <header class="bar">
                {brand}
                {title.map(|title| view! { <h1>{title}</h1> })}
                <nav aria-label=t!("site")>{tools}{links}{offers_languages.then(picker)}</nav>
            </header>
            <main tabindex="-1" node_ref=main>{offers_languages.then(missing_language)}{banner}{children()}</main>
        </div>
    }
}

/// Says what happened. The children say what to do next.
#[component]
pub fn Problem(
    title: String,
    explanation: String,
    #[prop(optional)] cause: Option<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <Frame class="page">
            <section class="card problem">
                <div role="alert">
                    <h1>{title}</h1>
                    <p>{explanation}</p>
                    {cause.map(technical_cause)}
                </div>
                {children.map(|children| view! { <div class="buttons">{children()}</div> })}
            </section>
        </Frame>
    }
}
