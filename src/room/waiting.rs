//! The wait for partners, with what ends it.

use counteroffer_study::address;
use counteroffer_study::design::Fallback;
use leptos::prelude::*;

use super::screens::OnScreen;
use crate::links::Route;
use crate::platform::history;
use crate::widgets::{CopyField, Qr};
use crate::wording::{clock_time, game_name};

/// `then` says what follows if the wait runs out. A room of friends has none, and shows the invitation.
pub fn page(on: OnScreen, then: Option<Fallback>) -> AnyView {
    let (room, status) = (on.room, on.room.told.status);
    let missing = Memo::new(move |_| status.with(|status| status.missing));
    let Some(then) = then else { return invitation(on, missing) };
    let ends = Memo::new(move |_| status.with(|status| status.wait_ends));
    let heading = move || match ends.get() {
        Some(_) => t!("waiting-for-partners", count = missing.get()),
        None => t!("waiting-for-start", contact = room.contact()),
    };
    let limit = move || {
        let time = clock_time(room.seconds_until(ends.get()?));
        Some(if then == Fallback::End { t!("then-study-ends", time = time) } else { t!("then-an-agent", time = time) })
    };
    let card = view! {
        <section class="card lobby">
            <h2 aria-live="polite">{heading}</h2>
            <progress aria-label=t!("waiting-title") />
            <p>{t!("keep-this-page-open")}</p>
            <p class="soft">{limit}</p>
        </section>
    };
    on.page(t!("waiting-title"), card.into_any())
}

fn invitation(on: OnScreen, missing: Memo<usize>) -> AnyView {
    let link = history::address(&Route::Join(on.room.told.code.read_value().to_string()));
    let game = on.room.told.welcome.get_untracked().and_then(|welcome| welcome.games.first().copied());
    let is_local = address::is_loopback(&link);
    let card = view! {
        <section class="card lobby">
            <h2>{t!("invite-a-friend")}</h2>
            <p role="status">{move || t!("send-this-link", count = missing.get())}</p>
            <CopyField label=t!("invitation-link") text=link.clone() />
            {is_local.then(|| view! { <p class="notice">{t!("only-this-computer")}</p> })}
            {(!is_local).then(|| view! { <Qr text=link label=t!("invitation-as-qr") /> })}
        </section>
    };
    on.page(game.map(game_name).unwrap_or_default(), card.into_any())
}
