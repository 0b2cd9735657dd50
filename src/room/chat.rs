//! The strip above a game: whether the others are there, and what the group types.

use counteroffer_engine::talk::MOST_LINE_LETTERS;
use counteroffer_messages::player::{Presence, PresenceState, Request, RoomKind, TypedLine};
use leptos::html;
use leptos::prelude::*;

use super::screens::OnScreen;
use crate::persona::Partner;
use crate::widgets::Button;
use crate::wording::clock_time;

pub fn strip(on: OnScreen, partners: &[Partner]) -> AnyView {
    let status = on.room.told.status;
    let names = StoredValue::new(Vec::from_iter(partners.iter().map(|partner| (partner.player, partner.name.clone()))));
    let name_of = move |player: u8| {
        names.with_value(|names| names.iter().find(|(own, _)| *own == player).map(|(_, name)| name.clone()))
    };
    let present = Memo::new(move |_| status.with(|status| status.partners.clone()));
    let may_type = Memo::new(move |_| status.with(|status| status.may_type));
    let is_shown = Memo::new(move |_| may_type.get() || present.with(|present| !present.is_empty()));
    let people = move || {
        Vec::from_iter(present.get().into_iter().map(|it| presence(on, it, name_of(it.player).unwrap_or_default())))
    };
    let strip = move || {
        view! {
            <section class="banner company" aria-label=t!("the-others")>
                <ul class="presence">{people}</ul>
                {move || may_type.get().then(|| untrack(|| typing(on, name_of)))}
            </section>
        }
    };
    (move || is_shown.get().then(strip)).into_any()
}

fn presence(on: OnScreen, Presence { player, state, seat_kept_until }: Presence, name: String) -> AnyView {
    let (class, words) = match state {
        PresenceState::Here => ("here", t!("is-here", name = &name)),
        PresenceState::Ready if on.room.kind() == RoomKind::Friends => ("here", t!("wants-a-rematch", name = &name)),
        PresenceState::Ready => ("here", t!("is-ready", name = &name)),
        PresenceState::Offline => ("offline", t!("is-offline", name = &name)),
        PresenceState::Left => ("gone", t!("has-left", name = &name)),
        PresenceState::Replaced => ("gone", t!("agent-has-seat-of", name = &name)),
    };
    let seconds = Memo::new(move |_| seat_kept_until.map(|time| on.room.seconds_until(time)));
    let is_overdue = Memo::new(move |_| seconds.get() == Some(0));
    let remedy = move || {
        match on.room.kind() {
        RoomKind::Friends => is_overdue.get().then(|| {
            view! { <Button class="pill" on_press=on.sends(Request::SeatAgent { player })>{t!("seat-an-agent")}</Button> }.into_any()
        }),
        _ => seconds.get().map(|seconds| view! { <span class="soft">{t!("seat-kept-for", time = clock_time(seconds))}</span> }.into_any()),
    }
    };
    view! { <li class=class><span role="status">{words}</span>{remedy}</li> }.into_any()
}

fn typing(on: OnScreen, name_of: impl Fn(u8) -> Option<String> + Send + Sync + Copy + 'static) -> AnyView {
    let (lines, typed) = (on.room.told.lines, on.room.told.typed);
    let is_open = RwSignal::new(false);
    let log = NodeRef::<html::Div>::new();
    Effect::new(move || {
        lines.track();
        is_open.track();
        request_animation_frame(move || {
            log.try_get_untracked().flatten().iter().for_each(|it| it.set_scroll_top(it.scroll_height()))
        });
    });
    let line = move |(_, TypedLine { player, text }): (usize, TypedLine)| {
        let (class, name) = name_of(player).map_or_else(|| ("you", t!("you")), |name| ("them", name));
        view! { <p class=class><strong>{t!("speaker", name = name)}</strong>" "<bdi>{text}</bdi></p> }
    };
    let send = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let text = typed.get_untracked().trim().to_owned();
        if !text.is_empty() && on.ask(Request::Say(text)).is_some() {
            typed.set(String::new());
        }
    };
    view! {
        <div class="typed" class:open=is_open role="log" aria-label=t!("typed-messages") tabindex=move || (!lines.read().is_empty()).then_some("0") node_ref=log>
            <For each=move || lines.get().into_iter().enumerate() key=|(place, line)| (*place, line.player, line.text.clone()) children=line />
        </div>
        <form on:submit=send>
            <input type="text" dir="auto" maxlength=MOST_LINE_LETTERS autocomplete="off" aria-label=t!("type-a-message") placeholder=t!("type-a-message") bind:value=typed />
            <button class="button">{t!("send-message")}</button>
            <button type="button" class="button quiet" aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.update(|open| *open = !*open)>
                {move || if is_open.get() { t!("fewer-messages") } else { t!("all-messages") }}
            </button>
        </form>
    }
    .into_any()
}
