//! The buttons above the game, and what the page has to say.

use counteroffer_engine::Seed;
use leptos::prelude::*;

use super::games::Watchable;
use super::link::{LAST_GAME, WatchLink};
use super::show::Show;
use crate::persona::Persona;
use crate::widgets::{Button, Stepper};
use crate::wording;

#[component]
pub fn Controls<G: Watchable>(show: Show<G>) -> impl IntoView {
    let is_idle = Signal::derive(move || !show.is_busy.get());
    let caption = Signal::derive(move || {
        let game = show.link.with(|link| link.played + 1);
        match (show.step.get(), show.last_step()) {
            _ if show.is_busy.get() => "The agents are playing…".into(),
            (0, _) => format!("Game {game}: the start"),
            (step, last) if step == last => format!("Game {game}: the result"),
            (step, last) => format!("Game {game}: move {step} of {}", last - 1),
        }
    });
    let play = move || {
        let was_playing = show.is_playing.get_untracked();
        show.is_playing.set(!was_playing);
        match was_playing {
            true => {}
            false if show.step.get_untracked() == untrack(|| show.last_step()) => show.step.set(0),
            false => show.advance(),
        }
    };
    let ahead = RwSignal::new(100);
    let skip = move |games: u32| show.go(show.link.get_untracked().skipping(games));
    let restart = move || {
        let link = show.link.get_untracked();
        show.go(WatchLink {
            played: 0,
            is_fresh: true,
            scenario: None,
            seed: Seed(link.seed.0.wrapping_add(1)),
            ..link
        });
    };
    view! {
        <div class="banner remote">
            <Button class="primary" on_press=play>{move || if show.is_playing.get() { "Pause" } else { "Play" }}</Button>
            {move || view! { <Stepper name="Moves".into() step=show.step last=show.last_step() caption /> }}
            <Button enabled=is_idle on_press=move || skip(1)>"New game"</Button>
            <span class="skip">
                <Button enabled=is_idle on_press=move || skip(ahead.get_untracked())>"Skip ahead"</Button>
                <input type="number" min="1" max=LAST_GAME aria-label="Games to skip" value=ahead.get_untracked()
                    on:input=move |event| ahead.set(event_target_value(&event).parse().unwrap_or(1).max(1)) />
            </span>
            <Button enabled=is_idle on_press=restart>"Fresh minds"</Button>
            <Button enabled=is_idle on_press=move || show.find_lie()>"Find me a lie"</Button>
        </div>
    }
}

#[component]
pub fn Notices<G: Watchable>(show: Show<G>) -> impl IntoView {
    let lie = move || {
        let (lie, lying) = show.lie.get()?;
        let mut honest = lying.clone();
        honest.agents[lie.seat.index()] = lie.twin.clone();
        let (label, other) = match show.link.get() {
            link if link == lying => ("Watch the honest game", honest),
            link if link == honest => ("Watch the lie", lying.clone()),
            _ => return None,
        };
        let [liar, twin] = [&lying.agents[lie.seat.index()], &lie.twin].map(|spec| Persona::of(&spec.id).name());
        let twin = if twin == liar { format!("an honest {twin}") } else { format!("honest {twin}") };
        let [with, without] = lie.gains.map(wording::change);
        Some(view! {
            <div class="banner coach" role="status">
                <p>{format!("A lie pays here. {liar} gains {with}, where {twin} in the same seat gains {without}.")}</p>
                <Button on_press=move || show.go(other.clone())>{label}</Button>
            </div>
        })
    };
    view! {
        {move || show.fault.get().map(|fault| view! { <div class="banner warning" role="alert"><p>{fault}</p></div> })}
        {lie}
    }
}
