mod coach;
mod diplomat;
mod every_agent;
mod published;

use counteroffer_agents::contract::Thought;
use counteroffer_agents::{Agent, Playable, Start};
use counteroffer_engine::contract::{Action, Contract, Package, Scenario, Settings};
use counteroffer_engine::{Game, Outcome, Points, Referee, Seat, Seating, Seed, Stream};

const PERSON: Seat = Seat::FIRST;
const AGENT: Seat = Seat::SECOND;

/// Deals a game of ten rounds, unless the settings say otherwise. They are written as in a link.
fn dealt(query: &str, game: u32) -> Scenario {
    let mut settings = Settings::default();
    for (key, value) in format!("rounds=10&{query}").split('&').filter_map(|pair| pair.split_once('=')) {
        Contract::set(&mut settings, key, value).unwrap();
    }
    Contract::deal(&settings, game, &mut Seed(0).rng(Stream::Deal { game })).unwrap()
}

fn agent(spec: &str) -> Box<dyn Agent<Contract>> {
    Contract::agent(&spec.parse().unwrap(), Start::Trained).unwrap()
}

fn as_met_by_people(id: &str) -> String {
    Contract::before_a_person(id.parse().unwrap(), false).to_string()
}

fn package(values: &[u16]) -> Package {
    values.iter().copied().collect()
}

/// An agent in a seat, with the number of notices that it has had.
struct Player {
    agent: Box<dyn Agent<Contract>>,
    seat: Seat,
    told: usize,
}

impl Player {
    /// Tells the agent its news, and returns what it would do.
    fn decide(&mut self, referee: &Referee<Contract>) -> Vec<Action> {
        let notices = referee.notices(self.seat);
        let told = std::mem::replace(&mut self.told, notices.len());
        notices[told..].iter().for_each(|notice| self.agent.observe(notice));
        let mut rng = Seed(0).rng(Stream::Decision { game: 0, seat: self.seat, moves: referee.moves() });
        self.agent.decide(referee.now(), &referee.borrow_view(self.seat), &mut rng).actions
    }

    fn act(&mut self, referee: &mut Referee<Contract>) -> Vec<Action> {
        let actions = self.decide(referee);
        actions.iter().for_each(|action| referee.submit(referee.now(), self.seat, action).unwrap());
        actions
    }
}

fn start(scenario: &Scenario) -> Referee<Contract> {
    Referee::start(scenario.clone(), &Seating::in_order(2, 0)).unwrap()
}

/// Plays two agents against each other to the end.
fn play(specs: [&str; 2], scenario: &Scenario) -> Referee<Contract> {
    let mut referee = start(scenario);
    let mut players = Seat::BOTH.map(|seat| Player { agent: agent(specs[seat.index()]), seat, told: 0 });
    for turn in 0..4 * usize::from(scenario.rounds) + 4 {
        players[turn % 2].act(&mut referee);
    }
    referee
}

fn outcome(specs: [&str; 2], scenario: &Scenario) -> Outcome {
    play(specs, scenario).outcome().expect("the game ends")
}

/// A scripted person at a table with an agent.
struct Table {
    referee: Referee<Contract>,
    player: Player,
}

impl Table {
    fn new(spec: &str, scenario: &Scenario) -> Self {
        let mut table = Self { referee: start(scenario), player: Player { agent: agent(spec), seat: AGENT, told: 0 } };
        table.player.act(&mut table.referee);
        table
    }

    /// Returns the agent's reply.
    fn act(&mut self, action: Action) -> Vec<Action> {
        self.referee.submit(self.referee.now(), PERSON, &action).unwrap();
        self.player.act(&mut self.referee)
    }

    /// Returns the agent's move.
    fn offer(&mut self, values: &[u16]) -> Action {
        self.act(Action::Offer { package: package(values) }).pop().unwrap()
    }

    /// Makes an offer, and returns what the agent's counteroffer is worth to the agent.
    fn counter_to(&mut self, values: &[u16]) -> Points {
        let Action::Offer { package } = self.offer(values) else { panic!("it made no counteroffer to {values:?}") };
        self.referee.view(AGENT).sheet.worth(&package)
    }

    fn thought(&mut self) -> Thought {
        self.player.decide(&self.referee);
        self.player.agent.explain().unwrap()
    }
}

/// Returns the used car's price as a package. The seller's points are the dollars above $8,300.
fn price(dollars: u16) -> [u16; 1] {
    [(dollars - 5_000) / 50]
}
