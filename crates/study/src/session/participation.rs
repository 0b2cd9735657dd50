//! One person's way through a study. It is part of the session's header.

#[doc(hidden)]
pub use super::released::participation::*;

use std::collections::BTreeMap;

use counteroffer_log::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::design::{Arm, ExitReason, ScheduledStep, StepType, Study};

/// The limit on a typed answer, in characters.
pub const MOST_TEXT: usize = 5_000;
/// Further events are not logged, so that storage cannot fill with them.
const MOST_EVENTS: usize = 5_000;
pub const CHECK_TRIES: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Participation {
    pub name: String,
    pub hash: String,
    pub mode: Mode,
    /// The recruiter's id, if the study has ids.
    pub participant: Option<String>,
    /// The recruiter's parameters, and JATOS's ids.
    pub parameters: BTreeMap<String, String>,
    /// The fingerprint of the code that began it.
    pub build: String,
    /// The window's width and height in CSS pixels.
    pub window: Option<[u32; 2]>,
    /// This is the tag of the catalogue that they were given last. Without one it was English, under the study's own words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    pub assignment: Option<Assigned>,
    /// The last is the one on screen, or the one at which it ended.
    pub steps: Vec<StepReached>,
    pub answers: Vec<Answer>,
    /// Answers on screen that have not been submitted, by question.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub drafts: BTreeMap<String, Draft>,
    pub events: Vec<Event>,
    pub ending: Option<ExitReason>,
    /// The ids of the debriefs that were owed when a withdrawal erased the games and the condition.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub debriefs_owed: Option<Vec<String>>,
    /// On a host, this is the time for which they were present and waiting for partners.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub waited_ms: Option<u64>,
    /// Numbers the copies sent, so that of two the higher is the later. Numbers are skipped after a reload.
    pub part: u32,
    pub updated: Timestamp,
    /// The whole study file.
    pub design: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Live,
    /// The researcher's look at it. It uses no counter and sends nothing.
    Preview,
    /// A preview that is sent to the sinks.
    Test,
    Simulated,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assigned {
    /// An [`Arm::name`].
    pub arm: String,
    pub method: Method,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    Link,
    Random,
    Datapipe,
    Jatos,
    /// At random, because the counter failed or the link named no condition.
    Fallback,
    /// Simulated participants take the arms in turn.
    InTurn,
    /// A host gave the arm with the fewest who have finished or are under way.
    Host,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StepReached {
    /// Its place in this participant's schedule, from 0.
    pub number: usize,
    pub step: String,
    /// The id of its [`StepType`]. Read it with [`Self::step_type`].
    #[serde(rename = "type")]
    pub kind: String,
    pub condition: Option<String>,
    pub started: Timestamp,
    /// The place in the session of its first game, or of the next game if it has none.
    pub first_game: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub value: Value,
    /// The time from when the screen appeared to the last change of the answer.
    pub millis: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// A [`StepReached::number`].
    pub visit: usize,
    /// The place in the session of the game that it followed.
    pub game: Option<usize>,
    /// The try at a comprehension check, from 1.
    pub attempt: u32,
    pub question: String,
    /// The value is null if the question was left blank.
    pub value: Value,
    pub correct: Option<bool>,
    pub millis: Option<u64>,
    /// Shuffled options were shown in this order, each by its number in the study, from 1.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub order: Vec<u32>,
    /// An item of a shuffled matrix was shown in this place, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub at: Timestamp,
    pub visit: usize,
    #[serde(flatten)]
    pub what: EventKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum EventKind {
    /// The page was opened again, so long after it was last written.
    Reload {
        millis: u64,
    },
    Hidden {
        millis: u64,
    },
    PathFinder {
        game: usize,
        control: String,
    },
    /// The participant turned back to the instructions at this place in their schedule.
    Back {
        to: usize,
    },
}

impl Mode {
    pub fn sends_data(self) -> bool {
        matches!(self, Self::Live | Self::Test)
    }
}

impl StepReached {
    /// `None` in a file that names a kind of step which this version lacks.
    pub fn step_type(&self) -> Option<StepType> {
        StepType::from_id(&self.kind)
    }

    pub fn is(&self, step_type: StepType) -> bool {
        self.step_type() == Some(step_type)
    }

    pub fn counts_games(&self) -> bool {
        self.step_type().is_some_and(StepType::counts_games)
    }
}

impl Participation {
    pub fn new(study: &Study, mode: Mode, now: Timestamp) -> Self {
        Self {
            name: study.design.name.clone(),
            hash: study.hash.clone(),
            mode,
            participant: None,
            parameters: BTreeMap::new(),
            build: String::new(),
            window: None,
            language: None,
            assignment: None,
            steps: Vec::new(),
            answers: Vec::new(),
            drafts: BTreeMap::new(),
            events: Vec::new(),
            ending: None,
            debriefs_owed: None,
            waited_ms: None,
            part: 0,
            updated: now,
            design: study.source.clone(),
        }
    }

    /// Until it is assigned, the first arm stands in. All arms share the consent step.
    pub fn arm(&self, study: &Study) -> Arm {
        let mut arms = study.design.arms();
        let place =
            arms.iter().position(|arm| self.assignment.as_ref().is_some_and(|assigned| assigned.arm == arm.name));
        arms.swap_remove(place.unwrap_or(0))
    }

    pub fn visit_number(&self) -> usize {
        self.steps.last().map_or(0, |visit| visit.number)
    }

    /// Arriving at the finish completes the study.
    pub fn arrive(&mut self, number: usize, scheduled: &ScheduledStep, games_so_far: usize, now: Timestamp) {
        let step = scheduled.step.id.clone();
        let step_type = scheduled.step.kind.step_type();
        let condition = if self.assignment.is_some() { scheduled.condition_name() } else { None };
        self.steps.push(StepReached {
            number,
            step,
            kind: step_type.id().into(),
            condition,
            started: now,
            first_game: games_so_far,
        });
        self.drafts.clear();
        if step_type == StepType::Finish {
            self.ending.get_or_insert(ExitReason::Complete);
        }
    }

    pub fn note(&mut self, what: EventKind, at: Timestamp) {
        if self.events.len() < MOST_EVENTS && self.ending.is_none() {
            self.events.push(Event { at, visit: self.visit_number(), what });
        }
    }

    /// It has gone past the consent step, or the study has none. Until then nothing may be sent.
    pub fn has_consented(&self) -> bool {
        self.steps.iter().any(|step| !step.is(StepType::Consent)) || (self.ending == Some(ExitReason::Withdrawn))
    }

    /// Leaves only what the researcher needs to find this person's other files.
    pub fn withdraw(&mut self) {
        self.ending = Some(if self.has_consented() { ExitReason::Withdrawn } else { ExitReason::NoConsent });
        self.window = None;
        self.waited_ms = None;
        self.assignment = None;
        self.steps.clear();
        self.answers.clear();
        self.drafts.clear();
        self.events.clear();
    }

    /// The step at which a game of the session was played.
    pub fn visit_of(&self, game: usize) -> Option<&StepReached> {
        self.steps.iter().rfind(|visit| visit.first_game <= game)
    }
}
