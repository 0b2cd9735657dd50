//! Gathers rows into rounds, within a game's limits.

use super::columns::{ICON, NAME, ROUND, UNITS};
use super::{BadPayoffTable, Issue, Limits, Round};
use crate::{Row, Table};

pub struct Rounds<'a> {
    table: &'a Table<'a>,
    limits: &'a Limits,
    rounds: Vec<Round>,
    /// For each round, this is the row of its BATNAs, if it has had one.
    batna_rows: Vec<Option<Row>>,
}

impl<'a> Rounds<'a> {
    pub fn new(table: &'a Table<'a>, limits: &'a Limits) -> Self {
        Self { table, limits, rounds: Vec::new(), batna_rows: Vec::new() }
    }

    /// Returns the place of the row's round, which may be a new one. A blank is the latest, as when cells are merged.
    pub fn round_of(&mut self, row: &Row) -> Result<usize, BadPayoffTable> {
        let count = self.rounds.len();
        let number = match self.table.cell(row, ROUND) {
            "" => count.max(1),
            _ => self.table.number(row, ROUND, &(1..=count as u32 + 1))? as usize,
        };
        if number > count {
            self.rounds.push(Round::default());
            self.batna_rows.push(None);
        }
        Ok(number - 1)
    }

    pub fn add_batnas(&mut self, round: usize, row: &Row) -> Result<(), BadPayoffTable> {
        if self.batna_rows[round].replace(row.clone()).is_some() {
            return Err(self.table.fault(row, NAME, "this round has its BATNAs already"));
        }
        self.rounds[round].batnas = self.table.values(row, &self.limits.batnas)?;
        Ok(())
    }

    pub fn add_issue(&mut self, round: usize, row: &Row, name: &str) -> Result<(), BadPayoffTable> {
        let Self { table, limits, .. } = *self;
        let issues = &mut self.rounds[round].issues;
        let refuse = |cause: String| Err(table.fault(row, NAME, &cause));
        if issues.iter().any(|issue| issue.name.to_lowercase() == name.to_lowercase()) {
            return refuse(format!("\"{name}\" is in this round already"));
        }
        if !(1..=limits.longest_name).contains(&name.chars().count()) {
            return refuse(format!("an issue needs a name of 1 to {} characters", limits.longest_name));
        }
        if issues.len() == limits.most_issues {
            return refuse(format!("a round may have {} issues", limits.most_issues));
        }
        issues.push(Issue {
            name: name.into(),
            icon: Some(table.cell(row, ICON).to_lowercase()).filter(|icon| !icon.is_empty()),
            units: table.number(row, UNITS, &limits.units)?,
            values: table.values(row, &limits.values)?,
        });
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<Round>, BadPayoffTable> {
        match self.rounds.iter().position(|round| round.issues.is_empty()).map(|round| &self.batna_rows[round]) {
            Some(Some(row)) => Err(self.table.fault(row, NAME, "this round has a BATNA but no issue")),
            None if !self.rounds.is_empty() => Ok(self.rounds),
            _ => Err(BadPayoffTable::Empty),
        }
    }
}
