//! The board of a newcomer's first game, on which a trade is plainly worth making.

use counteroffer_engine::{GameKind, Seed};

use crate::PlayLink;

/// These are the lowest seeds on which a trade takes both to their goals, and the coach gains at least 500.
const SEEDS: [u64; 16] = [5, 16, 31, 45, 74, 78, 107, 127, 130, 131, 134, 144, 145, 154, 156, 160];

/// `chance` picks one of the boards.
pub fn link(chance: Seed) -> PlayLink {
    let seed = SEEDS[(chance.0 % SEEDS.len() as u64) as usize];
    PlayLink { seed: Some(Seed(seed)), ..PlayLink::play_now(GameKind::HiddenGoals) }
}
