mod cases;
mod numbers;
mod payoffs;
mod settings;
mod workbooks;

use counteroffer_table::payoffs::{Limits, Round};

const LIMITS: Limits =
    Limits { most_issues: 8, longest_name: 40, units: 1..=20, values: 0..=1_000, batnas: 0..=160_000 };

/// Writes rounds as `Tea 4 3 1, Rice 2 1 5, 6 7 | ...`, with each round's BATNAs last.
fn brief(rounds: &[Round]) -> String {
    let round = |round: &Round| {
        let issues = round
            .issues
            .iter()
            .map(|issue| format!("{} {} {} {}, ", issue.name, issue.units, issue.values[0], issue.values[1]));
        format!("{}{} {}", String::from_iter(issues), round.batnas[0], round.batnas[1])
    };
    Vec::from_iter(rounds.iter().map(round)).join(" | ")
}
