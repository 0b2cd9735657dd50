//! One conversation for each partner, and the tabs that choose among them.

use std::cmp::Ordering;

use counteroffer_engine::Seat;
use counteroffer_engine::promises::{Action, Answer, Deal, Event, Phase, Receipt, View};
use counteroffer_engine::talk::{Mood, Talk};
use leptos::prelude::*;

use super::board::standing;
use super::ledger::{LedgerButton, ReceiptLines};
use super::panel::terms;
use super::state::ScreenState;
use crate::games::cues;
use crate::persona::Partner;
use crate::widgets::{Bubble, Button, ChatStrip, Cue, Emoticons, Face, Side, TalkBubble, Voice};

/// All that has passed between the player and one partner, with the round of each.
fn exchanges(view: &View, partner: Seat) -> Vec<(u16, Event)> {
    let mut round = 0;
    let shared = |event: &Event| {
        let is_ours = match *event {
            Event::Began { round: now, .. } => {
                round = now;
                false
            }
            Event::Offered(offer) | Event::Answered { offer, .. } => [offer.by, offer.to].contains(&partner),
            Event::Accused { by, to, .. } | Event::Emoted { by, to, .. } => [by, to].contains(&partner),
            _ => event.receipts().iter().any(|receipt| receipt.partner == partner),
        };
        is_ours.then(|| (round, event.clone()))
    };
    view.history.iter().filter_map(shared).collect()
}

/// The face reacts to what the player last delivered, and so shows nothing that the player does not know.
fn mood(view: &View, partner: Seat) -> Mood {
    match view
        .receipts()
        .filter(|receipt| receipt.partner == partner)
        .filter_map(|receipt| receipt.mine.is_kept())
        .next_back()
    {
        Some(false) => Mood::Angry,
        Some(true) => Mood::Happy,
        None => Mood::Neutral,
    }
}

fn cue(event: &Event, me: Seat, partner: Seat) -> Option<Cue> {
    let id = match *event {
        Event::Emoted { by, mood, .. } if by == me => return Some(cues::to_a_mood(mood)),
        Event::Accused { by, .. } if by == me => "says-noted",
        Event::Answered { offer, answer } if offer.by == me => {
            match (answer, offer.give.total().cmp(&offer.get.total())) {
                (Answer::Accepted, Ordering::Greater) => "says-good-offer",
                (Answer::Rejected, Ordering::Less) => "says-lowball",
                _ => return None,
            }
        }
        _ => {
            let receipt = event.receipts().iter().find(|receipt| receipt.partner == partner)?;
            match (receipt.mine.is_kept(), receipt.theirs.is_kept()) {
                (Some(false), Some(false)) => "says-both-broke",
                (Some(false), _) => "says-you-broke",
                (_, Some(false)) => "says-i-broke",
                (Some(true), _) => "says-you-kept",
                (None, _) => return None,
            }
        }
    };
    Some(Cue::After(id))
}

/// Words an event as a report, for places where no bubble shows who spoke.
pub fn news_in_words(state: ScreenState, event: &Event) -> Option<String> {
    match *event {
        Event::Answered { offer, answer } if offer.by == state.me => {
            let id = match answer {
                Answer::Accepted => "they-accepted",
                Answer::Rejected => "they-rejected",
                Answer::Ignored => "they-ignored",
            };
            Some(t!(id, name = state.name(offer.to)))
        }
        Event::TimedOut { phase: Phase::Transfer } => Some(t!("late-transfer")),
        Event::TimedOut { phase: Phase::Move } => Some(t!("late-move")),
        Event::TimedOut { .. } => Some(t!("late-talk")),
        Event::Accused { by, liar, .. } => Some(t!("they-accuse", name = state.name(by), liar = state.name(liar))),
        _ => None,
    }
}

#[component]
pub fn PartnerTabs(state: ScreenState) -> impl IntoView {
    let tab = move |Partner { seat, player, name, face, .. }: Partner| {
        let is_chosen = move || state.chosen.get() == seat;
        let warnings = Memo::new(move |_| {
            state.view.with(|view| {
                view.history.iter().filter(|event| matches!(event, Event::Accused { by, .. } if *by == seat)).count()
            })
        });
        let read = Memo::new(move |before| if is_chosen() { warnings.get() } else { before.copied().unwrap_or(0) });
        let note = move || {
            state
                .view
                .with(|view| standing(view, seat))
                .unwrap_or_else(|| state.ledger.with(|ledger| ledger.summary(player)))
        };
        view! {
            <button
                type="button"
                class="tab"
                aria-pressed=move || is_chosen().to_string()
                on:click=move |_| state.chosen.set(seat)
            >
                <Face mood=Signal::derive(move || state.view.with(|view| mood(view, seat))) persona=face />
                <span>
                    <strong>{name}</strong>
                    " "
                    <small>{note}</small>
                </span>
                {move || {
                    (read.get() < warnings.get())
                        .then(|| view! { <span class="unread" role="img" aria-label=t!("unread") /> })
                }}
            </button>
        }
    };
    view! {
        <div class="tabs" role="group" aria-label=t!("partners")>
            {state.partners.get_value().into_iter().map(tab).collect_view()}
        </div>
    }
}

