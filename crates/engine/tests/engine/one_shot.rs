use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use counteroffer_engine::one_shot::{
    Action, Dependency, OneShot, PROPOSER, RESPONDER, Scenario, Settings, Trade, View,
};
use counteroffer_engine::trails::{Chips, Color, Square};
use counteroffer_engine::{Ending, Game, Referee, Refusal, Rng, Seat, Seating, Seed, Stream};
use rand::RngExt;

use crate::every_game::Subject;

impl Subject for OneShot {
    const READABLE: RangeInclusive<usize> = 8..=20;

    fn any_action(_: &View, rng: &mut Rng) -> Action {
        let [give, get] = [(); 2].map(|()| (0..rng.random_range(0..3)).map(|_| Color::random(4, rng)).collect());
        match rng.random_range(0..12) {
            0 => Action::Withdraw,
            1 => Action::Reject,
            2..=4 => Action::Accept,
            _ => Action::Offer { give, get },
        }
    }

    fn with_other_secrets(_: &Scenario, _: Seat) -> Option<Scenario> {
        None
    }

    fn discreet_settings() -> Settings {
        Settings::default()
    }

    fn assert_nothing_is_created_or_lost(view: &View) {
        let [proposers, responders] = view.scenario.hands(view.offer.unwrap_or(Trade::NONE));
        assert_eq!(proposers + responders, view.scenario.pool());
    }
}

fn deal(pairs: &[(&str, &str)], game: u32) -> Scenario {
    let mut settings = Settings::default();
    pairs.iter().for_each(|(key, value)| OneShot::set(&mut settings, key, value).unwrap());
    OneShot::deal(&settings, game, &mut Seed(1).rng(Stream::Deal { game })).unwrap()
}

/// The stand-in for the paper's Figure 1. The colors are P, C, G and Y.
fn example() -> Scenario {
    serde_json::from_str(
        r#"{"board": [[3,2,0,2],[1,2,3,0],[3,1,1,3],[1,3,1,2]], "goal": [1,1], "starts": [[0,3],[3,1]],
            "chips": [[0,1,1,2,0],[2,0,1,1,0]]}"#,
    )
    .unwrap()
}

fn offer(give: &str, get: &str) -> Action {
    Action::Offer { give: Chips::spelled(give, "PCGY"), get: Chips::spelled(get, "PCGY") }
}

fn start(scenario: Scenario) -> Referee<OneShot> {
    Referee::start(scenario, &Seating::in_order(2, 0)).unwrap()
}

#[test]
fn an_accepted_offer_is_carried_out_and_anything_else_leaves_the_hands_as_dealt() {
    let play = |actions: &[Action]| {
        let mut referee = start(example());
        Seat::BOTH.into_iter().zip(actions).for_each(|(seat, action)| referee.submit(100_000, seat, action).unwrap());
        referee.advance(u64::MAX);
        let outcome = referee.outcome().unwrap();
        (outcome.ending, outcome.scores, referee.now())
    };
    assert_eq!(play(&[offer("C", "P"), Action::Accept]), (Ending::Agreement, vec![105, 110], 100_000));
    assert_eq!(play(&[offer("CG", "PG"), Action::Accept]).1, [105, 110], "G cancels");
    assert_eq!(play(&[offer("C", "P"), Action::Reject]), (Ending::Withdrawal, vec![40, 50], 100_000));
    assert_eq!(play(&[Action::Withdraw]), (Ending::Withdrawal, vec![40, 50], 100_000));
    assert_eq!(play(&[]), (Ending::Limit, vec![40, 50], 180_000));
    assert_eq!(play(&[offer("C", "P")]), (Ending::Limit, vec![40, 50], 280_000));
}

#[test]
fn there_is_one_offer_of_chips_that_exist() {
    let mut referee = start(example());
    for bad in [offer("P", ""), offer("", "C"), offer("G", "G"), offer("", ""), Action::Accept] {
        assert!(matches!(referee.submit(0, PROPOSER, &bad), Err(Refusal::Impossible(_))));
    }
    assert_eq!(referee.submit(0, RESPONDER, &Action::Accept), Err(Refusal::NotYourTurn));
    referee.submit(0, PROPOSER, &offer("", "P")).unwrap();
    assert_eq!(referee.submit(0, PROPOSER, &offer("C", "P")), Err(Refusal::NotYourTurn));
    assert!(referee.submit(0, RESPONDER, &offer("C", "P")).is_err());
}

