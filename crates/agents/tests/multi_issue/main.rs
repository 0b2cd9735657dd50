mod draft;
mod firm;
mod rivals;

use counteroffer_agents::{Agent, Playable, Start};
use counteroffer_engine::multi_issue::{
    Action, Division, MultiIssue, Preference, Relation, Remark, Scenario, Settings,
};
use counteroffer_engine::{Game, Referee, Seat, Seating, Seed, Stream};

const PERSON: Seat = Seat::FIRST;
const AGENT: Seat = Seat::SECOND;

fn scenario(series: &str, game: u32) -> Scenario {
    dealt(&[("series", series)], game)
}

fn dealt(pairs: &[(&str, &str)], game: u32) -> Scenario {
    let mut settings = Settings::default();
    pairs.iter().for_each(|(key, value)| MultiIssue::set(&mut settings, key, value).unwrap());
    MultiIssue::deal(&settings, game, &mut Seed(0).rng(Stream::Deal { game })).unwrap()
}

/// A scripted person at a table with an agent. As in the browser, the agent takes one action at a
/// time and is then asked again.
struct Table {
    referee: Referee<MultiIssue>,
    agent: Box<dyn Agent<MultiIssue>>,
    told: usize,
    now: u64,
    /// The agent's actions since the person's last.
    reply: Vec<Action>,
}

impl Table {
    fn new(spec: &str, scenario: Scenario, game: u32) -> Self {
        Self::seat(
            MultiIssue::build(&MultiIssue::recipe(&spec.parse().unwrap()).unwrap(), Start::Trained),
            scenario,
            game,
        )
    }

    fn seat(agent: Box<dyn Agent<MultiIssue>>, scenario: Scenario, game: u32) -> Self {
        let referee = Referee::start(scenario, &Seating::in_order(2, game)).unwrap();
        let mut table = Self { referee, agent, told: 0, now: 0, reply: Vec::new() };
        table.wait(0);
        table
    }

    fn wait(&mut self, seconds: u64) -> &[Action] {
        self.now += seconds * 1_000;
        self.referee.advance(self.now);
        self.reply.clear();
        loop {
            let notices = self.referee.notices(AGENT);
            notices[std::mem::replace(&mut self.told, notices.len())..]
                .iter()
                .for_each(|notice| self.agent.observe(notice));
            let decision = self.agent.decide(self.now, &self.referee.view(AGENT), &mut Seed(0).rng(Stream::Assignment));
            let Some(action) = decision.actions.into_iter().next() else { return &self.reply };
            self.referee.submit(self.now, AGENT, &action).unwrap();
            self.reply.push(action);
            assert!(self.reply.len() < 20, "it will not stop: {:?}", self.reply);
        }
    }

    fn act(&mut self, action: Action) -> &[Action] {
        self.referee.submit(self.now, PERSON, &action).unwrap();
        self.wait(0)
    }

    fn tell(&mut self, relation: Relation, issues: &[usize]) -> &[Action] {
        self.act(Action::Tell(Preference::new(relation, issues)))
    }

    /// A full offer, as the person's units.
    fn offer(&mut self, mine: &[u8]) -> &[Action] {
        let goods = self.referee.view(PERSON).brief.goods;
        self.act(Action::Offer {
            shares: Division(mine.iter().zip(goods).map(|(&mine, good)| [mine, good.units - mine]).collect()),
        })
    }

    fn on_table(&self) -> Division {
        self.referee.view(PERSON).table.unwrap().shares
    }

    /// The person's units on the table.
    fn my_units(&self) -> Vec<u8> {
        self.on_table().0.iter().map(|shares| shares[0]).collect()
    }

    fn number(&self) -> u16 {
        self.referee.view(PERSON).table.unwrap().number
    }

    fn sign(&mut self) -> Vec<i32> {
        self.act(Action::Sign { offer: self.number() });
        self.referee.outcome().unwrap().scores
    }

    fn said(&self, remark: Remark) -> bool {
        self.reply.contains(&Action::Remark { remark })
    }
}
