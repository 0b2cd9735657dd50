//! Whether the chips could have been shared out better.

use super::{Piece, Scenario, Setup};
use crate::Points;
use crate::trails::{Chips, Color, Square};

/// The search gives up after trying this many positions, and then finds nothing better.
const BUDGET: usize = 200_000;

/// Returns whether some other share of the dealt chips, with walks that stay within the detour, beats one of these
/// merits and matches the rest.
pub(super) fn can_be_bettered(scenario: &Scenario, merits: &[Points]) -> bool {
    let Scenario { board, goal, starts, chips, .. } = scenario;
    let setup = scenario.setup();
    let pool: Chips = chips.iter().copied().sum();
    // Each square on which a piece could stop comes with the fewest chips that it must then keep.
    let stops = |start: Square, merit: Points| {
        let kept = |square: Square| top_up(&setup, Piece { square, steps: start.distance(square), passes: 0 }, merit);
        Vec::from_iter(board.squares().filter_map(|square| Some((square, kept(square)?))))
    };
    let least_from =
        |square: Square, stops: &[(Square, u16)]| stops.iter().map(|&(stop, kept)| square.distance(stop) + kept).min();
    let least_for = |start: Square, merit: Points| least_from(start, &stops(start, merit));
    let seats = || starts.iter().zip(merits);
    let least = Vec::from_iter(seats().map(|(&start, &merit)| least_for(start, merit).unwrap_or(0)));
    let to_gain =
        seats().zip(&least).filter_map(|((&start, &merit), least)| Some(least_for(start, merit + 1)? - least));
    // Most shares that cannot be bettered could not be even if every chip paid for any square.
    if to_gain.min().is_none_or(|more| least.iter().sum::<u16>() + more > pool.total()) {
        return false;
    }

    let place = |square: Square| square.row * board.columns() + square.column;
    let exits_of = |square: Square| {
        let exit = |(next, color): (Square, Color)| Exit { place: place(next), color, to_goal: next.distance(*goal) };
        let mut exits = Vec::from_iter(board.exits(square).filter(|_| square != *goal).map(exit));
        exits.sort_by_key(|exit| exit.to_goal);
        (square, exits)
    };
    let walker = |(seat, (&start, &merit)): (usize, (&Square, &Points))| {
        let stops = stops(start, merit);
        Walker {
            start: place(start),
            most_steps: start.distance(*goal) + setup.terms.detour,
            merit,
            least_from: board.squares().map(|square| least_from(square, &stops).unwrap_or(0)).collect(),
            least_after: least[seat + 1..].iter().sum(),
        }
    };
    let walkers = Vec::from_iter(seats().enumerate().map(walker));
    let squares = Vec::from_iter(board.squares().map(exits_of));
    let mut search = Search { setup: &setup, squares: &squares, walkers: &walkers, tried: Tried::new() };
    let left = pool.0.into_iter().rev().fold(0, |left, count| left << CHIP_BITS | u64::from(count));
    let position = Position { seat: 0, place: 0, steps: 0, left, unclaimed: pool.total(), is_better: false };
    search.begin(position)
}

/// Returns the chips that a piece must keep, on stopping here, to have this merit.
fn top_up(setup: &Setup, piece: Piece, merit: Points) -> Option<u16> {
    let short = merit - setup.merit(piece, 0);
    let chips = if short > 0 { (short - 1).checked_div(setup.terms.chip_points.into())? + 1 } else { 0 };
    u8::try_from(chips).ok().map(u16::from)
}

struct Exit {
    place: u8,
    color: Color,
    to_goal: u16,
}

struct Walker {
    start: u8,
    most_steps: u16,
    merit: Points,
    /// For each place, these are the fewest chips that could still give it that merit.
    least_from: Vec<u16>,
    /// These are the fewest chips that could satisfy the seats after it.
    least_after: u16,
}

/// A scenario has at most 120 chips, so this many bits hold any count of chips or of steps.
const CHIP_BITS: u8 = 7;

