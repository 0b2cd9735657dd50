//! The panel for the task at hand: an offer to make or answer, chips to send, or what was delivered.

use counteroffer_engine::Seat;
use counteroffer_engine::promises::{Deal, Event, MOST_PROMISED, Offer, View};
use counteroffer_engine::trails::{COLORS, Chips};
use leptos::prelude::*;

use super::conversation::{PartnerTabs, news_in_words};
use super::ledger::ReceiptLines;
use super::state::{ScreenState, Task};
use crate::widgets::{Button, ChipCounter, ChipRow, Figure, bring_into_view};
use crate::wording::illustrated;

#[component]
pub fn Panel(state: ScreenState) -> impl IntoView {
    let body = move || match state.task.get() {
        Task::Answer(offer) => view! { <TheirOffer state offer /> }.into_any(),
        Task::Propose if state.act.is_some() => view! { <Draft state /> }.into_any(),
        Task::Send if state.act.is_some() => view! { <Parcels state /> }.into_any(),
        _ => view! { <RoundSoFar state /> }.into_any(),
    };
    // A phone shows the board or the panel, whichever the task is about.
    Effect::new(move || {
        let task = state.task.get();
        state.is_countering.track();
        let is_busy = state.view.with_untracked(|view| !view.deals.is_empty() || !view.approached.is_empty());
        let selector = match task {
            Task::Wait(_) | Task::Over => return,
            Task::Move => ".trail",
            Task::Send | Task::Propose if !is_busy => ".trail",
            _ => ".errand",
        };
        request_animation_frame(move || {
            if let (Some(_), Ok(Some(card))) = (state.act, document().query_selector(selector)) {
                bring_into_view(&card);
            }
        });
    });
    let news = Memo::new(move |_| state.view.with(latest_news));
    view! {
        <section class="card errand" aria-label=t!("proposal")>
            {(state.partners.with_value(Vec::len) > 1).then(|| view! { <PartnerTabs state /> })}
            <p class="news" role="status">
                {move || news.get().and_then(|event| news_in_words(state, &event))}
            </p>
            {body}
        </section>
    }
}

/// The last answer, warning or timeout that the player heard, unless it has acted since.
fn latest_news(view: &View) -> Option<Event> {
    let mut talk = view.history.iter().rev().take_while(|event| **event != Event::Sealed);
    let is_news = |event: &&Event| match **event {
        Event::Offered(offer) => offer.by == view.seat,
        Event::Answered { .. } | Event::TimedOut { .. } => true,
        Event::Accused { to, .. } => to == view.seat,
        _ => false,
    };
    talk.find(is_news).cloned()
}

fn unpromised(view: &View) -> Chips {
    view.hand().without(view.deals.iter().map(|deal| deal.give).sum())
}

pub fn terms(id: &str, name: String, Deal { give, get, .. }: Deal) -> AnyView {
    let row = |chips| view! { <ChipRow chips /> }.into_any();
    illustrated(id, vec![("name", name.into_any()), ("give", row(give)), ("get", row(get))])
}

/// What a deal would do to the player's best score.
#[component]
fn OfferWorth(state: ScreenState, #[prop(into)] deal: Signal<Deal>) -> impl IntoView {
    let hand = state.expected_hand();
    let worth = move |chips: Chips| state.view.with_untracked(|view| view.worth(chips));
    let without = worth(hand);
    let label =
        if state.view.with_untracked(|view| view.deals.is_empty()) { t!("no-deal") } else { t!("other-deals-alone") };
    view! {
        <div class="figures">
            <Figure label points=Some(without) />
            <Figure
                label=t!("if-both-pay")
                points=Signal::derive(move || Some(worth(deal.get().kept(hand))))
                against=without
                class="you"
            />
            <Figure
                label=t!("if-only-you-pay")
                points=Signal::derive(move || Some(worth(hand.without(deal.get().give))))
                against=without
                class="them"
            />
        </div>
        <p class="unseen" aria-live="polite">
            {move || t!("draft-worth-if-paid", points = worth(deal.get().kept(hand)))}
        </p>
    }
}

#[component]
fn TheirOffer(state: ScreenState, offer: Offer) -> impl IntoView {
    let deal = Deal::of(offer, state.me);
    let lacking = deal.give.without(state.view.with_untracked(unpromised));
    let name = state.name(offer.by);
    view! {
        <div class="their-offer standing" role="group" aria-label=t!("on-the-table")>
            <div>
                <p class="soft">
                    {t!(if offer.give.is_empty() { "their-request" } else { "their-offer" }, name = &name)}
                </p>
                <p>{terms("you-give-and-get", name, deal)}</p>
                {(!lacking.is_empty())
                    .then(|| {
                        view! {
                            <p class="soft">
                                {illustrated(
                                    "you-do-not-have",
                                    vec![("chips", view! { <ChipRow chips=lacking /> }.into_any())],
                                )}
                            </p>
                        }
                    })}
            </div>
        </div>
        {move || {
            if state.is_countering.get() {
                view! { <Draft state /> }.into_any()
            } else {
                view! { <OfferWorth state deal /> }.into_any()
            }
        }}
    }
}

