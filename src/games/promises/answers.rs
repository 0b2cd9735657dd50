//! The buttons: those of the task at hand, and the shortcuts.

use counteroffer_engine::promises::{Action, Deal, Offer, View};
use counteroffer_engine::trails::Chips;
use leptos::prelude::*;

use super::autoplay::{self, Autoplay};
use super::state::{ScreenState, Task};
use crate::widgets::{Button, Dialog, focus_if_lost};

#[component]
pub fn Answers(state: ScreenState) -> impl IntoView {
    state.act?;
    let autoplay = autoplay::engage(state);
    let is_flying = Memo::new(move |_| match (autoplay.get(), state.task.get()) {
        (Some(Autoplay::Finish), _) => true,
        (autoplay, task) => autoplay.is_some() && !matches!(task, Task::Answer(_)),
    });
    let buttons = move || {
        let task = if is_flying.get() { None } else { Some(state.task.get()) };
        let is_countering = state.is_countering.get();
        focus_if_lost(".answers .primary");
        untrack(|| match task {
            None => view! {
                <span />
                <Button class="primary" on_press=move || autoplay.set(None)>
                    {t!("stop")}
                </Button>
            }
            .into_any(),
            Some(Task::Propose) => propose(state),
            Some(Task::Answer(offer)) if is_countering => counter(state, offer),
            Some(Task::Answer(offer)) => answer(state, offer),
            Some(Task::Send) => send(state),
            Some(Task::Move) => step(state),
            Some(Task::Wait(_) | Task::Over) => view! {
                <span />
                <Button class="primary" enabled=false on_press=|| ()>
                    {t!("waiting")}
                </Button>
            }
            .into_any(),
        })
    };
    Some(view! {
        <section class="card decision" aria-label=t!("decision")>
            <div class="answers">{buttons}</div>
            <Shortcuts state autoplay />
        </section>
    })
}

fn has_terms(state: ScreenState) -> bool {
    !(state.give.get() + state.get.get()).is_empty()
}

fn propose(state: ScreenState) -> AnyView {
    let may_send = Signal::derive(move || {
        has_terms(state) && state.view.with(|view| view.approachable().any(|seat| seat == state.chosen.get()))
    });
    view! {
        <Button on_press=move || state.submit(Action::Done)>{t!("done-talking")}</Button>
        <Button class="primary send" enabled=may_send on_press=move || state.submit(untrack(|| state.draft()).offer())>
            {t!("send-offer")}
        </Button>
    }
    .into_any()
}

fn answer(state: ScreenState, offer: Offer) -> AnyView {
    let (Deal { give, get, .. }, to, offer) = (Deal::of(offer, state.me), offer.by, offer.number);
    let may_counter = state.view.with(View::may_counter);
    let begin_counter = move || {
        state.set_draft(give, get);
        state.is_countering.set(true);
    };
    view! {
        <Button on_press=move || state.submit(Action::Reject { to, offer })>{t!("reject")}</Button>
        {may_counter
            .then(|| {
                view! {
                    <Button class="quiet" on_press=move || state.submit(Action::Ignore { to, offer })>
                        {t!("ignore")}
                    </Button>
                    <Button class="quiet" on_press=begin_counter>
                        {t!("counter")}
                    </Button>
                }
            })}
        <Button class="primary" on_press=move || state.submit(Action::Accept { to, offer })>
            {t!("accept")}
        </Button>
    }
    .into_any()
}

fn counter(state: ScreenState, Offer { by: to, number: offer, .. }: Offer) -> AnyView {
    let send = move || {
        state.submit(Action::Counter { to, offer, give: state.give.get_untracked(), get: state.get.get_untracked() })
    };
    view! {
        <Button on_press=move || state.is_countering.set(false)>{t!("back")}</Button>
        <Button class="primary" enabled=Signal::derive(move || has_terms(state)) on_press=send>
            {t!("send-counter")}
        </Button>
    }
    .into_any()
}

