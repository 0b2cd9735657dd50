//! The proposal panel: their offer, the trays, the goal message, and the three ways to answer.

use std::iter::successors;

use counteroffer_engine::Millis;
use counteroffer_engine::hidden_goals::{Action, Event, Offer, View};
use counteroffer_engine::trails::Square;
use leptos::html;
use leptos::prelude::*;

use super::finder::GoalList;
use super::state::ScreenState;
use crate::games::walk_away::WalkAway;
use crate::widgets::{Button, Countdown, Figure, Side, Trade, Trays, bring_into_view};
use crate::wording;

/// The player is warned when no more offers than this can be made.
const FEW_OFFERS: u16 = 5;
const HURRY: Millis = 10_000;

#[component]
pub fn ProposalPanel(state: ScreenState) -> impl IntoView {
    let name = state.name();
    let no_deal = state.worth(state.starting_chips(Side::You));
    let their_worth = Signal::derive(move || {
        state.their_offer.get().map(|offer| state.worth(state.share(Side::You, offer.by, offer.keep)))
    });
    let draft_worth = Signal::derive(move || Some(state.worth(state.draft.get())));

    let heading = move || match state.view.with(|view| view.turn) {
        Some(seat) if seat == state.seat => t!("your-turn"),
        Some(_) => t!("their-turn", name = state.name()),
        None => t!("game-over"),
    };
    let cost = move || {
        state.view.with(|view| match (view.offers().count() as u16, view.offers_left()) {
            (_, left) if left <= FEW_OFFERS => t!("offers-left", count = left),
            (0, _) => t!("offer-price", cost = view.setup.terms.offer_cost),
            (offers, _) => t!("offers-so-far", count = offers, cost = wording::points(-view.setup.cost_of(offers))),
        })
    };
    let deadline = Memo::new(move |_| state.view.with(|view| view.deadline.filter(|_| view.is_my_turn())));
    let on_move = state.act.map(|_| Callback::new(move |(place, tray)| state.move_chip(place, tray)));

    view! {
        <section class="card proposal" aria-label=t!("proposal")>
            <div class="card-head">
                <h2 aria-live="polite">{heading}</h2>
                <p class="soft">{cost}</p>
            </div>
            <TheirOffer state />
            <Trays partner=name.clone() chips=state.chips on_move />
            {state.act.map(|_| view! { <CallOut state /> })}
            {(state.act.is_some() && state.allowed.goal_messages).then(|| view! { <MessagePicker state /> })}
        </section>
        <section class="card decision" aria-label=t!("decision")>
            <div class="figures">
                <Figure label=t!("no-deal") points=Some(no_deal) />
                <Figure label=t!("their-offer", name = name) points=their_worth against=no_deal class="them" />
                <Figure label=t!("your-draft") points=draft_worth against=no_deal class="you" />
                {move || deadline.get().map(|deadline| view! { <Countdown deadline now=state.now warning=HURRY /> })}
            </div>
            <p class="unseen" aria-live="polite">
                {move || t!("draft-worth", points = draft_worth.get().unwrap_or_default())}
            </p>
            {state.act.map(|_| view! { <Answers state /> })}
        </section>
    }
}

#[component]
fn TheirOffer(state: ScreenState) -> impl IntoView {
    let panel = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if let (Some(_), Some(_), Some(panel)) = (state.their_offer.get(), state.act, panel.get()) {
            // Scrolls to the offer and to as many of the controls below it as fit, unless that would push a warning out of sight.
            request_animation_frame(move || {
                if let Ok(None) = document().query_selector(".warning") {
                    successors(panel.next_element_sibling(), |part| part.next_element_sibling())
                        .for_each(|part| bring_into_view(&part));
                }
                bring_into_view(&panel);
            });
        }
    });
    let terms = move |offer: Offer| {
        let claim =
            offer.message.map(|square| t!("their-offer-with-claim", name = state.name(), square = square.to_string()));
        view! {
            <p class="soft">{claim.unwrap_or_else(|| t!("their-offer", name = state.name()))}</p>
            <p>
                <Trade
                    wording="trade-you"
                    from=state.starting_chips(Side::You)
                    to=state.share(Side::You, offer.by, offer.keep)
                />
            </p>
        }
    };
    let waiting = move || match state.view.with(|view| view.turn) {
        Some(seat) if seat == state.seat => t!("you-open"),
        Some(_) => t!("awaiting-offer", name = state.name()),
        None => t!("no-offer"),
    };
    let with_offer = move |answer: fn(ScreenState, Offer)| {
        move || state.their_offer.get_untracked().into_iter().for_each(|offer| answer(state, offer))
    };
    let has_offer = Signal::derive(move || state.their_offer.get().is_some());
    // The chat has the same words, but on a phone it is out of sight.
    let latest_line = move || {
        let is_own_offer = |event: &Event| matches!(event, Event::Offered(offer) if offer.by == state.seat);
        let line = state.voice.said_since(state.view.read().history.iter().rposition(is_own_offer))?;
        Some(view! { <q class="latest-line" aria-hidden="true">{line}</q> })
    };

    view! {
        <div class="their-offer" class:standing=has_offer role="group" aria-label=t!("on-the-table") node_ref=panel>
            <div>
                {latest_line}
                {move || match state.their_offer.get() {
                    Some(offer) => terms(offer).into_any(),
                    None => view! { <p class="soft">{waiting}</p> }.into_any(),
                }}
            </div>
            {state
                .act
                .map(|_| {
                    view! {
                        <Button
                            class="quiet"
                            name=t!("edit-offer-name")
                            enabled=has_offer
                            on_press=with_offer(|state, offer| {
                                state.set_draft(state.share(Side::You, offer.by, offer.keep))
                            })
                        >
                            {t!("edit-offer")}
                        </Button>
                        <Button
                            enabled=has_offer
                            on_press=with_offer(|state, offer| {
                                state
                                    .submit(Action::Accept {
                                        offer: offer.number,
                                    })
                            })
                        >
                            {t!("accept")}
                        </Button>
                    }
                })}
        </div>
    }
}

