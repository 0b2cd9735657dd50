//! Whether the chips could have been shared out better.

use std::collections::BTreeSet;

use super::{Piece, Scenario, Setup};
use crate::Points;
use crate::trails::{Chips, Square};

/// The search gives up after trying this many positions. Dealt boards need far fewer.
const BUDGET: usize = 200_000;

/// Returns whether some other share of the dealt chips, with walks that stay within the detour, beats one of these
/// merits and matches the rest.
pub(super) fn can_be_bettered(scenario: &Scenario, merits: &[Points]) -> bool {
    let mut search =
        Search { scenario, setup: scenario.setup(), merits, least_after: Vec::new(), tried: BTreeSet::new() };
    let least = |(seat, &start): (usize, &Square)| {
        let cost = |square: Square| {
            let steps = start.distance(square);
            Some(steps + search.top_up(seat, Piece { square, steps, passes: 0 })?.0)
        };
        scenario.board.squares().filter_map(cost).min().unwrap_or(0)
    };
    let least = Vec::from_iter(scenario.starts.iter().enumerate().map(least));
    search.least_after = (0..merits.len()).map(|seat| least[seat + 1..].iter().sum()).collect();
    search.walk(0, Piece::at(scenario.starts[0]), scenario.chips.iter().copied().sum(), 0, false)
}

struct Search<'a> {
    scenario: &'a Scenario,
    setup: Setup,
    merits: &'a [Points],
    /// For each seat, this holds the fewest chips that could satisfy the seats after it.
    least_after: Vec<u16>,
    tried: BTreeSet<(usize, Square, u16, Chips, u16, bool)>,
}

impl Search<'_> {
    /// Returns the chips that a seat must keep, on stopping here, to do as well as it did, and whether it then does
    /// better.
    fn top_up(&self, seat: usize, piece: Piece) -> Option<(u16, bool)> {
        let short = self.merits[seat] - self.setup.merit(piece, 0);
        let chips = if short > 0 { (short - 1).checked_div(self.setup.terms.chip_points.into())? + 1 } else { 0 };
        let chips = u16::from(u8::try_from(chips).ok()?);
        Some((chips, self.setup.merit(piece, chips) > self.merits[seat]))
    }

    /// Of the chips `left`, earlier seats keep as many as `kept`, in any colors.
    fn walk(&mut self, seat: usize, piece: Piece, left: Chips, kept: u16, is_better: bool) -> bool {
        let Scenario { board, goal, starts, terms, .. } = self.scenario;
        let is_astray = piece.steps + piece.square.distance(*goal) > starts[seat].distance(*goal) + terms.detour;
        if is_astray {
            return false;
        }
        let Some(free) = left.total().checked_sub(kept + self.least_after[seat]) else {
            return false;
        };
        if self.tried.len() >= BUDGET || !self.tried.insert((seat, piece.square, piece.steps, left, kept, is_better)) {
            return false;
        }
        let mut exits = Vec::from_iter(board.exits(piece.square).filter(|&(_, color)| left[color] > 0));
        exits.sort_by_key(|(square, _)| square.distance(*goal));
        if piece.square == *goal {
            exits.clear();
        }
        exits
            .into_iter()
            .any(|(square, color)| self.walk(seat, piece.step(square), left.without(color.into()), kept, is_better))
            || self.top_up(seat, piece).filter(|&(chips, _)| chips <= free).is_some_and(|(chips, gains)| {
                match starts.get(seat + 1) {
                    Some(&start) => self.walk(seat + 1, Piece::at(start), left, kept + chips, is_better || gains),
                    None => is_better || gains || (chips < free && terms.chip_points > 0),
                }
            })
    }
}
