//! Questions, and the parts of them that each get one answer.

use serde::{Deserialize, Serialize};

use super::MOST_GAMES;
use super::shape::{Shape, Variant, record};
use super::steps::{LINE, NAME};

pub const MOST_ITEMS: usize = 60;
/// These label a scale that has no labels of its own. A page shows them in its language.
pub const USUAL_ENDS: [&str; 2] = ["Strongly disagree", "Strongly agree"];
pub(super) const OPTIONS: Shape = Shape::List { noun: "option", item: &LINE, count: 2..=20 };
const ANY_NUMBER: Shape = Shape::Whole(-1_000_000_000..=1_000_000_000);
const POINTS: Shape = Shape::Whole(2..=11);
const LABELS: Shape = Shape::List { noun: "label", item: &LINE, count: 0..=11 };

record! {
    #[derive(Serialize)]
    Question [#[serde(flatten)] kind: QuestionKind] {
        id: String => NAME, "Id", "Names the answer in the data.";
        text: String => LINE, "Question", "";
        optional: bool = false => Shape::Switch, "May be left blank", "";
        show_if: ShowIf = {} => Shape::Record(ShowIf::FIELDS), "Show only after an answer", "";
        after_games: Vec<u32> = []
            => Shape::List { noun: "game", item: &Shape::Whole(1..=MOST_GAMES as i64), count: 0..=MOST_GAMES as usize },
            "Only after these games", "Their numbers in the step, from 1. With none, it follows every game.";
    }
    derived {
        /// Once it is shuffled, this has the number that each option or item has in the study, from 1.
        order: Vec<u32>,
        /// An item of a shuffled matrix is in this place on the screen, from 1.
        position: Option<u32>,
    }
}

