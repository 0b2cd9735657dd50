//! Makes the experience that the theory-of-mind agents are shipped with.

use counteroffer_agents::hidden_goals::tom::{Kind, Shipped, TomAgent, Traits};
use counteroffer_agents::{Agent, Dealer, Lineup, Start};
use counteroffer_driver::{MatchError, play};
use counteroffer_engine::hidden_goals::HiddenGoals;
use counteroffer_engine::{Seat, Seed};
use counteroffer_log::{Logged, Occupant, Record};

/// Brok's experiments have this many warm-up games.
const WARM_UP_GAMES: u32 = 100;
const SEED: Seed = Seed(2023);

/// For each type and seat, the counts after warm-up games against the five speaking types in
/// turn. All start untrained, and all get the same scenarios.
pub fn warm_up() -> Result<Vec<Shipped>, MatchError> {
    Kind::ALL.into_iter().flat_map(|kind| Seat::BOTH.map(|seat| warm_up_one(kind, seat))).collect()
}

fn warm_up_one(kind: Kind, seat: Seat) -> Result<Shipped, MatchError> {
    let untrained = |kind| TomAgent::new(Traits::of(kind), Start::Untrained);
    let dealer = Dealer::<HiddenGoals>::new(&[], &Lineup::ANY_TWO)?.for_warm_up()?;
    let mut learner = untrained(kind);
    let mut partners = Kind::SPEAKING.map(untrained);
    for number in 0..WARM_UP_GAMES {
        let partner = number as usize % partners.len();
        let mut agents: [&mut dyn Agent<HiddenGoals>; 2] = [&mut learner, &mut partners[partner]];
        let mut ids = [kind, Kind::SPEAKING[partner]].map(|kind| kind.id().to_owned());
        agents.swap(0, seat.index());
        ids.swap(0, seat.index());
        let seats = (0..).zip(ids).map(|(player, id)| Occupant::new(player, Some(id))).collect();
        let mut game = Logged::open(Record::new(number, dealer.deal(SEED, number)?.scenario, seats))?;
        play(&mut game, &mut agents, SEED, None)?;
    }
    Ok(Shipped { agent: kind.id().into(), seat, experience: learner.experience().copied().unwrap_or_default() })
}
