//! Drawing a scenario. Shared links depend on the order of these draws.

use rand::RngExt;

use super::scenario::SIDE;
use super::{Boards, GOALS, HAND, Scenario, Settings};
use crate::pareto::{self, Payoffs};
use crate::trails::{Board, COLORS, Color};
use crate::{BadScenario, Rng};

/// Under Brok's weights about one draw in three is kept; under some weights none can be.
const ATTEMPTS: u32 = 2_000;

pub(super) fn deal(settings: &Settings, rng: &mut Rng) -> Result<Scenario, BadScenario> {
    (0..ATTEMPTS)
        .map(|_| Scenario {
            board: Board::random(SIDE, SIDE, COLORS as u8, rng),
            chips: [(); 2].map(|()| (0..HAND).map(|_| Color::random(COLORS as u8, rng)).collect()),
            goals: [(); 2].map(|()| GOALS[usize::from(rng.random_range(0..GOALS.len() as u8))]),
            terms: settings.terms,
        })
        .find(|scenario| settings.boards.admits(scenario))
        .ok_or_else(|| {
            BadScenario(format!(
                "with these points, none of {ATTEMPTS} boards had a deal worth making; \
                 raise step-points or goal-points, or set boards=scored"
            ))
        })
}

impl Boards {
    pub fn admits(self, scenario: &Scenario) -> bool {
        let scored = || (0..2).all(|seat| !scenario.trip(seat).is_affordable(scenario.chips[seat]));
        let some_deal = |beats: fn(Payoffs, Payoffs) -> bool| {
            let no_deal = scenario.payoffs(scenario.chips);
            scenario.deals().into_iter().any(|(_, deal)| beats(deal, no_deal))
        };
        match self {
            Self::Any => true,
            Self::Scored => scored(),
            Self::Pareto => scored() && some_deal(pareto::dominates),
            Self::BothGain => scored() && some_deal(|deal, none| deal[0] > none[0] && deal[1] > none[1]),
        }
    }
}
