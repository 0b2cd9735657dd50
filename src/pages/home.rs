//! The home page and the gallery of opponents.

use counteroffer_engine::Seat;
use counteroffer_engine::talk::Mood;
use leptos::prelude::*;

use crate::games::SampleBoard;
use crate::link::{PlayLink, SeatChoice};
use crate::persona::Persona;
use crate::platform::{archive, history};
use crate::route::Route;
use crate::widgets::{Button, Choice, Face, Frame};

#[component]
pub fn HomePage() -> impl IntoView {
    let unfinished = archive::newest_if_unfinished(|_| true).map(|session| {
        view! { <p><a href=Route::Continue(session.header.id).href()>{t!("continue-unfinished")}</a></p> }
    });
    view! {
        <Frame class="page home">
            <div class="hero">
                <div>
                    <h1>{t!("headline")}</h1>
                    <p class="pitch">{t!("pitch")}</p>
                    <div class="buttons">
                        <Button class="primary" on_press=|| history::go(&Route::Play(PlayLink::play_now()))>{t!("play-now")}</Button>
                        <Button on_press=|| history::go(&Route::Play(PlayLink::tutorial()))>{t!("learn")}</Button>
                    </div>
                    {unfinished}
                </div>
                <SampleBoard partner=Persona::of(&PlayLink::play_now().agent.id).name() />
            </div>
            <Gallery />
            <p class="soft credit">{t!("credit")}</p>
        </Frame>
    }
}

#[component]
fn Gallery() -> impl IntoView {
    let seat = RwSignal::new(SeatChoice::Fixed(Seat::FIRST));
    let games = RwSignal::new(None);
    let seats = vec![
        (SeatChoice::Fixed(Seat::FIRST), t!("seat-first")),
        (SeatChoice::Fixed(Seat::SECOND), t!("seat-second")),
        (SeatChoice::Alternate, t!("seat-alternate")),
    ];
    let lengths = [None, Some(3), Some(5)].map(|games: Option<u32>| {
        (games, games.map_or_else(|| t!("length-open"), |count| t!("length", count = count)))
    });

    let card = move |persona: Persona| {
        let href = move || {
            Route::Play(PlayLink { seat: seat.get(), games: games.get(), ..PlayLink::against(persona.id) }).href()
        };
        let mood = if persona == Persona::MYSTERY { Mood::Neutral } else { Mood::Happy };
        view! {
            <li class="card opponent">
                <div class="partner">
                    <Face mood persona />
                    <div>
                        <h3><a href=href aria-label=t!("play-against", name = persona.name())>{persona.name()}</a></h3>
                        <p>{persona.words("trait")}</p>
                    </div>
                </div>
                <p>{persona.words("about")}</p>
                <p class="soft">{persona.words("term")}</p>
            </li>
        }
    };
    view! {
        <section class="gallery" aria-label=t!("opponents")>
            <div class="card-head">
                <h2>{t!("opponents")}</h2>
                <Choice name=t!("seat") options=seats chosen=seat />
                <Choice name=t!("series-length") options=lengths.into() chosen=games />
            </div>
            <p class="soft">{t!("series-hint")}</p>
            <ul>{Persona::GALLERY.map(card)}</ul>
        </section>
    }
}
