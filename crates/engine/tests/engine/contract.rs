use counteroffer_engine::contract::{
    Action, Case, Contract, Package, Question, Scenario, Settings, Statement, View, format,
};
use counteroffer_engine::talk::{Mood, Remark};
use counteroffer_engine::{Ending, Game, Referee, Refusal, Rng, Seat, Seating};
use rand::RngExt;

use crate::every_game::Subject;

impl Subject for Contract {
    const READABLE: std::ops::RangeInclusive<usize> = 12..=24;

    fn any_action(view: &View, rng: &mut Rng) -> Action {
        let (issue, value) = (rng.random_range(0..3), rng.random_range(0..4));
        match rng.random_range(0..30) {
            0 => Action::Withdraw,
            1..=4 => Action::Accept { offer: view.offers_made() + u16::from(rng.random_bool(0.3)) },
            5..=6 => Action::Tell(Statement::BestValue { issue, value }),
            7 => Action::Tell(Statement::PriceLimit { value }),
            8..=9 => Action::Ask(Question::BestValue { issue }),
            10 => Action::Mood { mood: Mood::Sad },
            11 => Action::Offer { package: Package::lowest(issue.into()) },
            _ => Action::Offer { package: package(&[value, rng.random_range(0..3)]) },
        }
    }

    fn with_other_secrets(scenario: &Scenario, seat: Seat) -> Option<Scenario> {
        let mut other = scenario.clone();
        other.roles[seat.index()].no_deal += 3;
        other.roles[seat.index()].brief.push_str(" Be firm.");
        other.issues[0].points[seat.index()][0] += 900;
        Some(other)
    }

    fn discreet_settings() -> Settings {
        settings(&[("case", "random"), ("issues", "2"), ("options", "3"), ("rounds", "3"), ("seconds", "4")])
    }

    fn assert_nothing_is_created_or_lost(view: &View) {
        assert!(view.offers().all(|(_, package)| view.sheet.fits(&package)));
        assert_eq!(view.offers().count(), usize::from(view.offers_made()));
    }
}

pub fn settings(pairs: &[(&str, &str)]) -> Settings {
    let mut settings = Settings::default();
    pairs.iter().for_each(|(key, value)| Contract::set(&mut settings, key, value).unwrap());
    settings
}

pub fn package(values: &[u16]) -> Package {
    values.iter().copied().collect()
}

fn start(pairs: &[(&str, &str)]) -> Referee<Contract> {
    Referee::start(settings(pairs).fixed_scenario().unwrap(), &Seating::in_order(2, 0)).unwrap()
}

fn price(value: u16) -> Action {
    Action::Offer { package: package(&[value]) }
}

#[test]
fn the_final_offer_can_be_accepted_but_not_countered() {
    let mut game = start(&[("case", "used-car"), ("rounds", "1")]);
    assert_eq!(game.submit(0, Seat::SECOND, &price(100)), Err(Refusal::NotYourTurn));
    game.submit(0, Seat::FIRST, &price(60)).unwrap();
    game.submit(0, Seat::SECOND, &price(100)).unwrap();
    assert!(game.submit(0, Seat::FIRST, &price(80)).is_err());
    assert_eq!(game.submit(0, Seat::FIRST, &Action::Accept { offer: 1 }), Err(Refusal::StaleOffer(1)));
    game.submit(0, Seat::FIRST, &Action::Accept { offer: 2 }).unwrap();
    // The price is $10,000, between limits of $10,400 and $8,300.
    assert_eq!(game.outcome().unwrap().scores, [400, 1_700]);
}

#[test]
fn walking_away_and_the_clock_leave_the_no_deal_scores() {
    let mut left = start(&[("opener", "1")]);
    left.submit(0, Seat::SECOND, &Action::Withdraw).unwrap();
    let mut late = start(&[("seconds", "30")]);
    late.advance(30_000);
    for (game, ending) in [(left, Ending::Withdrawal), (late, Ending::Limit)] {
        let outcome = game.outcome().unwrap();
        assert_eq!((outcome.ending, outcome.scores), (ending, vec![3_900, 3_700]));
    }
}

#[test]
fn a_question_is_open_until_it_is_answered_out_of_turn_or_declined() {
    let mut game = start(&[]);
    let answer = Action::Tell(Statement::MostImportant { issue: 0 });
    for reply in [answer.clone(), Action::Remark { remark: Remark::Withhold }] {
        game.submit(0, Seat::FIRST, &Action::Ask(Question::MostImportant)).unwrap();
        let view = game.view(Seat::SECOND);
        assert!(Contract::is_reply(&view, &reply));
        assert!(!Contract::is_reply(&view, &Action::Tell(Statement::Limit { points: 1 })));
        game.submit(0, Seat::SECOND, &reply).unwrap();
        assert!(!Contract::is_reply(&game.view(Seat::SECOND), &answer));
    }
    assert_eq!(game.moves(), 0);
}

#[test]
fn statements_are_judged_by_the_speakers_sheet() {
    let candidate = Case::JobOffer.scenario().unwrap().sheet(Seat::FIRST);
    assert_eq!(Question::MostImportant.true_answer(&candidate), Statement::MostImportant { issue: 2 });
    assert!(!Statement::MostImportant { issue: 0 }.is_true(&candidate));
    assert!(Statement::LeastImportant { issue: 5 }.is_true(&candidate));
    assert!(Statement::BestValue { issue: 1, value: 3 }.is_true(&candidate));
    assert!(!Statement::Limit { points: 4_000 }.is_true(&candidate));

    let buyer = Case::UsedCar.scenario().unwrap().sheet(Seat::FIRST);
    let limit = buyer.issues[0].values.find("10,400").unwrap();
    assert_eq!(Question::Limit.true_answer(&buyer), Statement::PriceLimit { value: limit });
    assert!(!Statement::PriceLimit { value: limit - 1 }.is_true(&buyer));
}

#[test]
fn numbers_are_written_with_their_units() {
    let written = [(9_500, 0, "$"), (25, 1, "€ a kilo"), (-5, 0, "%"), (20, 0, "days"), (2_030, 0, ""), (50, 0, "$k")];
    let written = written.map(|(digits, decimals, unit)| format::quantity(digits, decimals, unit));
    assert_eq!(written, ["$9,500", "€2.50 a kilo", "−5%", "20 days", "2030", "$50k"]);
    assert_eq!([format::points(-2_200, 0), format::points(125, 4), format::gain(100, 0)], ["−2,200", "0.0125", "+100"]);
}

#[test]
fn every_written_case_has_a_title_and_both_briefs() {
    for scenario in Case::ALL.iter().filter_map(|case| case.scenario()) {
        assert!(!scenario.title.is_empty() && scenario.roles.iter().all(|role| role.brief.contains("\n\n")));
    }
}
