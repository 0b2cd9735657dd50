use counteroffer_engine::contract::{Action, Analysis, Question, Statement};
use counteroffer_engine::{Ending, Points};

use crate::{AGENT, PERSON, Table, as_met_by_people, dealt, outcome, play, price};

/// These are issues of the job offer. Both roles want Porto and the maps team.
const OFFICE: usize = 1;
const HOME_DAYS: usize = 2;
const TRAVEL: usize = 3;
const TEAM: usize = 6;

fn facing_a_person(query: &str) -> Table {
    Table::new(&as_met_by_people("diplomat"), &dealt(query, 0))
}

#[test]
fn in_a_match_two_diplomats_agree_near_the_frontier() {
    let mut distances = Vec::new();
    for game in 0..5 {
        let scenario = dealt("case=random&rounds=100", game);
        let deal = play(["diplomat"; 2], &scenario).view(AGENT).agreement();
        distances.extend(deal.map(|deal| Analysis::of(&scenario).distance_to_frontier(scenario.payoffs(&deal))));
    }
    assert!(distances.len() == 5 && distances.iter().sum::<f64>() < 0.02 * 5.0, "{distances:?}");
}

#[test]
fn in_ten_rounds_it_settles_each_written_case_that_has_a_zone() {
    let spec = as_met_by_people("diplomat");
    for (case, has_zone) in [("used-car", true), ("job-offer", true), ("lease", true), ("no-zone", false)] {
        let ended = outcome([&spec; 2].map(String::as_str), &dealt(&format!("case={case}"), 0));
        assert_eq!(ended.gains.iter().all(|&gain| gain > 0), has_zone, "{case}: {ended:?}");
    }
}

#[test]
fn it_finds_the_compatible_issues_and_trades_the_others() {
    let deal = play(["diplomat"; 2], &dealt("case=job-offer", 0)).view(AGENT).agreement().unwrap();
    assert_eq!([deal[OFFICE], deal[TEAM], deal[HOME_DAYS], deal[TRAVEL]], [3, 1, 4, 4]);
}

#[test]
fn it_outscores_the_time_based_agents_head_to_head() {
    for rival in ["boulware", "linear", "conceder"] {
        let lead = |game: u32| {
            let gains =
                outcome(["diplomat", rival], &dealt(&format!("case=random&rounds=20&opener={}", game % 2), game));
            gains.scores[0] - gains.scores[1]
        };
        assert!((0..8).map(lead).sum::<Points>() > 0, "{rival}");
    }
}

#[test]
fn waiting_and_insisting_take_no_more_than_three_fifths_of_the_gain() {
    for trick in ["wait:share=0.6", "insist:share=0.6", "refuse"] {
        let spec = format!("trickster:trick={trick}");
        let (mut taken, mut joint) = (0, 0);
        for game in 0..16 {
            let gains = outcome([&spec, "diplomat"], &dealt(&format!("case=random&opener={}", game % 2), game)).gains;
            (taken, joint) = (taken + gains[0], joint + gains[0] + gains[1]);
        }
        assert!(joint > 0 && 5 * taken <= 3 * joint, "{trick} takes {taken} of {joint}");
    }
}

#[test]
fn its_floor_falls_only_for_a_partner_who_concedes() {
    let last_answer = |prices: [u16; 9]| {
        let mut table = facing_a_person("case=used-car&opener=1");
        for dollars in prices {
            table.counter_to(&price(dollars));
        }
        table.offer(&price(8_800));
        table.referee.outcome().unwrap().ending
    };
    assert_eq!(last_answer([6_000; 9]), Ending::Withdrawal);
    assert_eq!(last_answer([6_000, 6_400, 6_800, 7_200, 7_500, 7_800, 8_000, 8_200, 8_400]), Ending::Agreement);
}

#[test]
fn it_opens_inside_the_scale_and_never_raises_its_price() {
    let mut table = facing_a_person("case=used-car");
    let asked = [6_000, 7_000, 5_000, 7_500, 7_500, 8_000, 5_000].map(|dollars| table.counter_to(&price(dollars)));
    assert!((2_100..3_700).contains(&asked[0]) && asked.iter().rev().is_sorted() && asked[6] < asked[0], "{asked:?}");
}

#[test]
fn it_asks_a_person_one_new_question_a_turn_and_four_at_most() {
    let mut table = facing_a_person("case=job-offer");
    table.act(Action::Tell(Statement::MostImportant { issue: HOME_DAYS as u8 }));
    let package = table.referee.view(PERSON).sheet.best_package();
    let mut asked = Vec::new();
    for _ in 0..8 {
        match table.act(Action::Offer { package })[..] {
            [Action::Ask(question), Action::Offer { .. }] if !asked.contains(&question) => asked.push(question),
            [Action::Offer { .. }] => {}
            ref reply => panic!("{reply:?} after {asked:?}"),
        }
    }
    assert!((1..=4).contains(&asked.len()) && !asked.contains(&Question::MostImportant), "{asked:?}");
}

#[test]
fn it_believes_a_statement_until_offers_speak_against_it() {
    let estimate_after = |value: u16| {
        let mut table = facing_a_person("case=job-offer");
        table.act(Action::Tell(Statement::BestValue { issue: HOME_DAYS as u8, value }));
        assert_eq!(table.thought().estimate.unwrap().best[HOME_DAYS], value);
        let best = table.referee.view(PERSON).sheet.best_package();
        for salary in [4, 4, 3, 3, 2, 2] {
            table.counter_to(&best.with(0, salary));
        }
        table.thought().estimate.unwrap()
    };
    let [truth, lie] = [4, 0].map(estimate_after);
    assert_eq!([truth.best[HOME_DAYS], lie.best[HOME_DAYS]], [4, 4]);
    assert!(truth.trust.unwrap() > 0.7 && lie.trust.unwrap() < 0.3, "{truth:?} {lie:?}");
    assert!((truth.importances.iter().sum::<f64>() - 1.0).abs() < 1e-9);
}

#[test]
fn a_stated_limit_moves_its_estimate_until_the_partner_offers_more() {
    let mut table = facing_a_person("case=used-car");
    let before = table.thought().estimate.unwrap();
    table.act(Action::Tell(Statement::PriceLimit { value: price(8_500)[0] }));
    let after = table.thought().estimate.unwrap();
    assert!(before.trust.is_none() && after.price_limit < before.price_limit, "{before:?} {after:?}");
    table.counter_to(&price(9_000));
    assert_eq!(table.thought().estimate.unwrap().trust, Some(0.0));
}
