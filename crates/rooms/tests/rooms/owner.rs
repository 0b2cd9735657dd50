//! Owns a room as a host does, and plays its people at random.

use std::collections::BTreeMap;

use counteroffer_agents::{AgentSpec, Playable, Start};
use counteroffer_engine::{Rng, with_game};
use counteroffer_log::Timestamp;
use counteroffer_messages::RoomCode;
use counteroffer_messages::player::{Ask, Join, Request, Update};
use counteroffer_messages::screen::Page;
use counteroffer_rooms::{ConnectionId, Job, Message, Now, Room, Source, Write};
use counteroffer_study::Session;
use counteroffer_study::design::QuestionKind;
use counteroffer_study::participation::Draft;
use counteroffer_worker::AgentHost;
use rand::SeedableRng;
use serde_json::{Value, json};

pub struct Owner {
    pub room: Room,
    millis: u64,
    entries: BTreeMap<String, String>,
    agents: BTreeMap<u32, AgentHost>,
    /// This is all that each connection has been told.
    pub told: BTreeMap<ConnectionId, Update>,
    rng: Rng,
}

pub fn at(millis: u64) -> Now {
    Now { millis, wall: Timestamp::from_unix_millis(millis) }
}

/// Makes a study with one step of games, in which people type their ids.
pub fn study(game: impl serde::Serialize, setup: Value) -> Value {
    let steps = json!([
        { "id": "games", "type": "games", "game": game, "setup": setup },
        { "id": "debrief", "type": "debrief", "text": "What it was about." },
        { "id": "finish", "type": "finish", "text": "Thank you." },
    ]);
    json!({
        "format": "counteroffer-study", "version": 1, "name": "pairs", "title": "Pairs", "steps": steps,
        "recruitment": { "source": "typed" },
    })
}

pub fn join_of(person: ConnectionId) -> Join {
    Join { token: format!("{person:032}"), id: Some(format!("p{person}")), ..Join::default() }
}

impl Owner {
    /// The people's connections are numbered from 0.
    pub fn open(study: Value, people: ConnectionId, seed: u8) -> Self {
        let room = Room::open(RoomCode::short(1), &Source::Study(study), [seed; 32], at(0)).unwrap();
        let (entries, agents, told) = Default::default();
        let mut owner = Self { room, millis: 0, entries, agents, told, rng: Rng::seed_from_u64(seed.into()) };
        for person in 0..people {
            owner.room.join(person, &join_of(person));
            owner.settle();
        }
        owner
    }

    pub fn settle(&mut self) {
        loop {
            self.room.settle();
            for write in self.room.take_writes() {
                match write {
                    Write::Put { key, json } => drop(self.entries.insert(key, json)),
                    Write::DeleteUnder(start) => self.entries.retain(|key, _| !key.starts_with(&start)),
                    Write::Erase => {}
                }
            }
            for (connection, message) in self.room.take_messages() {
                let earlier = self.told.remove(&connection).unwrap_or_default();
                if let Message::Update(update) = message {
                    self.told.insert(connection, update.after(earlier));
                }
            }
            let jobs = self.room.take_jobs();
            if jobs.is_empty() {
                return;
            }
            for (group, job) in jobs {
                if let Job::Think(think) = job {
                    self.room.finish(group, think(self.agents.entry(group).or_default()));
                }
            }
        }
    }

    pub fn wait(&mut self, millis: u64) {
        self.millis += millis;
        self.room.advance(at(self.millis));
        self.settle();
    }

    pub fn page(&self, person: ConnectionId) -> Option<&Page> {
        Some(&self.told.get(&person)?.screen.as_ref()?.page)
    }

    /// Wraps a request as the person's page would.
    pub fn ask_of(&self, person: ConnectionId, request: Request) -> Option<Ask> {
        let told = self.told.get(&person)?;
        Some(Ask { number: told.status.taken + 1, screen: told.screen.as_ref()?.id.clone(), request })
    }

    /// Gives a move of the agent `random`, an answer to a question, or going on.
    pub fn next_request(&mut self, person: ConnectionId) -> Option<Request> {
        let told = self.told.get(&person)?;
        match &told.screen.as_ref()?.page {
            Page::Playing { game, .. } => {
                let view = &told.view.as_ref()?.view;
                let action = with_game!(game.kind, G => random_move::<G>(view, &mut self.rng))?;
                Some(Request::Act { action, by_shortcut: false, heard: None })
            }
            Page::Questions(page)
                if told.status.refused.as_ref().is_some_and(|(number, _)| *number == told.status.taken) =>
            {
                let question = &page.questions[0];
                let value = match &question.kind {
                    QuestionKind::Number(number) => json!(number.least),
                    QuestionKind::Choice(choice) => json!(choice.options[0]),
                    other => panic!("nobody here answers {other:?}"),
                };
                Some(Request::Draft { question: question.id.clone(), draft: Draft { value, millis: 1 } })
            }
            Page::Over { .. } | Page::Reading { .. } | Page::Questions(_) => Some(Request::Continue),
            _ => None,
        }
    }

    /// Everybody who is connected takes one step, and then a second passes.
    pub fn play_a_round(&mut self) {
        for person in Vec::from_iter(self.told.keys().copied()) {
            if let Some(ask) = self.next_request(person).and_then(|request| self.ask_of(person, request)) {
                self.room.ask(person, ask);
                self.settle();
            }
        }
        self.wait(1_000);
    }

    pub fn play_to_the_end(&mut self) {
        for _ in 0..3_000 {
            if self.told.keys().all(|&person| matches!(self.page(person), Some(Page::Ended(_)))) {
                return;
            }
            self.play_a_round();
        }
        panic!("play has stalled: {:?}", self.room.monitor());
    }

    /// Every game must replay, and what has been written must hold the same moves and answers.
    pub fn sessions(&self) -> Vec<Session> {
        let loaded = Room::load(RoomCode::short(1), self.entries.clone(), [0; 32], at(self.millis)).unwrap();
        let sessions = Vec::from_iter(self.room.sessions(None));
        let stored = Vec::from_iter(loaded.sessions(None));
        sessions.iter().chain(&stored).for_each(|session| assert_eq!(session.verify(), []));
        let gist = |session: &Session| {
            let games =
                session.games.iter().map(|game| json!(game)).map(|game| json!([game["actions"], game["outcome"]]));
            (session.header.study.as_ref().map(|own| (own.answers.clone(), own.ending)), Vec::from_iter(games))
        };
        assert_eq!(Vec::from_iter(stored.iter().map(gist)), Vec::from_iter(sessions.iter().map(gist)));
        sessions
    }
}

fn random_move<G: Playable>(view: &Value, rng: &mut Rng) -> Option<Value> {
    // In Multi-Issue the agent opens only once some time has passed.
    const LATE: u64 = 60_000;
    let agent = G::agent(&AgentSpec::plain("random"), Start::Trained).unwrap();
    let decision = agent.decide(LATE, &serde_json::from_value(view.clone()).unwrap(), rng);
    decision.actions.first().map(|action| json!(action))
}
