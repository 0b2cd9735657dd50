//! The game so far, in pictures and words.

use counteroffer_engine::Seat;
use counteroffer_engine::multi_issue::{Action, Event};
use counteroffer_engine::talk::Talk;
use leptos::prelude::*;

use super::state::ScreenState;
use super::words;
use crate::games::{cues, ending};
use crate::widgets::{Bubble, ChatStrip, Cue, Emoticons, Side, TalkBubble};
use crate::wording;

#[component]
pub fn History(state: ScreenState) -> impl IntoView {
    let length = Memo::new(move |_| state.view.with(|view| view.history.len()));
    let first_mood = state.partner.with_value(|partner| partner.identity.first_mood());
    let mood = Signal::derive(move || {
        let theirs = |(by, action): (_, &Action)| {
            if let Action::Mood { mood } = *action { (by == state.them).then_some(mood) } else { None }
        };
        state.view.with(|view| view.actions().rev().find_map(theirs)).unwrap_or(first_mood)
    });
    let status = Signal::derive(move || {
        state.view.with(|view| match view.actions().rfind(|&(by, _)| by == state.them) {
            _ if view.is_over() => t!("game-over"),
            Some((_, Action::Preparing)) => t!("status-preparing"),
            _ => t!("status-listening"),
        })
    });
    let may_chat = state.act.is_some() && state.allowed.chat;
    let on_mood = Callback::new(move |mood| state.submit(Action::Mood { mood }));
    let controls = may_chat.then(|| view! { <Emoticons on_mood /> }).into_any();
    let entry = move |place: usize| {
        let view = state.view.read_untracked();
        let event = view.history.get(place).filter(|event| !state.is_voiced_over(event))?;
        Some(state.voice.with_line(place, cue(event, state.me), line(state, event)))
    };
    view! {
        <ChatStrip partner=state.partner.get_value() mood status length controls>
            {state.story().map(|story| view! { <p class="soft empty story">{story}</p> })}
            {state.voice.greeting(None)}
            {move || {
                (length.get() == 0)
                    .then(|| view! { <p class="soft empty">{t!("history-empty-goods", name = state.name())}</p> })
            }}
            <For each=move || 0..length.get() key=|&place| place children=entry />
        </ChatStrip>
    }
}

fn cue(event: &Event, me: Seat) -> Option<Cue> {
    match *event {
        Event::Acted { by, action: Action::Remark { remark } } => Some(cues::of_remark(remark, by == me)),
        Event::Acted { by, action: Action::Mood { mood } } if by == me => Some(cues::to_a_mood(mood)),
        Event::Acted { by, action: Action::Accept { .. } } if by != me => Some(Cue::After("says-good-offer")),
        _ => None,
    }
}

fn line(state: ScreenState, event: &Event) -> AnyView {
    let (by, action) = match event {
        Event::Acted { by, action } => (*by, action),
        Event::OneMinuteLeft => return view! { <p class="cause">{t!("one-minute-left")}</p> }.into_any(),
        Event::Ended { ending, by } => {
            return view! { <p class="soft empty">{ending::in_words(*ending, *by, state.me, state.name())}</p> }
                .into_any();
        }
        Event::Dealt(_) => return ().into_any(),
    };
    let (side, speaker) = Side::of(by, state.me).voiced(state.name());
    let content = state.brief.with_value(|brief| match action {
        Action::Offer { shares } => {
            let worth = brief.worth(shares);
            let worth =
                t!("worth-to-you", points = wording::points(worth), change = wording::change(worth - brief.batna));
            Some(
                view! {
                    {words::both_shares(brief, shares, state.name())}
                    <p class="soft">{worth}</p>
                }
                .into_any(),
            )
        }
        _ => words::sentence(action, brief),
    });
    match (action, content) {
        (Action::Mood { mood }, _) => view! { <TalkBubble side speaker talk=Talk::Mood(*mood) /> }.into_any(),
        (_, Some(content)) => view! {
            <Bubble side speaker>
                {content}
            </Bubble>
        }
        .into_any(),
        (_, None) => ().into_any(),
    }
}