#[component]
pub fn Conversation(state: ScreenState) -> impl IntoView {
    let chosen = Memo::new(move |_| state.chosen.get());
    move || {
        let partner = state.partner(chosen.get());
        untrack(|| with_partner(state, partner))
    }
}

fn with_partner(state: ScreenState, partner: Partner) -> AnyView {
    let to = partner.seat;
    let player = partner.player;
    let voice = Voice::of(&partner);
    let greeting = state.ledger.with(|ledger| ledger.greeting(player));
    let lines = Memo::new(move |_| state.view.with(|view| exchanges(view, to)));
    let length = Memo::new(move |_| lines.with(Vec::len));
    let accusation = move |other: Partner| {
        let liar = other.seat;
        let name = other.name;
        let enabled = Signal::derive(move || state.view.with(|view| view.may_accuse(to, liar)));
        (liar != to).then(|| {
            view! {
                <Button class="pill accuse" enabled on_press=move || state.submit(Action::Accuse { to, liar })>
                    {t!("accusation", liar = name)}
                </Button>
            }
        })
    };
    let may_chat = state.act.is_some() && state.allowed.chat;
    let on_mood = Callback::new(move |mood| state.submit(Action::Mood { to, mood }));
    let controls = view! {
        <div class="phrases">
            <LedgerButton state />
            {may_chat.then(|| state.partners.get_value().into_iter().map(accusation).collect_view())}
        </div>
        {may_chat.then(|| view! { <Emoticons on_mood /> })}
    };
    let line = move |place: usize| {
        lines.with_untracked(|lines| {
            let (round, event) = lines.get(place)?;
            let is_new_round = place == 0 || lines[place - 1].0 != *round;
            Some(view! {
                {is_new_round.then(|| view! { <p class="soft round">{t!("round", number = *round)}</p> })}
                {voice.with_line(place, cue(event, state.me, to), said(state, to, event))}
            })
        })
    };
    let mood = Signal::derive(move || state.view.with(|view| mood(view, to)));
    let status = Signal::derive(move || state.ledger.with(|ledger| ledger.summary(player)));
    view! {
        <ChatStrip partner mood status length controls=controls.into_any()>
            {voice.greeting(greeting)}
            {move || {
                (length.get() == 0)
                    .then(|| view! { <p class="soft empty">{t!("conversation-empty", name = state.name(to))}</p> })
            }}
            <For each=move || 0..length.get() key=|&place| place children=line />
        </ChatStrip>
    }
    .into_any()
}

fn said(state: ScreenState, partner: Seat, event: &Event) -> AnyView {
    let voice = |by: Seat| Side::of(by, state.me).voiced(state.name(partner));
    let bubble = |by: Seat, words: AnyView| {
        let (side, speaker) = voice(by);
        view! {
            <Bubble side speaker>
                {words}
            </Bubble>
        }
        .into_any()
    };
    match *event {
        Event::Offered(offer) => {
            let id = if offer.give.is_empty() { "request-i" } else { "trade-i" };
            bubble(offer.by, terms(id, String::new(), Deal::of(offer, offer.by)))
        }
        Event::Answered { offer, answer: Answer::Accepted } => bubble(offer.to, t!("did-accept").into_any()),
        Event::Answered { offer, answer: Answer::Rejected } => bubble(offer.to, t!("did-reject").into_any()),
        Event::Answered { offer, answer: Answer::Ignored } => {
            view! { <p class="soft round">{t!("did-ignore", name = state.name(offer.to))}</p> }.into_any()
        }
        Event::Accused { by, liar, .. } => bubble(by, t!("accusation", liar = state.name(liar)).into_any()),
        Event::Emoted { by, mood, .. } => {
            let (side, speaker) = voice(by);
            view! { <TalkBubble side speaker talk=Talk::Mood(mood) /> }.into_any()
        }
        _ => {
            let slip = |&receipt: &Receipt| {
                view! {
                    <div class="receipt">
                        <ReceiptLines partner=state.name(partner) receipt />
                    </div>
                }
            };
            event.receipts().iter().find(|receipt| receipt.partner == partner).map(slip).into_any()
        }
    }
}
