use counteroffer_engine::contract::{
    Analysis, Case, Contract, Issue, MAX_POINTS, Package, Role, Scale, Scenario, Values,
};
use counteroffer_engine::{Game, Seat, Seed, Stream, pareto};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::contract::{package, settings};

pub fn scenario_of(issues: impl IntoIterator<Item = (Values, [Vec<i32>; 2])>, no_deal: [i32; 2]) -> Scenario {
    let role = |seat: usize| Role { name: format!("Role {seat}"), brief: String::new(), no_deal: no_deal[seat] };
    let issue = |((values, points), number)| Issue { name: format!("Issue {number}"), values, points };
    Scenario::new([role(0), role(1)], issues.into_iter().zip(1_u8..).map(issue).collect())
}

fn number(steps: i64) -> Values {
    Values::Number(Scale { first: 0, last: steps, step: 1, decimals: 0, unit: String::new() })
}

pub fn small_scenarios() -> impl Strategy<Value = Scenario> {
    let issue =
        (vec([-9..10, -9..10], 2..5), prop::option::weighted(0.3, 1..7_i64)).prop_map(|(mut payoffs, steps)| {
            payoffs.truncate(if steps.is_some() { 2 } else { usize::MAX });
            let options = Values::Options((0..payoffs.len()).map(|place| format!("Option {place}")).collect());
            (steps.map_or(options, number), [0, 1].map(|seat| payoffs.iter().map(|pair| pair[seat]).collect()))
        });
    (vec(issue, 1..5), [-9..10, -9..10]).prop_map(|(issues, no_deal)| scenario_of(issues, no_deal))
}

fn all_packages(scenario: &Scenario) -> Vec<Package> {
    let extend = |packages: Vec<Package>, (place, issue): (usize, &Issue)| {
        packages
            .iter()
            .flat_map(|package| (0..issue.values.count()).map(move |value| package.with(place, value)))
            .collect()
    };
    scenario.issues.iter().enumerate().fold(vec![Package::lowest(scenario.issues.len())], extend)
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn the_analysis_agrees_with_a_list_of_all_outcomes(scenario in small_scenarios()) {
        let all = Vec::from_iter(all_packages(&scenario).iter().map(|package| scenario.payoffs(package)));
        let analysis = Analysis::of(&scenario);
        prop_assert_eq!(Vec::from_iter(analysis.frontier()), pareto::frontier(all.clone()));
        prop_assert_eq!(pareto::frontier(analysis.sample(5_000)), pareto::frontier(all.clone()));
        prop_assert_eq!(scenario.outcome_count(), all.len() as f64);

        let [first, second] = scenario.no_deal();
        let product = |[a, b]: [i32; 2]| (a >= first && b >= second).then(|| (a - first) * (b - second));
        let nash = analysis.nash();
        prop_assert_eq!(nash.and_then(|deal| product(deal.payoffs)), all.iter().copied().filter_map(product).max());
        prop_assert!(nash.is_none_or(|deal| scenario.payoffs(&deal.package) == deal.payoffs));
    }

    #[test]
    fn a_trade_is_found_whenever_two_contested_issues_allow_one(scenario in small_scenarios()) {
        let start = Package::lowest(scenario.issues.len());
        let had = scenario.payoffs(&start);
        let is_trade = |other: &Package| {
            let changed = Vec::from_iter((0..start.len()).filter(|&issue| other[issue] != 0));
            let helps = |issue: usize, side: usize| scenario.payoffs(&start.with(issue, other[issue]))[side] > had[side];
            let [one, two] = changed[..] else { return false };
            changed.iter().all(|&issue| scenario.issues[issue].best_for_both().is_none())
                && ((helps(one, 0) && helps(two, 1)) || (helps(one, 1) && helps(two, 0)))
                && (0..2).all(|side| scenario.payoffs(other)[side] > had[side])
        };
        let trade = scenario.best_trade(&start);
        prop_assert_eq!(trade.is_some(), all_packages(&scenario).iter().any(is_trade));
        prop_assert!(trade.is_none_or(|trade| is_trade(&trade.deal.package)));
    }
}

