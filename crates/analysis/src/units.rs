//! The units of an analysis. A participant is one, except for a measure that is the same for a whole group.

use std::collections::{BTreeMap, BTreeSet};

use counteroffer_stats::statistics::mean;

use crate::measures::{Means, Measure, means};
use crate::tables::row::Row;
use crate::{Dataset, FlaggedSession};

pub(crate) struct Unit<'a> {
    /// There is at least one, and none is excluded.
    pub people: Vec<&'a FlaggedSession>,
    pub means: Means<'a>,
}

impl Dataset {
    /// Says whether the people who played together count once for this measure.
    pub fn counts_groups(&self, measure: &Measure) -> bool {
        measure.joint_column().is_some() && self.shared_games.has_partners()
    }

    pub(crate) fn units(&self, measure: &Measure) -> Vec<Unit<'_>> {
        let Some(column) = measure.joint_column().filter(|_| self.counts_groups(measure)) else {
            let unit = |flagged| Unit { people: vec![flagged], means: measure.of(Row::of(self, flagged)) };
            return self.analyzed().map(unit).collect();
        };
        // The same people are one unit in all their games, and each game is taken from the first who has it whole.
        let mut values: BTreeMap<Vec<usize>, Vec<_>> = BTreeMap::new();
        let mut counted = BTreeSet::new();
        for (member, flagged) in self.members.iter().enumerate().filter(|(_, flagged)| !flagged.is_excluded) {
            for row in flagged.case.counted_games().map(|(game, seat)| Row::of(self, flagged).at(game, seat)) {
                let value = row.outcome().and((column.read)(&row)).and_then(|cell| cell.as_number());
                let (Some(value), Some(game)) = (value, row.record()) else { continue };
                if crate::groups::key(game).is_none_or(|key| counted.insert(key)) {
                    let sharers = Some(self.sharers_of(game)).filter(|sharers| !sharers.is_empty());
                    values.entry(sharers.unwrap_or(vec![member])).or_default().push((row.condition(), value));
                }
            }
        }
        let unit = |(members, values): (Vec<usize>, Vec<_>)| Unit {
            people: members.iter().map(|&member| &self.members[member]).filter(|it| !it.is_excluded).collect(),
            means: means(values.into_iter()),
        };
        values.into_iter().map(unit).collect()
    }
}

impl Unit<'_> {
    pub fn mean(&self) -> Option<f64> {
        mean(&Vec::from_iter(self.means.values().copied()))
    }

    /// The mean of another measure over the unit's people.
    pub fn mean_of(&self, set: &Dataset, measure: &Measure) -> Option<f64> {
        let own = |flagged: &&FlaggedSession| mean(&Vec::from_iter(measure.of(Row::of(set, flagged)).into_values()));
        mean(&Vec::from_iter(self.people.iter().filter_map(own)))
    }
}
