//! The opponent model that all agents share: every ranking of the issues that fits what the
//! partner has said. It is that of IAGO's Pinocchio (Mell and Gratch 2017).

use counteroffer_engine::Points;
use counteroffer_engine::multi_issue::{MAX_ISSUES, Preference, Relation};
use serde::{Deserialize, Serialize};

/// An issue's rank stands in for its value: 1 for the worst, up to the number of issues.
type Ranks = [u8; MAX_ISSUES];

/// What an agent believes about its partner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thought {
    /// The issues run from the partner's best to its worst.
    pub ranking: Vec<u8>,
    /// This many rankings fit what the agent has heard. At 1 it is sure.
    pub rankings_left: u32,
    /// Only the diplomat has an estimate, and its ranking follows from it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub estimate: Option<Estimate>,
    /// A firm agent signs nothing that is worth less to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub floor: Option<Points>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    /// For each issue, this is one unit's expected share of the partner's maximum.
    pub unit_shares: Vec<f64>,
    /// This is the chance that the partner has told the truth.
    pub trust: f64,
}

#[derive(Clone, Debug)]
pub(super) struct OpponentModel {
    own: Vec<u16>,
    /// The oldest statement comes first.
    statements: Vec<Preference>,
    guess: Vec<u16>,
    rankings_left: u32,
}

/// Returns the issues from best to worst, with ties in their own order.
pub(super) fn ranking(values: &[u16]) -> Vec<usize> {
    let mut issues = Vec::from_iter(0..values.len());
    issues.sort_by_key(|&issue| std::cmp::Reverse(values[issue]));
    issues
}

impl OpponentModel {
    pub fn new(own_values: &[u16]) -> Self {
        let mut own = vec![0; own_values.len()];
        (1..).zip(ranking(own_values).into_iter().rev()).for_each(|(rank, issue)| own[issue] = rank);
        let mut model = Self { own, statements: Vec::new(), guess: Vec::new(), rankings_left: 0 };
        model.refit();
        model
    }

    /// Returns whether it contradicts earlier statements, the oldest of which are then dropped.
    pub fn hear(&mut self, statement: &Preference) -> bool {
        self.statements.retain(|earlier| earlier != statement);
        // Rankings are strict, so "equal" rules none out; but it cannot stand beside "more".
        let before = self.statements.len();
        self.statements.retain(|earlier| {
            let same_pair =
                earlier.issues.len() == 2 && earlier.issues.iter().all(|issue| statement.issues.contains(issue));
            !same_pair || (earlier.relation == Relation::Equal) == (statement.relation == Relation::Equal)
        });
        self.statements.push(statement.clone());
        self.refit();
        self.statements.len() <= before
    }

    /// Keeps the longest run of recent statements that some ranking fits, and guesses the ranking
    /// furthest from its own: the hopeful guess, which leaves most room to trade.
    fn refit(&mut self) {
        let count = self.own.len();
        let mut kept = 0;
        let mut left = 0;
        let mut distance = (0, 0);
        let mut guess = [0; MAX_ISSUES];
        permute(&mut std::array::from_fn(|place| place as u8 + 1), 0, count, &mut |ranks| {
            let fits =
                |statement: &&Preference| statement.relation == Relation::Equal || statement.holds(&ranks[..count]);
            let fitted = self.statements.iter().rev().take_while(fits).count();
            let gaps = || self.own.iter().zip(ranks).map(|(own, &rank)| own.abs_diff(rank.into()));
            // Many rankings tie on Pinocchio's sum of gaps. The squares pick the most reversed of them.
            let apart: (u16, u16) = (gaps().sum(), gaps().map(|gap| gap * gap).sum());
            if fitted > kept || left == 0 {
                kept = fitted;
                left = 1;
                distance = apart;
                guess = *ranks;
            } else if fitted == kept {
                left += 1;
                if apart > distance {
                    distance = apart;
                    guess = *ranks;
                }
            }
        });
        self.statements.drain(..self.statements.len() - kept);
        self.guess = guess[..count].iter().map(|&rank| rank.into()).collect();
        self.rankings_left = left;
    }

    /// Returns the partner's supposed value for one unit of each issue.
    pub fn values(&self) -> &[u16] {
        &self.guess
    }

    pub fn ranking(&self) -> Vec<usize> {
        ranking(&self.guess)
    }

    pub fn has_heard_anything(&self) -> bool {
        !self.statements.is_empty()
    }

    pub fn thought(&self) -> Thought {
        Thought {
            ranking: self.ranking().into_iter().map(|issue| issue as u8).collect(),
            rankings_left: self.rankings_left,
            estimate: None,
            floor: None,
        }
    }
}

fn permute(ranks: &mut Ranks, fixed: usize, count: usize, visit: &mut impl FnMut(&Ranks)) {
    if fixed == count {
        return visit(ranks);
    }
    for place in fixed..count {
        ranks.swap(fixed, place);
        permute(ranks, fixed + 1, count, visit);
        ranks.swap(fixed, place);
    }
}