#[test]
fn the_menu_has_every_split_and_the_table_one_cell_for_each_pair() {
    assert_eq!((example().menu().offers.len(), example().dependency()), (71, Dependency::Both));
    assert_eq!(BTreeSet::from_iter(example().menu().offers.iter().map(|offer| offer.payoffs)).len(), 39);
    for scenario in (0..100).map(|game| deal(&[], game)) {
        let menu = scenario.menu();
        assert!(menu.offers.iter().all(|offer| *offer == scenario.offer(offer.trade)));
        let all = || [&menu.no_deal].into_iter().chain(&menu.offers);
        let cells = menu.cells();
        assert_eq!(cells.len(), BTreeSet::from_iter(all().map(|offer| offer.payoffs)).len());
        assert!(cells.iter().all(|cell| all().find(|offer| offer.payoffs == cell.payoffs) == Some(cell)));
        assert_ne!(cells, Scenario { shuffle: Seed(0), ..scenario }.menu().cells());
    }
}

#[test]
fn the_generator_gives_the_shares_of_each_dependency_and_can_keep_to_one() {
    let scenarios = Vec::from_iter((0..3_000).map(|game| deal(&[], game)));
    for (dependency, percent) in
        [(Dependency::Both, 39), (Dependency::Proposer, 32), (Dependency::Responder, 29), (Dependency::Neither, 0)]
    {
        let found = scenarios.iter().filter(|scenario| scenario.dependency() == dependency).count() / 30;
        assert!(found.abs_diff(percent) <= 3, "{dependency:?}: {found}%");
        if percent > 0 {
            for (colors, hand) in [("4", "4"), ("2", "6"), ("5", "1")] {
                assert_eq!(
                    deal(&[("dependent", dependency.id()), ("colors", colors), ("hand", hand)], 0).dependency(),
                    dependency
                );
            }
        }
    }
    assert!(
        scenarios
            .iter()
            .all(|scenario| BTreeSet::from([scenario.goal, scenario.starts[0], scenario.starts[1]]).len() == 3)
    );
    let offers = scenarios.iter().map(|scenario| scenario.menu().offers.len()).sum::<usize>() / 3_000;
    assert!(offers.abs_diff(61) <= 2, "{offers}");
}

#[test]
fn a_bad_scenario_is_named() {
    let fault = |spoil: fn(&mut Scenario)| {
        let mut scenario = example();
        spoil(&mut scenario);
        Referee::<OneShot>::start(scenario, &Seating::in_order(2, 0)).unwrap_err().0
    };
    assert_eq!(
        fault(|scenario| scenario.starts[1] = Square::new(4, 0)),
        "starts[1] must be on the board, and [4, 0] is not"
    );
    assert_eq!(fault(|scenario| scenario.chips[0].0[0] = 200), "chips[0] may add up to 6, not 204");
    assert_eq!(fault(|scenario| scenario.terms.goal_points = 20), "miss-points, 50, may not be above goal-points, 20");
}

#[test]
fn on_a_shared_board_a_trade_helps_one_to_the_goal_and_costs_nobody_it() {
    let has_such_a_trade = |scenario: Scenario| {
        let arrive =
            |trade| Seat::BOTH.map(|seat| scenario.trip(seat).is_affordable(scenario.hands(trade)[seat.index()]));
        let count = |arrivals: [bool; 2]| arrivals.into_iter().filter(|&arrives| arrives).count();
        scenario.menu().offers.iter().any(|offer| count(arrive(offer.trade)) > count(arrive(Trade::NONE)))
    };
    assert!((0..100).all(|game| has_such_a_trade(deal(&[("boards", "shared")], game))));
    assert!(!(0..100).all(|game| has_such_a_trade(deal(&[("boards", "any")], game))));
}
