//! The mistakes that questions of the right shape can still have.

use super::questions::{Choice, Likert, ShowIf};
use super::rules::Found;
use super::{Design, Question, QuestionKind, Step, StepKind};

/// An item of a scale, with its pointer.
type Keyed = (String, Likert);

pub(super) fn check(design: &Design, found: &mut Found) {
    let mut earlier: Vec<Question> = Vec::new();
    let mut keyed: Vec<Keyed> = Vec::new();
    for (place, step) in design.steps.iter().enumerate() {
        let first_of_step = earlier.len();
        for (index, question) in step.kind.questions().iter().enumerate() {
            let pointer = format!("/steps/{place}/questions/{index}");
            own_fields(question, step, &pointer, found);
            show_if(&question.show_if, &earlier, &format!("{pointer}/show_if"), found);
            for (number, part) in question.parts().into_iter().enumerate() {
                let is_item = matches!(question.kind, QuestionKind::Matrix(_));
                let pointer = if is_item { format!("{pointer}/items/{number}") } else { pointer.clone() };
                let is_new = earlier[first_of_step..].iter().all(|other| other.id != part.id);
                found.unless(is_new, format!("{pointer}/id"), format!("\"{}\" is used twice", part.id));
                if let QuestionKind::Likert(likert) = &part.kind {
                    keyed.push((pointer, likert.clone()));
                }
                earlier.push(part);
            }
        }
        if let StepKind::Screener(screener) = &step.kind {
            for (index, requirement) in screener.questions.iter().enumerate() {
                for (number, answer) in requirement.qualifying.iter().enumerate() {
                    let pointer = format!("/steps/{place}/questions/{index}/qualifying/{number}");
                    found.unless(requirement.options.contains(answer), pointer, NOT_AN_OPTION);
                }
            }
        }
    }
    scales(&keyed, found);
}

const NOT_AN_OPTION: &str = "must be one of the options, word for word";

fn own_fields(question: &Question, step: &Step, pointer: &str, found: &mut Found) {
    let at = |key: &str| format!("{pointer}/{key}");
    let ordered = |least: i64, most: i64| (least < most, "most", format!("must be above the least, {least}"));
    let labelled = |labels: &[String], points: i64| {
        let cause = format!("there are {} labels for {points} points", labels.len());
        (labels.is_empty() || labels.len() as i64 == points, "labels", cause)
    };
    let rule = match &question.kind {
        QuestionKind::Slider(slider) => Some(ordered(slider.least, slider.most)),
        QuestionKind::Number(number) => Some(ordered(number.least, number.most)),
        QuestionKind::Likert(likert) => Some(labelled(&likert.labels, likert.points)),
        QuestionKind::Matrix(matrix) => Some(labelled(&matrix.labels, matrix.points)),
        QuestionKind::Attention(quiz) => Some((quiz.options.contains(&quiz.answer), "answer", NOT_AN_OPTION.into())),
        QuestionKind::Choice(Choice { options, other: Some(other), .. })
        | QuestionKind::Choices(Choice { options, other: Some(other), .. }) => {
            Some((!options.contains(other), "other", "is among the options already".into()))
        }
        _ => None,
    };
    if let Some((holds, key, cause)) = rule {
        found.unless(holds, at(key), cause);
    }
    found.repeats(question.options().iter(), |option| at(&format!("options/{option}")));
    let follows_games = question.after_games.is_empty() || step.kind.games().is_some();
    found.unless(follows_games, at("after_games"), "this step has no games");
}

fn show_if(ShowIf { question, answers }: &ShowIf, earlier: &[Question], pointer: &str, found: &mut Found) {
    let Some(id) = question else {
        return found.unless(answers.is_empty(), format!("{pointer}/question"), "is needed with these answers");
    };
    let Some(asked) = earlier.iter().rfind(|part| part.id == *id) else {
        return found.unless(false, format!("{pointer}/question"), format!("no earlier question has the id \"{id}\""));
    };
    found.unless(!answers.is_empty(), format!("{pointer}/answers"), "needs at least 1 answer");
    for (place, answer) in answers.iter().enumerate() {
        let is_possible = match asked.kind {
            QuestionKind::Text {} | QuestionKind::Line {} | QuestionKind::Ranking(_) => false,
            _ if asked.options().is_empty() => answer.parse::<i64>().is_ok_and(|number| asked.accepts(&number.into())),
            _ => asked.options().contains(answer),
        };
        let cause = format!("must be an option of \"{id}\", word for word, or a whole number that it takes");
        found.unless(is_possible, format!("{pointer}/answers/{place}"), cause);
    }
}

fn scales(keyed: &[Keyed], found: &mut Found) {
    let mut firsts: Vec<(&String, i64)> = Vec::new();
    for (pointer, item) in keyed {
        let Some(scale) = &item.scale else {
            found.unless(
                !item.reverse,
                format!("{pointer}/reverse"),
                "only an item of a scale has a key; name its scale",
            );
            continue;
        };
        match firsts.iter().find(|(name, _)| *name == scale) {
            Some(&(_, points)) => {
                found.unless(
                    item.points == points,
                    pointer,
                    format!("the scale \"{scale}\" has {points} points elsewhere"),
                );
            }
            None => firsts.push((scale, item.points)),
        }
    }
}
