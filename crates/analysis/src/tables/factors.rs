//! A column for each of a study's factors, at the end of every table.

use counteroffer_study::design::Factor;

use super::Heading;
use super::cell::{self, Cell};
use super::row::Row;
use crate::Dataset;

fn factors(set: &Dataset) -> &[Factor] {
    set.design().map_or(&[], |design| &design.factors)
}

pub(super) fn headings(set: &Dataset) -> impl Iterator<Item = Heading> {
    factors(set).iter().map(|factor| Heading {
        name: super::name(&["factor", &factor.name]),
        unit: "text",
        meaning: match factor.is_within() {
            true => {
                format!("The level of {} at that step. For a whole session, its levels in their order", factor.name)
            }
            false => format!("The level of {}", factor.name),
        },
    })
}

pub(super) fn cells(row: Row<'_>) -> impl Iterator<Item = Option<Cell>> {
    factors(row.set).iter().enumerate().map(move |(place, factor)| {
        let mut conditions = row.conditions();
        if !factor.is_within() {
            conditions.truncate(1);
        } else if row.visit().is_some() {
            conditions.retain(|condition| Some(condition.name.as_str()) == row.condition());
        }
        let levels =
            conditions.iter().filter_map(|condition| Some(factor.levels[condition.levels[place]?].name.as_str()));
        Some(Vec::from_iter(levels).join(".")).filter(|names| !names.is_empty()).and_then(cell::text)
    })
}
