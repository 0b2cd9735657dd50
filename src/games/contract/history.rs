//! The game so far, in words.

use std::mem::discriminant;

use counteroffer_engine::Seat;
use counteroffer_engine::contract::{Action, Event, Package, Statement, View};
use counteroffer_engine::talk::Talk;
use leptos::prelude::*;

use super::state::ScreenState;
use super::talk::TalkControls;
use super::translation;
use super::words;
use crate::games::{cues, ending};
use crate::widgets::{Bubble, ChatStrip, Cue, Side, TalkBubble};
use crate::wording::illustrated_with;

#[component]
pub fn History(state: ScreenState) -> impl IntoView {
    let length = Memo::new(move |_| state.view.with(|view| view.history.len()));
    let partner = state.partner.get_value();
    let first_mood = state.partner.read_value().identity.first_mood();
    let mood = Signal::derive(move || {
        let theirs = |(by, action): (_, &Action)| match *action {
            Action::Mood { mood } if by != state.me => Some(mood),
            _ => None,
        };
        state.view.with(|view| view.actions().rev().find_map(theirs)).unwrap_or(first_mood)
    });
    let status = Signal::derive(move || {
        let view = state.view.read();
        let status = match view.turn() {
            None => t!("game-over"),
            Some(seat) if seat == state.me => t!("status-waiting"),
            Some(_) => t!("status-thinking"),
        };
        format!("{} \u{b7} {status}", view.sheet.partners_role())
    });
    let controls = state.may_chat().then(|| view! { <TalkControls state /> }).into_any();
    let is_empty = move || length.get() == 0;
    let entry = move |place: usize| {
        let view = state.view.read_untracked();
        let line = line(state, &view, place)?;
        Some(state.voice.with_line(place, cue(&view.history[..=place], state.me), line))
    };
    view! {
        <ChatStrip partner mood status length controls>
            {state.voice.greeting(None)}
            {move || is_empty().then(|| view! { <p class="soft empty">{t!("history-empty-sheet", name = state.name())}</p> })}
            <For each=move || 0..length.get() key=|&place| place children=entry />
        </ChatStrip>
    }
}

/// Gives the cue for the last of these events.
fn cue(events: &[Event], me: Seat) -> Option<Cue> {
    let (Event::Acted { by, action }, earlier) = events.split_last()? else { return None };
    match *action {
        Action::Remark { remark } => Some(cues::of_remark(remark, *by == me)),
        Action::Offer { package } if *by != me => last_offer(earlier, *by)
            .map(|last| Cue::After(if last == package { "says-holding" } else { "says-moving" })),
        _ if *by != me => None,
        Action::Mood { mood } => Some(cues::to_a_mood(mood)),
        Action::Offer { package } => {
            (last_offer(earlier, me) == Some(package)).then_some(Cue::After("says-same-offer"))
        }
        Action::Tell(now) => {
            let contradicts = |event: &Event| match *event {
                Event::Acted { by, action: Action::Tell(then) } if by == me && then != now => match (then, now) {
                    (Statement::BestValue { issue, .. }, Statement::BestValue { issue: other, .. }) => issue == other,
                    _ => discriminant(&then) == discriminant(&now),
                },
                _ => false,
            };
            Some(Cue::After(if earlier.iter().any(contradicts) { "says-changed-story" } else { "says-noted" }))
        }
        _ => None,
    }
}

fn line(state: ScreenState, view: &View, place: usize) -> Option<AnyView> {
    let (by, action) = match view.history.get(place)? {
        Event::Acted { by, action } => (*by, action),
        Event::Ended { ending, by } => {
            let words = ending::in_words(*ending, *by, state.me, state.name());
            return Some(view! { <p class="soft empty">{words}</p> }.into_any());
        }
        Event::Dealt(_) => return None,
    };
    let (side, speaker) = Side::of(by, state.me).voiced(state.name());
    let content = match action {
        Action::Mood { mood } => return Some(view! { <TalkBubble side speaker talk=Talk::Mood(*mood) /> }.into_any()),
        Action::Offer { package } => offer(state, *package, last_offer(&view.history[..place], by)),
        _ => words::sentence(action, &view.sheet).into_any(),
    };
    Some(view! { <Bubble side speaker>{content}</Bubble> }.into_any())
}

fn last_offer(events: &[Event], seat: Seat) -> Option<Package> {
    events.iter().rev().find_map(|event| match event {
        Event::Acted { by, action: Action::Offer { package } } if *by == seat => Some(*package),
        _ => None,
    })
}

/// A first offer is given whole. A later one names what has changed since its maker's last.
fn offer(state: ScreenState, package: Package, before: Option<Package>) -> AnyView {
    let sheet = state.sheet.read_value();
    let changed = (0..package.len()).filter(|&issue| before.is_none_or(|before| before[issue] != package[issue]));
    let term = |place: usize| {
        let issue = &sheet.issues[place];
        let value = view! { <strong>{translation::label(&issue.values, package[place])}</strong> }.into_any();
        let words = match package.len() {
            1 => value,
            _ => illustrated_with(
                "issue-with-value",
                vec![("issue", issue.name.as_str().into())],
                vec![("value", value)],
            ),
        };
        view! { " "<span class="term">{words}</span> }
    };
    let terms = Vec::from_iter(changed.map(term));
    let opening = match terms.len() {
        0 => t!("offer-stands"),
        count if count == package.len() => t!("offer-whole"),
        _ => t!("offer-changed"),
    };
    let worth = sheet.worth(&package);
    let [points, change] = [state.notation.points(worth), state.notation.change(worth - sheet.no_deal)];
    view! {
        <p><span class:opening={package.len() > 1}>{opening}</span>{terms}</p>
        <p class="soft">{t!("worth-to-you", points = points, change = change)}</p>
    }
    .into_any()
}
