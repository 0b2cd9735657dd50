//! The scripted agent against a person, in real time.

use counteroffer_agents::script::{ScriptPart, ScriptTable, ScriptText};
use counteroffer_agents::{AgentSpec, Lineup, Playable, Standing, Start};
use counteroffer_driver::rerun::Rerun;
use counteroffer_driver::{Allowed, Next, Reply, Series, SeriesPlan, Timing};
use counteroffer_engine::contract::{self, Contract, Package};
use counteroffer_engine::multi_issue::{self, Division, MultiIssue};
use counteroffer_engine::talk::Mood;
use counteroffer_engine::{Ending, Millis, Seat, Seed};
use counteroffer_log::{Record, Recorded, SeatChoice};

const GOODS: &str = "issue,units,you,them\nDesks,4,5,2\nLamps,3,1,6\nBATNA,,2,2";

/// The person has the first seat.
struct Game<G: Playable>(Series<G>);

impl<G: Playable + Recorded> Game<G> {
    fn against(agent: &str, settings: &[(&str, &str)]) -> Self {
        let plan = SeriesPlan {
            lineup: Lineup { agents: vec![agent.parse().unwrap()], people: 1 },
            seat: SeatChoice::Fixed(Seat::FIRST),
            games: Some(1),
            agents_seed: Seed(0),
            dealing_seed: Seed(0),
            skipped: 0,
            settings: settings.iter().map(|&(key, value)| (key.into(), value.into())).collect(),
            scenarios: Vec::new(),
            allowed: Allowed::ALL,
            delay_ms: 0,
        };
        let mut series = Series::new(plan, Timing::Real);
        series.deal_next_game().unwrap();
        Self(series)
    }

    /// Asks a new agent each time, as after a reload.
    fn ask(&mut self, seat: Seat) {
        let mut agent = G::agent(&self.0.agent_of(1).unwrap().unwrap(), Start::Trained).unwrap();
        self.0.notices(1).for_each(|notice| agent.observe(notice));
        let driver = self.0.driver_mut().unwrap();
        let decision = driver.ask_agent(seat, &*agent);
        driver.reply(seat, Reply { decision, standing: Standing::Ours, compute_ms: None }).unwrap();
    }

    /// Gives what the agent does until this time.
    fn wait_until(&mut self, end: Millis) -> Vec<(Millis, G::Action)> {
        let before = self.record().actions.len();
        loop {
            match self.0.driver().unwrap().next() {
                Next::Ask(seat) => self.ask(seat),
                Next::Wait { until: Some(time), .. } if time <= end => self.0.driver_mut().unwrap().advance(time),
                _ => break,
            }
        }
        self.0.driver_mut().unwrap().advance(end);
        self.record().actions[before..].iter().map(|entry| (entry.at, entry.action.clone())).collect()
    }

    fn act(&mut self, action: G::Action) {
        self.0.driver_mut().unwrap().act(Seat::FIRST, action).unwrap();
    }

    fn record(&self) -> &Record<G> {
        self.0.driver().unwrap().record()
    }
}

/// The agent keeps so many desks and lamps.
fn split(desks: u8, lamps: u8) -> multi_issue::Action {
    multi_issue::Action::Offer { shares: Division(vec![[4 - desks, desks], [3 - lamps, lamps]]) }
}

#[test]
fn in_multi_issue_it_answers_each_offer_with_its_next_round_and_nothing_else() {
    use multi_issue::Action;
    let agent = "scripted:issues=lamps|desks:offers=3|3/3|1:moods=/angry:lines=/No%2C 50%25%3A never:delays=2/0.5";
    let mut game = Game::<MultiIssue>::against(agent, &[("table", GOODS)]);
    assert_eq!(game.wait_until(10_000), [(2_000, split(3, 3))]);
    for action in [Action::AskBatna, Action::Mood { mood: Mood::Sad }, Action::Reject { offer: 1 }] {
        game.act(action);
    }
    assert_eq!(game.wait_until(60_000), []);

    game.act(split(0, 0));
    let line = Action::Say { text: "No, 50%: never".into() };
    let second = [Action::Mood { mood: Mood::Angry }, line, split(1, 3)];
    assert_eq!(game.wait_until(70_000), second.map(|action| (60_500, action)));
    game.act(split(0, 3));
    assert_eq!(game.wait_until(80_000), [(70_000, split(1, 3))]);
    game.act(split(4, 2));
    assert_eq!(game.wait_until(90_000), [(80_000, Action::Sign { offer: 6 })]);
    game.act(Action::Sign { offer: 6 });

    let mut record = game.record().clone();
    assert_eq!(record.outcome.as_ref().unwrap().scores, [1, 20]);
    assert_eq!(Rerun::new(Seed(0)).check(&record), Ok(()));
    record.actions[6].action = Action::Say { text: "Yes".into() };
    assert!(Rerun::new(Seed(0)).check(&record).unwrap_err().to_string().starts_with("actions[6]"));
}

