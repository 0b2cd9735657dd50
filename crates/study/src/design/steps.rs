//! Steps, and the questions in them.

use counteroffer_engine::{Game, GameKind, list_games};
use serde::Deserialize;

use super::shape::{Shape, Text, Variant, record};
use super::{Setup, StepType};

pub(super) const LINE: Shape = Shape::Text(Text::Line);
pub(super) const NAME: Shape = Shape::Text(Text::Name);

macro_rules! game_choices {
    ($($game:ident in $module:ident),+) => {
        &[$((counteroffer_engine::$module::$game::ID, counteroffer_engine::$module::$game::NAME)),+]
    };
}

const GAME: Shape = Shape::Word(list_games!(game_choices));
const OPTIONS: Shape = Shape::List { noun: "option", item: &LINE, count: 2..=20 };
const MOST_QUESTIONS: usize = 50;
const ANY_NUMBER: Shape = Shape::Whole(-1_000_000_000..=1_000_000_000);

record! {
    Step [kind: StepKind] {
        id: String => NAME, "Id", "Names the step in the data.";
        only: Vec<String> = [] => Shape::List { noun: "condition", item: &NAME, count: 0..=super::MOST_CONDITIONS },
            "Only in these conditions", "With none, everyone gets it.";
        repeat: bool = false => Shape::Switch,
            "Repeat for each condition", "In a within-subject design, these steps form the block that is repeated.";
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum StepKind {
    Consent(Prose),
    Instructions(Prose),
    Tutorial(Tutorial),
    Practice(Games),
    Check(Check),
    Games(Games),
    Survey(Survey),
    Debrief(Prose),
    Finish(Prose),
}

pub(super) const STEP: Shape = Shape::Tagged {
    common: Step::FIELDS,
    variants: &[
        Variant { tag: StepType::Instructions.id(), label: "Instructions", fields: Prose::FIELDS },
        Variant { tag: StepType::Consent.id(), label: "Consent", fields: Prose::FIELDS },
        Variant { tag: StepType::Tutorial.id(), label: "Tutorial", fields: Tutorial::FIELDS },
        Variant { tag: StepType::Practice.id(), label: "Practice games", fields: Games::FIELDS },
        Variant { tag: StepType::Check.id(), label: "Comprehension check", fields: Check::FIELDS },
        Variant { tag: StepType::Games.id(), label: "Games", fields: Games::FIELDS },
        Variant { tag: StepType::Survey.id(), label: "Survey", fields: Survey::FIELDS },
        Variant { tag: StepType::Debrief.id(), label: "Debrief", fields: Prose::FIELDS },
        Variant { tag: StepType::Finish.id(), label: "Finish", fields: Prose::FIELDS },
    ],
};

record! {
    Prose {
        text: String => Shape::Text(Text::Markdown),
            "Text", "Markdown: # headings, **bold**, *italics*, lists, and links to https, mailto or tel.";
    }
}

record! {
    Tutorial {
        game: GameKind => GAME, "Game", "Its guided first game.";
    }
}

record! {
    Games {
        game: GameKind => GAME, "Game", "";
        setup: Setup = {} => Shape::Record(Setup::FIELDS), "Set-up", "A condition may change any of this.";
        questions: Vec<Question> = [] => Shape::List { noun: "question", item: &QUESTION, count: 0..=MOST_QUESTIONS },
            "Questions after each game", "Asked before its reveal.";
    }
}

record! {
    Check {
        questions: Vec<Quiz>
            => Shape::List { noun: "question", item: &Shape::Record(Quiz::FIELDS), count: 1..=MOST_QUESTIONS },
            "Questions", "All must be right within two tries. The instructions stay readable.";
    }
}

record! {
    Quiz {
        id: String => NAME, "Id", "Names the answer in the data.";
        text: String => LINE, "Question", "";
        options: Vec<String> => OPTIONS, "Options", "";
        answer: String => LINE, "Right answer", "One of the options, word for word.";
    }
}

record! {
    Survey {
        text: Option<String> = null => Shape::Text(Text::Markdown), "Text above the questions", "Markdown.";
        questions: Vec<Question> => Shape::List { noun: "question", item: &QUESTION, count: 1..=MOST_QUESTIONS },
            "Questions", "";
    }
}

record! {
    Question [kind: QuestionKind] {
        id: String => NAME, "Id", "Names the answer in the data.";
        text: String => LINE, "Question", "";
        optional: bool = false => Shape::Switch, "May be left blank", "";
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum QuestionKind {
    Likert(Likert),
    Choice(Choice),
    Slider(Slider),
    Number(Number),
    Text {},
    Attention(Attention),
}

const QUESTION: Shape = Shape::Tagged {
    common: Question::FIELDS,
    variants: &[
        Variant { tag: "likert", label: "Likert scale", fields: Likert::FIELDS },
        Variant { tag: "choice", label: "Choice", fields: Choice::FIELDS },
        Variant { tag: "slider", label: "Slider", fields: Slider::FIELDS },
        Variant { tag: "number", label: "Number", fields: Number::FIELDS },
        Variant { tag: "text", label: "Text", fields: &[] },
        Variant { tag: "attention", label: "Attention check", fields: Attention::FIELDS },
    ],
};

record! {
    Likert {
        points: i64 = 7 => Shape::Whole(2..=11), "Points", "Answers run from 1 to this.";
        low: String = "Strongly disagree" => LINE, "Label of the low end", "";
        high: String = "Strongly agree" => LINE, "Label of the high end", "";
    }
}

record! {
    Choice {
        options: Vec<String> => OPTIONS, "Options", "";
    }
}

record! {
    Slider {
        least: i64 = 0 => ANY_NUMBER, "Least", "";
        most: i64 = 100 => ANY_NUMBER, "Most", "";
        low: Option<String> = null => LINE, "Label of the low end", "";
        high: Option<String> = null => LINE, "Label of the high end", "";
    }
}

record! {
    Number {
        least: i64 = 0 => ANY_NUMBER, "Least", "";
        most: i64 = 1_000_000 => ANY_NUMBER, "Most", "";
    }
}

record! {
    Attention {
        options: Vec<String> => OPTIONS, "Options", "";
        answer: String => LINE,
            "Right answer", "One of the options. A wrong one is marked in the data, and the study goes on.";
    }
}

impl StepKind {
    pub fn games(&self) -> Option<&Games> {
        match self {
            Self::Games(games) | Self::Practice(games) => Some(games),
            Self::Consent(_)
            | Self::Instructions(_)
            | Self::Tutorial(_)
            | Self::Check(_)
            | Self::Survey(_)
            | Self::Debrief(_)
            | Self::Finish(_) => None,
        }
    }

    /// The step's Markdown.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Consent(prose) | Self::Instructions(prose) | Self::Debrief(prose) | Self::Finish(prose) => {
                Some(&prose.text)
            }
            Self::Survey(survey) => survey.text.as_deref(),
            Self::Tutorial(_) | Self::Practice(_) | Self::Check(_) | Self::Games(_) => None,
        }
    }

    /// The game that the step plays, which for a tutorial has no set-up.
    pub fn game(&self) -> Option<GameKind> {
        match self {
            Self::Tutorial(tutorial) => Some(tutorial.game),
            other => Some(other.games()?.game),
        }
    }

    pub fn step_type(&self) -> StepType {
        match self {
            Self::Consent(_) => StepType::Consent,
            Self::Instructions(_) => StepType::Instructions,
            Self::Tutorial(_) => StepType::Tutorial,
            Self::Practice(_) => StepType::Practice,
            Self::Check(_) => StepType::Check,
            Self::Games(_) => StepType::Games,
            Self::Survey(_) => StepType::Survey,
            Self::Debrief(_) => StepType::Debrief,
            Self::Finish(_) => StepType::Finish,
        }
    }

    /// The questions of a check, of a survey, or after each game.
    pub fn questions(&self) -> Vec<Question> {
        let of_quiz = |Quiz { id, text, options, answer }: Quiz| Question {
            id,
            text,
            optional: false,
            kind: QuestionKind::Attention(Attention { options, answer }),
        };
        match self {
            Self::Check(check) => check.questions.iter().cloned().map(of_quiz).collect(),
            Self::Survey(Survey { questions, .. })
            | Self::Games(Games { questions, .. })
            | Self::Practice(Games { questions, .. }) => questions.clone(),
            _ => Vec::new(),
        }
    }
}
