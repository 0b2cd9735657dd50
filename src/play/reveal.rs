//! The reveal, as free play and a study both show it.

use counteroffer_driver::PlayLink;
use leptos::prelude::*;

use super::next_steps::NextSteps;
use super::screens::banner;
use super::state::State;
use super::{LiveSession, coach};
use crate::games::{Reveal, Screens, Thoughts};
use crate::saving;
use crate::widgets::{Button, Frame};

/// Where the reveal leads.
#[derive(Clone)]
pub enum Onward {
    FreePlay(PlayLink),
    Study(Callback<()>),
}

/// The type of [`reveal_screen`], whose code is downloaded only once a game is under way.
pub type RevealScreen<G> = fn(LiveSession<G>, Onward) -> Option<AnyView>;

pub fn reveal_screen<G: Screens>(live: LiveSession<G>, onward: Onward) -> Option<AnyView> {
    let is_free_play = matches!(onward, Onward::FreePlay(_));
    let download = move || saving::download_sessions(live.read(State::session).flatten().as_slice());
    let (next, tools) = match onward {
        Onward::FreePlay(link) => (
            view! { <NextSteps live link /> }.into_any(),
            view! { <Button class="quiet" on_press=download>{t!("download-game")}</Button> }.into_any(),
        ),
        Onward::Study(go_on) => {
            (view! { <Button class="primary" on_press=go_on>{t!("continue")}</Button> }.into_any(), ().into_any())
        }
    };
    let thoughts_of =
        |player| Memo::new(move |_| live.thoughts.with(|all| all.get(&player).cloned().unwrap_or(Thoughts::Pending)));
    let hindsight = coach::hindsight(live);
    let reveal = live.read(|state| {
        let series = &state.series;
        let (driver, seat) = state.viewers_seat()?;
        let partners = state.partners()?;
        let thoughts = partners.iter().map(|partner| match series.agent_of(partner.player) {
            Some(_) => thoughts_of(partner.player).into(),
            None => Thoughts::Known(Vec::new()).into(),
        });
        Some(Reveal {
            game: driver.referee().finished()?.clone(),
            outcome: driver.referee().outcome()?,
            seat,
            thoughts: thoughts.collect(),
            partners,
            earlier: series.earlier().to_vec(),
            may_compare: is_free_play && (series.plan().games.is_none() || !series.has_more_games()),
            answers: driver.record().answers.clone(),
            answer: Some(Callback::new(move |(question, answer)| live.note_answer(question, answer))),
            is_free_play,
            hindsight,
            next,
        })
    })??;
    let page = view! {
        <Frame class="game" title=t!("title-reveal") tools banner=banner(live)>
            {G::reveal(reveal)}
        </Frame>
    };
    Some(page.into_any())
}
