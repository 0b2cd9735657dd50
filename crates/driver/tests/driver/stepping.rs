//! The driver in real time, stepped as the page steps it.

use counteroffer_agents::{Agent, AgentSpec, Decision, Lineup, Standing, Start};
use counteroffer_driver::rerun::{Mismatch, Rerun};
use counteroffer_driver::{
    Driver, ForPeople, MatchError, Next, PlayLink, Reply, Series, SeriesPlan, SharedDevice, Timing, coach,
};
use counteroffer_engine::hidden_goals::{self, HiddenGoals};
use counteroffer_engine::multi_issue::{self, MultiIssue, Remark};
use counteroffer_engine::promises::Promises;
use counteroffer_engine::talk::Mood;
use counteroffer_engine::{Ending, GameKind, News, Refusal, Seat, SeatSet, Seed, with_game};
use counteroffer_log::Recorded;

pub fn plan<G: ForPeople>(query: &str) -> SeriesPlan {
    PlayLink::parse(G::ID, query).unwrap().plan::<G>(Seed(5))
}

fn begun<G: ForPeople>(query: &str) -> Series<G> {
    let mut series = Series::new(plan::<G>(query), Timing::Real);
    series.deal_next_game().unwrap();
    series
}

fn ours<A>(actions: impl IntoIterator<Item = A>) -> Reply<A> {
    Reply { decision: Decision::of(actions), standing: Standing::Ours, compute_ms: None }
}

/// Plays a series as a person who follows every hint, and takes a second over each move.
pub fn follow_hints<G: ForPeople>(plan: SeriesPlan, most_moves: usize) -> Series<G> {
    let build = |spec: &AgentSpec| G::agent(spec, Start::Trained).unwrap();
    let mut agents: Vec<Box<dyn Agent<G>>> = plan.lineup.agents.iter().map(build).collect();
    let mut told = vec![0; agents.len()];
    let mut series = Series::<G>::new(plan, Timing::Real);
    series.deal_next_game().unwrap();
    let mut moves = 0;
    while moves < most_moves {
        let notices = Vec::from_iter(series.notices(0).cloned());
        let (driver, person) = series.seated_mut(0).unwrap();
        match driver.next() {
            Next::Ask(seat) => {
                let prompt = driver.ask(seat);
                let player = driver.record().seats[seat.index()].player;
                let place = usize::from(player) - 1;
                for notice in series.notices(player).skip(told[place]) {
                    agents[place].observe(notice);
                    told[place] += 1;
                }
                let decision = prompt.put_to(&*agents[place]);
                let driver = series.driver_mut().unwrap();
                if !decision.actions.is_empty() {
                    driver.advance(driver.now() + 300);
                }
                driver.reply(seat, Reply { decision, standing: Standing::Ours, compute_ms: None }).unwrap();
            }
            Next::Wait { seats, until } => {
                moves += 1;
                let prompt = driver.hint_prompt(person).unwrap();
                let advice =
                    coach::hint::<G>(&notices, &prompt.view, prompt.now, &prompt.rng(), driver.allowed(person));
                match advice.filter(|_| seats.contains(person)) {
                    Some(advice) => {
                        driver.act(person, advice.action).unwrap();
                        driver.advance(driver.now() + 1_000);
                    }
                    None => driver.advance(until.expect("a game that waits for nobody has a deadline")),
                }
            }
            Next::Over if series.has_more_games() => drop(series.deal_next_game().unwrap()),
            Next::Over => break,
        }
    }
    series
}

#[test]
fn a_person_can_finish_a_series_of_each_game_and_a_rerun_agrees() {
    fn check<G: ForPeople>(query: &str) {
        let series = follow_hints::<G>(plan::<G>(query), 5_000);
        assert!(!series.has_more_games() && series.driver().unwrap().is_over(), "{}", G::ID);
        let mut rerun = Rerun::<G>::new(Seed(5));
        series.records().for_each(|record| rerun.check(record).unwrap());
    }
    for game in GameKind::ALL {
        with_game!(game, G => check::<G>("games=2&seat=alternate"));
    }
    check::<Promises>("agent=mystery&agent=peer-a&agent=mystery&seat=2&games=1");
}