#[test]
fn in_multi_issue_it_signs_its_own_offer_once_that_is_accepted_and_repeats_no_line() {
    use multi_issue::Action;
    let mut game = Game::<MultiIssue>::against("scripted:offers=2|2:lines=Here:opens=false", &[("table", GOODS)]);
    assert_eq!(game.wait_until(30_000), []);
    game.act(split(0, 0));
    game.ask(Seat(1));
    game.act(split(1, 0));
    assert_eq!(game.wait_until(31_000), [(30_000, split(2, 2))]);
    game.act(Action::Sign { offer: 3 });
    game.wait_until(32_000);
    assert_eq!(game.record().outcome.as_ref().unwrap().ending, Ending::Agreement);
}

#[test]
fn the_rule_for_accepting_can_be_never_or_a_number_of_points() {
    let signs = |rule: &str, offer| {
        let agent = format!("scripted:offers=2|2:opens=false:accept={rule}");
        let mut game = Game::<MultiIssue>::against(&agent, &[("table", GOODS)]);
        game.act(offer);
        matches!(game.wait_until(1)[..], [(_, multi_issue::Action::Sign { .. })])
    };
    assert_eq!([signs("next", split(2, 2)), signs("next", split(1, 2))], [true, false]);
    assert_eq!([signs("8", split(1, 1)), signs("8", split(0, 1)), signs("never", split(4, 3))], [true, false, false]);
}

/// The car's prices run from $5,000 in steps of $50.
fn price(dollars: u16) -> contract::Action {
    contract::Action::Offer { package: Package::from_iter([(dollars - 5_000) / 50]) }
}

#[test]
fn in_contract_it_keeps_to_its_script_and_judges_the_final_offer_by_its_next_one() {
    use contract::Action;
    let agent = "scripted:offers=$11%2C000/10000/9500:moods=sad:lines=/Last chance:delays=/3/1";
    for (final_offer, answer) in [(9_500, Action::Accept { offer: 4 }), (9_450, Action::Withdraw)] {
        let mut game = Game::<Contract>::against(agent, &[("case", "used-car"), ("rounds", "2"), ("opener", "1")]);
        assert_eq!(game.wait_until(1_000), [(0, Action::Mood { mood: Mood::Sad }), (0, price(11_000))]);
        game.act(Action::Ask(contract::Question::Limit));
        assert_eq!(game.wait_until(9_000), []);
        game.act(price(9_950));
        game.wait_until(10_000);
        game.act(Action::Mood { mood: Mood::Angry });
        let second = [Action::Say { text: "Last chance".into() }, price(10_000)];
        assert_eq!(game.wait_until(20_000), second.map(|action| (12_000, action)));
        game.act(price(final_offer));
        assert_eq!(game.wait_until(30_000), [(21_000, answer)]);
        assert_eq!(Rerun::new(Seed(0)).check(game.record()), Ok(()));
    }
}

#[test]
fn a_table_is_read_as_a_spreadsheet_saves_it_and_survives_being_parameters() {
    let clean = ScriptTable::read("round,Price,mood,line\n1,\"$9,500\",,\n2,9000,angry,\"Né: a|b/c, 5%20\"\n3,,,Well?");
    let saved = "\u{feff}Our script\r\n\r\nRound;Price;Mood;Line;\r\n1;$9,500;;;\r\n;;;;\r\n2;9000;angry;Né: a|b/c, 5%20;\r\n\
                 3;;;Well?;\r\n";
    assert_eq!(ScriptTable::read(saved), clean);
    let ScriptTable { script, parts } = clean.unwrap();
    assert_eq!(parts, [ScriptPart::Offers, ScriptPart::Moods, ScriptPart::Lines]);
    assert_eq!([script.offers.len(), script.moods.len(), script.lines.len()], [2, 2, 3]);

    let mut spec = AgentSpec::plain("scripted");
    script.install(&mut spec).unwrap();
    assert_eq!(ScriptText::of(&spec.to_string().parse().unwrap()), script);
}

#[test]
fn a_wrong_table_is_refused_with_its_row() {
    for (table, words) in [
        ("Price\n9500", "no row has the heading \"round\""),
        ("round,Price\n1,9500\n3,9000", "row 3: the round must be 2, not \"3\""),
        ("round,Price,line\n1,9500,No, thanks", "row 2: a cell has no heading"),
        ("round,line,text\n1,a,b", "row 1: two columns could be \"line\""),
        ("round,Price", "row 1: there are no rounds"),
    ] {
        assert!(ScriptTable::read(table).unwrap_err().starts_with(words), "{table}");
    }
}
