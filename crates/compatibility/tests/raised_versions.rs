//! Raises a format and each game's rules as a later release would, and opens version 1's frozen fixtures.

use std::ops::RangeInclusive;

use counteroffer_engine::setting::{BadSetting, Setting};
use counteroffer_engine::{
    BadScenario, Game, GameKind, Millis, Outbox, Outcome, Referee, Refusal, Rng, Seat, SeatSet, Seating, with_game,
};
use counteroffer_log::json::{BadFile, typed};
use counteroffer_log::read::record_of;
use counteroffer_log::{ActionFacts, AnyRecord, DealSpace, Fault, Format, Record, Recorded};
use counteroffer_study::read;
use serde_json::{Value, json};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn json_fixture(name: &str) -> Value {
    serde_json::from_str(&fixture(name)).unwrap()
}

const SESSIONS: [&str; 6] = [
    "session-v1.json",
    "session-one-shot-v1.json",
    "session-promises-v1.json",
    "session-multi-issue-v1.json",
    "session-contract-v1.json",
    "study-session-v1.json",
];

#[test]
fn todays_readers_open_and_replay_every_session() {
    for name in SESSIONS {
        let session = read::sessions(&fixture(name)).unwrap().remove(0).unwrap();
        assert_eq!(session.verify(), [], "{name}");
        assert_eq!(serde_json::to_value(&session).unwrap()["games"], json_fixture(name)["games"], "{name}");
    }
}

#[test]
fn a_raised_format_upgrades_each_older_version_in_order_and_refuses_a_newer_one() {
    let to_version_2 = |file: &mut Value| file["history"] = json!(["2"]);
    let to_version_3 = |file: &mut Value| file["history"].as_array_mut().unwrap().push(json!("3"));
    let upgrades: &'static [fn(&mut Value)] = Vec::leak(vec![to_version_2 as fn(&mut Value), to_version_3]);
    for (name, format) in [
        ("session-v1.json", "counteroffer-session"),
        ("study-v1.json", "counteroffer-study"),
        ("experiment-v1.json", "counteroffer-experiment"),
        ("model-v1.json", "counteroffer-model"),
    ] {
        let [first, second, third] = [0, 1, 2].map(|count| Format { name: format, upgrades: &upgrades[..count] });
        let mut expected: Value = first.read_text(&fixture(name)).unwrap();
        expected["version"] = json!(3);
        expected["history"] = json!(["2", "3"]);
        assert_eq!(third.read_text::<Value>(&fixture(name)), Ok(expected.clone()), "{name}");
        let saved_by_second: Value = second.read_text(&fixture(name)).unwrap();
        assert_eq!(third.read::<Value>(saved_by_second), Ok(expected.clone()), "{name}");
        assert_eq!(second.read::<Value>(expected), Err(BadFile::Newer { found: 3, known: 2 }));
    }
}

const BONUS: i32 = 7;

/// One of our games under rules 2, which give every seat a bonus and keep the scenario in a field of its own.
#[derive(Clone, Debug, PartialEq)]
struct Raised<G: Game> {
    referee: Referee<G>,
    bonus: i32,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
struct Wrapped<S> {
    wrapped: S,
}

impl<G: Game> Raised<G> {
    fn with_bonus(Wrapped { wrapped }: Wrapped<G::Scenario>, bonus: i32) -> Result<Self, BadScenario> {
        let seating = Seating::in_order(G::seat_count(&wrapped), 0);
        Ok(Self { referee: Referee::start(wrapped, &seating)?, bonus })
    }
}

impl<G: Game> Game for Raised<G> {
    const ID: &'static str = G::ID;
    const RULES: u16 = 2;
    const SETTINGS: &'static [Setting] = G::SETTINGS;
    const SEATS: RangeInclusive<usize> = G::SEATS;

    type Settings = G::Settings;
    type Scenario = Wrapped<G::Scenario>;
    type Action = G::Action;
    type Event = G::Event;
    type View = G::View;

    fn start(scenario: Self::Scenario, _: &mut Outbox<Self>) -> Result<Self, BadScenario> {
        Self::with_bonus(scenario, BONUS)
    }