#[test]
fn a_rerun_finds_a_move_that_the_agent_would_not_make() {
    let mut series = begun::<HiddenGoals>("agent=tom2-honest&seat=second");
    let driver = series.driver_mut().unwrap();
    driver.ask(Seat::FIRST);
    driver.reply(Seat::FIRST, ours([hidden_goals::Action::Withdraw])).unwrap();
    assert_eq!(Rerun::new(Seed(5)).check(driver.record()), Err(Mismatch::Move { index: 0 }));
}

#[test]
fn it_says_whom_it_waits_for_and_until_when() {
    let mut series = begun::<MultiIssue>("agent=builder&seconds=300");
    let driver = series.driver_mut().unwrap();
    assert_eq!(driver.next(), Next::Ask(Seat::SECOND));
    driver.ask(Seat::SECOND);
    let decision = Decision { actions: Vec::new(), wake_at: Some(9_000) };
    driver.reply(Seat::SECOND, Reply { decision, ..ours([]) }).unwrap();
    assert_eq!(driver.next(), Next::Wait { seats: SeatSet::from_iter(Seat::BOTH), until: Some(9_000) });
    driver.advance(9_000);
    assert_eq!(driver.next(), Next::Ask(Seat::SECOND));
    driver.advance(300_000);
    assert_eq!(driver.next(), Next::Over);
    assert_eq!(driver.referee().outcome().unwrap().ending, Ending::Limit);
}

#[test]
fn against_the_clock_one_action_is_taken_and_a_stale_decision_is_dropped() {
    let say = |remark| multi_issue::Action::Remark { remark };
    let taken = |driver: &Driver<MultiIssue>| Vec::from_iter(driver.record().actions.iter().map(|entry| entry.seat));
    let mut series = begun::<MultiIssue>("agent=builder");
    let driver = series.driver_mut().unwrap();
    driver.ask(Seat::SECOND);
    driver.reply(Seat::SECOND, ours([say(Remark::Thanks), say(Remark::HurryUp)])).unwrap();
    assert_eq!(taken(driver), [Seat::SECOND]);

    driver.ask(Seat::SECOND);
    driver.act(Seat::FIRST, say(Remark::Thanks)).unwrap();
    driver.reply(Seat::SECOND, ours([say(Remark::HurryUp)])).unwrap();
    assert_eq!(taken(driver), [Seat::SECOND, Seat::FIRST]);
    assert_eq!(driver.next(), Next::Ask(Seat::SECOND));
}

#[test]
fn an_agent_is_not_asked_twice_at_once_but_is_asked_again_after_a_lost_answer() {
    let mut series = begun::<HiddenGoals>("agent=tom0&seat=second");
    let driver = series.driver_mut().unwrap();
    driver.ask(Seat::FIRST);
    assert_eq!(driver.next(), Next::Wait { seats: SeatSet::from_iter([Seat::FIRST]), until: None });
    driver.cancel(Seat::FIRST);
    assert_eq!(driver.next(), Next::Ask(Seat::FIRST));
}

#[test]
fn a_refusal_goes_to_a_person_forfeits_for_an_outside_agent_and_is_an_error_for_ours() {
    let out_of_turn = hidden_goals::Action::Withdraw;
    let mut series = begun::<HiddenGoals>("agent=tom0&seat=second");
    let driver = series.driver_mut().unwrap();
    assert_eq!(driver.act(Seat::SECOND, out_of_turn), Err(Refusal::NotYourTurn));
    assert_eq!(driver.act(Seat(7), out_of_turn), Err(Refusal::NoSuchSeat(Seat(7))));
    assert!(driver.act(Seat::FIRST, out_of_turn).is_err(), "a person cannot move for an agent");

    let mut series = begun::<HiddenGoals>("agent=tom0");
    let driver = series.driver_mut().unwrap();
    driver.ask(Seat::SECOND);
    let refused = MatchError::Refused { seat: Seat::SECOND, refusal: Refusal::NotYourTurn };
    assert_eq!(driver.reply(Seat::SECOND, ours([out_of_turn])), Err(refused));
    assert_eq!(driver.next(), Next::Ask(Seat::SECOND));
    driver.ask(Seat::SECOND);
    driver.reply(Seat::SECOND, Reply { standing: Standing::Guest, ..ours([out_of_turn]) }).unwrap();
    assert_eq!(driver.record().forfeit.as_ref().unwrap().seat, Seat::SECOND);
}

