//! Draws the screen that the host has sent, and sends back what the person does on it.

use std::collections::BTreeMap;
use std::time::Duration;

use counteroffer_messages::player::{Request, RoomKind, Welcome};
use counteroffer_messages::screen::{Page, Questions, Screen};
use counteroffer_study::design::StepType;
use counteroffer_study::participation::{Draft, EventKind};
use leptos::prelude::*;

use super::live::LiveRoom;
use super::{banners, ending, waiting};
use crate::links::Route;
use crate::platform::clock::on_visibility_change;
use crate::platform::device;
use crate::study::cards;
use crate::study::questions::{self, Answering};
use crate::widgets::{Button, Frame, FrameContext, in_language, prose, when_loaded};
use crate::wording::language::Extent;
use crate::{persona, wording};

/// Drafts are sent this often at most, and all of them before the page is submitted.
const DRAFTS_SENT_EVERY: Duration = Duration::from_millis(700);

/// A room, with the screen that the person's requests come from.
#[derive(Clone, Copy)]
pub struct OnScreen {
    pub room: LiveRoom,
    pub id: StoredValue<String>,
    /// The question stays open if the screen changes behind it.
    pub is_asked_to_withdraw: RwSignal<bool>,
}

impl OnScreen {
    pub fn ask(self, request: Request) -> Option<u64> {
        self.room.ask(&self.id.try_get_value()?, request)
    }

    pub fn sends(self, request: Request) -> Callback<()> {
        Callback::new(move |()| _ = self.ask(request.clone()))
    }

    /// Puts a card on a page of its own.
    pub fn page(self, title: String, card: AnyView) -> AnyView {
        view! { <Frame class="page study" title banner=banners::of_room(self.room)>{card}</Frame> }.into_any()
    }
}

pub fn page(room: LiveRoom) -> AnyView {
    let Some(welcome) = room.told.welcome.get_untracked() else { return ().into_any() };
    let language = welcome.language.clone().unwrap_or_else(wording::page_language);
    in_language(language, Extent::Parts, move || welcomed(room, welcome.clone()))
}

fn welcomed(room: LiveRoom, welcome: Welcome) -> AnyView {
    persona::use_pictures(&welcome.pictures);
    welcome.games.iter().for_each(|&game| (room.games)(game).prefetch());
    let frame = (welcome.kind != RoomKind::Friends).then(FrameContext::provide);
    if let Some(frame) = frame {
        frame.title.set_value(cards::own_text(&welcome.title, welcome.kind == RoomKind::Class));
        note_time_hidden(room);
    }
    let is_asked_to_withdraw = RwSignal::new(false);
    let screen = move || {
        let Screen { id, wording, progress, may_withdraw, page } = room.told.screen.get()?;
        wording::replace(&wording);
        let on = OnScreen { room, id: StoredValue::new(id), is_asked_to_withdraw };
        is_asked_to_withdraw.maybe_update(|is_asked| !may_withdraw && std::mem::take(is_asked));
        frame.inspect(|frame| frame.tools.set_value(Some(Callback::new(move |()| bar(on, progress, may_withdraw)))));
        Some(untrack(|| draw(on, page, progress.map_or(0, |[place, _]| place))))
    };
    screen.into_any()
}

fn note_time_hidden(room: LiveRoom) {
    on_visibility_change(move |away| {
        if let Some(millis) = away {
            room.ask("", Request::Note(EventKind::Hidden { millis }));
        }
    });
}

fn bar(on: OnScreen, progress: Option<[usize; 2]>, may_withdraw: bool) -> AnyView {
    let withdraw =
        || cards::withdraw_button(on.is_asked_to_withdraw, vec![t!("withdraw-from-host")], on.sends(Request::Withdraw));
    (progress.map(|[place, count]| cards::progress(place, count)), may_withdraw.then(withdraw)).into_any()
}

