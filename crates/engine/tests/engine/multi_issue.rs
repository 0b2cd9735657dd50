use counteroffer_engine::multi_issue::{
    Action, Analysis, Division, Event, Issue, MultiIssue, Preference, Relation, SERIES, Scenario, Settings, View,
};
use counteroffer_engine::talk::Mood;
use counteroffer_engine::{Ending, Game, News, Referee, Refusal, Rng, Seat, Seating, Seed, Stream, pareto};
use proptest::prelude::*;
use rand::RngExt;

use crate::every_game::Subject;

const A: Seat = Seat::FIRST;
const B: Seat = Seat::SECOND;

impl Subject for MultiIssue {
    fn any_action(view: &View, rng: &mut Rng) -> Action {
        let offer = view.table.as_ref().map_or(0, |offer| offer.number)
            - u16::from(view.table.is_some() && rng.random_bool(0.2));
        let statement = Preference {
            relation: Relation::ALL[rng.random_range(0..5_u8) as usize],
            issues: (0..rng.random_range(0..3)).map(|_| rng.random_range(0..5)).collect(),
        };
        match rng.random_range(0..40) {
            0 => Action::Withdraw,
            1..=4 => Action::Accept { offer },
            5..=6 => Action::Reject { offer },
            7..=20 => Action::Sign { offer },
            21..=23 => Action::Tell(statement),
            24..=25 => Action::Ask(statement),
            26 => Action::Mood { mood: Mood::Sad },
            kind => {
                let mut share = |units: u8| {
                    let first = rng.random_range(0..=units);
                    [first, if kind < 31 { rng.random_range(0..=units) } else { units - first }]
                };
                Action::Offer { shares: Division(view.brief.goods.iter().map(|good| share(good.units)).collect()) }
            }
        }
    }

    fn with_other_secrets(scenario: &Scenario, seat: Seat) -> Option<Scenario> {
        let mut other = scenario.clone();
        other.batnas[seat.index()] += 3;
        other.issues[0].values[seat.index()] += 9;
        Some(other)
    }

    fn discreet_settings() -> Settings {
        settings(&[("series", "random"), ("seconds", "4")])
    }

    fn assert_nothing_is_created_or_lost(view: &View) {
        for (issue, good) in view.brief.goods.iter().enumerate() {
            assert!(view.table.iter().all(|offer| offer.shares.assigned(issue) <= good.units));
        }
    }
}

fn settings(pairs: &[(&str, &str)]) -> Settings {
    let mut settings = Settings::default();
    pairs.iter().for_each(|(key, value)| MultiIssue::set(&mut settings, key, value).unwrap());
    settings
}

fn deal(pairs: &[(&str, &str)], game: u32) -> Scenario {
    MultiIssue::deal(&settings(pairs), game, &mut Seed(1).rng(Stream::Deal { game })).unwrap()
}

fn start(pairs: &[(&str, &str)]) -> Referee<MultiIssue> {
    Referee::start(deal(pairs, 0), &Seating::in_order(2, 0)).unwrap()
}

fn offer(shares: [[u8; 2]; 3]) -> Action {
    Action::Offer { shares: Division(shares.into()) }
}

const FULL: [[u8; 2]; 3] = [[5, 0], [3, 2], [0, 5]];

#[test]
fn a_deal_needs_two_signatures_on_a_full_offer() {
    let mut referee = start(&[]);
    referee.submit(0, A, &offer([[5, 0], [0, 0], [0, 5]])).unwrap();
    referee.submit(0, B, &Action::Accept { offer: 1 }).unwrap();
    assert_eq!(
        referee.submit(0, B, &Action::Sign { offer: 1 }).unwrap_err().to_string(),
        "only a full offer can be signed"
    );
    referee.submit(0, A, &offer(FULL)).unwrap();
    referee.submit(0, B, &Action::Accept { offer: 2 }).unwrap();
    referee.submit(0, B, &Action::Sign { offer: 2 }).unwrap();
    assert!(referee.submit(0, B, &Action::Sign { offer: 2 }).is_err());
    assert_eq!(referee.outcome(), None);
    referee.submit(0, A, &Action::Sign { offer: 2 }).unwrap();
    let outcome = referee.outcome().unwrap();
    assert_eq!((outcome.ending, outcome.scores, outcome.gains), (Ending::Agreement, vec![42, 24], vec![30, 12]));
}

#[test]
fn a_new_offer_voids_the_old_one_and_its_signature() {
    let mut referee = start(&[]);
    referee.submit(0, A, &offer(FULL)).unwrap();
    referee.submit(0, A, &Action::Sign { offer: 1 }).unwrap();
    referee.submit(0, A, &offer([[5, 0]; 3])).unwrap();
    assert_eq!(referee.submit(0, B, &Action::Sign { offer: 1 }), Err(Refusal::StaleOffer(1)));
    referee.submit(0, B, &Action::Sign { offer: 2 }).unwrap();
    assert_eq!(referee.outcome(), None);
}