#[component]
fn Draft(state: ScreenState) -> impl IntoView {
    let most = Chips([MOST_PROMISED; COLORS]);
    let my_need = state.view.with_untracked(|view| view.needs(state.me, untrack(|| state.expected_hand())).need);
    let their_need = state.view.with_untracked(|view| {
        view.partners().find_map(|seat| Some((seat, view.needs(seat, view.hands[seat.index()]?).need)))
    });
    let name = move || state.name(state.draft().partner);
    let is_open = Memo::new(move |_| {
        state.is_countering.get() || state.view.with(|view| view.approachable().any(|seat| seat == state.chosen.get()))
    });
    let lacking = move || {
        let chips = state.give.get().without(state.view.with(unpromised));
        (!chips.is_empty())
            .then(|| illustrated("you-do-not-have", vec![("chips", view! { <ChipRow chips /> }.into_any())]))
    };
    view! {
        <div class="side get">
            <div>
                <h3>{t!("you-would-get")}</h3>
                {(state.allowed.path_finder && !my_need.is_empty())
                    .then(|| {
                        view! {
                            <Button class="pill ask-for-need" attr:data-control="ask-for-need" on_press=move || state.get.set(my_need.common(most))>
                                {t!("what-i-lack")}
                            </Button>
                        }
                    })}
            </div>
            <ChipCounter chips=state.get most name=t!("you-would-get") />
        </div>
        <div class="side give">
            <div>
                <h3>{t!("you-would-give")}</h3>
                {their_need
                    .filter(|(_, need)| state.allowed.path_finder && !need.is_empty())
                    .map(|(seat, need)| {
                        view! {
                            <Button class="pill offer-their-need" attr:data-control="offer-their-need" on_press=move || state.give.set(need.common(most))>
                                {t!("what-they-lack", name = state.name(seat))}
                            </Button>
                        }
                    })}
            </div>
            <ChipCounter chips=state.give most name=t!("you-would-give") />
        </div>
        <p class="soft remark" aria-live="polite">
            {move || {
                if is_open.get() { lacking().into_any() } else { t!("already-approached", name = name()).into_any() }
            }}
        </p>
        {untrack(|| view! { <OfferWorth state deal=Memo::new(move |_| state.draft()) /> })}
    }
}

#[component]
fn Parcels(state: ScreenState) -> impl IntoView {
    let view = StoredValue::new(state.view.get_untracked());
    let (hand, promised) = view.with_value(|view| (view.hand(), view.deals.iter().map(|deal| deal.get).sum::<Chips>()));
    let kept = Memo::new(move |_| hand.without(state.all_parcels().into_iter().sum()));
    let worth = move |chips: Chips| view.with_value(|view| view.worth(chips));
    let steppers = move || {
        let seat = state.chosen.get();
        let parcel = state.parcel(state.chosen.get());
        let name = t!("send-to", name = state.name(seat));
        view! {
            <div class="side give">
                <div>
                    <h3>{name.clone()}</h3>
                </div>
                <ChipCounter chips=parcel most=Signal::derive(move || kept.get() + parcel.get()) name />
            </div>
        }
    };
    let line = move |seat: Seat| {
        let deal = view.with_value(|view| view.deal_with(seat));
        let chips = state.parcel(seat).get();
        let is_short = deal.is_some_and(|deal| !chips.covers(deal.give));
        (deal.is_some() || !chips.is_empty()).then(|| view! {
            <li>
                {deal.map(|deal| view! { <p class="soft">{terms("deal-with", state.name(seat), deal)}</p> })}
                <p>
                    {illustrated(
                        "you-will-send",
                        vec![("name", state.name(seat).into_any()), ("chips", view! { <ChipRow chips /> }.into_any())],
                    )}" " {is_short.then(|| view! { <span class="badge false-claim">{t!("breaks-promise")}</span> })}
                </p>
            </li>
        })
    };
    let has_promises = !promised.is_empty();
    view! {
        <ul class="slips" aria-live="polite">
            {move || view.with_value(View::partners).filter_map(line).collect_view()}
        </ul>
        {steppers}
        <div class="figures">
            <Figure label=t!("no-deal") points=Some(worth(hand)) />
            {has_promises
                .then(|| {
                    view! {
                        <Figure
                            label=t!("if-they-pay")
                            points=Signal::derive(move || Some(worth(kept.get() + promised)))
                            against=worth(hand)
                            class="you"
                        />
                    }
                })}
            <Figure
                label=if has_promises { t!("if-only-you-pay") } else { t!("after-sending") }
                points=Signal::derive(move || Some(worth(kept.get())))
                against=worth(hand)
                class="them"
            />
        </div>
    }
}

/// The deals of this round, and once chips have changed hands, promised against delivered.
#[component]
fn RoundSoFar(state: ScreenState) -> impl IntoView {
    let progress = Memo::new(move |_| {
        state.view.with(|view| {
            let receipts = Vec::from_iter(view.receipts().filter(|receipt| receipt.round == view.round));
            (if receipts.is_empty() { view.deals.clone() } else { Vec::new() }, receipts, view.pending)
        })
    });
    let slips = move || {
        let (deals, receipts, pending) = progress.get();
        let is_blank = deals.is_empty() && receipts.is_empty() && pending.is_none();
        view! {
            {is_blank.then(|| view! { <li class="soft">{t!("nothing-this-round")}</li> })}
            {deals
                .into_iter()
                .map(|deal| view! { <li>{terms("deal-with", state.name(deal.partner), deal)}</li> })
                .collect_view()}
            {pending
                .map(|offer| {
                    view! { <li>{terms("your-offer-to", state.name(offer.to), Deal::of(offer, state.me))}</li> }
                })}
            {receipts
                .into_iter()
                .map(|receipt| {
                    view! {
                        <li>
                            <ReceiptLines partner=state.name(receipt.partner) receipt />
                        </li>
                    }
                })
                .collect_view()}
        }
    };
    view! {
        <ul class="slips" aria-label=t!("this-round")>
            {slips}
        </ul>
    }
}