/// The seats walk one after another. This is where one of them stands.
#[derive(Clone, Copy)]
struct Position {
    seat: u8,
    place: u8,
    steps: u16,
    /// This holds the count of each color that has not been spent.
    left: u64,
    /// Earlier seats keep some of the chips that are left, in any colors. This counts the others.
    unclaimed: u16,
    is_better: bool,
}

impl Position {
    /// Positions have the same key if they differ only in their place. A key is never 0.
    fn key(self) -> u64 {
        let counts = (self.left << CHIP_BITS | u64::from(self.steps)) << CHIP_BITS | u64::from(self.unclaimed);
        counts << 4 | u64::from(self.seat) << 2 | u64::from(self.is_better) << 1 | 1
    }
}

struct Search<'a> {
    setup: &'a Setup,
    /// Each square has its exits, with the nearest to the goal first.
    squares: &'a [(Square, Vec<Exit>)],
    walkers: &'a [Walker],
    tried: Tried,
}

impl Search<'_> {
    fn begin(&mut self, position: Position) -> bool {
        let walker = &self.walkers[usize::from(position.seat)];
        let position = Position { place: walker.start, steps: 0, ..position };
        position.unclaimed >= walker.least_after && self.tried.admits(position) && self.walk(position)
    }

    fn walk(&mut self, position: Position) -> bool {
        let Position { seat, place, steps, left, unclaimed, is_better } = position;
        let walker = &self.walkers[usize::from(seat)];
        let (square, exits) = &self.squares[usize::from(place)];
        let free = unclaimed - walker.least_after;
        for exit in exits.iter().take_while(|exit| free > 0 && steps + exit.to_goal < walker.most_steps) {
            let shift = CHIP_BITS * exit.color.0;
            if !(left >> shift).is_multiple_of(1 << CHIP_BITS) && free > walker.least_from[usize::from(exit.place)] {
                let left = left - (1 << shift);
                let next = Position { place: exit.place, steps: steps + 1, left, unclaimed: unclaimed - 1, ..position };
                if self.tried.admits(next) && self.walk(next) {
                    return true;
                }
            }
        }
        let piece = Piece { square: *square, steps, passes: 0 };
        if self.setup.merit(piece, free) < walker.merit {
            return false;
        }
        let Some(chips) = top_up(self.setup, piece, walker.merit) else { return false };
        let is_better = is_better || self.setup.merit(piece, chips) > walker.merit;
        if usize::from(seat) + 1 < self.walkers.len() {
            self.begin(Position { seat: seat + 1, unclaimed: unclaimed - chips, is_better, ..position })
        } else {
            is_better || (chips < free && self.setup.terms.chip_points > 0)
        }
    }
}

/// A hash table of positions.
struct Tried {
    /// A slot holds a key, and one bit for each place that has been tried with it. A free slot holds zeros.
    slots: Vec<[u64; 2]>,
    keys: usize,
    positions: usize,
}

impl Tried {
    fn new() -> Self {
        Self { slots: vec![[0; 2]; 1 << 9], keys: 0, positions: 0 }
    }

    /// Returns whether the position is new and within the budget, and if so notes it.
    #[inline(always)]
    fn admits(&mut self, position: Position) -> bool {
        let (key, place) = (position.key(), 1 << position.place);
        let slot = self.slot(key);
        let [_, places] = self.slots[slot];
        if places & place != 0 || self.positions == BUDGET {
            return false;
        }
        self.slots[slot] = [key, places | place];
        self.positions += 1;
        self.keys += usize::from(places == 0);
        if 2 * self.keys > self.slots.len() {
            self.grow();
        }
        true
    }

    fn slot(&self, key: u64) -> usize {
        // The factor is 2^64 over the golden ratio, which mixes all of a key into the highest bits.
        let mut slot = (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - self.slots.len().trailing_zeros())) as usize;
        // The slot is taken by another key if neither is 0. One test is easier for the processor to foresee than two.
        while self.slots[slot][0].min(self.slots[slot][0] ^ key) != 0 {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![[0; 2]; 4 * self.slots.len()];
        for entry in std::mem::replace(&mut self.slots, larger).into_iter().filter(|&[key, _]| key != 0) {
            let slot = self.slot(entry[0]);
            self.slots[slot] = entry;
        }
    }
}
