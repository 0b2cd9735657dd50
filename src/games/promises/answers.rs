//! The buttons: those of the task at hand, and the shortcuts.

use counteroffer_engine::promises::{Action, Deal, Offer, View};
use counteroffer_engine::trails::Chips;
use leptos::prelude::*;

use super::desk::{Desk, Task};
use super::pilot::{self, Pilot};
use crate::widgets::{Button, Dialog, rescue_focus};

#[component]
pub fn Answers(desk: Desk) -> impl IntoView {
    desk.act?;
    let pilot = pilot::engage(desk);
    let is_flying = Memo::new(move |_| match (pilot.get(), desk.task.get()) {
        (Some(Pilot::Finish), _) => true,
        (pilot, task) => pilot.is_some() && !matches!(task, Task::Answer(_)),
    });
    let buttons = move || {
        let task = if is_flying.get() { None } else { Some(desk.task.get()) };
        let is_countering = desk.is_countering.get();
        rescue_focus(".answers .primary");
        untrack(|| match task {
            None => view! { <span /><Button class="primary" on_press=move || pilot.set(None)>{t!("stop")}</Button> }
                .into_any(),
            Some(Task::Propose) => propose(desk),
            Some(Task::Answer(offer)) if is_countering => counter(desk, offer),
            Some(Task::Answer(offer)) => answer(desk, offer),
            Some(Task::Send) => send(desk),
            Some(Task::Move) => step(desk),
            Some(Task::Wait(_) | Task::Over) => {
                view! { <span /><Button class="primary" enabled=false on_press=|| ()>{t!("waiting")}</Button> }
                    .into_any()
            }
        })
    };
    Some(view! {
        <section class="card decision" aria-label=t!("decision")>
            <div class="answers">{buttons}</div>
            <Shortcuts desk pilot />
        </section>
    })
}

fn has_terms(desk: Desk) -> bool {
    !(desk.give.get() + desk.get.get()).is_empty()
}

fn propose(desk: Desk) -> AnyView {
    let may_send = Signal::derive(move || {
        has_terms(desk) && desk.view.with(|view| view.approachable().any(|seat| seat == desk.chosen.get()))
    });
    view! {
        <Button on_press=move || desk.submit(Action::Done)>{t!("done-talking")}</Button>
        <Button class="primary send" enabled=may_send on_press=move || desk.submit(untrack(|| desk.draft()).offer())>{t!("send-offer")}</Button>
    }
    .into_any()
}

fn answer(desk: Desk, offer: Offer) -> AnyView {
    let (Deal { give, get, .. }, to, offer) = (Deal::of(offer, desk.me), offer.by, offer.number);
    let may_counter = desk.view.with(View::may_counter);
    let begin_counter = move || {
        desk.set_draft(give, get);
        desk.is_countering.set(true);
    };
    view! {
        <Button on_press=move || desk.submit(Action::Reject { to, offer })>{t!("reject")}</Button>
        {may_counter.then(|| view! {
            <Button class="quiet" on_press=move || desk.submit(Action::Ignore { to, offer })>{t!("ignore")}</Button>
            <Button class="quiet" on_press=begin_counter>{t!("counter")}</Button>
        })}
        <Button class="primary" on_press=move || desk.submit(Action::Accept { to, offer })>{t!("accept")}</Button>
    }
    .into_any()
}

fn counter(desk: Desk, Offer { by: to, number: offer, .. }: Offer) -> AnyView {
    let send = move || {
        desk.submit(Action::Counter { to, offer, give: desk.give.get_untracked(), get: desk.get.get_untracked() })
    };
    view! {
        <Button on_press=move || desk.is_countering.set(false)>{t!("back")}</Button>
        <Button class="primary" enabled=Signal::derive(move || has_terms(desk)) on_press=send>{t!("send-counter")}</Button>
    }
    .into_any()
}

fn send(desk: Desk) -> AnyView {
    let promised = desk.view.with(View::promised_parcels);
    let nothing = vec![Chips::NONE; promised.len()];
    let is_empty = Memo::new(move |_| desk.all_parcels().iter().all(|chips| chips.is_empty()));
    let owes = promised != nothing;
    let toggle = move || desk.set_parcels(if is_empty.get_untracked() { &promised } else { &nothing });
    view! {
        {if owes {
            view! { <Button on_press=toggle>{move || if is_empty.get() { t!("as-promised") } else { t!("keep-all") }}</Button> }.into_any()
        } else {
            view! { <span /> }.into_any()
        }}
        <Button class="primary send" on_press=move || desk.submit(Action::Send { chips: untrack(|| desk.all_parcels()) })>
            {move || if is_empty.get() { t!("send-nothing") } else { t!("send-chips") }}
        </Button>
    }
    .into_any()
}

fn step(desk: Desk) -> AnyView {
    let pass = move || desk.submit(Action::Pass);
    let label = if desk.view.with(View::is_last_pass) { t!("pass-for-good") } else { t!("pass") };
    match desk.view.with(|view| view.planned_step(view.hand())) {
        Some(square) => view! {
            <Button on_press=pass>{label}</Button>
            <Button class="primary send" on_press=move || desk.submit(Action::Step { square })>{t!("step-to", square = square.to_string())}</Button>
        }
        .into_any(),
        None => view! { <span /><Button class="primary send" on_press=pass>{label}</Button> }.into_any(),
    }
}

#[component]
fn Shortcuts(desk: Desk, pilot: RwSignal<Option<Pilot>>) -> impl IntoView {
    let is_routine = Memo::new(move |_| match desk.task.get() {
        _ if pilot.get().is_some() => false,
        Task::Propose | Task::Move => true,
        Task::Send => desk.view.with(|view| view.deals.is_empty()),
        _ => false,
    });
    let next_step = Memo::new(move |_| desk.view.with(|view| view.planned_step(view.hand())));
    let consequence = move || {
        desk.view.with(|view| match next_step.get() {
            _ if view.setup.is_stopped(view.piece()) => None,
            _ if !view.deals.is_empty() && desk.task.get() != Task::Move => None,
            Some(square) => Some(t!("next-round-steps", square = square.to_string())),
            None if !view.is_last_pass() => Some(t!("next-round-passes")),
            None => Some(if view.is_duel() { t!("next-round-ends") } else { t!("next-round-freezes") }),
        })
    };
    let is_asking = RwSignal::new(false);
    let finish = move || {
        is_asking.set(false);
        pilot.set(Some(Pilot::Finish));
    };
    view! {
        <div class="shortcuts" role="group" aria-label=t!("shortcuts")>
            <Button class="next-round" enabled=is_routine on_press=move || pilot.set(Some(Pilot::Round(desk.view.with_untracked(|view| view.round))))>
                {t!("next-round")}" "<small>{consequence}</small>
            </Button>
            <Button class="walk" enabled=Signal::derive(move || is_routine.get() && desk.view.with(View::best_step).is_some()) on_press=move || pilot.set(Some(Pilot::Path))>{t!("walk-my-path")}</Button>
            <Button enabled=Signal::derive(move || pilot.get() != Some(Pilot::Finish)) on_press=move || is_asking.set(true)>{t!("finish-game")}</Button>
        </div>
        <Dialog title=t!("finish-title") open=is_asking>
            <p>{t!("finish-warning")}</p>
            <div class="buttons">
                <Button on_press=move || is_asking.set(false)>{t!("not-yet")}</Button>
                <Button class="primary" on_press=finish>{t!("finish-confirm")}</Button>
            </div>
        </Dialog>
    }
}
