//! The screens of a game, as free play and a study both show them.

use counteroffer_driver::Driver;
use counteroffer_engine::{Ending, Outcome, Seat};
use leptos::prelude::*;

use super::sharing::sharing_banner;
use super::state::State;
use super::warnings::Warnings;
use super::{LiveSession, Onward, Phase, ResultScreens, game_page, hint};
use crate::games::{GameInPlay, Screens};
use crate::persona::person_name;
use crate::saving::SaveStatus;
use crate::widgets::{Button, Frame, SeriesSoFar, when_loaded};
use crate::wording::Notation;

/// What goes around a game's screen.
#[derive(Default)]
pub struct AroundGame {
    pub title: String,
    /// It runs with each of the person's actions.
    pub on_move: Option<Callback<()>>,
    /// These go into the bar.
    pub tools: Option<AnyView>,
    /// It goes above the game.
    pub tip: Option<AnyView>,
}

/// Within this context a game is played on this page, in place of its usual one.
#[derive(Clone)]
pub struct OwnPage<G: Screens>(pub fn(GameInPlay<G>, AnyView) -> AnyView);

/// A live session of any game.
pub trait AnyLiveSession: Send + Sync {
    fn phase(&self) -> RwSignal<Phase>;
    /// The outcome of the latest game, with the viewer's seat in it.
    fn outcome(&self) -> Option<(Outcome, Seat)>;
    fn notation(&self) -> Notation;
    /// Counts the viewer's moves in the latest game, and those of the others. It is tracked.
    fn moves(&self) -> [usize; 2];
    /// Deals the next game, and says whether the series has one.
    fn next_game(&self) -> bool;

    fn dealing_screen(&self, title: String) -> AnyView;
    /// This screen shows nothing of the game.
    fn passing_screen(&self, title: String, player: u8) -> AnyView;
    fn game_screen(&self, around: AroundGame) -> Option<AnyView>;
    fn reveal_screen(&self, onward: Onward, result: Option<ResultScreens>) -> AnyView;
}

impl<G: Screens> AnyLiveSession for LiveSession<G> {
    fn phase(&self) -> RwSignal<Phase> {
        self.phase
    }

    fn outcome(&self) -> Option<(Outcome, Seat)> {
        self.read(|state| state.viewers_seat().and_then(|(driver, seat)| Some((driver.referee().outcome()?, seat))))?
    }

    fn notation(&self) -> Notation {
        self.read(State::notation).unwrap_or_default()
    }

    fn moves(&self) -> [usize; 2] {
        self.view.track();
        let count = |(driver, seat): (&Driver<G>, Seat)| {
            let moves = driver.record().moves();
            [true, false].map(|is_own| moves.clone().filter(|entry| (entry.seat == seat) == is_own).count())
        };
        self.read(|state| state.viewers_seat().map(count)).flatten().unwrap_or_default()
    }

    fn next_game(&self) -> bool {
        let has_more = self.read(|state| state.series.has_more_games()) == Some(true);
        LiveSession::next_game(*self);
        has_more
    }

    fn dealing_screen(&self, title: String) -> AnyView {
        let live = *self;
        let words = move || live.fault.with(Option::is_none).then(|| t!("dealing"));
        view! {
            <Frame class="game" title banner=view! { <Warnings live /> }.into_any()>
                <p class="waiting" role="status">{words}</p>
            </Frame>
        }
        .into_any()
    }

    fn passing_screen(&self, title: String, player: u8) -> AnyView {
        let live = *self;
        let name = person_name(player);
        view! {
            <Frame class="page" title banner=view! { <Warnings live /> }.into_any()>
                <section class="card problem passing">
                    <h2>{t!("pass-to", name = &name)}</h2>
                    <p>{t!("look-away")}</p>
                    <div class="buttons">
                        <Button class="primary" on_press=move || live.take_the_device()>
                            {t!("i-am", name = name)}
                        </Button>
                    </div>
                </section>
            </Frame>
        }
        .into_any()
    }

    fn game_screen(&self, around: AroundGame) -> Option<AnyView> {
        game_screen(*self, around)
    }

    fn reveal_screen(&self, onward: Onward, result: Option<ResultScreens>) -> AnyView {
        let live = *self;
        when_loaded(live.reveal.get_value(), move |screen| screen(live, onward.clone(), result).into_any())
    }
}

pub(super) fn banner<G: Screens>(live: LiveSession<G>) -> AnyView {
    view! { <Warnings live />{sharing_banner(live)} }.into_any()
}

fn series_so_far<G: Screens>(state: &State<G>) -> SeriesSoFar {
    let earlier = state.series.earlier();
    let last =
        earlier.last().and_then(|record| Some((record.outcome.as_ref()?, record.seat_of(state.device.viewer()))));
    let greeting = match last {
        None => "says-hello",
        Some((outcome, _)) if outcome.ending == Ending::Agreement => "says-after-deal",
        Some((outcome, seat)) if outcome.ended_by == seat => "says-after-you-left",
        Some(_) => "says-after-no-deal",
    };
    SeriesSoFar { games: earlier.len(), greeting }
}

fn game_screen<G: Screens>(
    live: LiveSession<G>,
    AroundGame { title, on_move, tools, tip }: AroundGame,
) -> Option<AnyView> {
    provide_context(live.read(series_so_far)?);
    let acting = |act: fn(LiveSession<G>, G::Action)| {
        Callback::new(move |action| {
            // From the first move on, the rest of the game needs no network.
            live.reveal.try_with_value(|reveal| reveal.prefetch());
            if let Some(on_move) = on_move {
                on_move.try_run(());
            }
            act(live, action);
        })
    };
    let first_view = live.view.get_untracked()?;
    // The screen keeps its last view while the device leaves it.
    let view =
        Memo::new(move |last: Option<&G::View>| live.view.get().unwrap_or_else(|| last.unwrap_or(&first_view).clone()));
    let game = live.read(|state| {
        let viewer = state.device.viewer();
        Some(GameInPlay {
            view: view.into(),
            now: live.now.into(),
            partners: state.partners()?,
            earlier: state.series.earlier_notices(viewer).to_vec(),
            act: Some(acting(LiveSession::act)),
            act_by_shortcut: Some(acting(LiveSession::act_by_shortcut)),
            allowed: state.series.plan().allowed,
            is_tutorial: state.is_tutorial,
            unsent: live.unsent.with_value(|people| people[usize::from(viewer)]),
            answers: state.viewers_seat()?.0.record().answers.clone(),
            answer: Some(Callback::new(move |(question, answer)| live.note_answer(question, answer))),
        })
    })??;
    Some(match use_context() {
        Some(OwnPage(page)) => page(game, banner(live)),
        None => game_page(
            game,
            title,
            hint::in_worker(live),
            view! { <SaveStatus />{tools} }.into_any(),
            (banner(live), tip).into_any(),
        ),
    })
}
