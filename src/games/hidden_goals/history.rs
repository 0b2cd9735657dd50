//! The game so far, in pictures and words.

use counteroffer_engine::hidden_goals::{Action, Event, Offer, Setup};
use counteroffer_engine::talk::{Mood, Talk};
use counteroffer_engine::trails::Square;
use counteroffer_engine::{Ending, Seat};
use leptos::prelude::*;

use super::cues;
use super::state::ScreenState;
use crate::widgets::{Bubble, Button, ChatStrip, Side, TalkBubble, TalkButtons, Trade, bring_into_view};
use crate::wording::{self, illustrated};

#[component]
pub fn History(state: ScreenState) -> impl IntoView {
    let length = Memo::new(move |_| state.view.with(|view| view.history.len()));
    let mood = Signal::derive(move || {
        let their_mood = |event: &Event| match *event {
            Event::Talked { by, talk: Talk::Mood(mood) } if by != state.seat => Some(mood),
            _ => None,
        };
        state.view.with(|view| view.history.iter().rev().find_map(their_mood)).unwrap_or(Mood::Happy)
    });
    let status = Signal::derive(move || match state.view.with(|view| view.turn) {
        Some(seat) if seat == state.seat => t!("status-waiting"),
        Some(_) => t!("status-thinking"),
        None => t!("game-over"),
    });
    let may_chat = state.act.is_some() && state.allowed.chat;
    let on_talk = Callback::new(move |talk| state.submit(Action::Talk(talk)));
    let controls = may_chat.then(|| view! { <TalkButtons on_talk /> }).into_any();
    let partner = state.partner.get_value();
    let (voice, is_silent) = (state.voice, partner.face.has(|profile| profile.never_names_a_goal));
    let entry = move |place: usize| {
        let view = state.view.read_untracked();
        Some(voice.with_line(place, cues::at(&view, place, is_silent), line(state, view.history.get(place)?)))
    };

    view! {
        <ChatStrip partner mood status length controls>
            {voice.greeting(None)}
            {move || {
                (length.get() == 0)
                    .then(|| view! { <p class="soft empty">{t!("history-empty", name = state.name())}</p> })
            }}
            <For each=move || 0..length.get() key=|&place| place children=entry />
        </ChatStrip>
    }
}

fn line(state: ScreenState, event: &Event) -> AnyView {
    let voice = |by: Seat| Side::of(by, state.seat).voiced(state.name());
    match *event {
        Event::Talked { by, talk } => {
            let (side, speaker) = voice(by);
            view! { <TalkBubble side speaker talk /> }.into_any()
        }
        Event::Offered(offer) => {
            let (side, speaker) = voice(offer.by);
            let worth = state.worth(state.share(Side::You, offer.by, offer.keep));
            let gain = worth - state.worth(state.starting_chips(Side::You));
            let testable = if side == Side::Them && state.allowed.path_finder { offer.message } else { None };
            let test = testable.map(|claim| {
                view! {
                    <Button class="pill test-claim" attr:data-control="test-claim" on_press=move || test_claim(state, claim)>
                        {t!("test-claim")}
                    </Button>
                }
            });
            view! {
                <Bubble side speaker>
                    {state.setup.with_value(|setup| offer_in_words(setup, &offer))}
                    <p class="soft">
                        {t!("worth-to-you", points = wording::points(worth), change = wording::change(gain))}
                    </p>
                    {test}
                </Bubble>
            }
            .into_any()
        }
        Event::CalledOut { by, .. } => {
            let (side, speaker) = voice(by);
            view! {
                <Bubble side speaker>
                    <p>{t!("did-call-out")}</p>
                </Bubble>
            }
            .into_any()
        }
        Event::Ended { ending, by, .. } => {
            // A last offer that is never delivered is in its sender's history alone.
            let has_offers_left = state.view.with_untracked(|view| {
                view.setup.terms.turn_seconds > 0 && view.setup.terms.delivers(view.offers().count() as u16 + 1)
            });
            let words = ending_in_words(ending, by.map(|by| voice(by).0), state.name(), has_offers_left);
            view! { <p class="soft empty">{words}</p> }.into_any()
        }
        Event::Dealt { .. } => ().into_any(),
    }
}

fn test_claim(state: ScreenState, claim: Square) {
    state.test_claim(claim);
    if let Ok(Some(working)) = document().query_selector(".finder .working") {
        bring_into_view(&working);
    }
}

/// Puts an offer into words, in its sender's voice.
pub fn offer_in_words(setup: &Setup, offer: &Offer) -> AnyView {
    view! {
        <p>
            {offer.message.map(|square| (claim_in_words(square), " "))}
            <Trade wording="trade-i" from=setup.chips[offer.by.index()] to=offer.keep />
        </p>
    }
    .into_any()
}

pub fn claim_in_words(square: Square) -> AnyView {
    illustrated("claim", vec![("square", view! { <strong>{square.to_string()}</strong> }.into_any())])
}

pub fn ending_in_words(ending: Ending, by: Option<Side>, name: String, has_offers_left: bool) -> String {
    match (ending, by) {
        (Ending::Agreement, Some(Side::You)) => t!("you-accepted", name = name),
        (Ending::Agreement, _) => t!("they-accepted", name = name),
        (Ending::Limit, _) if has_offers_left => t!("time-ran-out"),
        (Ending::Limit, _) => t!("offers-ran-out"),
        (_, Some(Side::You)) => t!("you-walked-away"),
        (_, _) => t!("they-walked-away", name = name),
    }
}
