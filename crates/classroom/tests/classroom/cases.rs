//! The lessons in Contract, whose students have two roles.

use std::sync::LazyLock;

use counteroffer_classroom::{ClassLink, Lesson, role_groups};
use counteroffer_engine::contract::{Action, Package};
use counteroffer_engine::{Seat, Seed};
use counteroffer_log::{AnyRecord, Entry, Logged, Timestamp};
use counteroffer_study::code::{self, ContractResult, GameResult, ResultCode};
use serde_json::{Value, json};

use crate::{Class, LIAR, lines};

static CAR: LazyLock<Class> = LazyLock::new(|| Class::of("class=car-a", 6));
static JOB: LazyLock<Class> = LazyLock::new(|| Class::of("class=job-a", 2));

/// The student opens, the two take turns, and the last offer is accepted.
fn student(class: &Class, seat: Seat, offers: &[&[u16]], prepared: &[(&str, &str)], their_limit: i32) -> ResultCode {
    let mut session =
        counteroffer_fieldwork::simulate(&class.study, Seed(1), seat.0.into(), Timestamp::default()).unwrap();
    let AnyRecord::Contract(record) = &session.games[0] else { panic!("the lesson plays Contract") };
    let mut game = Logged::open(record.before_play()).unwrap();
    let moves = offers.iter().map(|values| Action::Offer { package: Package::from_iter(values.iter().copied()) });
    let moves = moves.chain([Action::Accept { offer: offers.len() as u16 }]);
    for (action, seat) in moves.zip([seat, seat.other()].into_iter().cycle()) {
        game.submit(Entry { at: 0, seat, action, compute_ms: None }).unwrap();
    }
    prepared.iter().for_each(|&(key, value)| game.answer(key.into(), value.into()));
    session.games[0] = AnyRecord::Contract(game.into_record());
    session.header.study.as_mut().unwrap().answers.iter_mut().for_each(|answer| answer.value = their_limit.into());
    ResultCode::of(&session).unwrap()
}

/// The car's prices run from $5,000 in steps of $50.
fn price(dollars: u16) -> [u16; 1] {
    [(dollars - 5_000) / 50]
}

#[test]
fn a_worked_debrief_of_the_used_car() {
    let results = [
        student(&CAR, Seat::FIRST, &[&price(7_000), &price(9_000)], &[("target", "2000")], 8_800),
        student(&CAR, Seat::SECOND, &[&price(12_000), &price(8_500)], &[], 11_000),
    ];
    let collected = CAR.collect(&lines(&results));
    assert_eq!(collected.slips, results);
    let debrief = CAR.debrief(&results);
    let [case] = &debrief.cases()[..] else { panic!("both played one case") };
    assert_eq!(Seat::BOTH.map(|seat| case.first_and_final(seat)), [[[7_000.0, 9_000.0]], [[12_000.0, 8_500.0]]]);
    assert_eq!(Seat::BOTH.map(|seat| case.underestimates(seat).unwrap()), [[1, 1], [1, 0]]);

    let best = |(role, part): (String, counteroffer_classroom::Debrief)| {
        assert!(!part.compares_groups());
        (role, part.leaderboard()[0].rank, part.leaderboard()[0].score)
    };
    let leaders = Vec::from_iter(debrief.by_role().into_iter().map(best));
    assert_eq!(leaders, [("Buyer".into(), 1, 1_400), ("Seller".into(), 1, 200)]);
    let table = collected.to_csv(&CAR.study);
    assert!(table.lines().nth(1).unwrap().ends_with(",buyer,Buyer,3400,7000,9000,,2000,,,8800"), "{table}");
}

