//! Contract's tables and domains.

use counteroffer_engine::Rng;
use counteroffer_engine::contract::{Analysis, Package, Scenario, case_table};
use counteroffer_study::domains::{self, NamedFile};

use crate::mutator::{self, pick, refused, run};

const TABLES: [&str; 3] = [
    include_str!("../../../engine/data/contract/lease.csv"),
    include_str!("../../../engine/data/contract/used-car.csv"),
    "issue;option;step;A;B\nRate;1,5 %;0,25;0,5;2\n;3 %;;1,25;-1\nStart;May;;1;0\n;June;;0;3\nNo deal;;;1;1\nTotal;;;2;4",
];
const DOMAINS: [[&str; 3]; 2] = [
    [
        include_str!("../../../../examples/domains/flat-share/domain.xml"),
        include_str!("../../../../examples/domains/flat-share/ana.xml"),
        include_str!("../../../../examples/domains/flat-share/ben.xml"),
    ],
    [
        include_str!("../../../../examples/domains/catering/domain.json"),
        include_str!("../../../../examples/domains/catering/caterer.json"),
        include_str!("../../../../examples/domains/catering/host.json"),
    ],
];
/// This stands between the files of one input.
const NEXT_FILE: &str = "\u{1C}";

fn follow(scenario: &Scenario) -> bool {
    scenario.check().unwrap();
    let again = case_table::read_setting(&case_table::write(scenario)).unwrap();
    let nash = Analysis::of(scenario).nash();
    assert_eq!(Analysis::of(&again).nash(), nash);
    assert!(nash.is_none_or(|deal| scenario.payoffs(&deal.package) == deal.payoffs));
    let trade = scenario.best_trade(&Package::lowest(scenario.issues.len()));
    assert!(trade.is_none_or(|trade| trade.gains.iter().all(|&gain| gain > 0)));
    assert!(scenario.issues.iter().all(|issue| !issue.values.label(issue.values.count() - 1).is_empty()));
    true
}

#[test]
fn case_tables() {
    let check = |text: &str, _: &mut Rng| {
        let as_setting = case_table::read_setting(text).map_or_else(refused, |scenario| follow(&scenario));
        case_table::read(text).map_or_else(refused, |reading| follow(&reading.scenario)) || as_setting
    };
    run(10, |rng| mutator::text(pick::<&str>(&TABLES, rng), rng), check);
}

#[test]
fn domain_folders() {
    let check = |text: &str, _: &mut Rng| {
        let file = |(text, number): (&str, u8)| NamedFile { name: format!("{number}.xml"), bytes: text.into() };
        let files = text.split(NEXT_FILE).zip(0..).map(file).collect();
        domains::read(files).map_or_else(refused, |reading| reading.scenarios.iter().all(follow))
    };
    run(10, |rng| mutator::text(&pick(&DOMAINS, rng).join(NEXT_FILE), rng), check);
}
