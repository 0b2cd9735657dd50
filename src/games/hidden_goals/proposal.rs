//! The proposal panel: their offer, the trays, the goal message, and the three ways to answer.

use std::iter::successors;

use counteroffer_engine::hidden_goals::{Action, Offer, View};
use counteroffer_engine::trails::Square;
use leptos::html;
use leptos::prelude::*;

use super::desk::Desk;
use super::finder::GoalList;
use crate::widgets::{Button, Figure, Side, Trade, Trays, bring_into_view};
use crate::wording;

/// The player is warned when no more offers than this can be made.
const FEW_OFFERS: u16 = 5;

#[component]
pub fn ProposalPanel(desk: Desk) -> impl IntoView {
    let name = desk.name();
    let no_deal = desk.worth(desk.starting_chips(Side::You));
    let their_worth = Signal::derive(move || {
        desk.their_offer.get().map(|offer| desk.worth(desk.share(Side::You, offer.by, offer.keep)))
    });
    let draft_worth = Signal::derive(move || Some(desk.worth(desk.draft.get())));

    let heading = move || match desk.view.with(|view| view.turn) {
        Some(seat) if seat == desk.seat => t!("your-turn"),
        Some(_) => t!("their-turn", name = desk.name()),
        None => t!("game-over"),
    };
    let cost = move || {
        desk.view.with(|view| match (view.offers().count() as u16, view.offers_left()) {
            (_, left) if left <= FEW_OFFERS => t!("offers-left", count = left),
            (0, _) => t!("offer-price", cost = view.setup.terms.offer_cost),
            (offers, _) => t!("offers-so-far", count = offers, cost = wording::points(-view.setup.cost_of(offers))),
        })
    };
    let on_move = desk.act.map(|_| Callback::new(move |(place, tray)| desk.move_chip(place, tray)));

    view! {
        <section class="card proposal" aria-label=t!("proposal")>
            <div class="card-head">
                <h2 aria-live="polite">{heading}</h2>
                <p class="soft">{cost}</p>
            </div>
            <TheirOffer desk />
            <Trays partner=name.clone() chips=desk.chips on_move />
            {desk.act.map(|_| view! { <CallOut desk /><MessagePicker desk /> })}
        </section>
        <section class="card decision" aria-label=t!("decision")>
            <div class="figures">
                <Figure label=t!("no-deal") points=Some(no_deal) />
                <Figure label=t!("their-offer", name = name) points=their_worth against=no_deal class="them" />
                <Figure label=t!("your-draft") points=draft_worth against=no_deal class="you" />
            </div>
            <p class="unseen" aria-live="polite">{move || t!("draft-worth", points = draft_worth.get().unwrap_or_default())}</p>
            {desk.act.map(|_| view! { <Answers desk /> })}
        </section>
    }
}

#[component]
fn TheirOffer(desk: Desk) -> impl IntoView {
    let panel = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if let (Some(_), Some(_), Some(panel)) = (desk.their_offer.get(), desk.act, panel.get()) {
            // With as much as fits of the means to answer it, unless that would push a warning out of sight.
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
            offer.message.map(|square| t!("their-offer-with-claim", name = desk.name(), square = square.to_string()));
        view! {
            <p class="soft">{claim.unwrap_or_else(|| t!("their-offer", name = desk.name()))}</p>
            <p><Trade wording="trade-you" from=desk.starting_chips(Side::You) to=desk.share(Side::You, offer.by, offer.keep) /></p>
        }
    };
    let waiting = move || match desk.view.with(|view| view.turn) {
        Some(seat) if seat == desk.seat => t!("you-open"),
        Some(_) => t!("awaiting-offer", name = desk.name()),
        None => t!("no-offer"),
    };
    let with_offer = move |answer: fn(Desk, Offer)| {
        move || desk.their_offer.get_untracked().into_iter().for_each(|offer| answer(desk, offer))
    };
    let has_offer = Signal::derive(move || desk.their_offer.get().is_some());

    view! {
        <div class="their-offer" class:standing=has_offer role="group" aria-label=t!("on-the-table") node_ref=panel>
            <div>
                {move || match desk.their_offer.get() {
                    Some(offer) => terms(offer).into_any(),
                    None => view! { <p class="soft">{waiting}</p> }.into_any(),
                }}
            </div>
            {desk.act.map(|_| view! {
                <Button class="quiet" name=t!("edit-offer-name") enabled=has_offer on_press=with_offer(|desk, offer| desk.set_draft(desk.share(Side::You, offer.by, offer.keep)))>
                    {t!("edit-offer")}
                </Button>
                <Button enabled=has_offer on_press=with_offer(|desk, offer| desk.submit(Action::Accept { offer: offer.number }))>{t!("accept")}</Button>
            })}
        </div>
    }
}