#[test]
fn a_code_says_which_compatible_issues_were_found_and_what_was_guessed() {
    // The deal has Porto, which both want, and the billing team, although both want maps.
    let result = student(&JOB, Seat::SECOND, &[&[2, 3, 4, 4, 4, 4, 0, 2]], &[("their-top-issue", "2")], 0);
    assert_eq!(JOB.collect(&result.to_string()).slips, std::slice::from_ref(&result));
    let details = result.games[0].contract.unwrap();
    assert_eq!((details.has_found(1), details.has_found(6), details.their_top_issue), (true, false, Some(2)));

    let debrief = JOB.debrief(&[result]);
    let case = &debrief.cases()[0];
    assert_eq!(case.students[0].is_optimal, Some(false));
    assert_eq!(case.space.as_ref().unwrap().frontier, JOB.reference.fields[0][0].space.as_ref().unwrap().frontier);
}

#[test]
fn a_price_or_an_issue_that_the_case_does_not_have_is_refused() {
    let honest = student(&CAR, Seat::FIRST, &[&price(9_000)], &[], 8_000);
    let details = honest.games[0].contract.unwrap();
    for forged in [
        GameResult { contract: Some(ContractResult { price: Some(999), ..details }), ..honest.games[0] },
        GameResult { contract: Some(ContractResult { first_price: Some(0), ..details }), ..honest.games[0] },
        GameResult { contract: Some(ContractResult { their_top_issue: Some(1), ..details }), ..honest.games[0] },
        GameResult { gains: [i32::MAX; 2], ..honest.games[0] },
        GameResult { contract: None, ..honest.games[0] },
    ] {
        let code = ResultCode { games: vec![forged], ..honest.clone() }.to_string();
        assert!(CAR.collect(&code).rejects[0].cause.contains("cannot give"), "{forged:?}");
    }
}

#[test]
fn only_a_code_with_contract_has_the_second_layout_and_the_longest_still_fits() {
    assert!(LIAR.slips[0].to_string().starts_with("CO1-") && CAR.slips[0].to_string().starts_with("CO2-"));
    let most = Some(i32::MIN);
    let details = ContractResult {
        first_offer: most,
        first_price: Some(10_000),
        price: Some(10_000),
        found: 0xFFF,
        target: most,
        limit: most,
        their_top_issue: Some(11),
        their_limit: most,
    };
    let game = GameResult { score: i32::MAX, gains: [i32::MIN; 2], contract: Some(details), ..CAR.slips[0].games[0] };
    let games = vec![game; code::MOST_GAMES / code::CONTRACT_ROOM];
    let longest = ResultCode { nickname: "n".repeat(32), games, ..CAR.slips[0].clone() };
    assert_eq!(code::find(&longest.to_string()), [Ok(longest)]);
}

#[test]
fn each_role_has_a_group_and_opens_and_a_simulated_class_varies() {
    assert_eq!(role_groups(&CAR.study), Some(["buyer".into(), "seller".into()]));
    assert_eq!(role_groups(&LIAR.study), None);
    for case in CAR.reference.fields.iter().chain(&JOB.reference.fields).filter_map(|games| games[0].case.as_ref()) {
        assert_eq!(case.scenario.opener, case.seat);
    }
    let buyers = Vec::from_iter(CAR.slips.iter().step_by(2).map(|result| result.games[0].contract.unwrap()));
    assert!(buyers.iter().any(|buyer| buyer.first_price != buyers[0].first_price));
    assert!(buyers.iter().all(|buyer| buyer.target >= buyer.limit && buyer.their_limit.is_some()));
}

#[test]
fn a_lesson_that_a_code_or_the_slides_cannot_hold_is_refused() {
    let fault = |key: &str, value: Value| {
        let mut source = Lesson::called("car").unwrap().newest(None);
        source["steps"][1]["setup"][key] = value;
        ClassLink::start(source, 1).study().unwrap_err()[0].to_string()
    };
    assert!(fault("count", json!(5)).contains("one of Contract counts as 3"));
    let table = "issue,option,step,Buyer,Seller\nTyres,New,,0.5,0\n,Old,,0,1.25\nNo deal,,,0,0";
    assert!(fault("settings", json!({ "table": table })).contains("must have whole points"));
}
