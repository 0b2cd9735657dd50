//! What can be compared across conditions, as one value for each participant in each condition.

use std::collections::{BTreeMap, BTreeSet};

use counteroffer_stats::statistics::mean;
use counteroffer_study::design::QuestionKind;

use crate::Dataset;
use crate::tables::columns::{Column, GAME_MEASURES, SESSION_MEASURES};
use crate::tables::row::Row;

/// The key is the condition that was in force.
pub(crate) type Means<'a> = BTreeMap<Option<&'a str>, f64>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Measure {
    /// The name is a column's, `STEP.QUESTION`, or `STEP.QUESTION=OPTION` for the share of answers that chose it.
    pub name: String,
    pub unit: &'static str,
    pub meaning: String,
    source: Source,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    Game(usize),
    Session(usize),
    Answer { step: String, question: String, option: Option<String> },
}

/// Lists the measures for which someone who is not excluded has a value.
pub fn available(set: &Dataset) -> Vec<Measure> {
    let of_columns = |columns: &'static [Column], source: fn(usize) -> Source| {
        columns.iter().enumerate().map(move |(place, column)| Measure {
            name: column.name.into(),
            unit: if column.unit == "true or false" { "share" } else { column.unit },
            meaning: column.meaning.replace('`', ""),
            source: source(place),
        })
    };
    let mut measures = Vec::from_iter(of_columns(GAME_MEASURES, Source::Game));
    for step in set.study.iter().flat_map(|study| &study.design.steps) {
        for question in step.kind.questions() {
            let options = match &question.kind {
                QuestionKind::Text {} | QuestionKind::Attention(_) => Vec::new(),
                QuestionKind::Choice(_) => question.options().iter().cloned().map(Some).collect(),
                _ => vec![None],
            };
            measures.extend(options.into_iter().map(|option| Measure {
                name: format!(
                    "{}.{}{}",
                    step.id,
                    question.id,
                    option.iter().map(|option| format!("={option}")).collect::<String>()
                ),
                unit: if option.is_some() { "share" } else { "answer" },
                meaning: question.text.clone(),
                source: Source::Answer { step: step.id.clone(), question: question.id.clone(), option },
            }));
        }
    }
    measures.extend(of_columns(SESSION_MEASURES, Source::Session));
    measures.retain(|measure| set.analyzed().any(|flagged| !measure.of(Row::of(set, flagged)).is_empty()));
    measures
}

impl Measure {
    pub(crate) fn of<'a>(&self, row: Row<'a>) -> Means<'a> {
        match &self.source {
            Source::Game(place) => of_games(row, &GAME_MEASURES[*place]),
            Source::Session(place) => (SESSION_MEASURES[*place].read)(&row)
                .and_then(|cell| Some((None, cell.as_number()?)))
                .into_iter()
                .collect(),
            Source::Answer { step, question, option } => means(row.answers().filter_map(|row| {
                let answer = row.answer.filter(|answer| answer.question == *question)?;
                let chosen = |option: &String| Some(f64::from(u8::from(answer.value.as_str()? == option)));
                let value = option.as_ref().map_or(answer.value.as_f64(), chosen)?;
                (row.visit()?.step == *step).then(|| (row.condition(), value))
            })),
        }
    }
}

/// Takes a column's means over the person's finished games that count.
pub(crate) fn of_games<'a>(row: Row<'a>, column: &Column) -> Means<'a> {
    let finished =
        row.flagged.case.counted_games().map(|(game, seat)| row.at(game, seat)).filter(|row| row.outcome().is_some());
    means(finished.filter_map(|row| Some((row.condition(), (column.read)(&row)?.as_number()?))))
}

fn means<'a>(values: impl Iterator<Item = (Option<&'a str>, f64)>) -> Means<'a> {
    let values = Vec::from_iter(values);
    let under = |condition| Vec::from_iter(values.iter().filter(|(own, _)| *own == condition).map(|&(_, value)| value));
    let conditions: BTreeSet<_> = values.iter().map(|&(condition, _)| condition).collect();
    conditions.into_iter().filter_map(|condition| Some((condition, mean(&under(condition))?))).collect()
}
