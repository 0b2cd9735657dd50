//! One row for each participant. Its columns depend on the study.

use std::collections::BTreeMap;

use counteroffer_stats::statistics::mean;
use counteroffer_study::design::{Question, QuestionKind};

use super::cell::{self, Cell};
use super::columns::GAME_MEASURES;
use super::row::Row;
use super::{Contents, Heading, Table, factors, name};
use crate::{Dataset, Flag, measures};

type Cells = Vec<(Heading, Option<Cell>)>;

pub(super) fn table(set: &Dataset) -> Contents<'static> {
    let people = set.listed().filter(|flagged| !flagged.flags.contains(&Flag::RepeatedId));
    let people = Vec::from_iter(people.map(|flagged| Row::of(set, flagged)));
    let fixed = Vec::from_iter(Table::Sessions.columns(set));
    let mut headings = Vec::from_iter(fixed.iter().map(|&column| Heading::from(column)).chain(factors::headings(set)));
    let fixed_cells = |row: &Row| fixed.iter().map(|column| (column.read)(row)).chain(factors::cells(*row)).collect();
    let mut rows: Vec<Vec<Option<Cell>>> = people.iter().map(fixed_cells).collect();

    let lists = questions_with_lists(set);
    let groups: [&dyn Fn(Row) -> Cells; 5] = [
        &|row| means(row).chain(answers(row)).collect(),
        &|row| options(row, &lists),
        &|row| parameters(row),
        &|row| scales(row),
        &|row| tom_order(row),
    ];
    let mut places = BTreeMap::new();
    for group in groups {
        // Another study's steps would add columns without bound.
        let is_left_out = |row: &Row| row.flagged.is_excluded && row.flagged.flags.contains(&Flag::OtherVersion);
        for (&row, cells) in people.iter().zip(&mut rows).filter(|(row, _)| !is_left_out(row)) {
            for (heading, cell) in group(row) {
                let place = *places.entry(heading.name.clone()).or_insert_with(|| {
                    headings.push(heading);
                    headings.len() - 1
                });
                cells.resize(cells.len().max(place + 1), None);
                cells[place] = cell;
            }
        }
    }
    rows.iter_mut().for_each(|cells| cells.resize(headings.len(), None));
    Contents { headings, rows: Box::new(rows.into_iter()) }
}

/// Names what varies within a person under a condition, which is nothing in a design between subjects.
fn occasion(row: Row, condition: Option<&str>) -> String {
    let condition = condition.filter(|_| row.set.is_within()).unwrap_or_default();
    let design = row.design().filter(|design| !design.factors.is_empty());
    design
        .and_then(|design| Some(design.within_levels(design.condition_called(condition)?)))
        .unwrap_or(condition.into())
}

fn under(occasion: &str) -> String {
    if occasion.is_empty() { String::new() } else { format!(", under {occasion}") }
}

fn means(row: Row<'_>) -> impl Iterator<Item = (Heading, Option<Cell>)> {
    GAME_MEASURES.iter().flat_map(move |column| {
        measures::of_games(row, column).into_iter().map(move |(condition, mean)| {
            let occasion = occasion(row, condition);
            let heading = Heading {
                name: name(&["mean", column.name, &occasion]),
                unit: if column.unit == "true or false" { "share" } else { column.unit },
                meaning: format!("The mean of `{}` over the person's finished games{}", column.name, under(&occasion)),
            };
            (heading, cell::number(mean))
        })
    })
}

/// A second try takes the place of the first.
fn answers(row: Row<'_>) -> impl Iterator<Item = (Heading, Option<Cell>)> {
    row.answers().filter_map(|row| Some((answer_heading(row)?, row.answer_value())))
}

