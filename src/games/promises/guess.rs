//! Before a group's first reveal, the player may guess each opponent's type.

use counteroffer_agents::promises::personality::{Personality, PersonalityRule};
use counteroffer_engine::promises::{Form, Promises};
use counteroffer_engine::talk::Mood;
use leptos::prelude::*;

use super::reveal;
use crate::games::Reveal;
use crate::persona::{Partner, Persona};
use crate::widgets::{Button, Face, focus_if_lost};

const NO_GUESS: &str = "none";

pub fn question(partner: &Partner) -> String {
    format!("guess-{}", partner.player)
}

/// The right guess for an agent.
pub fn type_of(persona: Persona) -> &'static str {
    match persona.profile.and_then(|profile| profile.personality) {
        Some(PersonalityRule::Constant(personality)) => personality.id(),
        Some(PersonalityRule::Varying(_) | PersonalityRule::Table(_)) => "multi",
        None => "other",
    }
}

/// Each guess that can be made, with its words.
pub fn types() -> Vec<(&'static str, String)> {
    let constant = Personality::ALL.iter().rev().map(|kind| (kind.id(), t!(&format!("type-{}", kind.id()))));
    constant.chain([("multi", t!("type-multi")), ("other", t!("type-other"))]).collect()
}

pub fn before_reveal(reveal: Reveal<Promises>) -> AnyView {
    let is_due =
        reveal.game.scenario().terms.form == Form::Group && reveal.earlier.is_empty() && reveal.answers.is_empty();
    let has_agents = reveal.partners.iter().all(|partner| !partner.is_person());
    let (Some(answer), true) = (reveal.answer, is_due && has_agents) else { return reveal::screen(reveal) };

    let guesses = StoredValue::new(Vec::from_iter(
        reveal.partners.iter().map(|partner| (partner.clone(), RwSignal::new(NO_GUESS.to_owned()))),
    ));
    let (is_done, set_is_done) = signal(false);
    let held = StoredValue::new_local(Some(reveal));
    let finish = move || {
        for (partner, guess) in guesses.get_value() {
            held.update_value(|held| {
                held.iter_mut()
                    .for_each(|reveal| drop(reveal.answers.insert(question(&partner), guess.get_untracked())))
            });
            answer.run((question(&partner), guess.get_untracked()));
        }
        set_is_done.set(true);
        focus_if_lost("main");
    };
    let row = |(partner, guess): (Partner, RwSignal<String>)| {
        view! {
            <label class="partner">
                <Face mood=Mood::Neutral persona=partner.face />
                <strong>{partner.name}</strong>
                <select on:change=move |event| guess.set(event_target_value(&event))>
                    <option value=NO_GUESS>{t!("no-guess")}</option>
                    {types().into_iter().map(|(id, words)| view! { <option value=id>{words}</option> }).collect_view()}
                </select>
            </label>
        }
    };
    let screen = move || match is_done.get() {
        true => untrack(|| held.try_update_value(Option::take).flatten().map(reveal::screen).into_any()),
        false => view! {
            <section class="card problem guess" aria-label=t!("guess-title")>
                <h2>{t!("guess-title")}</h2>
                <p>{t!("guess-hint")}</p>
                {guesses.get_value().into_iter().map(row).collect_view()}
                <Button class="primary" on_press=finish>{t!("show-me")}</Button>
            </section>
        }
        .into_any(),
    };
    screen.into_any()
}
