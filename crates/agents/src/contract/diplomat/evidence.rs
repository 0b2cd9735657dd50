//! What the partner has offered, refused and said, and how badly a guess at its points fits that.
//!
//! Each piece of evidence has a greatest misfit, so a slip or a lie rules nothing out.

use counteroffer_engine::contract::{Package, Sheet, Statement};

use super::guess::{Guess, IssueGuess};

/// Past this many offers, every second one is forgotten.
const MOST_OFFERS: usize = 100;
/// A partner misjudges a cost by the first of these, plus the second over the number of rounds.
const OFFER_ERROR: [f64; 2] = [0.015, 0.3];
const WORST_OFFER_MISFIT: f64 = 3.0;
/// This is the misfit of an opening that costs the partner as much as it misjudges.
const OPENING_PULL: f64 = 0.3;
/// This is the misfit of offers that are on average the partner's worst. It does not grow with their number, because
/// one offer is much like the last.
const MEAN_PULL: f64 = 10.0;
/// A partner is not expected to concede faster than would cross its range so many times in a game.
const FASTEST_PACE: f64 = 2.0;
/// A value that the partner asks for, and that costs it this share of the issue's range, has a misfit of 1.
const PREFERENCE_ERROR: f64 = 0.1;
const WORST_PREFERENCE_MISFIT: f64 = 2.0;
/// A statement is about 50 times as likely to name the true answer as a given false one.
const WORST_STATEMENT_MISFIT: f64 = 4.0;
/// A statement that is off by this share of its scale has a misfit of 1.
const STATEMENT_ERROR: f64 = 0.04;

pub(super) struct Evidence {
    /// The packages come in pairs: one that the partner offered, and the one that it thereby refused.
    packages: Vec<Package>,
    /// This has the game's progress at each pair.
    times: Vec<f64>,
    /// A partner is taken to misjudge a cost by about this much. With few rounds its steps are rougher.
    error: f64,
    /// For each issue, these are values that the partner asked for, each with a cheaper one that the agent had offered.
    preferences: Vec<Vec<[u16; 2]>>,
    mentioned: Vec<Vec<u16>>,
    /// Only the latest answer to each question counts.
    statements: Vec<Statement>,
}

fn excess(amount: f64, error: f64, worst: f64) -> f64 {
    (amount / error).clamp(0.0, worst)
}

impl Evidence {
    pub fn new(sheet: &Sheet) -> Self {
        Self {
            packages: Vec::new(),
            times: Vec::new(),
            error: OFFER_ERROR[0] + OFFER_ERROR[1] / f64::from(sheet.rounds),
            preferences: vec![Vec::new(); sheet.issues.len()],
            mentioned: vec![Vec::new(); sheet.issues.len()],
            statements: Vec::new(),
        }
    }

    pub fn packages(&self) -> &[Package] {
        &self.packages
    }

    pub fn mentioned(&self, issue: usize) -> &[u16] {
        &self.mentioned[issue]
    }

    /// Returns whether the offer tells anything new.
    pub fn add_offer(&mut self, offered: Package, refused: Option<Package>, progress: f64, sheet: &Sheet) -> bool {
        let pair = [offered, refused.unwrap_or(offered)];
        if self.packages.ends_with(&pair) {
            return false;
        }
        if self.times.len() == MOST_OFFERS {
            self.packages = self.packages.chunks(2).step_by(2).flatten().copied().collect();
            self.times = self.times.iter().step_by(2).copied().collect();
        }
        self.packages.extend(pair);
        self.times.push(progress);
        for (issue, own) in sheet.issues.iter().enumerate() {
            add_once(&mut self.mentioned[issue], offered[issue]);
            let values = [offered[issue], pair[1][issue]];
            let known = &mut self.preferences[issue];
            if own.worth(values[0]) < own.worth(values[1]) && known.len() < MOST_OFFERS {
                add_once(known, values);
            }
        }
        true
    }

    /// Returns whether the statement bears on the partner's points, and is new.
    pub fn add_statement(&mut self, statement: Statement) -> bool {
        let is_limit = matches!(statement, Statement::Limit { .. } | Statement::PriceLimit { .. });
        if is_limit || self.statements.contains(&statement) {
            return false;
        }
        if let Statement::BestValue { issue, value } = statement {
            add_once(&mut self.mentioned[usize::from(issue)], value);
        }
        self.statements.retain(|earlier| earlier.question() != statement.question());
        self.statements.push(statement);
        true
    }

    pub fn has_statements(&self) -> bool {
        !self.statements.is_empty()
    }

    pub fn is_believed(&self, guess: &Guess) -> bool {
        self.statements.iter().all(|&statement| statement_misfit(statement, guess) < WORST_STATEMENT_MISFIT)
    }

    /// Nobody asks for a value that is worse for both sides than the one on offer.
    pub fn issue_misfit(&self, issue: usize, guess: &IssueGuess) -> f64 {
        let losses = self.preferences[issue].iter().map(|&[asked, offered]| guess.cost(asked) - guess.cost(offered));
        losses.map(|loss| excess(loss, PREFERENCE_ERROR, WORST_PREFERENCE_MISFIT)).sum()
    }

    /// A partner opens near its best, concedes by small steps, takes little back, and refuses only what is worse for
    /// it than its own next offer. `costs` are the weighted costs of [`Evidence::packages`].
    pub fn joint_misfit(&self, guess: &Guess, costs: &[f64]) -> f64 {
        let (scale, sharpness, tolerance) = (1.0 / guess.total_weight(), 1.0 / self.error, 0.5 * self.error);
        let beyond = |amount: f64| (amount * sharpness).clamp(0.0, WORST_OFFER_MISFIT);
        let mut misfit: f64 = self.statements.iter().map(|&statement| statement_misfit(statement, guess)).sum();
        let (mut earlier, mut sum) = (None, 0.0);
        for (pair, &time) in costs.chunks_exact(2).zip(&self.times) {
            let (offered, refused) = (pair[0] * scale, pair[1] * scale);
            misfit += beyond(offered - refused);
            misfit += match earlier.replace((offered, time)) {
                None => OPENING_PULL * offered * sharpness,
                Some((before, then)) => {
                    let step = offered - before;
                    beyond(-step - tolerance) + beyond(step - tolerance - FASTEST_PACE * (time - then))
                }
            };
            sum += offered;
        }
        misfit + MEAN_PULL * sum / self.times.len().max(1) as f64
    }
}

fn statement_misfit(statement: Statement, guess: &Guess) -> f64 {
    let weight = |issue: usize| guess.0[issue].weight;
    let error = match statement {
        Statement::MostImportant { issue } => weight(guess.least_and_most()[1]) - weight(issue.into()),
        Statement::LeastImportant { issue } => weight(issue.into()) - weight(guess.least_and_most()[0]),
        Statement::BestValue { issue, value } => guess.0[usize::from(issue)].cost(value),
        Statement::Limit { .. } | Statement::PriceLimit { .. } => 0.0,
    };
    excess(error, STATEMENT_ERROR, WORST_STATEMENT_MISFIT)
}

fn add_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
