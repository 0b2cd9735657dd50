//! The home page.

pub mod gallery;

pub use gallery::GalleryChoices;

use counteroffer_driver::PlayLink;
use counteroffer_engine::GameKind;
use leptos::prelude::*;

use self::gallery::Galleries;
use crate::games::hidden_goals::{SampleBoard, spotting};
use crate::links::Route;
use crate::persona::Persona;
use crate::platform::deferred::Deferred;
use crate::platform::{history, host};
use crate::play::{GameRules, link_of};
use crate::saving::archive;
use crate::widgets::{Button, Frame};

/// `rules` are downloaded only to see whether the latest session is unfinished.
#[component]
pub fn HomePage(rules: fn(GameKind) -> Deferred<GameRules>) -> impl IntoView {
    let (unfinished, set_unfinished) = signal(None);
    if let Some((link, id)) =
        archive::newest(&|header| header.link.is_some()).and_then(|header| Some((link_of(&header)?, header.id)))
    {
        leptos::task::spawn_local(async move {
            if let Some(rules) = rules(link.game).load().await
                && archive::is_unfinished(&id, &|game| rules.reader_for(game))
            {
                set_unfinished.try_set(Some(id));
            }
        });
    }
    let unfinished = move || {
        unfinished.get().map(|id| {
            view! {
                <p>
                    <a href=Route::Continue(id).href()>{t!("continue-unfinished")}</a>
                </p>
            }
        })
    };
    let ways = [
        (Route::Watch(None), t!("watch")),
        (Route::Lab, t!("lab")),
        (Route::Teach, t!("teach")),
        (Route::Drafts, t!("build-a-study")),
    ];
    let ways = ways.map(|(route, label)| view! { <a href=route.href()>{label}</a> });
    let join = host::is_here()
        .then(|| view! { <a class="button" href=Route::Join(String::new()).href()>{t!("join-with-a-code")}</a> });
    view! {
        <Frame class="page home" tools=ways.into_any()>
            <div class="hero">
                <div>
                    <h1>{t!("headline")}</h1>
                    <p class="pitch">{t!("pitch")}</p>
                    <div class="buttons">
                        <Button
                            class="primary"
                            on_press=|| history::go(&Route::Play(PlayLink::play_now(GameKind::HiddenGoals)))
                        >
                            {t!("play-now")}
                        </Button>
                        <Button on_press=|| history::go(
                            &Route::Play(PlayLink::tutorial(GameKind::HiddenGoals)),
                        )>{t!("learn")}</Button>
                        <Button on_press=|| history::go(&Route::Play(spotting::link()))>{t!("spot-the-liar")}</Button>
                        {join}
                    </div>
                    {unfinished}
                </div>
                <SampleBoard partner=Persona::of(&PlayLink::play_now(GameKind::HiddenGoals).agents[0].id).name() />
            </div>
            <Galleries />
            <p class="soft credit">{t!("credit")}</p>
        </Frame>
    }
}
