//! What can be said. None of it need be true, and none of it changes a score.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::talk::vocabulary;

vocabulary! {
    #[derive(JsonSchema)]
    Relation {
        Best = "best",
        Worst = "worst",
        More = "more",
        Less = "less",
        Equal = "equal",
    }
}

vocabulary! {
    /// A favor is a better deal in this game, in return for one in a later game.
    #[derive(JsonSchema)]
    Favor {
        Ask = "ask",
        Grant = "grant",
        Refuse = "refuse",
        Return = "return",
    }
}

impl Relation {
    pub fn compares_two(self) -> bool {
        !matches!(self, Self::Best | Self::Worst)
    }
}

/// A preference is about the worth of one unit of an issue: to the speaker if it is told, and to the hearer if it is
/// asked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Preference {
    pub relation: Relation,
    /// A comparison has two issues. Best and worst have one if they are told, and none if they are asked.
    pub issues: Vec<u8>,
}

impl Preference {
    pub fn new(relation: Relation, issues: &[usize]) -> Self {
        Self { relation, issues: issues.iter().map(|&issue| issue as u8).collect() }
    }

    pub fn issues(&self) -> Vec<usize> {
        self.issues.iter().map(|&issue| issue.into()).collect()
    }

    /// Returns whether a statement is true of these values. An issue that ties for best is best.
    pub fn holds<T: Ord>(&self, values: &[T]) -> bool {
        let value = |place: usize| self.issues.get(place).and_then(|&issue| values.get(usize::from(issue)));
        match self.relation {
            Relation::Best => value(0) == values.iter().max(),
            Relation::Worst => value(0) == values.iter().min(),
            Relation::More => value(0) > value(1),
            Relation::Less => value(0) < value(1),
            Relation::Equal => value(0) == value(1),
        }
    }

    /// Returns every statement that would answer this question.
    pub fn answers(&self, issue_count: usize) -> Vec<Self> {
        match self.issues()[..] {
            [first, second] => vec![
                Self::new(Relation::More, &[first, second]),
                Self::new(Relation::More, &[second, first]),
                Self::new(Relation::Equal, &[first, second]),
            ],
            _ => (0..issue_count).map(|issue| Self::new(self.relation, &[issue])).collect(),
        }
    }

    pub(super) fn check(&self, is_question: bool, issue_count: usize) -> Result<(), String> {
        let needed = if self.relation.compares_two() { 2 } else { usize::from(!is_question) };
        let distinct = self.issues.len() < 2 || self.issues[0] != self.issues[1];
        if self.issues.len() == needed && distinct && self.issues().iter().all(|&issue| issue < issue_count) {
            return Ok(());
        }
        Err(format!(
            "\"{}\" takes {needed} different issues of the {issue_count} here, not {:?}",
            self.relation.id(),
            self.issues
        ))
    }
}
