//! Turns payoff tables into scenarios, and back. `counteroffer_table` does the reading.

use counteroffer_table::payoffs::{self, Limits, Round};
pub use counteroffer_table::payoffs::{BadPayoffTable, Note};

use super::scenario::{BATNAS, MAX_NAME, UNITS, VALUES};
use super::{DEFAULT_SECONDS, Issue, MAX_ISSUES, Scenario};

const LIMITS: Limits =
    Limits { most_issues: MAX_ISSUES, longest_name: MAX_NAME, units: UNITS, values: VALUES, batnas: BATNAS };

/// How a table was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// There is one for each round. "Your" values are the first seat's.
    pub scenarios: Vec<Scenario>,
    /// These tell of the rows and columns that did not become goods.
    pub notes: Vec<Note>,
}

/// Reads a table as a person saved or pasted it, or OpenSpiel's bargaining instances.
pub fn read_with_notes(text: &str) -> Result<Reading, BadPayoffTable> {
    let (rounds, notes) = payoffs::read(text, &LIMITS)?;
    Ok(Reading { scenarios: rounds.into_iter().map(scenario).collect(), notes })
}

/// Returns the scenarios of [`read_with_notes`].
pub fn read(text: &str) -> Result<Vec<Scenario>, BadPayoffTable> {
    Ok(read_with_notes(text)?.scenarios)
}

/// Reads the setting `table`, which a link or a study must always deal in the same way.
pub fn read_setting(text: &str) -> Result<Vec<Scenario>, BadPayoffTable> {
    Ok(payoffs::read_setting(text, &LIMITS)?.into_iter().map(scenario).collect())
}

/// Says why the setting `table` may deal something else than its writer meant, if it may.
pub fn doubt_about_setting(text: &str) -> Option<String> {
    let dealt = read_setting(text).ok()?;
    match read(text) {
        Ok(meant) if meant == dealt => None,
        Ok(_) => Some(
            "as a setting, this table is dealt otherwise than it seems to be meant; keep only its goods, a row named \
             BATNA and a column \"round\", or have the builder rewrite it"
                .into(),
        ),
        Err(fault) => Some(fault.to_string()),
    }
}

/// Writes a short text that [`read`] and [`read_setting`] both turn into these scenarios.
pub fn write(scenarios: &[Scenario]) -> String {
    payoffs::write(&Vec::from_iter(scenarios.iter().map(round)), &LIMITS)
}

fn scenario(round: Round) -> Scenario {
    // The limits keep the numbers within the smaller types.
    let issue = |payoffs::Issue { name, icon, units, values }| Issue {
        name,
        icon,
        units: units as u8,
        values: values.map(|value| value as u16),
    };
    let issues = round.issues.into_iter().map(issue).collect();
    Scenario { story: None, issues, batnas: round.batnas, seconds: DEFAULT_SECONDS }
}

fn round(scenario: &Scenario) -> Round {
    let issue = |Issue { name, icon, units, values }| payoffs::Issue {
        name,
        icon,
        units: units.into(),
        values: values.map(u32::from),
    };
    Round { issues: scenario.issues.iter().cloned().map(issue).collect(), batnas: scenario.batnas }
}