record! {
    #[derive(Serialize)]
    ShowIf {
        question: Option<String> = null => NAME,
            "Earlier question", "Its id. It may be on this page or in an earlier step.";
        answers: Vec<String> = [] => Shape::List { noun: "answer", item: &LINE, count: 0..=20 },
            "Any of these answers", "Each is an option, word for word, or a number.";
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum QuestionKind {
    Likert(Likert),
    Choice(Choice),
    Slider(Slider),
    Number(Number),
    Text {},
    Attention(Attention),
    Matrix(Matrix),
    /// Several of the options may be chosen.
    Choices(Choice),
    Ranking(Ranking),
    Line {},
}

pub(super) const QUESTION: Shape = Shape::Tagged {
    common: Question::FIELDS,
    variants: &[
        Variant { tag: "likert", label: "Likert scale", fields: Likert::FIELDS },
        Variant { tag: "matrix", label: "Matrix", fields: Matrix::FIELDS },
        Variant { tag: "choice", label: "Choice", fields: Choice::FIELDS },
        Variant { tag: "choices", label: "Several choices", fields: Choice::FIELDS },
        Variant { tag: "ranking", label: "Ranking", fields: Ranking::FIELDS },
        Variant { tag: "slider", label: "Slider", fields: Slider::FIELDS },
        Variant { tag: "number", label: "Number", fields: Number::FIELDS },
        Variant { tag: "line", label: "One line of text", fields: &[] },
        Variant { tag: "text", label: "Text", fields: &[] },
        Variant { tag: "attention", label: "Attention check", fields: Attention::FIELDS },
    ],
};

record! {
    #[derive(Serialize)]
    Likert {
        points: i64 = 7 => POINTS, "Points", "Answers run from 1 to this.";
        low: String = (USUAL_ENDS[0]) => LINE, "Label of the low end", "";
        high: String = (USUAL_ENDS[1]) => LINE, "Label of the high end", "";
        labels: Vec<String> = [] => LABELS, "A label for each point", "They take the place of those of the ends.";
        scale: Option<String> = null => NAME, "Scale", "Its items' mean is exported as scale.NAME.";
        reverse: bool = false => Shape::Switch, "Reverse-keyed", "";
    }
}

record! {
    #[derive(Serialize)]
    Matrix {
        items: Vec<Item> => Shape::List { noun: "item", item: &Shape::Record(Item::FIELDS), count: 1..=MOST_ITEMS },
            "Items", "";
        points: i64 = 7 => POINTS, "Points", "Answers run from 1 to this.";
        low: String = (USUAL_ENDS[0]) => LINE, "Label of the low end", "";
        high: String = (USUAL_ENDS[1]) => LINE, "Label of the high end", "";
        labels: Vec<String> = [] => LABELS, "A label for each point", "They take the place of those of the ends.";
        scale: Option<String> = null => NAME, "Scale", "Its items' mean is exported as scale.NAME.";
        shuffle: bool = false => Shape::Switch, "Shuffle the items", "Each participant's order is logged.";
    }
}

record! {
    #[derive(Serialize)]
    Item {
        id: String => NAME, "Id", "Names the answer in the data.";
        text: String => LINE, "Statement", "";
        scale: Option<String> = null => NAME, "Its own scale", "It takes the place of the matrix's.";
        reverse: bool = false => Shape::Switch, "Reverse-keyed", "";
    }
}

record! {
    #[derive(Serialize)]
    Choice {
        options: Vec<String> => OPTIONS, "Options", "";
        other: Option<String> = null => LINE,
            "A last option with a box", "Such as Other. What is typed there is the answer ID-other.";
        shuffle: bool = false => Shape::Switch, "Shuffle the options", "Each participant's order is logged.";
    }
}

record! {
    #[derive(Serialize)]
    Ranking {
        options: Vec<String> => OPTIONS, "Options", "";
        shuffle: bool = false => Shape::Switch, "Shuffle the options", "Each participant's order is logged.";
    }
}

record! {
    #[derive(Serialize)]
    Slider {
        least: i64 = 0 => ANY_NUMBER, "Least", "";
        most: i64 = 100 => ANY_NUMBER, "Most", "";
        low: Option<String> = null => LINE, "Label of the low end", "";
        high: Option<String> = null => LINE, "Label of the high end", "";
    }
}

record! {
    #[derive(Serialize)]
    Number {
        least: i64 = 0 => ANY_NUMBER, "Least", "";
        most: i64 = 1_000_000 => ANY_NUMBER, "Most", "";
        whole: bool = false => Shape::Switch, "Only whole numbers", "";
    }
}

record! {
    #[derive(Serialize)]
    Attention {
        options: Vec<String> => OPTIONS, "Options", "";
        answer: String => LINE,
            "Right answer", "One of the options. A wrong one is marked in the data, and the study goes on.";
    }
}

impl Question {
    /// Makes a question that everybody must answer.
    pub fn new(id: String, text: String, kind: QuestionKind) -> Self {
        let show_if = ShowIf { question: None, answers: Vec::new() };
        Self { id, text, optional: false, show_if, after_games: Vec::new(), kind, order: Vec::new(), position: None }
    }

    pub fn options(&self) -> &[String] {
        match &self.kind {
            QuestionKind::Choice(Choice { options, .. })
            | QuestionKind::Choices(Choice { options, .. })
            | QuestionKind::Ranking(Ranking { options, .. })
            | QuestionKind::Attention(Attention { options, .. }) => options,
            _ => &[],
        }
    }

    /// Says whether it follows the game of its step that has this number, from 0.
    pub fn follows(&self, game: u32) -> bool {
        self.after_games.is_empty() || self.after_games.contains(&(game + 1))
    }

    /// Splits it into the questions that each get one answer. A matrix gives a Likert scale for each item, and the box
    /// of a last option is a line of text that shows once that option is chosen.
    pub fn parts(&self) -> Vec<Self> {
        let like_this = |id: String, text: &str, kind| Self {
            optional: self.optional,
            show_if: self.show_if.clone(),
            after_games: self.after_games.clone(),
            ..Self::new(id, text.into(), kind)
        };
        if let QuestionKind::Matrix(matrix) = &self.kind {
            let part = |(place, item): (u32, &Item)| Self {
                position: (!self.order.is_empty()).then_some(place),
                ..like_this(item.id.clone(), &item.text, QuestionKind::Likert(matrix.likert_of(item)))
            };
            return (1..).zip(&matrix.items).map(part).collect();
        }
        let mut parts = vec![self.clone()];
        if let QuestionKind::Choice(choice) | QuestionKind::Choices(choice) = &mut parts[0].kind
            && let Some(other) = choice.other.take()
        {
            choice.options.push(other.clone());
            let line = like_this(format!("{}-other", self.id), &other, QuestionKind::Line {});
            parts.push(Self { show_if: ShowIf { question: Some(self.id.clone()), answers: vec![other] }, ..line });
        }
        parts
    }
}

impl Matrix {
    fn likert_of(&self, item: &Item) -> Likert {
        Likert {
            points: self.points,
            low: self.low.clone(),
            high: self.high.clone(),
            labels: self.labels.clone(),
            scale: item.scale.clone().or(self.scale.clone()),
            reverse: item.reverse,
        }
    }
}

impl Likert {
    /// Gives the words for a point, from 1, if it has any.
    pub fn label(&self, point: i64) -> Option<&str> {
        match point {
            _ if !self.labels.is_empty() => self.labels.get(point as usize - 1).map(String::as_str),
            1 => Some(&self.low),
            _ => (point == self.points).then_some(&self.high),
        }
    }

    /// Gives what an answer counts for in its scale.
    pub fn keyed(&self, answer: f64) -> f64 {
        if self.reverse { (self.points + 1) as f64 - answer } else { answer }
    }
}

impl super::StepKind {
    /// The [`Question::parts`] of all its questions.
    pub fn question_parts(&self) -> Vec<Question> {
        self.questions().iter().flat_map(Question::parts).collect()
    }
}
