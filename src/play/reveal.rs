//! The reveal, as free play and a study both show it.

use counteroffer_driver::PlayLink;
use leptos::prelude::*;

use super::costliest_move::Hindsight;
use super::finished::{FinishedGame, ResultScreens};
use super::next_steps::NextSteps;
use super::screens::banner;
use super::state::State;
use super::{LiveSession, costliest_move};
use crate::games::{Reveal, Screens, Thoughts};
use crate::saving;
use crate::widgets::{Button, Frame};

/// Where the reveal leads.
#[derive(Clone)]
pub enum Onward {
    FreePlay(PlayLink),
    /// A study or the story goes on with one button.
    Continue(Callback<()>),
}

impl Onward {
    pub(super) fn buttons<G: Screens>(self, live: LiveSession<G>, may_share: bool) -> AnyView {
        match self {
            Self::FreePlay(link) => view! { <NextSteps live link may_share /> }.into_any(),
            Self::Continue(go_on) => {
                view! { <Button class="primary" on_press=go_on>{t!("continue")}</Button> }.into_any()
            }
        }
    }
}

/// The type of [`reveal_screen`], whose code is downloaded only once a game is under way.
pub type RevealScreen<G> = fn(LiveSession<G>, Onward, Option<ResultScreens>) -> Option<AnyView>;

/// With `result`, that comes first, and leads on to the reveal.
pub fn reveal_screen<G: Screens>(
    live: LiveSession<G>,
    onward: Onward,
    result: Option<ResultScreens>,
) -> Option<AnyView> {
    let found = RwSignal::new(None);
    if let Some(result) = result {
        return Some(result.run(FinishedGame::of(live, onward, found)?));
    }
    costliest_move::look_back(live, found, false);
    page(live, onward, found, ().into_any())
}

/// `more_tools` go into the bar.
pub(super) fn page<G: Screens>(
    live: LiveSession<G>,
    onward: Onward,
    found: Hindsight<G>,
    more_tools: AnyView,
) -> Option<AnyView> {
    let is_free_play = matches!(onward, Onward::FreePlay(..));
    let download = move || saving::download_sessions(live.read(State::session).flatten().as_slice());
    let download =
        is_free_play.then(|| view! { <Button class="quiet" on_press=download>{t!("download-game")}</Button> });
    let (next, tools) = (onward.buttons(live, true), (more_tools, download).into_any());
    let thoughts_of =
        |player| Memo::new(move |_| live.thoughts.with(|all| all.get(&player).cloned().unwrap_or(Thoughts::Pending)));
    let hindsight = costliest_move::hindsight_card(live, found);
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
