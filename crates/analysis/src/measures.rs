//! What can be compared across conditions, as one value for each participant in each condition.

use std::collections::{BTreeMap, BTreeSet};

use counteroffer_stats::statistics::mean;
use counteroffer_study::design::{Question, QuestionKind};
use serde_json::Value;

use crate::Dataset;
use crate::tables::columns::{Column, GAME_MEASURES, JOINT_MEASURES, SESSION_MEASURES};
use crate::tables::row::Row;

pub(crate) const SCALE: &str =
    "The mean of the scale's items that were answered, with the reverse-keyed ones turned round";
pub(crate) const TOM_ORDER: &str = "The likeliest order of theory of mind, from the moves in Hidden Goals: 0, 1 or 2";

/// The key is the condition that was in force.
pub(crate) type Means<'a> = BTreeMap<Option<&'a str>, f64>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Measure {
    /// The name is a column's, `scale.NAME`, `STEP.QUESTION`, or `STEP.QUESTION=OPTION` for the share of answers that
    /// chose it. In a ranking, that is the option's rank.
    pub name: String,
    pub unit: &'static str,
    pub meaning: String,
    source: Source,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    Game(usize),
    Session(usize),
    Answer { step: String, question: String, option: Option<String>, is_rank: bool },
    Scale(usize),
    TomOrder,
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
    measures.extend(set.scales.iter().enumerate().map(|(place, scale)| Measure {
        name: format!("scale.{}", scale.name),
        unit: "mean of items",
        meaning: SCALE.into(),
        source: Source::Scale(place),
    }));
    for step in set.study.iter().flat_map(|study| &study.design.steps) {
        measures.extend(step.kind.question_parts().iter().flat_map(|question| of_question(&step.id, question)));
    }
    measures.extend(of_columns(SESSION_MEASURES, Source::Session));
    measures.push(Measure {
        name: "tom_order".into(),
        unit: "order",
        meaning: TOM_ORDER.into(),
        source: Source::TomOrder,
    });
    measures.retain(|measure| set.analyzed().any(|flagged| !measure.of(Row::of(set, flagged)).is_empty()));
    measures
}

fn of_question(step: &str, question: &Question) -> Vec<Measure> {
    let options = match question.kind {
        QuestionKind::Text {} | QuestionKind::Line {} | QuestionKind::Attention(_) => Vec::new(),
        _ if question.options().is_empty() => vec![None],
        _ => question.options().iter().cloned().map(Some).collect(),
    };
    let is_rank = matches!(question.kind, QuestionKind::Ranking(_));
    let measure = |option: Option<String>| Measure {
        name: format!("{step}.{}{}", question.id, String::from_iter(option.iter().map(|option| format!("={option}")))),
        unit: match option {
            Some(_) if is_rank => "rank",
            Some(_) => "share",
            None => "answer",
        },
        meaning: question.text.clone(),
        source: Source::Answer { step: step.into(), question: question.id.clone(), option, is_rank },
    };
    options.into_iter().map(measure).collect()
}

/// Gives an option's rank in an answer, from 1, or else 1 if it was chosen and 0 if not.
pub(crate) fn of_option(answer: &Value, option: &str, is_rank: bool) -> Option<f64> {
    let Value::Array(chosen) = answer else { return Some(f64::from(answer.as_str()? == option)) };
    let place = chosen.iter().position(|one| one == option);
    Some(if is_rank { place? as f64 + 1.0 } else { f64::from(place.is_some()) })
}

impl Measure {
    /// Its column, if it is a measure of a game that is the same for every seat.
    pub(crate) fn joint_column(&self) -> Option<&'static Column> {
        let Source::Game(place) = self.source else { return None };
        Some(&GAME_MEASURES[place]).filter(|column| JOINT_MEASURES.contains(&column.name))
    }

    pub(crate) fn of<'a>(&self, row: Row<'a>) -> Means<'a> {
        match &self.source {
            Source::Game(place) => of_games(row, &GAME_MEASURES[*place]),
            Source::Session(place) => (SESSION_MEASURES[*place].read)(&row)
                .and_then(|cell| Some((None, cell.as_number()?)))
                .into_iter()
                .collect(),
            Source::Scale(place) => {
                means(row.set.scales[*place].answers(row).map(|(_, row, value)| (row.condition(), value)))
            }
            Source::TomOrder => Means::from_iter(row.flagged.case.tom_order.map(|it| (None, it.order.into()))),
            Source::Answer { step, question, option, is_rank } => means(row.answers().filter_map(|row| {
                let answer = &row.answer.filter(|answer| answer.question == *question)?.value;
                let value = option.as_ref().map_or(answer.as_f64(), |option| of_option(answer, option, *is_rank))?;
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

pub(crate) fn means<'a>(values: impl Iterator<Item = (Option<&'a str>, f64)>) -> Means<'a> {
    let values = Vec::from_iter(values);
    let under = |condition| Vec::from_iter(values.iter().filter(|(own, _)| *own == condition).map(|&(_, value)| value));
    let conditions: BTreeSet<_> = values.iter().map(|&(condition, _)| condition).collect();
    conditions.into_iter().filter_map(|condition| Some((condition, mean(&under(condition))?))).collect()
}
