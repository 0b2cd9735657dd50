//! The coach's hint during a game.

use counteroffer_agents::Reason;
use counteroffer_driver::coach::Advice;
use counteroffer_engine::Seat;
use counteroffer_worker::{Request, Response};
use futures::FutureExt;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;

use super::LiveSession;
use super::state::State;
use crate::games::{GameInPlay, Screens};
use crate::persona::Partner;
use crate::widgets::{Button, Dialog};
use crate::wording;

/// Puts a move into words, in the viewer's voice.
pub(super) fn in_words<G: Screens>(partners: &[Partner], view: &G::View, action: &G::Action) -> AnyView {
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

/// Asks the coach for advice. It gives `None` if the coach cannot be reached, and `Some(None)` to advise waiting.
pub type AskCoach<A> = Box<dyn Fn() -> LocalBoxFuture<'static, Option<Option<Advice<A>>>>>;

pub(super) fn in_worker<G: Screens>(live: LiveSession<G>) -> AskCoach<G::Action> {
    let ask = async move || {
        let Response::Hinted(advice) = live.ask_coach(hint_request).await? else { return None };
        live.note_hint(advice.as_ref().map(|advice| advice.action.clone()));
        Some(advice)
    };
    Box::new(move || async move { ask().await }.boxed_local())
}

/// Gives the button for the bar, and its dialog.
pub(super) fn hint<G: Screens>(game: &GameInPlay<G>, coach: AskCoach<G::Action>) -> (AnyView, AnyView) {
    let (view, act, partners) = (game.view, game.act, game.partners.clone());
    let coach = StoredValue::new_local(coach);
    let is_open = RwSignal::new(false);
    let answer = RwSignal::new(Answer::<G::Action>::Pending);
    let ask = move || {
        answer.set(Answer::Pending);
        is_open.set(true);
        let advice = coach.with_value(|ask| ask());
        leptos::task::spawn_local(async move {
            answer
                .try_set(advice.await.map_or(Answer::Unavailable, |advice| advice.map_or(Answer::Wait, Answer::Move)));
        });
    };
    let body = move || match answer.get() {
        Answer::Pending => view! { <p class="soft">{t!("one-moment")}</p> }.into_any(),
        Answer::Unavailable => view! { <p>{t!("hint-unavailable")}</p> }.into_any(),
        Answer::Wait => view! { <p>{t!("hint-wait")}</p> }.into_any(),
        Answer::Move(Advice { action, reason }) => {
            let words = view.with_untracked(|view| in_words::<G>(&partners, view, &action));
            view! { <p class="notice">{words}</p><p>{as_a_hint(reason)}</p> }.into_any()
        }
    };
    let follow = move || {
        is_open.set(false);
        if let (Answer::Move(advice), Some(act)) = (answer.get_untracked(), act) {
            act.run(advice.action);
        }
    };
    let has_move = Signal::derive(move || answer.with(|answer| matches!(answer, Answer::Move(_))));
    let dialog = view! {
        <Dialog title=t!("hint") open=is_open>
            <div role="status" class="advice">{move || is_open.get().then(&body)}</div>
            <div class="buttons">
                <Button on_press=move || is_open.set(false)>{t!("back-to-game")}</Button>
                <Button class="primary" enabled=has_move on_press=follow>{t!("follow-hint")}</Button>
            </div>
        </Dialog>
    };
    (view! { <Button class="quiet" on_press=ask>{t!("hint")}</Button> }.into_any(), dialog.into_any())
}
