//! A simulated participant's answers.

use std::collections::BTreeMap;

use counteroffer_engine::Rng;
use counteroffer_study::design::{Likert, Question, QuestionKind, StepKind};
use counteroffer_study::participation::Draft;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::Value;

use crate::StudyRun;

/// The chance that a simulated participant passes an attention question.
const ATTENTIVE_SHARE: f64 = 0.9;
/// An item's answer lies up to this share of its range away from the participant's own level.
const ITEM_NOISE: f64 = 0.3;

#[derive(Default)]
pub(super) struct Respondent {
    /// It has a level of its own on each scale, from 0 to 1, so that the items of a scale agree.
    levels: BTreeMap<String, f64>,
}

impl Respondent {
    /// Drafts an answer to every question of the step on screen, or to those that follow one of its games.
    pub fn draft(&mut self, run: &mut StudyRun, game: Option<u32>, rng: &mut Rng) {
        let Some(step) = run.step().map(|scheduled| scheduled.step.kind.clone()) else { return };
        for question in run.questions(game).iter().flat_map(Question::parts) {
            let value = self.answer(&question, &step, rng);
            run.draft(question.id, Draft { value, millis: 0 });
        }
    }

    fn answer(&mut self, question: &Question, step: &StepKind, rng: &mut Rng) -> Value {
        if let StepKind::Screener(screener) = step {
            let requirement = screener.questions.iter().find(|requirement| requirement.id == question.id);
            return requirement.and_then(|requirement| requirement.qualifying.choose(rng)).cloned().into();
        }
        let is_check = matches!(step, StepKind::Check(_));
        let shuffled = |rng: &mut Rng| {
            let mut options = question.options().to_vec();
            options.shuffle(rng);
            options
        };
        match &question.kind {
            QuestionKind::Likert(likert) => self.rating(likert, rng).into(),
            QuestionKind::Slider(slider) => rng.random_range(slider.least..=slider.most).into(),
            QuestionKind::Number(number) => rng.random_range(number.least..=number.most).into(),
            QuestionKind::Text {} | QuestionKind::Line {} => "A simulated answer.".into(),
            QuestionKind::Attention(quiz) if is_check || rng.random_bool(ATTENTIVE_SHARE) => quiz.answer.clone().into(),
            QuestionKind::Choice(_) | QuestionKind::Attention(_) => question.options().choose(rng).cloned().into(),
            QuestionKind::Choices(_) => shuffled(rng).into_iter().take(rng.random_range(1..=2_u8).into()).collect(),
            QuestionKind::Ranking(_) => shuffled(rng).into(),
            QuestionKind::Matrix(_) => Value::Null,
        }
    }

    fn rating(&mut self, likert: &Likert, rng: &mut Rng) -> i64 {
        let Some(scale) = &likert.scale else { return rng.random_range(1..=likert.points) };
        let level = *self.levels.entry(scale.clone()).or_insert_with(|| rng.random_range(0.1..0.9));
        let share = (level + rng.random_range(-ITEM_NOISE..ITEM_NOISE)).clamp(0.0, 1.0);
        likert.keyed(1.0 + (share * (likert.points - 1) as f64).round()) as i64
    }
}
