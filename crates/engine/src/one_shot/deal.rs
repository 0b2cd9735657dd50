//! Drawing a scenario. Shared links depend on the order of these draws.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::scenario::SIDE;
use super::{Scenario, Settings};
use crate::trails::{Board, Chips, Color, Splits};
use crate::{BadScenario, Rng, Seat, Seed};

/// About two draws in three are kept under the defaults, and one in a hundred under the worst settings.
const ATTEMPTS: u32 = 20_000;

pub(super) fn deal(settings: &Settings, rng: &mut Rng) -> Result<Scenario, BadScenario> {
    let &Settings { terms, dependent, is_shared, colors, hand } = settings;
    let draw = |_| {
        let board = Board::random(SIDE, SIDE, colors, rng);
        let mut squares = Vec::from_iter(board.squares());
        squares.shuffle(rng);
        let chips = [(); 2].map(|()| (0..hand).map(|_| Color::random(colors, rng)).collect());
        Scenario {
            board,
            goal: squares[0],
            starts: [squares[1], squares[2]],
            chips,
            shuffle: Seed(rng.random::<u32>().into()),
            terms,
        }
    };
    // Section 4.3 keeps a scenario if somebody who cannot reach the goal alone can reach it after some trade.
    let is_kept = |scenario: &Scenario| {
        let can_be_helped =
            |seat: Seat| scenario.is_dependent(seat) && scenario.trip(seat).is_affordable(scenario.pool());
        Seat::BOTH.into_iter().any(can_be_helped)
            && dependent.is_none_or(|wanted| scenario.dependency() == wanted)
            && (!is_shared || has_harmless_help(scenario))
    };
    (0..ATTEMPTS).map(draw).find(is_kept).ok_or_else(|| {
        BadScenario(format!("none of {ATTEMPTS} boards fitted; change dependent, boards, colors or hand"))
    })
}

/// Returns whether some trade brings a player to the goal, and keeps the other there if it gets there alone.
fn has_harmless_help(scenario: &Scenario) -> bool {
    let arrive = |hands: [Chips; 2]| Seat::BOTH.map(|seat| scenario.trip(seat).is_affordable(hands[seat.index()]));
    let alone = arrive(scenario.chips);
    Splits::of(scenario.pool()).bundles().iter().any(|&keep| {
        let after = arrive([keep, scenario.pool().without(keep)]);
        after != alone && after[0] >= alone[0] && after[1] >= alone[1]
    })
}
