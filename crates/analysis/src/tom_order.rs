//! A participant's order of theory of mind, from their games of Hidden Goals that count.

use counteroffer_agents::hidden_goals::tom::{OrderEstimate, OrderEstimator};
use counteroffer_engine::hidden_goals::HiddenGoals;
use counteroffer_log::Recorded;
use counteroffer_study::Session;

/// Only a study's session has an estimate. A game that does not replay is left out.
pub(crate) fn of(session: &Session) -> Option<OrderEstimate> {
    session.header.study.as_ref()?;
    let mut estimator = OrderEstimator::default();
    for (_, game) in session.counted_games() {
        if let (Some(record), Some(seat)) = (HiddenGoals::recover(game), game.person())
            && let Ok(referee) = record.replay()
        {
            estimator.add_game(seat, referee.notices(seat));
        }
    }
    estimator.estimate()
}