#[test]
fn the_job_offer_has_two_opposed_issues_two_compatible_ones_and_two_pairs_to_trade() {
    let scenario = Case::JobOffer.scenario().unwrap();
    let compatible = scenario.compatible_issues();
    assert_eq!(Vec::from_iter(compatible.iter().map(|found| (found.issue, found.best))), [(1, 3), (6, 1)]);
    let is_opposed = |issue: &&Issue| issue.all_payoffs().iter().all(|[a, b]| a + b == issue.importance(Seat::FIRST));
    assert_eq!(scenario.issues.iter().filter(is_opposed).count(), 2);

    let halves = package(&[2; 8]);
    assert_eq!(compatible[0].loss(&scenario, &halves), [500, 300]);
    let first = scenario.best_trade(&halves).unwrap();
    assert_eq!((first.issues, first.gains), ([2, 3], [1_100, 1_100]));
    let second = scenario.best_trade(&first.deal.package).unwrap();
    assert_eq!((second.issues, second.gains), ([4, 5], [500, 500]));
    assert_eq!(scenario.best_trade(&second.deal.package), None);

    let analysis = Analysis::of(&scenario);
    let best = second.deal.package.with(1, 3).with(6, 1);
    assert_eq!(analysis.distance_to_frontier(scenario.payoffs(&best)), 0.0);
    // Moving to Vienna costs 250 and 150 of ranges of 10,000, and nothing on the frontier is nearer than Porto.
    let distance = analysis.distance_to_frontier(scenario.payoffs(&best.with(1, 4)));
    assert!((distance - 0.025_f64.hypot(0.015)).abs() < 1e-12, "{distance}");
}

#[test]
fn the_lease_needs_a_package_and_the_piano_has_no_deal() {
    let lease = Case::Lease.scenario().unwrap();
    let usual_terms = lease.zone(lease.price_issue().unwrap(), &Package::lowest(4));
    let limits = usual_terms.limits.map(|limit| lease.issues[0].values.label(limit.unwrap()));
    assert_eq!((usual_terms.agreement(), limits), (None, ["€2,600 a month", "€2,900 a month"].map(String::from)));
    assert_eq!(Analysis::of(&lease).nash().unwrap().payoffs, [150, 150]);

    let piano = Case::NoZone.scenario().unwrap();
    assert_eq!(piano.zone(0, &Package::lowest(1)).agreement(), None);
    assert!(!Analysis::of(&piano).has_zone());
}

#[test]
fn points_between_the_ends_are_rounded_and_stay_opposite() {
    let scenario = scenario_of([(number(4), [vec![0, 10], vec![0, -10]])], [0; 2]);
    assert_eq!(scenario.issues[0].all_payoffs(), [[0, 0], [3, -3], [5, -5], [8, -8], [10, -10]]);
}

#[test]
fn the_largest_scenario_gets_a_thinned_frontier_of_real_packages() {
    let issue = |place: i32| {
        let most = MAX_POINTS / 12 - 1_009 * place * place;
        (number(10_000), [vec![0, most], vec![most, 0]])
    };
    let scenario = scenario_of((0..12).map(issue), [0; 2]);
    scenario.check().unwrap();
    let analysis = Analysis::of(&scenario);
    let nash = analysis.nash().unwrap();
    assert!(!analysis.is_exact() && scenario.payoffs(&nash.package) == nash.payoffs);
    assert!((nash.payoffs[0] - nash.payoffs[1]).abs() < MAX_POINTS / 1_000, "{nash:?}");
}

#[test]
fn a_scenario_whose_sums_could_overflow_is_refused() {
    let half = || (number(1), [vec![0, 1], vec![0, -MAX_POINTS / 2 - 1]]);
    let fault = scenario_of([half(), half()], [0; 2]).check().unwrap_err().to_string();
    assert!(fault.starts_with("issue 2: the points of Role 1 could add up to more than 500000000"), "{fault}");
}

#[test]
fn opposition_sets_how_alike_the_seats_rank_the_options() {
    let compatible = |opposition: &str| {
        let settings = settings(&[("case", "random"), ("issues", "12"), ("opposition", opposition)]);
        let deal = |game| Contract::deal(&settings, game, &mut Seed(1).rng(Stream::Deal { game })).unwrap();
        let scenarios = Vec::from_iter((0..50).map(deal));
        assert!(
            scenarios.iter().all(|scenario| scenario.check().is_ok() && scenario.score_range(Seat::SECOND) == 1_000)
        );
        scenarios.iter().map(|scenario| scenario.compatible_issues().len()).sum::<usize>()
    };
    // Of 600 issues with six options, a sixth are compatible by chance.
    assert_eq!((compatible("0"), compatible("1")), (600, 0));
    assert!((70..140).contains(&compatible("0.5")));
}