#[test]
fn a_move_is_heard_after_the_delay_an_aside_sooner_and_nothing_at_once() {
    let series = begun::<MultiIssue>("agent=builder&delay=900");
    let delay = |actions: &[multi_issue::Action]| series.delay_of(&Decision::of(actions.to_vec()));
    assert_eq!(delay(&[multi_issue::Action::Withdraw]), Some(900));
    assert_eq!(delay(&[multi_issue::Action::Mood { mood: Mood::Happy }, multi_issue::Action::Withdraw]), Some(300));
    assert_eq!(delay(&[]), None);
}

#[test]
fn a_resumed_series_tells_each_player_what_it_was_told_from_whichever_seat_it_had() {
    let plan = plan::<HiddenGoals>("agent=tom0&seat=alternate&games=2");
    let series = follow_hints::<HiddenGoals>(plan.clone(), 1_000);
    let games = Vec::from_iter(series.records().cloned().map(HiddenGoals::erase));
    let resumed = Series::<HiddenGoals>::resume(plan, Timing::Real, &games).unwrap();
    assert!(resumed.notices(1).eq(series.notices(1)));
    let seats = resumed.notices(1).filter_map(|notice| match &notice.news {
        News::Seated { seat, seating } => Some((*seat, seating.players.clone(), seating.game)),
        News::Event(_) => None,
    });
    assert_eq!(Vec::from_iter(seats), [(Seat::SECOND, vec![0, 1], 0), (Seat::FIRST, vec![1, 0], 1)]);

    let fault = Series::<HiddenGoals>::resume(self::plan::<HiddenGoals>("agent=person"), Timing::Real, &games).err();
    assert!(fault.unwrap().to_string().starts_with("games[0] is not hidden-goals between"));
}

#[test]
fn three_people_and_an_agent_play_and_one_device_follows_the_turn() {
    let lineup = Lineup { agents: vec![AgentSpec::plain("personality-hh")], people: 3 };
    let plan = SeriesPlan { lineup, ..plan::<Promises>("agent=personality-hh&seat=1") };
    let mut series = Series::<Promises>::new(plan, Timing::Real);
    series.deal_next_game().unwrap();
    let mut agent =
        <Promises as counteroffer_agents::Playable>::agent(&series.plan().lineup.agents[0], Start::Trained).unwrap();
    let mut device = SharedDevice::new(3);
    let mut moved = [false; 3];
    loop {
        device.follow_turn(&series);
        let notices = Vec::from_iter(series.notices(device.viewer()).cloned());
        let (driver, viewer) = series.seated_mut(device.viewer()).unwrap();
        match driver.next() {
            Next::Ask(seat) => {
                assert_eq!(seat, Seat::FIRST);
                driver.news(seat).iter().for_each(|notice| agent.observe(notice));
                let decision = driver.ask(seat).put_to(&*agent);
                driver.reply(seat, Reply { decision, ..ours([]) }).unwrap();
            }
            Next::Wait { seats, .. } => {
                assert!(seats.contains(viewer));
                let prompt = driver.hint_prompt(viewer).unwrap();
                let advice = coach::hint::<Promises>(&notices, &prompt.view, 0, &prompt.rng(), driver.allowed(viewer));
                driver.act(viewer, advice.unwrap().action).unwrap();
                moved[usize::from(device.viewer())] = true;
            }
            Next::Over => break,
        }
    }
    assert_eq!(moved, [true; 3]);
}