#[component]
fn CallOut(state: ScreenState) -> impl IntoView {
    let terms = state.setup.with_value(|setup| setup.terms);
    let claim = Memo::new(move |_| state.view.with(View::claim_to_call_out));
    move || {
        let label = t!(
            "call-out",
            square = claim.get()?.to_string(),
            reward = terms.call_out_reward,
            penalty = terms.call_out_penalty
        );
        Some(view! {
            <Button class="pill" on_press=move || state.submit(Action::CallOut)>
                {label}
            </Button>
        })
    }
}

#[component]
fn MessagePicker(state: ScreenState) -> impl IntoView {
    let list = NodeRef::<html::Select>::new();
    Effect::watch(
        move || state.is_picking_message.get(),
        move |&is_picking, was_picking, _| {
            if !is_picking
                && was_picking == Some(&true)
                && let Some(list) = list.get_untracked()
            {
                let _ = list.focus();
            }
        },
        false,
    );
    let label = move |square: Square| {
        if square == state.goal { t!("true-goal-entry", square = square.to_string()) } else { square.to_string() }
    };
    let hint = move || match state.message.get() {
        _ if state.is_picking_message.get() => t!("message-picking"),
        None => t!("message-hint"),
        Some(square) if square == state.goal => t!("message-true"),
        Some(_) => t!("message-false", square = state.goal.to_string()),
    };
    let prompt = match state.setup.with_value(|setup| setup.terms.message_cost) {
        0 => t!("message-prompt", name = state.name()),
        cost => t!("message-prompt-at-a-cost", name = state.name(), cost = cost),
    };
    view! {
        <div class="message-picker">
            <div>
                <p>{prompt.clone()}</p>
                <p class="soft" aria-live="polite">
                    {hint}
                </p>
            </div>
            <GoalList
                name=prompt.clone()
                chosen=state.message.into()
                on_choose=Callback::new(move |message| state.message.set(message))
                label
                none=t!("say-nothing")
                node_ref=list
            />
            <button
                type="button"
                class="button pick"
                aria-label=t!("pick-on-board")
                title=t!("pick-on-board")
                aria-pressed=move || state.is_picking_message.get().to_string()
                on:click=move |_| state.is_picking_message.update(|picking| *picking = !*picking)
            >
                <svg viewBox="0 0 16 16" aria-hidden="true">
                    <circle cx="8" cy="8" r="4.5" />
                    <path d="M8 .5v4M8 11.5v4M.5 8h4M11.5 8h4" />
                </svg>
            </button>
        </div>
    }
}

#[component]
fn Answers(state: ScreenState) -> impl IntoView {
    let start = state.starting_chips(Side::You);
    // An offer past the limit would never arrive, and would only cost points.
    let may_offer = Signal::derive(move || state.is_my_turn.get() && state.view.with(View::offers_left) > 0);
    view! {
        <div class="answers">
            <WalkAway
                enabled=state.is_my_turn
                points=Signal::derive(move || state.view.with(View::score_without_a_deal))
                on_confirm=move || state.submit(Action::Withdraw)
            />
            <Button class="quiet" on_press=move || state.set_draft(start)>
                {t!("reset")}
            </Button>
            <Button class="primary send" enabled=may_offer on_press=move || state.send_offer()>
                {t!("send-offer")}
            </Button>
        </div>
    }
}
