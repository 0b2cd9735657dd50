//! One row for each participant. Its columns depend on the study.

use std::collections::BTreeMap;

use super::cell::{self, Cell};
use super::columns::GAME_MEASURES;
use super::row::Row;
use super::{Contents, Heading, Table};
use crate::{Dataset, Flag, measures};

pub(super) fn table(set: &Dataset) -> Contents<'static> {
    let fixed = Vec::from_iter(Table::Sessions.columns());
    let mut headings = Vec::from_iter(fixed.iter().map(|&column| Heading::from(column)));
    let mut places = BTreeMap::new();
    let mut rows = Vec::new();
    for flagged in set.listed().filter(|flagged| !flagged.flags.contains(&Flag::RepeatedId)) {
        let row = Row::of(set, flagged);
        let mut cells = Vec::from_iter(fixed.iter().map(|column| (column.read)(&row)));
        // Another study's steps would add columns without bound.
        let is_left_out = flagged.is_excluded && flagged.flags.contains(&Flag::OtherVersion);
        let own_cells = if is_left_out { Vec::new() } else { means(row).chain(answers(row)).collect() };
        for (heading, cell) in own_cells {
            let place = *places.entry(heading.name.clone()).or_insert_with(|| {
                headings.push(heading);
                headings.len() - 1
            });
            cells.resize(cells.len().max(place + 1), None);
            cells[place] = cell;
        }
        rows.push(cells);
    }
    rows.iter_mut().for_each(|cells| cells.resize(headings.len(), None));
    Contents { headings, rows: Box::new(rows.into_iter()) }
}

/// Dots separate the pieces of a name, since no id has one. R would change a hyphen.
fn name(parts: [Option<&str>; 4]) -> String {
    Vec::from_iter(parts.into_iter().flatten()).join(".").replace('-', "_")
}

fn under(condition: Option<&str>) -> String {
    condition.map(|condition| format!(", under {condition}")).unwrap_or_default()
}

fn means(row: Row<'_>) -> impl Iterator<Item = (Heading, Option<Cell>)> {
    GAME_MEASURES.iter().flat_map(move |column| {
        measures::of_games(row, column).into_iter().map(move |(condition, mean)| {
            let condition = if row.set.is_within() { condition } else { None };
            let heading = Heading {
                name: name([Some("mean"), Some(column.name), condition, None]),
                unit: if column.unit == "true or false" { "share" } else { column.unit },
                meaning: format!("The mean of `{}` over the person's finished games{}", column.name, under(condition)),
            };
            (heading, cell::number(mean))
        })
    })
}

/// A second try takes the place of the first.
fn answers(row: Row<'_>) -> impl Iterator<Item = (Heading, Option<Cell>)> {
    row.answers().filter_map(|row| {
        let visit = row.visit()?;
        let answer = row.answer?;
        let condition = if row.set.is_within() { row.condition() } else { None };
        let game = answer.game.map(|game| game.saturating_sub(visit.first_game).saturating_add(1).to_string());
        let after = game.as_ref().map(|game| format!(", after its game {game}")).unwrap_or_default();
        let heading = Heading {
            name: format!("answer.{}", name([Some(&visit.step), Some(&answer.question), condition, game.as_deref()])),
            unit: "as asked",
            meaning: format!("The answer to {} in the step {}{after}{}", answer.question, visit.step, under(condition)),
        };
        Some((heading, row.answer_value()))
    })
}
