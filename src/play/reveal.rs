//! The reveal, as free play and a study both show it.

use std::any::Any;

use leptos::prelude::*;

use super::next_steps::NextSteps;
use super::screens::banner;
use super::{LiveSession, Series, coach};
use crate::games::{Reveal, Screens, Thoughts};
use crate::platform::files;
use crate::saving;
use crate::widgets::{Button, Frame};

/// Where it leads.
#[derive(Clone, Copy)]
pub enum Onward {
    FreePlay,
    Study(Callback<()>),
}

pub fn screen<G: Screens>(live: &dyn Any, onward: Onward) -> Option<AnyView> {
    let live = *live.downcast_ref::<LiveSession<G>>()?;
    let download = move || saving::download_sessions(live.read(Series::session).as_slice());
    let link = live.read(|series| series.link.clone())?;
    let (next, tools) = match onward {
        Onward::FreePlay => (
            view! { <NextSteps live link /> }.into_any(),
            view! { <Button class="quiet" on_press=download>{t!("download-game")}</Button> }.into_any(),
        ),
        Onward::Study(go_on) => {
            (view! { <Button class="primary" on_press=go_on>{t!("continue")}</Button> }.into_any(), ().into_any())
        }
    };
    let thoughts_of = |player| {
        Memo::new(move |_| live.thoughts.with(|all| all.get(&player).cloned().unwrap_or(Thoughts::Pending))).into()
    };
    let hindsight = coach::hindsight(live);
    let reveal = live.read(|series| {
        let (game, seat) = series.table(series.viewer)?;
        Some(Reveal {
            game: game.referee().finished()?.clone(),
            outcome: game.referee().outcome()?,
            seat,
            partners: series.partners()?,
            thoughts: if series.link.is_shared() {
                vec![Thoughts::Known(Vec::new()).into()]
            } else {
                series.agents().map(thoughts_of).collect()
            },
            earlier: series.earlier.clone(),
            may_compare: series.header.study.is_none()
                && (series.link.length::<G>().is_none() || !series.has_more_games()),
            answers: game.record().answers.clone(),
            answer: Some(Callback::new(move |(question, answer)| live.answer(question, answer))),
            is_free_play: series.header.study.is_none(),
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
