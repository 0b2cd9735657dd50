use std::collections::BTreeSet;

use counteroffer_agents::{AgentSpec, Playable};
use counteroffer_engine::multi_issue::{Action, MultiIssue};
use counteroffer_engine::{Points, Seed, Stream};

use crate::{AGENT, Table, scenario};

const RIVALS: [&str; 5] = ["builder", "competitor", "bluffer", "favor-trader", "diplomat"];

/// In this game the agent's values are 5, 4, 2 and 1 for five units of each good, and its BATNA is 12.
fn table(spec: &str) -> Table {
    Table::new(spec, scenario("league", 1), 1)
}

fn floor(table: &Table) -> Points {
    table.agent.explain().unwrap().floor.unwrap()
}

fn signs(table: &mut Table, mine: &[u8]) -> bool {
    table.offer(mine).iter().any(|action| matches!(action, Action::Sign { .. }))
}

#[test]
fn in_the_endgame_a_firm_agent_signs_only_what_meets_its_floor() {
    for id in RIVALS {
        let signs_at_last = |spec: &str, mine: &[u8]| {
            let mut table = table(spec);
            table.wait(395);
            signs(&mut table, mine)
        };
        let firm = format!("{id}:firm=true");
        assert!(signs_at_last(id, &[2, 5, 5, 5]) && !signs_at_last(&firm, &[2, 5, 5, 5]), "{id}");
        assert!(signs_at_last(&firm, &[0, 0, 5, 5]), "{id}");
    }
}

#[test]
fn a_concession_earns_more_than_time_and_one_that_is_taken_back_earns_nothing() {
    let demand_after = |offers: &[[u8; 4]], seconds| {
        let mut table = table("competitor:firm=true:lie=false");
        table.wait(seconds);
        (0..30).for_each(|_| _ = table.offer(&[5; 4]));
        offers.iter().for_each(|mine| _ = table.offer(mine));
        assert_eq!(table.referee.view(AGENT).table.unwrap().by, AGENT);
        table.referee.view(AGENT).brief.worth(&table.on_table())
    };
    let [at_once, late] = [0, 380].map(|seconds| demand_after(&[], seconds));
    let conceding = demand_after(&[[0, 4, 5, 5]; 8], 0);
    // Time alone may be worth less than the next unit that the agent would give up.
    assert!(at_once >= late && late > conceding, "{at_once}, {late} and {conceding}");
    assert!(conceding >= floor(&table("competitor:firm=true")));
    assert!(demand_after(&[[0, 4, 5, 5], [0, 4, 5, 5], [0, 4, 5, 5], [5; 4]], 0) >= at_once);
}

#[test]
fn the_floor_is_drawn_for_each_session_and_each_game() {
    let settled = |spec: &str, seed| {
        let mut spec: AgentSpec = spec.parse().unwrap();
        MultiIssue::settle(&mut spec, &mut Seed(seed).rng(Stream::Assignment));
        spec.to_string()
    };
    for spec in ["builder", "builder:firm=true:floor-seed=7"] {
        assert_eq!(settled(spec, 1), spec);
    }
    let by_session = BTreeSet::from_iter((0..20).map(|seed| floor(&table(&settled("builder:firm=true", seed)))));
    let by_game =
        BTreeSet::from_iter((0..20).map(|game| floor(&Table::new("builder:firm=true", scenario("league", 1), game))));
    assert!(by_session.len() > 2 && by_game.len() > 2 && by_session.first() > Some(&12), "{by_session:?} {by_game:?}");
}
