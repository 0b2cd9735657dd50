//! The agents that follow published tactics. The agent sells the used car, and its best score is 4,700.

use counteroffer_engine::Points;
use counteroffer_engine::contract::{Action, Package};

use crate::{AGENT, PERSON, Table, as_met_by_people, dealt, outcome, package, play, price};

fn counters(spec: &str, settings: &str, prices: &[u16]) -> Vec<Points> {
    let mut table = Table::new(spec, &dealt(&format!("case=used-car&{settings}"), 0));
    prices.iter().map(|&dollars| table.counter_to(&price(dollars))).collect()
}

#[test]
fn time_based_agents_ask_the_first_price_at_or_above_their_curve() {
    // At t = 1/4, 1/2 and 3/4 the curves are 4700 (1 - t^5), 4700 (1 - t) and 4700 (1 - sqrt t).
    assert_eq!(counters("boulware", "rounds=5", &[5_000; 5]), [4_700, 4_700, 4_600, 3_600, 0]);
    assert_eq!(counters("linear", "rounds=5", &[5_000; 5]), [4_700, 3_550, 2_350, 1_200, 0]);
    assert_eq!(counters("conceder", "rounds=5", &[5_000; 5]), [4_700, 2_350, 1_400, 650, 0]);
    assert_eq!(counters("boulware:e=1", "rounds=5", &[5_000; 2]), [4_700, 3_550]);
    assert_eq!(counters(&as_met_by_people("linear"), "", &[5_000]), [3_800]);
}

#[test]
fn a_time_based_agent_accepts_what_reaches_its_curve_and_follows_a_clock_that_is_further_on() {
    let at_half_time = |dollars| {
        let mut table = Table::new("linear", &dealt("case=used-car&seconds=100", 0));
        let offer = Action::Offer { package: package(&price(dollars)) };
        table.referee.submit(50_000, PERSON, &offer).unwrap();
        table.player.decide(&table.referee).pop().unwrap()
    };
    assert_eq!(at_half_time(10_650), Action::Accept { offer: 1 });
    assert_eq!(at_half_time(10_600), Action::Offer { package: package(&price(10_650)) });
}

#[test]
fn on_several_issues_a_time_based_offer_is_just_above_the_curve() {
    let mut excesses = Vec::new();
    for game in 0..30 {
        let view = play(["boulware", "linear"], &dealt("case=random&rounds=101", game)).view(AGENT);
        let (most, least) = (view.sheet.maximum(), view.sheet.no_deal);
        for (round, (_, package)) in (0..).zip(view.offers().filter(|&(by, _)| by == AGENT)) {
            excesses.push(view.sheet.worth(&package) - (most - (most - least) * round / 100));
        }
    }
    assert!(excesses.iter().all(|&excess| excess >= 0));
    let mean = excesses.iter().sum::<Points>() / excesses.len() as Points;
    assert!(mean <= 30, "the offers are {mean} of 1,000 points above the curve");
}

#[test]
fn a_time_based_agent_keeps_a_value_that_both_have_asked_for() {
    let view = play(["boulware", "conceder"], &dealt("case=job-offer", 0)).view(AGENT);
    let [office, team] = [1, 6];
    let best = view.sheet.best_package();
    assert!(view.offers().all(|(_, package)| [package[office], package[team]] == [best[office], best[team]]));
}

#[test]
fn tit_for_tat_matches_each_step_forward_and_back() {
    let prices = [6_000, 6_500, 6_500, 7_500, 7_000, 5_000];
    assert_eq!(counters("tit-for-tat:goodwill=0", "", &prices), [4_700, 4_200, 4_200, 3_200, 3_700, 4_700]);
}

#[test]
fn goodwill_gets_two_tit_for_tats_to_a_deal() {
    let scenario = dealt("case=used-car&rounds=20", 0);
    assert_eq!(outcome(["tit-for-tat:goodwill=0"; 2], &scenario).gains, [0, 0]);
    assert!(outcome(["tit-for-tat"; 2], &scenario).gains.iter().all(|&gain| gain > 0));
}

#[test]
fn micro_takes_one_step_for_each_new_offer_and_accepts_what_is_as_good_as_its_next() {
    let prices = [5_000, 5_000, 5_000, 5_050, 5_000, 9_000];
    assert_eq!(counters("micro", "", &prices), [4_700, 4_650, 4_650, 4_600, 4_600, 4_550]);
    let mut table = Table::new("micro", &dealt("case=used-car", 0));
    assert_eq!(table.counter_to(&price(12_900)), 4_700);
    assert_eq!(table.offer(&price(12_950)), Action::Accept { offer: 3 });
}

#[test]
fn micro_goes_down_the_ranking_that_a_full_list_gives() {
    let view = play(["micro"; 2], &dealt("case=random&issues=3&opposition=1&rounds=100", 1)).view(AGENT);
    let all = (0..216).map(|number| Package::from_iter([number % 6, number / 6 % 6, number / 36]));
    let mut ranked = Vec::from_iter(all.map(|package| view.sheet.worth(&package)));
    ranked.sort_by(|one, other| other.cmp(one));
    let own = view.offers().filter(|&(by, _)| by == AGENT);
    let offered = Vec::from_iter(own.map(|(_, package)| view.sheet.worth(&package)));
    assert!(offered.len() > 20, "{offered:?}");
    assert_eq!(offered, ranked[..offered.len()]);
}
