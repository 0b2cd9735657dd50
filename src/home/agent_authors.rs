//! The page for those who want to write an agent.

use leptos::prelude::*;

use crate::links::Route;
use crate::widgets::{Frame, manual_link};

const MATCH: &str = "counteroffer match hidden-goals --agent \"exec:python3 haggler.py\" --agent tom2-lying";
const CONNECT: &str = "counteroffer connect http://127.0.0.1:8080/ --name mine -- python3 haggler.py";

pub fn page() -> AnyView {
    view! {
        <Frame class="page narrow" title=t!("for-an-agent")>
            <section class="card">
                <p>{t!("agent-is-a-program")}</p>
                <p class="notice" translate="no"><code>{MATCH}</code></p>
                <p>{t!("agent-meets-people")}</p>
                <p class="notice" translate="no"><code>{CONNECT}</code></p>
                <div class="buttons">
                    {manual_link("write-an-agent").attr("class", "button primary")}
                    <a class="button" href=Route::Watch(None).href()>{t!("watch-our-agents")}</a>
                    <a class="button" href=Route::Lab.href()>{t!("rerun-experiments")}</a>
                </div>
            </section>
        </Frame>
    }
    .into_any()
}
