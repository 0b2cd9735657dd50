//! Which questions a participant is shown, in what order, and which answers will do.

use std::collections::BTreeMap;

use counteroffer_engine::Rng;
use rand::seq::SliceRandom;
use serde_json::Value;

use super::participation::{Answer, Draft, MOST_TEXT, Participation};
use crate::design::{Question, QuestionKind};

impl Question {
    /// Whether this will do as its answer. A matrix has no answer but those of its parts.
    pub fn accepts(&self, value: &Value) -> bool {
        let is_within =
            |least: i64, most: i64| value.as_f64().is_some_and(|number| (least as f64..=most as f64).contains(&number));
        let listed = |list: &Vec<Value>| {
            let count = self.options().iter().filter(|&option| list.iter().any(|chosen| chosen == option)).count();
            (count == list.len()).then_some(count)
        };
        match &self.kind {
            _ if value.is_null() => self.optional,
            QuestionKind::Likert(likert) => is_within(1, likert.points),
            QuestionKind::Slider(slider) => is_within(slider.least, slider.most),
            QuestionKind::Number(number) => {
                is_within(number.least, number.most)
                    && !(number.whole && value.as_f64().is_some_and(|it| it.fract() != 0.0))
            }
            QuestionKind::Text {} | QuestionKind::Line {} => {
                value.as_str().is_some_and(|text| text.chars().count() <= MOST_TEXT)
            }
            QuestionKind::Choice(_) | QuestionKind::Attention(_) => self.options().iter().any(|option| value == option),
            QuestionKind::Choices(_) => value.as_array().and_then(listed) > Some(0),
            QuestionKind::Ranking(_) => value.as_array().and_then(listed) == Some(self.options().len()),
            QuestionKind::Matrix(_) => false,
        }
    }

    /// Shuffles its options or its items if the study asks for that, and notes their order.
    pub fn shuffle(&mut self, rng: &mut Rng) {
        fn reorder<T: Clone>(list: &mut Vec<T>, rng: &mut Rng) -> Vec<u32> {
            let mut order = Vec::from_iter(1..=list.len() as u32);
            order.shuffle(rng);
            *list = order.iter().map(|&number| list[number as usize - 1].clone()).collect();
            order
        }
        self.order = match &mut self.kind {
            QuestionKind::Matrix(matrix) if matrix.shuffle => reorder(&mut matrix.items, rng),
            QuestionKind::Ranking(ranking) if ranking.shuffle => reorder(&mut ranking.options, rng),
            QuestionKind::Choice(choice) | QuestionKind::Choices(choice) if choice.shuffle => {
                reorder(&mut choice.options, rng)
            }
            _ => Vec::new(),
        };
    }
}

/// Says whether an answer is the option or the number that a study names, or has that option among several.
fn is_or_has(answer: &Value, wanted: &str) -> bool {
    match answer {
        Value::Array(chosen) => chosen.iter().any(|option| option == wanted),
        Value::Number(number) => wanted.parse::<i64>().is_ok_and(|wanted| number.as_f64() == Some(wanted as f64)),
        other => other == wanted,
    }
}

/// Lists the parts of a page's questions that are asked, given the drafts and the earlier answers.
pub fn asked_of(questions: &[Question], drafts: &BTreeMap<String, Draft>, answers: &[Answer]) -> Vec<Question> {
    let parts = Vec::from_iter(questions.iter().flat_map(Question::parts));
    let mut asked: Vec<Question> = Vec::new();
    for (place, part) in parts.iter().enumerate() {
        let is_asked = part.show_if.question.as_ref().is_none_or(|id| {
            let answer = if parts[..place].iter().any(|earlier| earlier.id == *id) {
                // A draft stays when its question is hidden again, and then counts for nothing.
                drafts.get(id).filter(|_| asked.iter().any(|it| it.id == *id)).map(|draft| &draft.value)
            } else {
                answers.iter().rfind(|answer| answer.question == *id).map(|answer| &answer.value)
            };
            answer.is_some_and(|answer| part.show_if.answers.iter().any(|wanted| is_or_has(answer, wanted)))
        });
        asked.extend(is_asked.then(|| part.clone()));
    }
    asked
}

impl Participation {
    pub fn asked_of(&self, questions: &[Question]) -> Vec<Question> {
        asked_of(questions, &self.drafts, &self.answers)
    }

    /// How often the questions on screen have been submitted.
    pub fn attempts(&self, game: Option<usize>) -> u32 {
        let here = self.answers.iter().filter(|answer| (answer.visit, answer.game) == (self.visit_number(), game));
        here.map(|answer| answer.attempt).max().unwrap_or(0)
    }

    /// Turns the drafts of the questions that are asked into answers, and says whether none was wrong.
    pub fn submit(&mut self, questions: &[Question], game: Option<usize>) -> bool {
        let visit = self.visit_number();
        let attempt = self.attempts(game) + 1;
        let asked = self.asked_of(questions);
        let mut drafts = std::mem::take(&mut self.drafts);
        let answer = |Question { id, kind, order, position, .. }: Question| {
            let (value, millis) =
                drafts.remove(&id).map_or((Value::Null, None), |draft| (draft.value, Some(draft.millis)));
            let correct = if let QuestionKind::Attention(quiz) = kind { Some(value == quiz.answer) } else { None };
            Answer { visit, game, attempt, question: id, value, correct, millis, order, position }
        };
        let answers = Vec::from_iter(asked.into_iter().map(answer));
        let is_right = answers.iter().all(|answer| answer.correct != Some(false));
        self.answers.extend(answers);
        is_right
    }
}
