//! The decision function (Talman's equations 8 and 10 to 12, and appendices B and C).
//!
//! The thesis also has weights for offers, requests and accusations. The gates leave one such action
//! open at a time and forbid idling beside it, so those weights could change no choice.

use counteroffer_engine::promises::View;
use counteroffer_engine::trails::Chips;

use super::learning::Traits;
use super::{Numbers, Personality};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Accept { has_the_chips: bool },
    Refuse,
    Ignore,
    SendPart,
    SendNothing,
}

/// Returns the thesis's E, which is how well the seat stands with these chips.
pub fn prospect(view: &View, chips: Chips) -> f64 {
    let piece = view.piece();
    let terms = view.setup.terms;
    let needs = view.needs(view.seat, chips);
    let for_spare = f64::from(terms.chip_points) * f64::from(needs.spare.total());
    if view.setup.is_frozen(piece) {
        return for_spare;
    }
    let covered = 1.0 - f64::from(needs.need.total()) / f64::from(needs.steps.max(1));
    let for_distance = f64::from(terms.distance_cost) * f64::from(piece.square.distance(view.setup.goal));
    let urgency = libm::exp(piece.passes.into());
    f64::from(terms.goal_points) * covered + for_spare - for_distance - urgency
}

/// Returns the thesis's D. `change` is what the choice would do to [`prospect`] if the opponent kept its word.
pub fn merit(choice: Choice, change: f64, shown: Personality, opponent: Traits, numbers: &Numbers) -> f64 {
    let ([alpha, beta, gamma, delta], gain) = match choice {
        Choice::Accept { has_the_chips } => ([1.0, 0.25, 0.95, 0.5], if has_the_chips { 5.0 } else { -5.0 }),
        Choice::Refuse => ([0.5, 0.5, 0.75, 0.05], 0.0),
        Choice::Ignore => ([0.25, 0.75, 0.95, 0.1], 0.0),
        Choice::SendPart => ([0.25, 0.95, 0.5, 0.4], 0.0),
        Choice::SendNothing => ([0.25, 0.95, 0.5, 0.4], -5.0),
    };
    alpha * change
        + beta * (numbers.cooperation(shown.cooperation()) + opponent.cooperation)
        + gamma * (numbers.reliability(shown.reliability()) + opponent.reliability)
        + delta * gain
}
