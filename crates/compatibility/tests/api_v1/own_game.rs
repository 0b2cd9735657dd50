//! A game and an agent from outside the project, with only the items that version 1's traits required.

use super::agents::{Agent, AgentSpec, Decision, Playable, Profile, Start};
use super::engine::setting::{BadSetting, Setting};
use super::engine::{BadScenario, Ending, Game, Millis, Notice, Outbox, Outcome, Refusal, Rng, Seat, SeatSet, Seed};
use super::lab::experiments::Measured;
use super::lab::{Match, Plan};
use super::study::{ActionFacts, AnyRecord, DealSpace, Record, Recorded};
use super::worker::Question;

/// The first seat names a number, and scores it.
#[derive(Clone, Debug, PartialEq)]
struct NameANumber(Option<i32>);

impl Game for NameANumber {
    const ID: &'static str = "name-a-number";
    const RULES: u16 = 1;
    const SETTINGS: &'static [Setting] = &[];

    type Settings = ();
    type Scenario = ();
    type Action = i32;
    type Event = ();
    type View = Seat;

    fn set(_: &mut (), key: &str, _: &str) -> Result<(), BadSetting> {
        Err(BadSetting::unknown(key, Self::SETTINGS))
    }

    fn amend(scenario: &mut (), key: &str, value: &str) -> Result<(), BadSetting> {
        Self::set(scenario, key, value)
    }

    fn deal(_: &(), _: u32, _: &mut Rng) -> Result<(), BadScenario> {
        Ok(())
    }

    fn start((): (), _: &mut Outbox<Self>) -> Result<Self, BadScenario> {
        Ok(Self(None))
    }

    fn act(&mut self, _: Millis, _: Seat, number: &i32, _: &mut Outbox<Self>) -> Result<(), Refusal> {
        self.0 = Some(*number);
        Ok(())
    }

    fn forfeit(&mut self, _: Seat, _: &mut Outbox<Self>) {
        self.0 = Some(0);
    }

    fn awaited(&self) -> SeatSet {
        self.0.is_none().then_some(Seat::FIRST).into_iter().collect()
    }

    fn view(&self, seat: Seat) -> Seat {
        seat
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(Outcome::against(vec![0, 0], vec![self.0?, 0], Ending::Agreement, None))
    }

    fn is_pareto_optimal(&self) -> bool {
        false
    }
}

struct Seven;

impl Agent<NameANumber> for Seven {
    fn observe(&mut self, _: &Notice<()>) {}

    fn decide(&self, _: Millis, seat: &Seat, _: &mut Rng) -> Decision<i32> {
        Decision::of((*seat == Seat::FIRST).then_some(7))
    }
}

impl Playable for NameANumber {
    type Thought = ();
    type Recipe = ();

    const AGENTS: &'static [Profile] = &[];
    const WARM_UP: &'static [(&'static str, &'static str)] = &[];
    const TRUSTWORTHY: &'static [&'static str] = &[];

    fn read_recipe(_: &Profile, _: &[(String, String)]) -> Result<(), BadSetting> {
        Ok(())
    }

    fn build((): &(), _: Start) -> Box<dyn Agent<Self>> {
        Box::new(Seven)
    }

    fn coach(_: &Seat) -> Box<dyn Agent<Self>> {
        Box::new(Seven)
    }
}

impl Recorded for NameANumber {
    fn erase(_: Record<Self>) -> AnyRecord {
        unreachable!("a session holds only the project's own games")
    }

    fn recover(_: &AnyRecord) -> Option<&Record<Self>> {
        None
    }

    fn facts((): &(), _: Seat, _: &i32) -> ActionFacts {
        ActionFacts::default()
    }

    fn deal_space((): &(), _: [Seat; 2]) -> Option<DealSpace> {
        None
    }
}

impl Measured for NameANumber {}

#[derive(serde::Serialize, serde::Deserialize)]
struct Ping;

impl Question for Ping {
    type Answer = ();
    const GAME: &'static str = NameANumber::ID;
    const KEY: &'static str = "ping";
}

#[test]
fn an_outside_game_plays_in_a_match() {
    let plan = Plan { agents: vec![AgentSpec::plain("seven"); 2], seed: Seed(1), warm_up: None, settings: Vec::new() };
    let mut series = Match::<NameANumber>::built_by(&|_, _| Ok(Box::new(Seven)), &plan, || ()).unwrap();
    assert_eq!(series.next_game(None).unwrap().referee().outcome().unwrap().scores, [7, 0]);
}

#[test]
fn an_outside_question_is_written_as_a_message() {
    assert_eq!(Ping.to_json(), r#"{"game":"name-a-number","ping":null}"#);
}
