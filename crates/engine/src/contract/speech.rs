//! What can be told and asked. None of it need be true, and none of it changes a score.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{MAX_POINTS, Sheet, SheetIssue};
use crate::{Points, Refusal};

/// A statement is about the speaker's own sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "about", rename_all = "kebab-case")]
pub enum Statement {
    MostImportant {
        issue: u8,
    },
    LeastImportant {
        issue: u8,
    },
    BestValue {
        issue: u8,
        value: u16,
    },
    /// The speaker gets this much with no deal.
    Limit {
        points: Points,
    },
    /// This is the worst price that the speaker can take. It can be said only where the one issue is a number.
    PriceLimit {
        value: u16,
    },
}

/// A question is about the hearer's sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "about", rename_all = "kebab-case")]
pub enum Question {
    MostImportant,
    LeastImportant,
    BestValue { issue: u8 },
    Limit,
}

impl Statement {
    /// Returns the question that it answers.
    pub fn question(self) -> Question {
        match self {
            Self::MostImportant { .. } => Question::MostImportant,
            Self::LeastImportant { .. } => Question::LeastImportant,
            Self::BestValue { issue, .. } => Question::BestValue { issue },
            Self::Limit { .. } | Self::PriceLimit { .. } => Question::Limit,
        }
    }

    /// Judges a statement that the rules took. Whatever ties for most, least or best counts as that.
    pub fn is_true(self, speaker: &Sheet) -> bool {
        let named = |issue: u8| &speaker.issues[usize::from(issue)];
        let importances = speaker.issues.iter().map(SheetIssue::importance);
        match self {
            Self::MostImportant { issue } => Some(named(issue).importance()) == importances.max(),
            Self::LeastImportant { issue } => Some(named(issue).importance()) == importances.min(),
            Self::BestValue { issue, value } => named(issue).worth(value) == named(issue).most(),
            Self::Limit { points } => points == speaker.no_deal,
            Self::PriceLimit { value } => Some(value) == speaker.price_limit(),
        }
    }

    /// This looks only at what both seats know, so a refusal gives no secret away.
    pub(super) fn check(self, sheet: &Sheet) -> Result<(), Refusal> {
        match self {
            Self::MostImportant { issue } | Self::LeastImportant { issue } => check_value(sheet, issue, 0),
            Self::BestValue { issue, value } => check_value(sheet, issue, value),
            Self::Limit { points } => {
                Refusal::unless((-MAX_POINTS..=MAX_POINTS).contains(&points), "no score is that far from 0")
            }
            Self::PriceLimit { value } => {
                Refusal::unless(sheet.is_price_only(), "a limit is a price only where the one issue is a number")?;
                check_value(sheet, 0, value)
            }
        }
    }
}

impl Question {
    pub fn true_answer(self, sheet: &Sheet) -> Statement {
        match self {
            Self::MostImportant => Statement::MostImportant { issue: sheet.by_importance()[0] as u8 },
            Self::LeastImportant => {
                Statement::LeastImportant { issue: sheet.by_importance()[sheet.issues.len() - 1] as u8 }
            }
            Self::BestValue { issue } => {
                Statement::BestValue { issue, value: sheet.issues[usize::from(issue)].best_value() }
            }
            Self::Limit => match sheet.price_limit() {
                Some(value) => Statement::PriceLimit { value },
                None => Statement::Limit { points: sheet.no_deal },
            },
        }
    }

    pub(super) fn check(self, sheet: &Sheet) -> Result<(), Refusal> {
        if let Self::BestValue { issue } = self { check_value(sheet, issue, 0) } else { Ok(()) }
    }
}

fn check_value(sheet: &Sheet, issue: u8, value: u16) -> Result<(), Refusal> {
    let Some(named) = sheet.issues.get(usize::from(issue)) else {
        return Err(Refusal::Impossible(format!("there is no issue {issue}")));
    };
    Refusal::unless(value < named.values.count(), "the issue has no such value")
}
