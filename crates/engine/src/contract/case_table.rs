//! Turns tables into scenarios, and back. `counteroffer_table` does the reading.

use counteroffer_table::payoffs::cases;
pub use counteroffer_table::payoffs::{BadPayoffTable, Note};

use super::{BadCase, Issue, MAX_ISSUES, Role, Scale, Scenario, Values};

/// How a table was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub scenario: Scenario,
    /// These tell of the rows and columns that were set aside.
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCaseTable {
    #[error(transparent)]
    Table(#[from] BadPayoffTable),
    /// The table could be read, but its case is past a limit of the game. The row is the first of the issue at fault.
    #[error("{}{cause}", row.map(|row| format!("row {row}: ")).unwrap_or_default())]
    Case { row: Option<usize>, cause: String },
}

/// Reads a table as a person saved or pasted it.
pub fn read(text: &str) -> Result<Reading, BadCaseTable> {
    let (case, notes) = cases::read(text, MAX_ISSUES)?;
    Ok(Reading { scenario: scenario(case)?, notes })
}

/// Reads the setting `table`, which a link or a study must always deal in the same way.
pub fn read_setting(text: &str) -> Result<Scenario, BadCaseTable> {
    scenario(cases::read_setting(text, MAX_ISSUES)?)
}

/// Writes the text that [`read_setting`] turns into this case, with its title and briefs. The rounds, the clock and the
/// opener are settings of their own. Spaces around a name are lost, and so are a scale's needless decimals.
pub fn write(scenario: &Scenario) -> String {
    let issue = |Issue { name, values, points }| {
        let values = match values {
            Values::Options(options) => cases::Values::Options(options),
            Values::Number(Scale { first, last, step, decimals, unit }) => {
                cases::Values::Number { first, last, step, decimals, unit }
            }
        };
        cases::Issue { row: 0, name, values, points }
    };
    cases::write(&cases::Case {
        title: scenario.title.clone(),
        roles: scenario.roles.each_ref().map(|role| role.name.clone()),
        briefs: scenario.roles.each_ref().map(|role| role.brief.clone()),
        issues: scenario.issues.iter().cloned().map(issue).collect(),
        no_deal: scenario.no_deal(),
        decimals: scenario.decimals,
    })
}

fn scenario(case: cases::Case) -> Result<Scenario, BadCaseTable> {
    let rows = Vec::from_iter(case.issues.iter().map(|issue| issue.row));
    let issue = |cases::Issue { name, values, points, .. }| {
        let values = match values {
            cases::Values::Options(options) => Values::Options(options),
            cases::Values::Number { first, last, step, decimals, unit } => {
                Values::Number(Scale { first, last, step, decimals, unit })
            }
        };
        Issue { name, values, points }
    };
    let role = |seat: usize| Role {
        name: case.roles[seat].clone(),
        brief: case.briefs[seat].clone(),
        no_deal: case.no_deal[seat],
    };
    let plain = Scenario::new([role(0), role(1)], case.issues.into_iter().map(issue).collect());
    let scenario = Scenario { title: case.title, decimals: case.decimals, ..plain };
    let with_row = |BadCase { issue, cause }| BadCaseTable::Case { row: issue.map(|issue| rows[issue]), cause };
    scenario.check().map_err(with_row)?;
    Ok(scenario)
}
