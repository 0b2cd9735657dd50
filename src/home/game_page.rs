//! A game's page: a short ladder of opponents, friends, and the rest of its agents one level down.

use counteroffer_driver::par::STARS_AT_PAR;
use counteroffer_driver::{ForPeople, PlayLink};
use counteroffer_engine::talk::Mood;
use counteroffer_engine::{GameKind, with_game};
use leptos::prelude::*;

use super::best_stars;
use super::gallery::{GalleryChoices, controls};
use crate::games::hidden_goals::spotting;
use crate::links::Route;
use crate::persona::Persona;
use crate::platform::history;
use crate::result::Stars;
use crate::saving::results;
use crate::widgets::{Button, Dialog, Face, Frame, manual_link};
use crate::wording::game_name;

pub fn page(game: GameKind) -> AnyView {
    let choices: GalleryChoices = expect_context();
    let results = results::counted();
    let ladder = Vec::from_iter(with_game!(game, G => G::LADDER).iter().map(|id| Persona::of(id)));
    let next =
        ladder.iter().copied().min_by_key(|persona| best_stars(&results, game, Some(persona.id)).min(STARS_AT_PAR));
    let play_next = next.map(|persona| {
        let href = move || Route::Play(choices.link(game, persona)).href();
        view! { <a class="button primary" href=href>{t!("take-on", name = persona.name())}</a> }
    });
    let friends = [Persona::PERSON, Persona::REMOTE];
    let (peers, others): (Vec<Persona>, Vec<Persona>) = Persona::on_offer(game)
        .filter(|persona| !ladder.contains(persona) && !friends.contains(persona))
        .partition(|persona| persona.has(|profile| profile.appearance.is_folded_away));
    let cards = |personas: &[Persona], has_stars: bool| {
        let stars = |persona: Persona| {
            Some(best_stars(&results, game, Some(persona.id))).filter(|&count| has_stars || count > 0)
        };
        Vec::from_iter(personas.iter().map(|&persona| card(game, persona, stars(persona), choices)))
    };
    let peers =
        (!peers.is_empty()).then(|| cards(&peers, false)).map(|cards| view! { <h2>{t!("peers")}</h2><ul>{cards}</ul> });
    let (ladder, friends, others) = (cards(&ladder, true), cards(&friends, false), cards(&others, false));
    view! {
        <Frame class="page" title=game_name(game) tools=manual_link(game.id())>
            <section class="gallery of-a-game" aria-label=game_name(game)>
                <p class="pitch">{t!(&format!("about-{game}"))}</p>
                <div class="card-head">
                    {play_next}
                    <a class="button" href=Route::Play(PlayLink::tutorial(game)).href()>{t!("learn-game", game = game_name(game))}</a>
                    {(game == GameKind::HiddenGoals).then(|| spot_the_liar(""))}
                    {controls(game, choices)}
                </div>
                <h2>{t!("ladder")}</h2>
                <ul class="ladder">{ladder}</ul>
                <ul class="friends">{friends}</ul>
                <details>
                    <summary>{t!("more-opponents")}</summary>
                    <ul>{others}</ul>
                    {peers}
                </details>
            </section>
            <p class="soft">{t!("credit")}</p>
        </Frame>
    }
    .into_any()
}

/// It says what is asked before the run begins.
pub(super) fn spot_the_liar(class: &'static str) -> AnyView {
    let is_open = RwSignal::new(false);
    view! {
        <Button class on_press=move || is_open.set(true)>{t!("spot-the-liar")}</Button>
        <Dialog title=t!("spot-the-liar") open=is_open>
            <p>{t!("spotting-words", count = spotting::link().games.unwrap_or(1))}</p>
            <div class="buttons">
                <Button on_press=move || is_open.set(false)>{t!("not-now")}</Button>
                <Button class="primary" on_press=|| history::go(&Route::Play(spotting::link()))>{t!("start-spotting")}</Button>
            </div>
        </Dialog>
    }
    .into_any()
}

fn card(game: GameKind, persona: Persona, stars: Option<u8>, choices: GalleryChoices) -> AnyView {
    let href = move || Route::Play(choices.link(game, persona)).href();
    let mood = if persona == Persona::MYSTERY { Mood::Neutral } else { Mood::Happy };
    let (name, label) = match persona == Persona::REMOTE {
        true => (t!("invite-a-friend"), t!("invite-a-friend")),
        false => (persona.name(), t!("play-against", name = persona.name())),
    };
    view! {
        <li class="card opponent">
            <div class="partner">
                <Face mood persona />
                <div>
                    <h3><a href=href aria-label=label>{name}</a></h3>
                    <p>{persona.words("trait")}</p>
                    {stars.map(|count| view! { <Stars count /> })}
                </div>
            </div>
            <p>{persona.words("about")}</p>
            <p class="soft">{persona.words("term")}</p>
        </li>
    }
    .into_any()
}
