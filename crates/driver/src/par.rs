//! Par is what the coach gains from a person's seat. Stars say how the person did beside it.

use counteroffer_agents::Playable;
use counteroffer_engine::{Points, Seed};
use counteroffer_log::Record;

use crate::review::{Review, replays_for};
use crate::{Allowed, MatchError};

pub const STARS_AT_PAR: u8 = 2;
pub const MOST_STARS: u8 = 3;

/// Gives the coach's mean gain in the last of a series' games, against the same opponents with the same memories. It is
/// never below 0, which walking away gives. `None` unless one person played that game.
pub fn of<G: Playable>(records: &[Record<G>], seed: Seed, allowed: Allowed) -> Result<Option<Points>, MatchError> {
    let Some(review) = Review::of(records, seed, allowed, replays_for(records))? else { return Ok(None) };
    let gain = |seed| Ok(review.play_on(review.after(0, seed)?)?.map_or(0, |it| it.gains[review.person.index()]));
    Ok(Some(review.mean(&gain)?.max(0)))
}

/// One star is for beating no deal, two are for reaching par, and three for beating it by more than a tenth.
pub fn stars(gain: Points, par: Points) -> u8 {
    match gain {
        _ if gain > par.saturating_add(par / 10) => MOST_STARS,
        _ if gain >= par => STARS_AT_PAR,
        _ => u8::from(gain > 0),
    }
}
