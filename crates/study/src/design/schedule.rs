//! Who gets which steps, under which conditions.

use std::collections::BTreeMap;

use super::{Condition, Design, Games, Setup, Step, Subjects};

/// What one participant can be assigned to: one condition, or all of them in one order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arm {
    /// The conditions' names, with `.` between.
    pub name: String,
    /// The conditions are given by their places in the study.
    pub conditions: Vec<usize>,
}

/// A step as one participant meets it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScheduledStep<'a> {
    /// The step's place in the study.
    pub place: usize,
    pub step: &'a Step,
    /// The condition that it is met under, with that condition's place in the study. The places of
    /// [`Design::groups`] count on from those of the conditions.
    pub condition: Option<(usize, &'a Condition)>,
    /// The participant has been through the step so many times before.
    pub repeat: usize,
}

impl Design {
    /// Lists each step once for each condition that it is played under, in the study's order.
    pub fn distinct_steps(&self) -> Vec<ScheduledStep<'_>> {
        let schedules = self.arms().into_iter().flat_map(|arm| self.schedule(&arm));
        let keyed = schedules.map(|it| ((it.place, it.condition.map(|(place, _)| place)), it));
        BTreeMap::from_iter(keyed).into_values().collect()
    }

    /// There is always at least one. In a mixed design each order comes once for each group, and the groups take turns.
    pub fn arms(&self) -> Vec<Arm> {
        let all = 0..self.conditions.len();
        let orders: Vec<Vec<usize>> = match self.design {
            _ if all.is_empty() => vec![Vec::new()],
            Subjects::Between => all.map(|condition| vec![condition]).collect(),
            Subjects::Within => {
                let groups = self.groups.len().max(1);
                let members =
                    |group| Vec::from_iter(all.clone().filter(|&place| self.group_of(place).unwrap_or(0) == group));
                let rows = latin_square(all.len() / groups);
                let in_group =
                    |row: &Vec<usize>, members: Vec<usize>| row.iter().map(|&place| members[place]).collect();
                rows.iter().flat_map(|row| (0..groups).map(|group| in_group(row, members(group)))).collect()
            }
        };
        let name = |order: &[usize]| {
            Vec::from_iter(order.iter().map(|&condition| self.conditions[condition].name.as_str())).join(".")
        };
        orders.into_iter().map(|conditions| Arm { name: name(&conditions), conditions }).collect()
    }

    /// Finds an arm by its name, or by its number from 1, which gives nothing away in a participant's address bar.
    pub fn arm_called(&self, name: &str) -> Option<Arm> {
        let is_called =
            |(number, arm): &(usize, Arm)| arm.name.eq_ignore_ascii_case(name) || name.parse() == Ok(*number);
        (1..).zip(self.arms()).find(is_called).map(|(_, arm)| arm)
    }

    /// Gives the place among [`Self::groups`] of the group that meets the condition at this place.
    fn group_of(&self, condition: usize) -> Option<usize> {
        let levels = &self.conditions[condition].levels;
        let has_them =
            |group: &Condition| group.levels.iter().zip(levels).all(|(own, level)| own.is_none() || own == level);
        self.groups.iter().position(has_them)
    }

    /// Says whether a name under `only` means this condition.
    pub(super) fn is_meant_by(&self, name: &str, condition: &Condition) -> bool {
        condition.name == name || self.levels_of(condition).any(|(_, level)| level.name == name)
    }

    pub fn schedule(&self, arm: &Arm) -> Vec<ScheduledStep<'_>> {
        let conditions = Vec::from_iter(arm.conditions.iter().map(|&place| Some((place, &self.conditions[place]))));
        let outside = [match self.design {
            Subjects::Between => conditions.first().copied().flatten(),
            Subjects::Within => {
                let group = arm.conditions.first().and_then(|&first| self.group_of(first));
                group.map(|group| (self.conditions.len() + group, &self.groups[group]))
            }
        }];
        let steps = Vec::from_iter(self.steps.iter().enumerate());
        let mut schedule: Vec<ScheduledStep> = Vec::new();
        for run in steps.chunk_by(|a, b| a.1.repeat == b.1.repeat) {
            let is_repeated = run[0].1.repeat && self.design == Subjects::Within;
            for &condition in if is_repeated { &conditions[..] } else { &outside } {
                for &(place, step) in run {
                    let is_meant = |name: &String| condition.is_some_and(|(_, it)| self.is_meant_by(name, it));
                    if step.only.is_empty() || step.only.iter().any(is_meant) {
                        let repeat = schedule.iter().rfind(|it| it.place == place).map_or(0, |it| it.repeat + 1);
                        schedule.push(ScheduledStep { place, step, condition, repeat });
                    }
                }
            }
        }
        schedule
    }
}

/// Gives the rows of a balanced Latin square (Williams 1949): each number comes in each place, and after each other,
/// equally often.
fn latin_square(count: usize) -> Vec<Vec<usize>> {
    let offset = |place: usize| if place % 2 == 1 { place.div_ceil(2) } else { count - place / 2 };
    let mut rows: Vec<Vec<usize>> =
        (0..count).map(|row| (0..count).map(|place| (row + offset(place)) % count).collect()).collect();
    if count % 2 == 1 && count > 1 {
        rows.extend(Vec::from_iter(rows.iter().map(|row| row.iter().rev().copied().collect())));
    }
    rows
}

impl<'a> ScheduledStep<'a> {
    pub fn condition_name(&self) -> Option<String> {
        self.condition.map(|(_, condition)| condition.name.clone())
    }

    /// The step's set-up and then its condition's changes, each with its pointer.
    pub fn layers(&self) -> Vec<(String, &'a Setup)> {
        let own = self.step.kind.games().map(|games| (format!("/steps/{}/setup", self.place), &games.setup));
        let changes = self.condition.into_iter().flat_map(|(_, condition)| &condition.changes);
        let changes = changes.filter(|change| change.step.as_ref().is_none_or(|id| *id == self.step.id));
        let changes = changes.map(|change| (format!("{}/setup", change.pointer), &change.setup));
        own.into_iter().chain(changes).collect()
    }

    /// For a step of games: the step, and its set-up under this condition.
    pub fn games(&self) -> Option<(&'a Games, Setup)> {
        let games = self.step.kind.games()?;
        Some((games, self.layers().into_iter().fold(games.setup.clone(), |setup, (_, change)| setup.changed(change))))
    }
}
