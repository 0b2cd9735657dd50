//! Lets noisy agents of known order play, and counts which order is estimated for them.

use counteroffer_agents::hidden_goals::tom::OrderEstimator;
use counteroffer_agents::{Agent, AgentSpec, Lineup, Playable, Start};
use counteroffer_driver::{Allowed, MatchError, Series, SeriesPlan, Timing};
use counteroffer_engine::Seed;
use counteroffer_engine::hidden_goals::HiddenGoals;
use counteroffer_fieldwork::Careless;
use counteroffer_log::SeatChoice;

/// The rows are the true orders, and the columns the estimated ones.
pub type Confusion = [[u32; 3]; 3];

fn agent(id: &str) -> Result<Box<dyn Agent<HiddenGoals>>, MatchError> {
    Ok(HiddenGoals::agent(&AgentSpec::plain(id), Start::Trained)?)
}

/// `players` of each order make each move at random with the chance `noise`. Unless they are `like_the_models`,
/// they learn more slowly than those and begin with no experience.
pub fn confusion(players: u32, games: u32, noise: f64, like_the_models: bool) -> Result<Confusion, MatchError> {
    let mut counts = Confusion::default();
    for (order, row) in counts.iter_mut().enumerate() {
        for player in 0..players {
            let spec = AgentSpec::plain(&format!("tom{order}-silent"));
            let usual = match like_the_models {
                true => HiddenGoals::agent(&spec, Start::Trained)?,
                false => HiddenGoals::agent(&spec.or("learning-rate", "0.2"), Start::Untrained)?,
            };
            let careless = Careless { usual, random: agent("random")?, slip_chance: noise };
            row[usize::from(estimate(Box::new(careless), games, u64::from(player) * 3 + order as u64)?)] += 1;
        }
    }
    Ok(counts)
}

/// As in the template `theory-of-mind`, a third of the games is against each silent agent, in alternating seats.
fn estimate(player: Box<dyn Agent<HiddenGoals>>, games: u32, number: u64) -> Result<u8, MatchError> {
    let mut estimator = OrderEstimator::default();
    let mut players = vec![player];
    for block in 0..3 {
        let partner = format!("tom{block}-silent");
        players.truncate(1);
        players.push(agent(&partner)?);
        let seed = Seed(number * 3 + u64::from(block));
        let plan = SeriesPlan {
            lineup: Lineup { agents: vec![AgentSpec::plain(&partner)], people: 1 },
            seat: SeatChoice::Alternate,
            games: Some((games + block) / 3),
            agents_seed: seed,
            dealing_seed: seed,
            skipped: 0,
            settings: vec![("boards".into(), "both-gain".into())],
            scenarios: Vec::new(),
            allowed: Allowed::ALL,
            delay_ms: 0,
        };
        let mut series = Series::<HiddenGoals>::new(plan, Timing::Virtual);
        while series.has_more_games() {
            let seat = series.plan().first_players_seat(series.games_begun());
            series.play_next_game(&mut players)?;
            series.driver().inspect(|driver| estimator.add_game(seat, driver.referee().notices(seat)));
        }
    }
    Ok(estimator.estimate().map_or(0, |estimate| estimate.order))
}
