//! The buttons above the game, and what the page has to say.

use counteroffer_engine::Seed;
use leptos::prelude::*;

use super::link::{LAST_GAME, WatchLink};
use super::state::WatchState;
use crate::games::watch::Watchable;
use crate::persona::Persona;
use crate::widgets::{Button, Stepper};
use crate::wording;

#[component]
pub fn Controls<G: Watchable>(watch: WatchState<G>) -> impl IntoView {
    let is_idle = Signal::derive(move || !watch.is_busy.get());
    let caption = Signal::derive(move || {
        let game = watch.link.with(|link| link.played + 1);
        match (watch.step.get(), watch.last_step()) {
            _ if watch.is_busy.get() => "The agents are playing…".into(),
            (0, _) => format!("Game {game}: the start"),
            (step, last) if step == last => format!("Game {game}: the result"),
            (step, last) => format!("Game {game}: move {step} of {}", last - 1),
        }
    });
    let play = move || {
        let was_playing = watch.is_playing.get_untracked();
        watch.is_playing.set(!was_playing);
        if was_playing {
            return;
        }
        if watch.step.get_untracked() == untrack(|| watch.last_step()) {
            watch.step.set(0);
        } else {
            watch.advance();
        }
    };
    let ahead = RwSignal::new(100);
    let skip = move |games: u32| watch.go(watch.link.get_untracked().skipping(games));
    let restart = move || {
        let link = watch.link.get_untracked();
        watch.go(WatchLink {
            played: 0,
            is_fresh: true,
            scenario: None,
            seed: Seed(link.seed.0.wrapping_add(1)),
            ..link
        });
    };
    view! {
        <div class="banner remote">
            <Button class="primary" on_press=play>
                {move || if watch.is_playing.get() { "Pause" } else { "Play" }}
            </Button>
            {move || view! { <Stepper name="Moves".into() step=watch.step last=watch.last_step() caption /> }}
            <Button enabled=is_idle on_press=move || skip(1)>"New game"</Button>
            <span class="skip">
                <Button enabled=is_idle on_press=move || skip(ahead.get_untracked())>"Skip ahead"</Button>
                <input
                    type="number"
                    min="1"
                    max=LAST_GAME
                    aria-label="Games to skip"
                    value=ahead.get_untracked()
                    on:input=move |event| ahead.set(event_target_value(&event).parse().unwrap_or(1).max(1))
                />
            </span>
            <Button enabled=is_idle on_press=restart>"Fresh minds"</Button>
            <Button enabled=is_idle on_press=move || watch.find_lie()>"Find me a lie"</Button>
        </div>
    }
}

#[component]
pub fn Notices<G: Watchable>(watch: WatchState<G>) -> impl IntoView {
    let lie = move || {
        let (lie, lying) = watch.lie.get()?;
        let mut honest = lying.clone();
        honest.agents[lie.seat.index()] = lie.twin.clone();
        let (label, other) = match watch.link.get() {
            link if link == lying => ("Watch the honest game", honest),
            link if link == honest => ("Watch the lie", lying.clone()),
            _ => return None,
        };
        let [liar, twin] = [&lying.agents[lie.seat.index()], &lie.twin].map(|spec| Persona::of(&spec.id).name());
        let twin = if twin == liar { format!("an honest {twin}") } else { format!("honest {twin}") };
        let [with, without] = lie.gains.map(wording::change);
        let verdict =
            if lie.pays() { "A lie pays here." } else { "Here is a lie, but none paid against this partner." };
        Some(view! {
            <div class="banner guide-banner" role="status">
                <p>{format!("{verdict} {liar} gains {with}, where {twin} in the same seat gains {without}.")}</p>
                <Button on_press=move || watch.go(other.clone())>{label}</Button>
            </div>
        })
    };
    view! {
        {move || watch.fault.get().map(|fault| view! { <div class="banner warning" role="alert"><p>{fault}</p></div> })}
        {lie}
    }
}
