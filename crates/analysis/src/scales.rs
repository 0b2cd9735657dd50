//! Scales: the mean of some items, with the reverse-keyed ones turned round.

use std::collections::BTreeMap;

use counteroffer_stats::statistics::{cronbach_alpha, mean};
use counteroffer_study::design::{Design, Likert, QuestionKind};

use crate::Dataset;
use crate::tables::row::Row;

#[derive(Clone, Debug, PartialEq)]
pub struct Scale {
    pub name: String,
    items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq)]
struct Item {
    step: String,
    id: String,
    likert: Likert,
}

/// How well a scale's items agree.
#[derive(Clone, Debug, PartialEq)]
pub struct Reliability {
    pub scale: String,
    pub items: usize,
    /// This counts those who are analyzed and answered every item.
    pub people: usize,
    pub alpha: Option<f64>,
}

impl Scale {
    /// Lists a study's scales, in the order of their first items.
    pub(crate) fn all(design: &Design) -> Vec<Self> {
        let mut scales: Vec<Self> = Vec::new();
        for step in &design.steps {
            for question in step.kind.question_parts() {
                let QuestionKind::Likert(likert) = question.kind else { continue };
                let Some(name) = likert.scale.clone() else { continue };
                let item = Item { step: step.id.clone(), id: question.id, likert };
                match scales.iter_mut().find(|scale| scale.name == name) {
                    Some(scale) => scale.items.push(item),
                    None => scales.push(Self { name, items: vec![item] }),
                }
            }
        }
        scales
    }

    /// Lists a person's keyed answers, each with its item's id and its row.
    pub(crate) fn answers<'a>(&self, row: Row<'a>) -> impl Iterator<Item = (&str, Row<'a>, f64)> {
        row.answers().filter_map(|row| {
            let (answer, step) = (row.answer?, &row.visit()?.step);
            let item = self.items.iter().find(|item| item.id == answer.question && item.step == *step)?;
            Some((item.id.as_str(), row, item.likert.keyed(answer.value.as_f64()?)))
        })
    }

    /// An id that several steps have is one item. Whoever answered it more than once gives their mean.
    fn reliability(&self, set: &Dataset) -> Reliability {
        let unanswered = BTreeMap::from_iter(self.items.iter().map(|item| (item.id.as_str(), Vec::new())));
        let means = |row: Row| {
            let mut by_item = unanswered.clone();
            self.answers(row).for_each(|(id, _, value)| by_item.entry(id).or_default().push(value));
            by_item.values().map(|values| mean(values)).collect::<Option<Vec<f64>>>()
        };
        let rows = Vec::from_iter(set.analyzed().filter_map(|flagged| means(Row::of(set, flagged))));
        Reliability {
            scale: self.name.clone(),
            items: unanswered.len(),
            people: rows.len(),
            alpha: cronbach_alpha(&rows),
        }
    }
}

impl Reliability {
    pub const HEADINGS: [&str; 4] = ["Scale", "Items", "People", "Cronbach's alpha"];

    pub fn all(set: &Dataset) -> Vec<Self> {
        set.scales.iter().map(|scale| scale.reliability(set)).collect()
    }

    pub fn cells(&self) -> [String; 4] {
        let alpha = self.alpha.map(|alpha| format!("{alpha:.2}")).unwrap_or_default();
        [self.scale.clone(), self.items.to_string(), self.people.to_string(), alpha]
    }
}
