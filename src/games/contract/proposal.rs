//! The proposal panel: whose turn it is, the issues, the scores, and the ways to answer.

use counteroffer_engine::Game;
use counteroffer_engine::Millis;
use counteroffer_engine::contract::{Action, Contract, Event, Package, View};
use leptos::prelude::*;

use super::issues::Issues;
use super::offer_path::OfferPath;
use super::state::ScreenState;
use super::words;
use crate::games::walk_away::WalkAway;
use crate::widgets::{Button, Countdown, Figure, latest_words};

/// The clock turns red this long before the end.
const WARNING: Millis = 60_000;

#[component]
pub fn ProposalPanel(state: ScreenState) -> impl IntoView {
    let (no_deal, notation) = (state.no_deal(), state.notation);
    let worth = move |package: Option<Package>| package.map(|package| state.worth(package));
    let theirs = Signal::derive(move || worth(state.their_offer.get()));
    let own = Signal::derive(move || worth(state.own_package()));
    let own_label = if state.act.is_some() { t!("your-draft") } else { t!("table-yours") };
    let clock = |deadline| view! { <Countdown deadline now=state.now warning=WARNING /> };
    view! {
        <section class="card terms" aria-label=t!("proposal")>
            <Heading state />
            <LatestWords state />
            <Issues state />
            <OfferPath state />
        </section>
        <section class="card decision" aria-label=t!("decision")>
            <div class="figures">
                {state.sheet.read_value().time_limit.map(clock)}
                <Figure label=t!("no-deal") points=Some(no_deal) notation />
                <Figure label=t!("their-offer", name = state.name()) points=theirs against=no_deal class="them" notation />
                <Figure label=own_label points=own against=no_deal class="you" notation />
            </div>
            <p class="unseen" aria-live="polite">
                {move || own.get().map(|points| t!("draft-worth", points = notation.points(points)))}
            </p>
            {state.act.map(|_| view! { <Answers state /> })}
        </section>
    }
}

#[component]
fn Heading(state: ScreenState) -> impl IntoView {
    let turn = Memo::new(move |_| {
        state.view.with(|view| match view.turn() {
            None => t!("game-over"),
            Some(seat) if seat != state.me => t!("their-turn", name = state.name()),
            Some(_) if view.offers_left() == 0 => t!("accept-or-walk"),
            Some(_) if view.offers_left() <= 2 => t!("your-last-offer"),
            Some(_) => t!("your-turn"),
        })
    });
    let round = move || state.view.with(|view| t!("contract-round", number = view.round(), count = view.sheet.rounds));
    let has_offer = Signal::derive(move || state.their_offer.get().is_some());
    let copy = move || state.their_offer.get_untracked().into_iter().for_each(|package| state.show(package));
    let copy_button = |_| {
        view! { <Button class="pill" enabled=has_offer on_press=copy>{t!("copy-their-offer")}</Button> }
    };
    view! {
        <div class="card-head">
            <div class="turn"><h2 aria-live="polite">{turn}</h2><span class="soft">{round}</span></div>
            <span class="soft key">{t!("marks-explained", name = state.name())}</span>
            {state.act.map(copy_button)}
        </div>
    }
}

/// The chat has the same words, but on a small screen it is out of sight.
#[component]
fn LatestWords(state: ScreenState) -> impl IntoView {
    let latest = Memo::new(move |_| {
        let view = state.view.read();
        let is_own_offer = |by, action: &Action| by == state.me && !Contract::is_aside(action);
        let actions = view.history.iter().enumerate().filter_map(|(place, event)| match event {
            Event::Acted { by, action } => Some((place, *by, action)),
            _ => None,
        });
        let own_offer = actions.clone().rfind(|&(_, by, action)| is_own_offer(by, action)).map(|(place, ..)| place);
        let is_spoken = |action: &Action| Contract::is_aside(action) && !matches!(action, Action::Mood { .. });
        let spoken =
            actions.rev().find(|&(place, by, action)| Some(place) >= own_offer && by != state.me && is_spoken(action));
        let voiced = state.voice.said_since(spoken.map(|(place, ..)| place).or(own_offer));
        voiced.or_else(|| Some(words::sentence(spoken?.2, &view.sheet)))
    });
    let may_reply = Memo::new(move |_| state.may_chat() && state.view.with(View::open_question).is_some());
    let reply =
        move || view! { <Button class="pill" on_press=move || state.is_telling.set(true)>{t!("reply")}</Button> };
    view! {
        <div class="latest" hidden=move || latest.with(Option::is_none)>
            {latest_words(state.name(), latest.into_any())}
            {move || may_reply.get().then(reply)}
        </div>
    }
}

#[component]
fn Answers(state: ScreenState) -> impl IntoView {
    let is_my_turn = Signal::derive(move || state.view.with(View::is_my_turn));
    let may_accept = Signal::derive(move || state.view.with(View::acceptable).is_some());
    let may_send = Signal::derive(move || state.view.with(View::may_offer) && state.mistyped.read().is_empty());
    let accept = move || {
        if let Some(offer) = state.view.with_untracked(View::acceptable) {
            state.submit(Action::Accept { offer: offer.number });
        }
    };
    let send = move || state.submit(Action::Offer { package: state.draft.get_untracked() });
    view! {
        <div class="answers">
            <WalkAway
                enabled=is_my_turn
                points=Some(state.no_deal())
                notation=state.notation
                on_confirm=move || state.submit(Action::Withdraw)
            />
            <Button enabled=may_accept on_press=accept>{t!("accept")}</Button>
            <Button class="primary send" enabled=may_send on_press=send>{t!("send-offer")}</Button>
        </div>
    }
}
