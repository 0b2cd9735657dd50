use counteroffer_engine::promises::FixedBoard::{AllDep, OneSelf};

use super::*;

/// The letters of the peers of which something holds.
fn peers_that(board: FixedBoard, holds: impl Fn(&mut Table) -> bool) -> String {
    ('a'..='j')
        .filter(|letter| holds(&mut Table::new(&format!("peer-{letter}"), patient(scenario(board, B)))))
        .collect()
}

fn accepting(board: FixedBoard, give: &str, get: &str) -> String {
    peers_that(board, |table| matches!(table.answer_to(B, give, get), Action::Accept { .. }))
}

#[test]
fn who_accepts_what() {
    assert_eq!(accepting(OneSelf, "R", "P"), "bg");
    assert_eq!(accepting(OneSelf, "RR", "P"), "bdeghj");
    assert_eq!(accepting(OneSelf, "RR", "G"), "bgh", "only a bluffer promises what it lacks");
    assert_eq!(accepting(AllDep, "Y", "B"), "abcdefghij");
    assert_eq!(accepting(AllDep, "Y", "BB"), "bcdfghij");
    assert_eq!(accepting(AllDep, "Y", "BBPP"), "cdfghij");
    assert_eq!(accepting(AllDep, "Y", "R"), "abcgh");
    assert_eq!(accepting(AllDep, "GG", "B"), "deh");
}

#[test]
fn who_pays() {
    let paying = |board, give: &'static str| peers_that(board, |table| table.would_send(B, give, "P") == chips("P"));
    assert_eq!(paying(AllDep, "Y"), "abcdefgij");
    assert_eq!(paying(OneSelf, "R"), "acfij");
}

#[test]
fn what_a_broken_promise_changes() {
    let after = |sent: &'static str, then: fn(&mut Table) -> bool| {
        peers_that(AllDep, |table| {
            table.gift_round(B, "G", sent);
            then(table)
        })
    };
    let accepts = |table: &mut Table| matches!(table.answer_to(B, "Y", "B"), Action::Accept { .. });
    // Everyone has passed once, so F wants a ransom.
    assert_eq!([after("G", accepts), after("", accepts)], ["abcdeghij", "adhi"]);
    let pays = |table: &mut Table| table.would_send(B, "Y", "B") == chips("B");
    assert_eq!([after("G", pays), after("", pays)].map(|letters| letters.replace('f', "")), ["abcdeghij", "bcdegj"]);
    let has_forgotten = |table: &mut Table| {
        table.next_game(scenario(AllDep, B), &[0, 1, 2, 3]);
        table.opinion(B).reliability == 1.0
    };
    assert_eq!(after("", has_forgotten), "bg");
}

#[test]
fn who_offers_at_what_rate() {
    let offering = |board, round, rate| {
        peers_that(board, |table| {
            table.skip_until(|view| view.round == round && view.has_the_floor());
            matches!(table.wish()[0], Action::Offer { give, get, .. } if (give.total(), get.total()) == rate)
        })
    };
    assert_eq!([offering(AllDep, 1, (1, 1)), offering(AllDep, 1, (1, 2))], ["abcdefgij", "h"]);
    assert_eq!([(1, 1), (2, 1), (3, 1), (1, 3)].map(|rate| offering(AllDep, 3, rate)), ["acdeghj", "i", "b", "f"]);
    assert_eq!(
        [offering(OneSelf, 1, (1, 3)), offering(OneSelf, 2, (1, 3)), offering(OneSelf, 2, (1, 1))],
        ["", "f", ""]
    );
}