#[component]
fn CallOut(desk: Desk) -> impl IntoView {
    let terms = desk.setup.with_value(|setup| setup.terms);
    let claim = Memo::new(move |_| desk.view.with(View::claim_to_call_out));
    move || {
        let label = t!(
            "call-out",
            square = claim.get()?.to_string(),
            reward = terms.call_out_reward,
            penalty = terms.call_out_penalty
        );
        Some(view! { <Button class="pill" on_press=move || desk.submit(Action::CallOut)>{label}</Button> })
    }
}

#[component]
fn MessagePicker(desk: Desk) -> impl IntoView {
    let list = NodeRef::<html::Select>::new();
    Effect::watch(
        move || desk.is_picking_message.get(),
        move |&is_picking, was_picking, _| {
            if let Some(list) = list.get_untracked().filter(|_| !is_picking && was_picking == Some(&true)) {
                let _ = list.focus();
            }
        },
        false,
    );
    let label = move |square: Square| {
        if square == desk.goal { t!("true-goal-entry", square = square.to_string()) } else { square.to_string() }
    };
    let hint = move || match desk.message.get() {
        _ if desk.is_picking_message.get() => t!("message-picking"),
        None => t!("message-hint"),
        Some(square) if square == desk.goal => t!("message-true"),
        Some(_) => t!("message-false", square = desk.goal.to_string()),
    };
    let prompt = match desk.setup.with_value(|setup| setup.terms.message_cost) {
        0 => t!("message-prompt", name = desk.name()),
        cost => t!("message-prompt-at-a-cost", name = desk.name(), cost = cost),
    };
    view! {
        <div class="message-picker">
            <div>
                <p>{prompt.clone()}</p>
                <p class="soft" aria-live="polite">{hint}</p>
            </div>
            <GoalList name=prompt.clone() chosen=desk.message.into() on_choose=Callback::new(move |message| desk.message.set(message)) label none=t!("say-nothing") node_ref=list />
            <button
                type="button"
                class="button pick"
                aria-label=t!("pick-on-board")
                title=t!("pick-on-board")
                aria-pressed=move || desk.is_picking_message.get().to_string()
                on:click=move |_| desk.is_picking_message.update(|picking| *picking = !*picking)
            >
                <svg viewBox="0 0 16 16" aria-hidden="true"><circle cx="8" cy="8" r="4.5" /><path d="M8 .5v4M8 11.5v4M.5 8h4M11.5 8h4" /></svg>
            </button>
        </div>
    }
}

#[component]
fn Answers(desk: Desk) -> impl IntoView {
    let start = desk.starting_chips(Side::You);
    // An offer past the limit would never arrive, and would only cost points.
    let may_offer = Signal::derive(move || desk.is_my_turn.get() && desk.view.with(View::offers_left) > 0);
    view! {
        <div class="answers">
            <Button class="quiet" enabled=desk.is_my_turn on_press=move || desk.submit(Action::Withdraw)>{t!("walk-away")}</Button>
            <Button class="quiet" on_press=move || desk.set_draft(start)>{t!("reset")}</Button>
            <Button class="primary send" enabled=may_offer on_press=move || desk.send_offer()>{t!("send-offer")}</Button>
        </div>
    }
}
