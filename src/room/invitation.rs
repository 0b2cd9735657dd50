//! Opens a game among friends, and goes into it.

use counteroffer_driver::PlayLink;
use counteroffer_messages::organizer::Opened;
use counteroffer_messages::player::Invitation;
use leptos::prelude::*;
use serde_json::json;

use super::GameLoader;
use crate::links::Route;
use crate::platform::{history, host};
use crate::widgets::{Button, Problem, loading};

pub fn page(link: PlayLink, games: GameLoader) -> AnyView {
    games(link.game).prefetch();
    let body = json!(Invitation { game: link.game.id().into(), query: link.query() }).to_string();
    let fault = RwSignal::new(None);
    let open = Callback::new(move |()| {
        fault.set(None);
        let body = body.clone();
        leptos::task::spawn_local(async move {
            let reply = host::request("POST", "invitations", None, Some(body)).await;
            match reply.map(|text| host::read::<Opened>(&text)) {
                // The person may have left this page meanwhile.
                Ok(Some(Opened { room })) if !fault.is_disposed() => history::replace(&Route::Join(room)),
                other => _ = fault.try_set(Some(other.err().map(|refusal| refusal.cause).unwrap_or_default())),
            }
        });
    });
    open.run(());
    let screen = move || match fault.get() {
        None => loading(),
        Some(cause) => view! {
            <Problem title=t!("not-opened-title") explanation=t!("not-opened") cause>
                <Button class="primary" on_press=open>{t!("try-again")}</Button>
                <a class="button" href=Route::Home.href()>{t!("go-home")}</a>
            </Problem>
        }
        .into_any(),
    };
    screen.into_any()
}
