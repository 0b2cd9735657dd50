//! What follows a game of free play: one optional bet, then the result, and the reveal a press further.

mod bet;
mod deal_animation;
mod in_a_study;
mod screen;
mod stars;

pub use bet::bet_screen;
use counteroffer_driver::PlayLink;
pub use deal_animation::deal_animation;
pub use in_a_study::{InAStudy, in_a_study};
use leptos::prelude::*;
pub use stars::{Stars, daily_line};

use crate::games::hidden_goals::spotting::OnJudged;
use crate::persona::Persona;
use crate::platform::{clock, history};
use crate::play::{FinishedGame, ResultScreens};
use crate::saving::results::{BetResult, End, GameResult};
use crate::widgets::Button;
use crate::wording::game_name;

fn is_spotting(link: &PlayLink) -> bool {
    Persona::of(&link.agents[0].id).has(|profile| profile.starts_spot_the_liar)
}

/// The tutorial and Spot the liar have endings of their own, and two people at one device have no par.
pub fn has_stars(link: &PlayLink) -> bool {
    !link.tutorial && !link.is_shared() && !is_spotting(link)
}

pub fn screens_for(link: &PlayLink) -> Option<ResultScreens> {
    match has_stars(link) {
        true => Some(Callback::new(screens)),
        false => is_spotting(link).then(|| Callback::new(spotting)),
    }
}

/// A judgement in Spot the liar counts in the player's record as a bet on a lie.
fn spotting(game: FinishedGame) -> AnyView {
    let (result, end) = (GameResult::of(&game.session, game.number), end_of(&game));
    provide_context(OnJudged(Callback::new(move |is_right| {
        let bet = Some(BetResult::Made { is_right, is_on_a_lie: true });
        GameResult { bet, end: Some(end.clone()), ..result.clone() }.save();
    })));
    game.live.look_back();
    game.live.reveal(().into_any())
}

fn end_of(game: &FinishedGame) -> End {
    let opponent = game.partners[0].face.id.into();
    End { at: clock::now(), game: game.kind, opponent, is_deal: game.is_deal, gain: game.gain, moves: Vec::new() }
}

/// One finished game, with its entry among the player's results.
#[derive(Clone, Copy)]
struct Finished {
    game: StoredValue<FinishedGame>,
    result: RwSignal<GameResult>,
    /// The coach could not be reached.
    lacks_par: RwSignal<bool>,
}

impl Finished {
    fn change(self, change: impl FnOnce(&mut GameResult)) {
        self.result.try_update(|result| {
            change(result);
            result.save();
        });
    }

    /// Par is saved even if the player has gone on to the next game.
    fn ask_the_coach(self) {
        let (live, result) = (self.game.read_value().live.clone(), self.result.get_untracked());
        leptos::task::spawn_local(async move {
            if result.par.is_none() {
                let par = live.find_par().await;
                GameResult { par, ..GameResult::of(&result.session, result.number) }.save();
                self.result.try_update(|shown| shown.par = par);
                self.lacks_par.try_set(par.is_none());
            }
            if !self.result.is_disposed() {
                live.look_back();
            }
        });
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Bet,
    Result,
    Reveal,
}

fn screens(game: FinishedGame) -> AnyView {
    let mut result = GameResult::of(&game.session, game.number);
    let is_fresh = StoredValue::new(result.end.is_none());
    if result.end.is_none() {
        result.end = Some(End { moves: result.day.map(|_| game.moves.clone()).unwrap_or_default(), ..end_of(&game) });
        result.save();
    }
    let has_bet = game.bet.is_some();
    let finished =
        Finished { game: StoredValue::new(game), result: RwSignal::new(result), lacks_par: RwSignal::new(false) };
    if !finished.game.read_value().was_left_no_move {
        finished.ask_the_coach();
    }
    let stage = Memo::new(move |_| match finished.result.with(|result| (result.bet, result.is_at_reveal)) {
        (None, _) if has_bet => Stage::Bet,
        (_, false) => Stage::Result,
        (_, true) => Stage::Reveal,
    });
    let screen = move || {
        let stage = stage.get();
        let game = finished.game.get_value();
        let deal_animation = std::mem::take(&mut *is_fresh.write_value()).then(|| deal_animation(&game));
        let settle = move |bet| finished.change(|result| _ = result.bet.get_or_insert(bet));
        untrack(|| match stage {
            Stage::Bet => bet_screen(&game, game_name(game.kind), Callback::new(settle), deal_animation),
            Stage::Result => screen::screen(finished, deal_animation),
            Stage::Reveal => {
                let back = move || finished.change(|result| result.is_at_reveal = false);
                history::close_on_back(back);
                let back = view! { <Button class="quiet back-to-result" on_press=back>{t!("back-to-stars")}</Button> };
                game.live.reveal(back.into_any())
            }
        })
    };
    screen.into_any()
}
