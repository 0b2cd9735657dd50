//! Par, stars, trying again, and today's deal.

use std::collections::BTreeSet;

use counteroffer_agents::{Agent, AgentSpec, Start};
use counteroffer_driver::{Allowed, ForPeople, PlayLink, Series, Timing, coach, daily, first_board, par};
use counteroffer_engine::hidden_goals::{Action, HiddenGoals};
use counteroffer_engine::{GameKind, Points, Seat, Seed, with_game};
use counteroffer_log::{Record, Recorded};

/// Plays a link's first game, with this agent or else the coach in the person's seat.
fn played<G: ForPeople>(link: &PlayLink, agent: Option<&str>, seed: Seed) -> Record<G> {
    let mut plan = link.plan::<G>(link.seed.unwrap());
    plan.agents_seed = seed;
    let view = Series::<G>::new(plan.clone(), Timing::Virtual).deal_next_game().unwrap().referee().view(Seat::FIRST);
    let build = |spec: &AgentSpec| G::agent(spec, Start::Trained).unwrap();
    let own: Box<dyn Agent<G>> = agent.map_or_else(|| G::coach(&view), |id| build(&AgentSpec::plain(id)));
    let mut players = Vec::from_iter([own].into_iter().chain(plan.lineup.agents.iter().map(build)));
    Series::<G>::new(plan, Timing::Virtual).play_next_game(&mut players).unwrap().clone()
}

fn gain<G: ForPeople>(record: &Record<G>) -> Points {
    record.outcome.as_ref().unwrap().gains[0]
}

#[test]
fn stars_are_for_beating_no_deal_reaching_par_and_beating_it_clearly() {
    assert_eq!([-5, 0, 1, 499, 500, 550, 551].map(|gain| par::stars(gain, 500)), [0, 0, 1, 1, 2, 2, 3]);
    assert_eq!([-1, 0, 1].map(|gain| par::stars(gain, 0)), [0, 2, 3]);
}

#[test]
fn par_is_the_coachs_mean_gain_whatever_the_person_did() {
    fn check<G: ForPeople>(link: &PlayLink) -> Points {
        let seed = link.seed.unwrap();
        let sum: Points = (0..5).map(|replay| gain(&played::<G>(link, None, Seed(seed.0 + replay)))).sum();
        let found = par::of(&[played::<G>(link, Some("random"), seed)], seed, Allowed::ALL).unwrap().unwrap();
        assert_eq!(found, sum.div_euclid(5).max(0), "{}", link.query());
        found
    }
    for game in GameKind::ALL {
        let mut sum = 0;
        for (seed, agent) in (1..).zip(with_game!(game, G => G::LADDER)) {
            let link = PlayLink { seed: Some(Seed(seed)), ..PlayLink::against(game, agent) };
            sum += with_game!(game, G => check::<G>(&link));
        }
        assert!(sum > 0, "{game}");
    }
}

#[test]
fn trying_again_returns_to_a_game_in_which_the_better_move_can_be_made() {
    fn check<G: ForPeople>(link: &PlayLink) -> bool {
        let record = played::<G>(link, Some("random"), Seed(1));
        let regret = coach::thorough_hindsight(std::slice::from_ref(&record), Seed(1), Allowed::ALL, &|| 0.0).unwrap();
        let Some(regret) = regret else { return false };
        let cut = record.before_action(regret.place);
        assert_eq!((&cut.actions[..], cut.replay().unwrap().outcome()), (&record.actions[..regret.place], None));
        let mut series = Series::<G>::resume(link.plan::<G>(Seed(1)), Timing::Real, &[G::erase(cut)]).unwrap();
        assert!(series.driver_mut().unwrap().act(Seat::FIRST, regret.better).is_ok());
        true
    }
    for game in GameKind::ALL {
        let against =
            |agent| (1..=6).map(move |seed| PlayLink { seed: Some(Seed(seed)), ..PlayLink::against(game, agent) });
        let mut links = with_game!(game, G => G::LADDER).iter().copied().flat_map(against);
        assert!(links.any(|link| with_game!(game, G => check::<G>(&link))), "{game}");
    }
}