    fn start_under_old_rules(
        rules: u16,
        scenario: Self::Scenario,
        _: &mut Outbox<Self>,
    ) -> Option<Result<Self, BadScenario>> {
        (rules == 1).then(|| Self::with_bonus(scenario, 0))
    }

    fn outcome(&self) -> Option<Outcome> {
        let outcome = self.referee.outcome()?;
        Some(Outcome { scores: outcome.scores.iter().map(|score| score + self.bonus).collect(), ..outcome })
    }

    fn set(settings: &mut G::Settings, key: &str, value: &str) -> Result<(), BadSetting> {
        G::set(settings, key, value)
    }

    fn amend(scenario: &mut Self::Scenario, key: &str, value: &str) -> Result<(), BadSetting> {
        G::amend(&mut scenario.wrapped, key, value)
    }

    fn deal(settings: &G::Settings, game: u32, rng: &mut Rng) -> Result<Self::Scenario, BadScenario> {
        G::deal(settings, game, rng).map(|wrapped| Wrapped { wrapped })
    }

    fn seat_count(scenario: &Self::Scenario) -> usize {
        G::seat_count(&scenario.wrapped)
    }

    fn act(&mut self, at: Millis, seat: Seat, action: &G::Action, _: &mut Outbox<Self>) -> Result<(), Refusal> {
        self.referee.submit(at, seat, action)
    }

    fn forfeit(&mut self, seat: Seat, _: &mut Outbox<Self>) {
        self.referee.forfeit(self.referee.now(), seat).unwrap();
    }

    fn deadline(&self) -> Option<Millis> {
        self.referee.deadline()
    }

    fn expire(&mut self, _: &mut Outbox<Self>) {
        self.referee.advance(self.referee.deadline().unwrap());
    }

    fn awaited(&self) -> SeatSet {
        self.referee.awaited()
    }

    fn view(&self, seat: Seat) -> G::View {
        self.referee.view(seat)
    }

    fn is_pareto_optimal(&self) -> bool {
        self.referee.finished().is_some_and(G::is_pareto_optimal)
    }
}

impl<G: Recorded> Recorded for Raised<G> {
    fn upgrade(_: u16, record: &mut Value) {
        if record["scenario"].get("wrapped").is_none() {
            record["scenario"] = json!({ "wrapped": record["scenario"].take() });
        }
    }

    /// A session cannot hold this game, so this checks what was read, and hands back the game that it wraps.
    fn erase(record: Record<Self>) -> AnyRecord {
        assert_eq!(record.rules, 1);
        assert_eq!(record.replay().unwrap().outcome(), record.outcome);
        let under = |rules| Record { rules, ..record.clone() }.replay().err();
        if record.outcome.is_some() {
            assert!(matches!(under(2), Some(Fault::Altered { field: "scores", .. })));
        }
        assert_eq!(under(3), Some(Fault::Rules { found: 3, known: 2 }));
        let mut unwrapped = json!(record);
        unwrapped["scenario"] = json!(record.scenario.wrapped);
        G::erase(typed(&unwrapped).unwrap())
    }

    fn recover(_: &AnyRecord) -> Option<&Record<Self>> {
        None
    }

    fn facts(scenario: &Self::Scenario, seat: Seat, action: &G::Action) -> ActionFacts {
        G::facts(&scenario.wrapped, seat, action)
    }

    fn deal_space(scenario: &Self::Scenario, seats: [Seat; 2]) -> Option<DealSpace> {
        G::deal_space(&scenario.wrapped, seats)
    }
}

#[test]
fn after_its_rules_are_raised_each_games_old_records_are_upgraded_and_replayed_by_their_own_rules() {
    let mut finished = Vec::new();
    for name in SESSIONS {
        for game in json_fixture(name)["games"].as_array().unwrap() {
            let kind: GameKind = game["game"].as_str().unwrap().parse().unwrap();
            let [raised, todays] = with_game!(kind, G => [record_of::<Raised<G>>(game), record_of::<G>(game)]);
            assert_eq!(raised, todays);
            finished.extend(raised.unwrap().outcome().map(|_| kind));
        }
    }
    assert!(GameKind::ALL[..4].iter().all(|kind| finished.contains(kind)));
}
