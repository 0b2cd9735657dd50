//! Learning from people: their answers in One Shot sessions, the fit, and the model's file.

use std::collections::BTreeMap;

use counteroffer_agents::one_shot::{self, Answer, Fit, FitNumbers, Model};
use counteroffer_engine::one_shot::{Action, OneShot, RESPONDER};
use counteroffer_engine::{Seed, Stream};
use counteroffer_log::Format;
use counteroffer_log::json::BadFile;
use counteroffer_log::{Record, Recorded};
use counteroffer_study::design::ExitReason;
use counteroffer_study::participation::Mode;
use counteroffer_study::{Origin, Session};
use serde::Serialize;

pub const FORMAT: Format = Format { name: "counteroffer-model", upgrades: &[] };
/// With fewer answers, there is nothing to hold out.
pub const FEWEST_ANSWERS: usize = 10;
/// Two types fitted to 192 simulated answers, the size of the paper's sample, learn little.
const ANSWERS_FOR_A_TYPE: usize = 250;

/// Collects the answers in sessions. Of several copies of a session, the one with the most counts,
/// and none if its participant has withdrawn.
#[derive(Clone, Debug, Default)]
pub struct Answers {
    /// The key is the session's id.
    sessions: BTreeMap<String, Found>,
}

#[derive(Clone, Debug, Default)]
struct Found {
    people: Vec<Answer>,
    agents: Vec<Answer>,
    altered: usize,
    is_withdrawn: bool,
}

impl Found {
    fn size(&self) -> usize {
        self.people.len() + self.agents.len()
    }

    /// An offer that was left until time ran out is no answer.
    fn add(&mut self, record: &Record<OneShot>, is_simulated: bool) {
        let Ok(referee) = record.replay() else { return self.altered += 1 };
        let offer = referee.finished().and_then(OneShot::offer);
        if let (Some(trade), Some(action @ (Action::Accept | Action::Reject))) =
            (offer, record.actions.last().map(|entry| entry.action))
        {
            let answers = if record.seats[RESPONDER.index()].agent.is_none() && !is_simulated {
                &mut self.people
            } else {
                &mut self.agents
            };
            answers
                .push(Answer { features: (&record.scenario.offer(trade)).into(), accepted: action == Action::Accept });
        }
    }
}

impl Answers {
    pub fn add(&mut self, session: &Session) {
        let mut found = Found::default();
        let study = session.header.study.as_ref();
        let mode = study.map_or(Mode::Live, |study| study.mode);
        let counts = |place: usize| match study {
            Some(study) => {
                matches!(mode, Mode::Live | Mode::Simulated)
                    && study.visit_of(place).is_some_and(|step| step.counts_games())
            }
            None => ![Origin::Tutorial, Origin::Retry, Origin::Story].contains(&session.header.origin),
        };
        let games = session.games.iter().enumerate().filter(|&(place, _)| counts(place));
        games
            .filter_map(|(_, game)| OneShot::recover(game))
            .for_each(|record| found.add(record, mode == Mode::Simulated));
        found.is_withdrawn = study.is_some_and(|study| study.ending == Some(ExitReason::Withdrawn));
        let known = self.sessions.entry(session.header.id.clone()).or_default();
        if found.is_withdrawn || (!known.is_withdrawn && found.size() >= known.size()) {
            *known = found;
        }
    }

    pub fn of_people(&self) -> Vec<Answer> {
        self.sessions.values().flat_map(|found| &found.people).copied().collect()
    }

    pub fn of_agents(&self) -> Vec<Answer> {
        self.sessions.values().flat_map(|found| &found.agents).copied().collect()
    }

    /// Counts the games that were left out because they do not replay as logged.
    pub fn altered(&self) -> usize {
        self.sessions.values().map(|found| found.altered).sum()
    }
}

/// `fit` writes this. Only the model is read back.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    pub model: Model,
    pub answers: usize,
    pub accepted: usize,
    pub held_out: usize,
    /// The answers are agents', not people's.
    pub simulated: bool,
    pub seed: Seed,
    pub epoch: u32,
    pub log_loss: f64,
    pub baseline_log_loss: f64,
    pub published_log_loss: f64,
}

impl Report {
    /// There is no report with fewer than [`FEWEST_ANSWERS`], or a number of types that cannot be fitted.
    pub fn of(answers: &[Answer], simulated: bool, types: usize, numbers: &FitNumbers, seed: Seed) -> Option<Self> {
        if answers.len() < FEWEST_ANSWERS {
            return None;
        }
        let fit = one_shot::fit(answers, types, numbers, &mut seed.rng(Stream::Assignment));
        let Fit { model, held_out, epoch, loss, baseline_loss, published_loss } = fit?;
        Some(Self {
            format: FORMAT.name,
            version: FORMAT.version(),
            model,
            answers: answers.len(),
            accepted: answers.iter().filter(|answer| answer.accepted).count(),
            held_out: held_out.len(),
            simulated,
            seed,
            epoch,
            log_loss: loss,
            baseline_log_loss: baseline_loss,
            published_log_loss: published_loss,
        })
    }

    /// Says how many answers the fit should have had, if it had too few.
    pub fn answers_wanted(&self) -> Option<usize> {
        Some(ANSWERS_FOR_A_TYPE * self.model.types.len()).filter(|&wanted| self.answers < wanted)
    }

    /// The bare rate of acceptance, or the published model, predicts the held-out answers better.
    pub fn is_beaten(&self) -> bool {
        self.log_loss > self.baseline_log_loss.min(self.published_log_loss)
    }

    pub fn is_one_sided(&self) -> bool {
        [0, self.answers].contains(&self.accepted)
    }
}

/// Reads a model's file.
pub fn read_model(text: &str) -> Result<Model, BadFile> {
    let model: Model = FORMAT.read_text(text)?;
    model.check().map(|()| model).map_err(|cause| BadFile::Field { place: String::new(), cause })
}