#[test]
fn time_runs_out_after_one_warning_and_pays_the_batnas() {
    let mut referee = start(&[]);
    referee.submit(5, A, &offer([[5, 0], [0, 0], [0, 5]])).unwrap();
    referee.submit(9, B, &Action::Accept { offer: 1 }).unwrap();
    referee.advance(1_000_000);
    let last: Vec<_> = referee.notices(B)[4..].iter().map(|notice| (notice.at, notice.news.clone())).collect();
    let ended = Event::Ended { ending: Ending::Limit, by: None };
    assert_eq!(last, [(360_000, News::Event(Event::OneMinuteLeft)), (420_000, News::Event(ended))]);
    assert_eq!(referee.outcome().unwrap().scores, [12, 12]);

    let mut untimed = start(&[("seconds", "0")]);
    untimed.advance(10 * 3_600_000);
    assert_eq!(untimed.view(A).history, []);
}

#[test]
fn statements_are_checked_against_the_speakers_own_values() {
    let brief = deal(&[], 0).brief(B);
    let is_true = |relation, issues: &[usize]| Action::Tell(Preference::new(relation, issues)).is_true(&brief).unwrap();
    assert!(is_true(Relation::Best, &[2]) && is_true(Relation::Worst, &[0]) && is_true(Relation::Less, &[0, 1]));
    assert!(!is_true(Relation::Best, &[0]) && !is_true(Relation::More, &[0, 1]) && !is_true(Relation::Equal, &[0, 1]));
    assert_eq!([12, 13].map(|points| Action::TellBatna { points }.is_true(&brief)), [Some(true), Some(false)]);
}

#[test]
fn the_series_have_the_specified_maxima_and_best_joint_points() {
    let maxima =
        |series| [0, 1, 2].map(|game| Seat::BOTH.map(|seat| deal(&[("series", series)], game).brief(seat).maximum()));
    assert_eq!(maxima("league"), [[60, 35], [50, 60], [75, 90]]);
    assert_eq!(maxima("shuffled"), maxima("league"));
    assert_ne!(deal(&[("series", "shuffled")], 2), deal(&[], 2));
    assert_eq!(maxima("iago"), [[50, 85], [85, 50], [50, 50]]);
    let joint = |game| Analysis::of(&deal(&[], game)).most_joint(None).payoffs.iter().sum::<i32>();
    assert_eq!([0, 1, 2].map(joint), [70, 75, 110]);
}

#[test]
fn every_shipped_table_is_legal_and_leaves_room_for_a_deal() {
    for (series, game) in SERIES.into_iter().flat_map(|series| (0..3).map(move |game| (series, game))) {
        let scenario = deal(&[("series", series)], game);
        assert!(Analysis::of(&scenario).better_for_both(scenario.no_deal()).is_some(), "{series}");
        Referee::<MultiIssue>::start(scenario, &Seating::in_order(2, game)).unwrap();
    }
    assert_eq!(
        settings(&Vec::from_iter(MultiIssue::SETTINGS.iter().map(|setting| (setting.key, setting.default)))),
        Settings::default()
    );
}

fn any_table() -> impl Strategy<Value = Scenario> {
    let issue =
        (1..5_u8, [0..7_u16, 0..7]).prop_map(|(units, values)| Issue { name: "x".into(), icon: None, units, values });
    (prop::collection::vec(issue, 1..5), [0..30_u32, 0..30]).prop_map(|(issues, batnas)| Scenario {
        story: None,
        issues,
        batnas,
        seconds: 0,
    })
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn the_analysis_matches_brute_force(scenario in any_table()) {
        let mut all = vec![[0, 0]];
        for Issue { units, values, .. } in &scenario.issues {
            let [units, a, b] = [i32::from(*units), values[0].into(), values[1].into()];
            all = all.iter().flat_map(|sum| (0..=units).map(move |first| [sum[0] + first * a, sum[1] + (units - first) * b])).collect();
        }
        let analysis = Analysis::of(&scenario);
        let mut sampled = Vec::from_iter(analysis.sample(u64::MAX));
        sampled.sort_unstable();
        all.sort_unstable();
        prop_assert_eq!(&sampled, &all);
        prop_assert_eq!(Vec::from_iter(analysis.frontier()), pareto::frontier(all.clone()));

        let [a, b] = scenario.no_deal();
        let product = |deal: [i32; 2]| (deal[0] - a) * (deal[1] - b);
        let nash = all.iter().filter(|deal| deal[0] >= a && deal[1] >= b).map(|&deal| product(deal)).max();
        prop_assert_eq!(analysis.nash().map(|deal| product(deal.payoffs)), nash);
        let sum = |deal: [i32; 2]| deal[0] + deal[1];
        prop_assert_eq!(Some(sum(analysis.most_joint(None).payoffs)), all.iter().copied().map(sum).max());
        let better = all.iter().copied().filter(|deal| deal[0] > a && deal[1] > b).map(sum).max();
        prop_assert_eq!(analysis.better_for_both([a, b]).map(|deal| sum(deal.payoffs)), better);
    }
}
