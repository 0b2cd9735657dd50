//! The pages that say why there is no game to show.

use leptos::prelude::*;

use crate::links::Route;
use crate::widgets::Problem;

pub fn bad_link(cause: &str) -> AnyView {
    view! {
        <Problem title=t!("bad-link-title") explanation=t!("bad-link") cause=cause.to_owned()>
            <a class="button primary" href=Route::Home.href()>{t!("go-home")}</a>
        </Problem>
    }
    .into_any()
}

pub fn no_such_session() -> AnyView {
    view! {
        <Problem title=t!("no-session-title") explanation=t!("no-session")>
            <a class="button primary" href=Route::Data.href()>{t!("go-to-data")}</a>
        </Problem>
    }
    .into_any()
}