fn answer_heading(row: Row) -> Option<Heading> {
    let (visit, answer) = (row.visit()?, row.answer?);
    let occasion = occasion(row, row.condition());
    let game = answer.game.map(|game| game.saturating_sub(visit.first_game).saturating_add(1).to_string());
    let after = game.as_ref().map(|game| format!(", after its game {game}")).unwrap_or_default();
    Some(Heading {
        name: name(&["answer", &visit.step, &answer.question, &occasion, &game.unwrap_or_default()]),
        unit: "as asked",
        meaning: format!("The answer to {} in the step {}{after}{}", answer.question, visit.step, under(&occasion)),
    })
}

/// Lists the questions whose answer is a list of options, each with its step's id.
fn questions_with_lists(set: &Dataset) -> Vec<(&str, Question)> {
    let steps = set.design().into_iter().flat_map(|design| &design.steps);
    let all =
        steps.flat_map(|step| step.kind.question_parts().into_iter().map(|question| (step.id.as_str(), question)));
    all.filter(|(_, question)| matches!(question.kind, QuestionKind::Choices(_) | QuestionKind::Ranking(_))).collect()
}

fn options(row: Row, lists: &[(&str, Question)]) -> Cells {
    let of_answer = |row: Row| {
        let (answer, step) = (row.answer?, &row.visit()?.step);
        let (_, question) = lists.iter().find(|(own, question)| own == step && question.id == answer.question)?;
        let is_rank = matches!(question.kind, QuestionKind::Ranking(_));
        let whole = answer_heading(row)?;
        let cell = |(number, option): (u32, &String)| {
            let (unit, asked) = if is_rank { ("rank", "The rank of") } else { ("1 or 0", "Whether they chose") };
            let meaning = format!("{asked} \"{}\" in `{}`", option.replace(['|', '\n'], " "), whole.name);
            let heading = Heading { name: format!("{}.option{number}", whole.name), unit, meaning };
            (heading, measures::of_option(&answer.value, option, is_rank).and_then(cell::number))
        };
        Some(Vec::from_iter((1..).zip(question.options()).map(cell)))
    };
    row.answers().filter_map(of_answer).flatten().collect()
}

fn parameters(row: Row) -> Cells {
    let cell = |parameter: &String| {
        let meaning = format!("The link's parameter {parameter}. Empty with pseudonyms");
        let value = row.study().and_then(|study| row.private(study.parameters.get(parameter)?.clone()));
        (Heading { name: name(&["parameter", parameter]), unit: "text", meaning }, value)
    };
    row.design().into_iter().flat_map(|design| &design.recruitment.further_parameters).map(cell).collect()
}

/// A scale that is asked in repeated steps also has a column for each of their conditions.
fn scales(row: Row) -> Cells {
    let mut cells = Cells::new();
    for scale in &row.set.scales {
        let mut by_occasion = BTreeMap::from([(String::new(), Vec::new())]);
        for (_, row, value) in scale.answers(row) {
            let own = Some(occasion(row, row.condition())).filter(|own| !own.is_empty());
            own.into_iter().chain([String::new()]).for_each(|key| by_occasion.entry(key).or_default().push(value));
        }
        for (occasion, values) in by_occasion {
            let meaning = format!("{}{}", measures::SCALE, under(&occasion));
            let heading = Heading { name: name(&["scale", &scale.name, &occasion]), unit: "mean of items", meaning };
            cells.push((heading, mean(&values).and_then(cell::number)));
        }
    }
    cells
}

fn tom_order(row: Row) -> Cells {
    let Some(estimate) = row.flagged.case.tom_order else { return Cells::new() };
    let cell = |name: String, unit, meaning: String, value: f64| (Heading { name, unit, meaning }, cell::number(value));
    let mut cells = vec![cell("tom_order".into(), "order", measures::TOM_ORDER.into(), estimate.order.into())];
    for (order, probability) in estimate.probabilities.into_iter().enumerate() {
        let meaning = format!("The probability of order {order}, given that the person has one of the three");
        cells.push(cell(format!("tom_p{order}"), "share", meaning, (probability * 1e6).round() / 1e6));
    }
    cells.push(cell(
        "tom_moves".into(),
        "count",
        "The moves that this estimate rests on".into(),
        estimate.moves.into(),
    ));
    cells
}
