//! One form of score that fits every Colored Trails paper.

use crate::Points;

/// No weight is negative. So a shorter walk to the same square is never worse, and nothing is won by walking on past
/// the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scoring {
    /// These points are won for each step by which the walk ends nearer the goal than it began.
    pub per_step_nearer: u16,
    /// These points are lost for each step that is left to the goal.
    pub per_step_short: u16,
    pub goal: u16,
    /// These points are won for each chip left over.
    pub per_chip: u16,
}

/// A score with its working.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub steps_nearer: u16,
    pub steps_short: u16,
    pub chips_left: u16,
    pub for_steps: Points,
    pub for_goal: Points,
    pub for_chips: Points,
}

impl Scoring {
    /// Scores a walk that began `distance` steps from the goal.
    pub fn score(self, distance: u16, steps_short: u16, chips_left: u16) -> Score {
        let steps_nearer = distance.saturating_sub(steps_short);
        let times = |weight: u16, count: u16| Points::from(weight) * Points::from(count);
        Score {
            steps_nearer,
            steps_short,
            chips_left,
            for_steps: times(self.per_step_nearer, steps_nearer) - times(self.per_step_short, steps_short),
            for_goal: if steps_short == 0 { self.goal.into() } else { 0 },
            for_chips: times(self.per_chip, chips_left),
        }
    }
}

impl Score {
    pub fn total(self) -> Points {
        self.for_steps + self.for_goal + self.for_chips
    }

    pub fn reached_goal(self) -> bool {
        self.steps_short == 0
    }
}
