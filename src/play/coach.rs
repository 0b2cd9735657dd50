//! The coach: a hint during a game, and the costliest move after it.

use counteroffer_agents::Reason;
use counteroffer_driver::coach::{Advice, Regret};
use counteroffer_engine::Seat;
use counteroffer_worker::{Request, Response};
use leptos::prelude::*;

use super::LiveSession;
use super::state::State;
use crate::games::Screens;
use crate::widgets::{Button, Dialog};
use crate::wording;

/// Puts a move into words, in the viewer's voice.
fn in_words<G: Screens>(state: &State<G>, view: &G::View, action: &G::Action) -> AnyView {
    let partners = state.partners().unwrap_or_default();
    let name = |seat: Seat| {
        partners.iter().find(|partner| partner.seat == seat).map_or_else(|| t!("you"), |partner| partner.name.clone())
    };
    G::words(view, action, &name)
}

/// An agent's reason, put to the player.
fn as_a_hint(Reason { id, numbers }: Reason) -> String {
    wording::reason(&Reason { id: id.replacen("why", "hint", 1), numbers })
}

#[derive(Clone)]
enum Answer<A> {
    Pending,
    Unavailable,
    Wait,
    Move(Advice<A>),
}

fn hint_request<G: Screens>(state: &State<G>) -> Option<Request<G>> {
    let (driver, seat) = state.viewers_seat()?;
    let notices = state.series.notices(state.device.viewer()).cloned().collect();
    Some(Request::Hint { notices, prompt: driver.hint_prompt(seat)?, allowed: driver.allowed(seat) })
}

fn hindsight_request<G: Screens>(State { series, .. }: &State<G>) -> Option<Request<G>> {
    let plan = series.plan();
    Some(Request::Hindsight {
        records: series.records().cloned().collect(),
        seed: plan.agents_seed,
        allowed: plan.allowed,
    })
}

/// Gives the button for the bar, and its dialog.
pub fn hint<G: Screens>(live: LiveSession<G>) -> (AnyView, AnyView) {
    let is_open = RwSignal::new(false);
    let answer = RwSignal::new(Answer::<G::Action>::Pending);
    let ask = move || {
        answer.set(Answer::Pending);
        is_open.set(true);
        leptos::task::spawn_local(async move {
            let Some(Response::Hinted(advice)) = live.ask_coach(hint_request).await else {
                answer.try_set(Answer::Unavailable);
                return;
            };
            live.note_hint(advice.as_ref().map(|advice| advice.action.clone()));
            answer.try_set(advice.map_or(Answer::Wait, Answer::Move));
        });
    };
    let body = move || match answer.get() {
        Answer::Pending => view! { <p class="soft">{t!("one-moment")}</p> }.into_any(),
        Answer::Unavailable => view! { <p>{t!("hint-unavailable")}</p> }.into_any(),
        Answer::Wait => view! { <p>{t!("hint-wait")}</p> }.into_any(),
        Answer::Move(Advice { action, reason }) => {
            let words = live.view.get_untracked().and_then(|view| live.read(|state| in_words(state, &view, &action)));
            view! { <p class="notice">{words}</p><p>{as_a_hint(reason)}</p> }.into_any()
        }
    };
    let follow = move || {
        is_open.set(false);
        if let Answer::Move(advice) = answer.get_untracked() {
            live.act(advice.action);
        }
    };
    let has_move = Signal::derive(move || answer.with(|answer| matches!(answer, Answer::Move(_))));
    let dialog = view! {
        <Dialog title=t!("hint") open=is_open>
            <div role="status" class="advice">{move || is_open.get().then(body)}</div>
            <div class="buttons">
                <Button on_press=move || is_open.set(false)>{t!("back-to-game")}</Button>
                <Button class="primary" enabled=has_move on_press=follow>{t!("follow-hint")}</Button>
            </div>
        </Dialog>
    };
    (view! { <Button class="quiet" on_press=ask>{t!("hint")}</Button> }.into_any(), dialog.into_any())
}

/// Names the costliest move. It is empty until the coach has played the game again.
pub fn hindsight<G: Screens>(live: LiveSession<G>) -> AnyView {
    let found = RwSignal::new(None);
    if live.read(|state| state.series.plan().allowed.hints && !state.device.is_shared()) == Some(true) {
        leptos::task::spawn_local(async move {
            if let Some(Response::Regretted(regret)) = live.ask_coach(hindsight_request).await {
                found.try_set(Some(regret));
            }
        });
    }
    let lesson = move |Regret { place, better, cost }: Regret<G::Action>| {
        live.read(|state| {
            let (driver, seat) = state.viewers_seat()?;
            let record = driver.record();
            let view = record.replay_to(place).ok()?.view(seat);
            let heading =
                G::when(&view).map_or_else(|| t!("costliest-move"), |when| t!("costliest-move-when", when = when));
            Some(view! {
                <p><strong>{heading}</strong>" "<em>{in_words(state, &view, &record.actions[place].action)}</em></p>
                <p><strong>{t!("better-move")}</strong>" "<em>{in_words(state, &view, &better)}</em></p>
                <p class="soft">{t!("better-by", points = G::notation(&view).variable(cost))}</p>
            })
        })
    };
    let card = move || {
        let body = match found.get()? {
            Some(regret) => lesson(regret).into_any(),
            None => view! { <p class="soft">{t!("no-costly-move")}</p> }.into_any(),
        };
        Some(view! { <div class="hindsight" role="note" aria-label=t!("the-coach")>{body}</div> })
    };
    card.into_any()
}
