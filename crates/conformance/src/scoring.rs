//! `scoring.jsonl`: Hidden Goals scores, by the path finder and by the agents' score table.

use std::path::Path;

use anyhow::{Result, ensure};
use counteroffer_engine::Points;
use counteroffer_engine::hidden_goals::{START, Terms};
use counteroffer_engine::trails::{Board, Chips, Scoring, Splits, Square, Trip};
use serde::Deserialize;

use crate::{Report, lines, parse, same};

/// The score table grows with the product of the counts, so a case's hand is bounded.
const MAX_CHIPS: u16 = 40;

#[derive(Deserialize)]
struct Case {
    board: Board,
    chips: Chips,
    goal: Square,
    score: Points,
    reachable: bool,
}

pub(crate) fn check(file: &Path) -> Result<Report> {
    let mut report = Report::new(file, "scores");
    for (number, line) in lines(file)? {
        let result = parse(&line).and_then(|case: Case| {
            let trip = Trip { board: &case.board, start: START, goal: case.goal };
            compare(trip, case.chips, Terms::default().scoring(), (case.score, case.reachable))
        });
        report.count(number, result);
    }
    Ok(report)
}

pub(crate) fn compare(trip: Trip, chips: Chips, scoring: Scoring, (score, reachable): (Points, bool)) -> Result<()> {
    ensure!(trip.board.contains(trip.start) && trip.board.contains(trip.goal), "the start or goal is off the board");
    ensure!(chips.total() <= MAX_CHIPS, "a case may have up to {MAX_CHIPS} chips");
    same("the score", trip.best_walk(chips, scoring).score.total(), score)?;
    let splits = Splits::of(chips);
    let table = splits.scores(trip.board, trip.start, [trip.goal], scoring);
    same("the tabled score", table[splits.number(chips)][0], score)?;
    same("reachable", trip.is_affordable(chips), reachable)
}