#[test]
fn walking_away_from_a_good_deal_costs_about_par() {
    let link = daily::link(1);
    let mut series = Series::<HiddenGoals>::new(link.plan::<HiddenGoals>(link.seed.unwrap()), Timing::Real);
    series.deal_next_game().unwrap().act(Seat::FIRST, Action::Withdraw).unwrap();
    let records = Vec::from_iter(series.records().cloned());
    let regret = coach::thorough_hindsight(&records, link.seed.unwrap(), Allowed::ALL, &|| 0.0).unwrap().unwrap();
    let par = par::of(&records, link.seed.unwrap(), Allowed::ALL).unwrap().unwrap();
    assert!(regret.place == 0 && regret.cost > par / 2, "{} beside {par}", regret.cost);
}

/// This is the test by which the days were picked. The coach gains at least 300 more than random play does, and a deal
/// that helps both would beat the coach by more than a tenth, so that three stars can be had.
fn shows_skill(link: &PlayLink) -> bool {
    let mean = |agent| (0..3).map(|seed| gain(&played::<HiddenGoals>(link, agent, Seed(seed)))).sum::<Points>() / 3;
    let record = played::<HiddenGoals>(link, Some("random"), Seed(0));
    let no_deal = &record.outcome.as_ref().unwrap().no_deal;
    let frontier = HiddenGoals::deal_space(&record.scenario, Seat::BOTH).unwrap().frontier;
    let best = frontier.iter().filter(|deal| deal[1] > no_deal[1]).map(|deal| deal[0] - no_deal[0]).max().unwrap_or(0);
    best > 330 && {
        let coach = mean(None);
        par::stars(best, coach) == 3 && coach >= 300 + mean(Some("random")).max(0)
    }
}

#[test]
fn skill_shows_in_the_daily_deals_and_in_few_of_the_games_that_they_were_picked_from() {
    let count = |link: fn(u32) -> PlayLink| (0..1_096).step_by(37).filter(|&place| shows_skill(&link(place))).count();
    let (picked, unpicked) = (count(|place| daily::link(place + 1)), count(|place| daily::candidate(place, 0)));
    // The picks are frozen and the agents are not, so a corrected agent may fail a few.
    assert!(picked >= 27 && unpicked <= 15, "{picked} against {unpicked}, of 30");
}

#[test]
fn a_past_days_deal_never_changes() {
    // This is the FNV-1a hash of three years' links and boards. If it changes, mend the code and leave the number.
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for link in (1..=1_096).map(daily::link) {
        let scenario = link.plan::<HiddenGoals>(Seed(0)).deal::<HiddenGoals>(0).unwrap().scenario;
        let text = format!("{} {}", link.query(), serde_json::json!([scenario.board, scenario.chips, scenario.goals]));
        hash = text.bytes().fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3));
    }
    assert_eq!(hash, 2_078_589_029_859_222_777);
    assert_eq!(daily::link(1_097), daily::link(1));
}

#[test]
fn days_are_numbered_from_a_tuesday_and_a_streak_lasts_until_a_day_is_missed() {
    let day = |date: &str| {
        serde_json::from_value::<counteroffer_log::Timestamp>(date.into()).unwrap().unix_millis() as i64 / 86_400_000
    };
    let numbers =
        ["2020-01-01", "2026-12-01", "2027-01-03"].map(|date| daily::number(day(&format!("{date}T12:00:00Z"))));
    assert_eq!((numbers, numbers.map(daily::weekday)), ([1, 1, 34], [1, 1, 6]));
    let played = BTreeSet::from([1, 3, 4, 5]);
    assert_eq!([1, 5, 6, 7].map(|today| daily::streak(&played, today)), [1, 3, 3, 0]);
}

#[test]
fn on_a_first_board_a_trade_takes_both_to_their_goals_and_the_coach_gains_well() {
    for link in (0..16).map(Seed).map(first_board::link) {
        let record = played::<HiddenGoals>(&link, None, Seed(0));
        let (scenario, setup) = (&record.scenario, record.scenario.setup());
        let reaches = |hand, seat: usize| setup.walk(hand, scenario.goals[seat]).score.reached_goal();
        let helps_both = |keep| (0..2).all(|seat| reaches(setup.hands(Seat::FIRST, keep)[seat], seat));
        assert!(gain(&record) >= 500 && scenario.deals().iter().any(|&(keep, _)| helps_both(keep)), "{}", link.query());
    }
}