/// `step` is the place of the step on screen.
fn draw(on: OnScreen, page: Page, step: usize) -> AnyView {
    let go_on = on.sends(Request::Continue);
    match page {
        Page::TooNarrow => {
            let measure = move || _ = on.ask(Request::Resized(device::window_size()));
            // A window that is being dragged changes its size far more often than a host takes requests.
            StoredValue::new_local(gloo_timers::callback::Interval::new(1_000, measure));
            on.page(t!("welcome"), cards::narrow_window(on.sends(Request::Decline)))
        }
        Page::Consent { text, text_goes_to } => {
            let mut notice = t!("data-on-host", host = window().location().host().unwrap_or_default());
            for service in text_goes_to {
                notice = format!("{notice} {}", t!("text-goes-to", service = service));
            }
            on.page(
                cards::step_title(StepType::Consent),
                cards::consent(text, notice, on.sends(Request::Decline), go_on),
            )
        }
        Page::Reading { step_type, pages, company } => {
            let note_back = move |by| _ = on.ask(Request::Note(EventKind::Back { to: step.saturating_sub(by) }));
            cards::reading(pages, Callback::new(note_back), go_on, move |text, buttons| {
                let card = view! { <section class="card">{text}{ending::company(&company)}{buttons}</section> };
                on.page(cards::step_title(step_type), card.into_any())
            })
        }
        Page::Questions(questions) => questions_page(on, questions),
        Page::Waiting { then } => waiting::page(on, then),
        Page::Dealing => {
            on.page(t!("one-moment"), view! { <p class="waiting" role="status">{t!("dealing")}</p> }.into_any())
        }
        Page::Playing { game, earlier } => {
            when_loaded((on.room.games)(game.kind), move |code| code.playing(on, &game, &earlier).into_any())
        }
        Page::Over { game, result } => {
            when_loaded((on.room.games)(game.kind), move |code| code.over(on, &game, &result).into_any())
        }
        Page::Replaced => {
            let home = view! { <a class="button primary" href=Route::Home.href()>{t!("go-home")}</a> };
            notice(on, t!("replaced-title"), t!("replaced"), home.into_any())
        }
        Page::Removed { is_banned: true } => notice(on, t!("removed-title"), t!("banned"), ().into_any()),
        Page::Removed { is_banned: false } => {
            let again = view! { <Button class="primary" on_press=go_on>{t!("join-again")}</Button> };
            notice(on, t!("removed-title"), t!("removed"), again.into_any())
        }
        Page::Ended(ended) => ending::page(on, ended),
    }
}

fn notice(on: OnScreen, title: String, words: String, buttons: AnyView) -> AnyView {
    let card = view! { <section class="card"><h2>{title.clone()}</h2><p>{words}</p><div class="buttons">{buttons}</div></section> };
    on.page(title, card.into_any())
}

fn questions_page(on: OnScreen, page: Questions) -> AnyView {
    let Questions { step_type, game, text, instructions, is_retry, questions, drafts, earlier } = page;
    let unsent = StoredValue::new(BTreeMap::<String, Draft>::new());
    let send_drafts = move || {
        for (question, draft) in unsent.try_update_value(std::mem::take).unwrap_or_default() {
            on.ask(Request::Draft { question, draft });
        }
    };
    // While the connection is lost the drafts wait here, where each question has one however often it changes.
    let on_draft = Callback::new(move |(question, draft)| {
        unsent.update_value(|unsent| drop(unsent.insert(question, draft)));
    });
    let sender = set_interval_with_handle(move || on.room.is_live().then(send_drafts).unwrap_or(()), DRAFTS_SENT_EVERY);
    on_cleanup(move || sender.iter().for_each(IntervalHandle::clear));
    let on_submit = Callback::new(move |()| {
        send_drafts();
        on.ask(Request::Continue);
    });
    let (title, above) = match game {
        Some([game, count]) => (cards::game_title(step_type, game, count), cards::heading_after_game()),
        None if step_type == StepType::Check => {
            (cards::step_title(step_type), cards::check_heading(instructions, is_retry))
        }
        None => (cards::step_title(step_type), prose(text)),
    };
    let (language, is_lesson) = (wording::page_language().tag, on.room.kind() == RoomKind::Class);
    let answering = Answering { questions, language, is_lesson, drafts, earlier, on_draft };
    on.page(title, questions::form(answering, on_submit, above))
}
