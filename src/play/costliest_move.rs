//! The move of a finished game that the coach would have bettered by the most.

use counteroffer_driver::coach::Regret;
use counteroffer_engine::{Game, Seat};
use counteroffer_log::Record;
use counteroffer_worker::{Request, Response};
use leptos::prelude::*;

use super::LiveSession;
use super::hint::in_words;
use super::state::State;
use crate::games::Screens;
use crate::persona::Partner;

fn hindsight_request<G: Screens>(State { series, .. }: &State<G>, is_thorough: bool) -> Option<Request<G>> {
    let plan = series.plan();
    Some(Request::Hindsight {
        records: series.records().cloned().collect(),
        seed: plan.agents_seed,
        allowed: plan.allowed,
        is_thorough,
    })
}

/// It holds `None` until the coach has played the game again, and then the costliest move if there is one.
pub(super) type Hindsight<G> = RwSignal<Option<Option<Regret<<G as Game>::Action>>>>;

pub(super) fn look_back<G: Screens>(live: LiveSession<G>, found: Hindsight<G>, is_thorough: bool) {
    if live.read(|state| state.series.plan().allowed.hints && !state.device.is_shared()) == Some(true) {
        leptos::task::spawn_local(async move {
            let request = |state: &State<G>| hindsight_request(state, is_thorough).filter(|_| !found.is_disposed());
            if let Some(Response::Regretted(regret)) = live.ask_coach(request).await {
                found.try_set(Some(regret));
            }
        });
    }
}

pub(super) fn hindsight_card<G: Screens>(live: LiveSession<G>, found: Hindsight<G>) -> AnyView {
    let card = move || {
        let regret = found.get()?;
        live.read(|state| {
            let (driver, seat) = state.viewers_seat()?;
            regret_card(driver.record(), seat, &state.partners()?, regret)
        })?
    };
    card.into_any()
}

/// Names a seat's costliest move in a record, or says that the coach found none.
pub fn regret_card<G: Screens>(
    record: &Record<G>,
    seat: Seat,
    partners: &[Partner],
    regret: Option<Regret<G::Action>>,
) -> Option<AnyView> {
    let body = match regret {
        None => view! { <p class="soft">{t!("no-costly-move")}</p> }.into_any(),
        Some(Regret { place, better, cost }) => {
            let view = record.replay_to(place).ok()?.view(seat);
            let heading =
                G::when(&view).map_or_else(|| t!("costliest-move"), |when| t!("costliest-move-when", when = when));
            let [made, better] =
                [&record.actions.get(place)?.action, &better].map(|it| in_words::<G>(partners, &view, it));
            view! {
                <p><strong>{heading}</strong>" "<em>{made}</em></p>
                <p><strong>{t!("better-move")}</strong>" "<em>{better}</em></p>
                <p class="soft">{t!("better-by", points = G::notation(&view).variable(cost))}</p>
            }
            .into_any()
        }
    };
    Some(view! { <div class="hindsight" role="note" aria-label=t!("the-coach")>{body}</div> }.into_any())
}
