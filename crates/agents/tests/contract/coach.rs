use counteroffer_agents::Playable;
use counteroffer_engine::contract::{Action, Contract};

use crate::{PERSON, Player, Table, dealt, price};

/// Returns the move that a new coach advises.
fn hint(table: &Table) -> Action {
    let agent = Contract::coach(&table.referee.view(PERSON));
    Player { agent, seat: PERSON, told: 0 }.decide(&table.referee).pop().unwrap()
}

#[test]
fn it_takes_a_last_offer_that_beats_no_deal_and_no_other() {
    let last_hint = |share: &str| {
        let mut table =
            Table::new(&format!("trickster:trick=insist:share={share}"), &dealt("case=used-car&rounds=1", 0));
        table.counter_to(&price(6_000));
        hint(&table)
    };
    // The seller asks $10,350 and $10,450 of a buyer whose limit is $10,400.
    assert_eq!([last_hint("0.43"), last_hint("0.45")], [Action::Accept { offer: 2 }, Action::Withdraw]);
}

#[test]
fn it_does_not_go_back_on_a_price_that_the_player_has_offered() {
    let mut table = Table::new("boulware", &dealt("case=used-car", 0));
    table.counter_to(&price(9_500));
    let Action::Offer { package } = hint(&table) else { panic!("it gave up") };
    assert!((price(9_550)[0]..price(10_400)[0]).contains(&package[0]), "{package:?}");
}

#[test]
fn one_blunder_on_several_issues_does_not_lower_its_aim() {
    let mut table = Table::new("boulware", &dealt("case=job-offer", 0));
    table.counter_to(&[0; 8]);
    let Action::Offer { package } = hint(&table) else { panic!("it gave up") };
    assert!(table.referee.view(PERSON).sheet.worth(&package) > 7_000);
}

#[test]
fn it_walks_away_only_when_every_offer_that_would_do_has_been_refused() {
    let rows = "Color,Red,,10,0\n,Green,,6,1\n,Blue,,0,10\nNo deal,,,3,3";
    let mut table = Table::new("micro", &dealt(&format!("table=issue,option,step,A,B\n{rows}"), 0));
    let mut advised = Vec::new();
    while let Action::Offer { package } = hint(&table) {
        advised.push(package[0]);
        table.counter_to(&package);
    }
    assert_eq!((advised, hint(&table)), (vec![0, 1], Action::Withdraw));
}
