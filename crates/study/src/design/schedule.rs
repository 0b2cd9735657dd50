//! Who gets which steps, under which conditions.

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
    /// The condition that it is met under, with that condition's place in the study.
    pub condition: Option<(usize, &'a Condition)>,
}

impl Design {
    /// There is always at least one. The orders of a within-subject design are the rows of a balanced Latin square
    /// (Williams 1949): each condition comes in each place, and after each other, equally often.
    pub fn arms(&self) -> Vec<Arm> {
        let count = self.conditions.len();
        let mut orders: Vec<Vec<usize>> = match (self.design, count) {
            (_, 0) => vec![Vec::new()],
            (Subjects::Between, _) => (0..count).map(|condition| vec![condition]).collect(),
            (Subjects::Within, _) => {
                let offset = |place: usize| if place % 2 == 1 { place.div_ceil(2) } else { count - place / 2 };
                (0..count).map(|row| (0..count).map(|place| (row + offset(place)) % count).collect()).collect()
            }
        };
        if self.design == Subjects::Within && count % 2 == 1 && count > 1 {
            orders.extend(Vec::from_iter(orders.iter().map(|order| order.iter().rev().copied().collect())));
        }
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

    pub fn schedule(&self, arm: &Arm) -> Vec<ScheduledStep<'_>> {
        let conditions = Vec::from_iter(arm.conditions.iter().map(|&place| Some((place, &self.conditions[place]))));
        let outside = if self.design == Subjects::Between { conditions.first().copied().flatten() } else { None };
        let steps = Vec::from_iter(self.steps.iter().enumerate());
        let mut schedule = Vec::new();
        for run in steps.chunk_by(|a, b| a.1.repeat == b.1.repeat) {
            for &condition in if run[0].1.repeat && self.design == Subjects::Within {
                &conditions[..]
            } else {
                std::slice::from_ref(&outside)
            } {
                let is_meant = |step: &Step| {
                    step.only.is_empty() || condition.is_some_and(|(_, condition)| step.only.contains(&condition.name))
                };
                schedule.extend(run.iter().filter(|(_, step)| is_meant(step)).map(|&(place, step)| ScheduledStep {
                    place,
                    step,
                    condition,
                }));
            }
        }
        schedule
    }
}

impl<'a> ScheduledStep<'a> {
    pub fn condition_name(&self) -> Option<String> {
        self.condition.map(|(_, condition)| condition.name.clone())
    }

    /// The step's set-up and then its condition's changes, each with its pointer.
    pub fn layers(&self) -> Vec<(String, &'a Setup)> {
        let own = self.step.kind.games().map(|games| (format!("/steps/{}/setup", self.place), &games.setup));
        let changes = self.condition.into_iter().flat_map(|(place, condition)| {
            let mine = condition
                .changes
                .iter()
                .enumerate()
                .filter(|(_, change)| change.step.as_ref().is_none_or(|id| *id == self.step.id));
            mine.map(move |(index, change)| (format!("/conditions/{place}/changes/{index}/setup"), &change.setup))
        });
        own.into_iter().chain(changes).collect()
    }

    /// For a step of games: the step, and its set-up under this condition.
    pub fn games(&self) -> Option<(&'a Games, Setup)> {
        let games = self.step.kind.games()?;
        Some((games, self.layers().into_iter().fold(games.setup.clone(), |setup, (_, change)| setup.changed(change))))
    }
}
