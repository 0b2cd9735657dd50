//! From a link or a typed code into a room, and what is shown if the host does not let the person in.

use counteroffer_messages::player::Join;
use counteroffer_messages::{Goodbye, RoomCode};
use counteroffer_study::delivery::{MOST_ID_LETTERS, MOST_NICKNAME_LETTERS};
use leptos::prelude::*;

use super::live::LiveRoom;
use super::{GameLoader, screens};
use crate::links::Route;
use crate::persona;
use crate::platform::host::Connection;
use crate::platform::{device, history};
use crate::study::cards;
use crate::widgets::{Button, Frame, Problem, in_language, loading};
use crate::wording::language::{self, Extent};

/// `link` is a code with any parameters.
pub fn page(link: &str, games: GameLoader) -> AnyView {
    // A recruiter that sees a ? before the # may add its parameters with & at the very end.
    let (typed, query) = link.split_once(['?', '&']).unwrap_or((link, ""));
    let Ok(code) = typed.parse::<RoomCode>() else {
        return code_form(typed, (!typed.is_empty()).then(|| t!("code-mistyped")));
    };
    let join = Join {
        parameters: [history::search_pairs(), history::query_pairs(query)].concat(),
        window: Some(device::window_size()),
        is_browser_too_old: device::is_browser_too_old(),
        reader: language::reader(),
        ..Join::default()
    };
    on_cleanup(|| persona::use_pictures(&[]));
    let room = LiveRoom::join(code, join, games);
    let stage = Memo::new(move |_| match room.socket.connection.get() {
        Connection::Ended(goodbye) => Err(goodbye),
        _ => Ok(room.told.welcome.with(Option::is_some)),
    });
    let screen = move || {
        let stage = stage.get();
        untrack(|| match stage {
            // The closure gives the screens an owner of their own, so the frame's context goes when they do.
            Ok(true) => (move || untrack(|| screens::page(room))).into_any(),
            Ok(false) => connecting(room),
            Err(goodbye) => turned_away(room, goodbye),
        })
    };
    screen.into_any()
}

/// Shows the loading screen, and after a while says that the host does not answer.
fn connecting(room: LiveRoom) -> AnyView {
    let is_late = RwSignal::new(false);
    StoredValue::new_local(gloo_timers::callback::Timeout::new(4_000, move || is_late.set(true)));
    let screen = move || match (room.socket.connection.get(), is_late.get()) {
        (Connection::CannotSave, _) => {
            view! { <Problem title=t!("one-moment") explanation=t!("host-cannot-save") /> }.into_any()
        }
        (_, true) => view! { <Problem title=t!("no-answer-title") explanation=t!("no-answer") /> }.into_any(),
        (_, false) => loading(),
    };
    screen.into_any()
}

fn code_form(typed: &str, fault: Option<String>) -> AnyView {
    let (typed, fault) = (RwSignal::new(typed.to_owned()), RwSignal::new(fault));
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        match typed.get_untracked().parse::<RoomCode>() {
            Ok(code) => history::go(&Route::Join(code.to_string())),
            Err(_) => fault.set(Some(t!("code-mistyped"))),
        }
    };
    view! {
        <Frame class="page study" title=t!("join-with-a-code")>
            <form class="card" on:submit=submit>
                <label class="question">
                    <span>{t!("type-the-code")}</span>
                    <input type="text" class="room-code" required autocomplete="off" autocapitalize="characters" spellcheck="false" bind:value=typed />
                </label>
                {move || fault.get().map(|cause| view! { <p class="cause" role="alert">{cause}</p> })}
                <div class="buttons"><button class="button primary">{t!("join")}</button></div>
            </form>
        </Frame>
    }
    .into_any()
}

fn turned_away(room: LiveRoom, goodbye: Goodbye) -> AnyView {
    let join_again = move |id: Option<String>, is_returning: bool| {
        room.told.join.update_value(|join| (join.id, join.is_returning) = (id, is_returning));
        room.socket.reopen();
    };
    let typed = room.told.join.read_value().id.clone();
    let home = || view! { <a class="button" href=Route::Home.href()>{t!("go-home")}</a> }.into_any();
    let button =
        |label: String, on_press: Callback<()>| view! { <Button class="primary" on_press>{label}</Button> }.into_any();
    let (title, explanation, cause, buttons) = match goodbye {
        Goodbye::NeedsId { language, title, is_nickname } => {
            return in_language(language, Extent::Parts, move || {
                let title = cards::own_text(&title, is_nickname);
                let (prompt, most) = if is_nickname {
                    (t!("type-your-name"), MOST_NICKNAME_LETTERS)
                } else {
                    (t!("type-your-id"), MOST_ID_LETTERS)
                };
                let heading = view! { <h2>{title}</h2> }.into_any();
                let form = cards::id_form(prompt, most, heading, Callback::new(move |id| join_again(Some(id), false)));
                view! { <Frame class="page study" title=t!("welcome")>{form}</Frame> }.into_any()
            });
        }
        Goodbye::NoSuchRoom => return code_form(&room.told.code.read_value().to_string(), Some(t!("no-such-room"))),
        Goodbye::NicknameTaken { is_offline } => {
            let name = typed.clone().unwrap_or_default();
            let other = view! { <Button on_press=move || join_again(None, false)>{t!("choose-another-name")}</Button> };
            let same =
                is_offline.then(|| button(t!("this-is-me"), Callback::new(move |()| join_again(typed.clone(), true))));
            let words = if is_offline { t!("name-was-used", name = name) } else { t!("name-in-use", name = name) };
            (t!("name-taken-title"), words, None, (same, other).into_any())
        }
        Goodbye::Elsewhere => {
            let take_back = button(t!("continue-here"), Callback::new(move |()| room.take_back()));
            (t!("room-elsewhere-title"), t!("room-elsewhere"), None, take_back)
        }
        Goodbye::Full => (t!("room-full-title"), t!("room-full"), None, home()),
        Goodbye::Closed => (t!("room-closed-title"), t!("room-closed"), None, ().into_any()),
        Goodbye::Banned => (t!("removed-title"), t!("banned"), None, ().into_any()),
        Goodbye::BadMessage(cause) | Goodbye::Damaged(cause) => {
            let reload = button(t!("try-again"), Callback::new(|()| drop(window().location().reload())));
            (t!("room-fault-title"), t!("room-fault"), Some(cause), reload)
        }
        Goodbye::WrongToken | Goodbye::WrongKey | Goodbye::TooFast | Goodbye::Busy => {
            let again = button(t!("join-again"), Callback::new(move |()| room.start_clean()));
            (t!("seat-unknown-title"), t!("seat-unknown"), None, again)
        }
    };
    match cause {
        Some(cause) => view! { <Problem title explanation cause>{buttons}</Problem> }.into_any(),
        None => view! { <Problem title explanation>{buttons}</Problem> }.into_any(),
    }
}