fn send(state: ScreenState) -> AnyView {
    let promised = state.view.with(View::promised_parcels);
    let nothing = vec![Chips::NONE; promised.len()];
    let is_empty = Memo::new(move |_| state.all_parcels().iter().all(|chips| chips.is_empty()));
    let owes = promised != nothing;
    let toggle = move || state.set_parcels(if is_empty.get_untracked() { &promised } else { &nothing });
    view! {
        {if owes {
            view! {
                <Button on_press=toggle>
                    {move || if is_empty.get() { t!("as-promised") } else { t!("keep-all") }}
                </Button>
            }
                .into_any()
        } else {
            view! { <span /> }.into_any()
        }}
        <Button
            class="primary send"
            on_press=move || {
                state
                    .submit(Action::Send {
                        chips: untrack(|| state.all_parcels()),
                    })
            }
        >
            {move || if is_empty.get() { t!("send-nothing") } else { t!("send-chips") }}
        </Button>
    }
    .into_any()
}

fn step(state: ScreenState) -> AnyView {
    let pass = move || state.submit(Action::Pass);
    let label = if state.view.with(View::is_last_pass) { t!("pass-for-good") } else { t!("pass") };
    match state.view.with(|view| view.planned_step(view.hand())) {
        Some(square) => view! {
            <Button on_press=pass>{label}</Button>
            <Button class="primary send" on_press=move || state.submit(Action::Step { square })>
                {t!("step-to", square = square.to_string())}
            </Button>
        }
        .into_any(),
        None => view! {
            <span />
            <Button class="primary send" on_press=pass>
                {label}
            </Button>
        }
        .into_any(),
    }
}

#[component]
fn Shortcuts(state: ScreenState, autoplay: RwSignal<Option<Autoplay>>) -> impl IntoView {
    let is_routine = Memo::new(move |_| match state.task.get() {
        _ if autoplay.get().is_some() => false,
        Task::Propose | Task::Move => true,
        Task::Send => state.view.with(|view| view.deals.is_empty()),
        _ => false,
    });
    let next_step = Memo::new(move |_| state.view.with(|view| view.planned_step(view.hand())));
    let consequence = move || {
        state.view.with(|view| match next_step.get() {
            _ if view.setup.is_stopped(view.piece()) => None,
            _ if !view.deals.is_empty() && state.task.get() != Task::Move => None,
            Some(square) => Some(t!("next-round-steps", square = square.to_string())),
            None if !view.is_last_pass() => Some(t!("next-round-passes")),
            None => Some(if view.is_duel() { t!("next-round-ends") } else { t!("next-round-freezes") }),
        })
    };
    let is_asking = RwSignal::new(false);
    let finish = move || {
        is_asking.set(false);
        autoplay.set(Some(Autoplay::Finish));
    };
    let walk = state.allowed.path_finder.then(|| {
        let enabled = Signal::derive(move || is_routine.get() && state.view.with(View::best_step).is_some());
        let walk_the_path = move || autoplay.set(Some(Autoplay::Path));
        view! {
            <Button class="walk" enabled on_press=walk_the_path>
                {t!("walk-my-path")}
            </Button>
        }
    });
    view! {
        <div class="shortcuts" role="group" aria-label=t!("shortcuts")>
            <Button
                class="next-round"
                enabled=is_routine
                on_press=move || autoplay.set(Some(Autoplay::Round(state.view.with_untracked(|view| view.round))))
            >
                {t!("next-round")}
                " "
                <small>{consequence}</small>
            </Button>
            {walk}
            <Button
                enabled=Signal::derive(move || autoplay.get() != Some(Autoplay::Finish))
                on_press=move || is_asking.set(true)
            >
                {t!("finish-game")}
            </Button>
        </div>
        <Dialog title=t!("finish-title") open=is_asking>
            <p>{t!("finish-warning")}</p>
            <div class="buttons">
                <Button on_press=move || is_asking.set(false)>{t!("not-yet")}</Button>
                <Button class="primary" on_press=finish>
                    {t!("finish-confirm")}
                </Button>
            </div>
        </Dialog>
    }
}
