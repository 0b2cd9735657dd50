//! Says that something needs a host, and how to get one.

use leptos::prelude::*;

#[component]
pub fn HowToGetAHost() -> impl IntoView {
    view! {
        <p>{t!("needs-host")}</p>
        <p class="notice" translate="no"><code>"counteroffer host"</code></p>
        <p class="soft">{t!("needs-host-download")}</p>
    }
}

/// The children say what can be done without one.
#[component]
pub fn NeedsHost(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <super::Frame class="page">
            <section class="card problem">
                <div role="alert"><h1>{t!("needs-host-title")}</h1><HowToGetAHost /></div>
                {children.map(|children| view! { <div class="buttons">{children()}</div> })}
            </section>
        </super::Frame>
    }
}
