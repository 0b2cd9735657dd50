//! The kinds of step in a study, and the fields of each.

use counteroffer_engine::{Game, GameKind, list_games};
use serde::Deserialize;

use super::questions::{Attention, Choice, OPTIONS, QUESTION};
use super::shape::{Shape, Text, Variant, record};
use super::{Question, QuestionKind, Setup, StepType};

pub(super) const LINE: Shape = Shape::Text(Text::Line);
pub(super) const NAME: Shape = Shape::Text(Text::Name);

macro_rules! game_choices {
    ($($game:ident in $module:ident),+) => {
        &[$((counteroffer_engine::$module::$game::ID, counteroffer_engine::$module::$game::NAME)),+]
    };
}

const GAME: Shape = Shape::Word(list_games!(game_choices));
const MOST_QUESTIONS: usize = 50;

record! {
    Step [kind: StepKind] {
        id: String => NAME, "Id", "Names the step in the data.";
        only: Vec<String> = [] => Shape::List { noun: "condition", item: &NAME, count: 0..=super::MOST_CONDITIONS },
            "Only in these conditions", "A level of a factor stands for all its conditions. With none, everyone gets it.";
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
    Screener(Screener),
}

pub(super) const STEP: Shape = Shape::Tagged {
    common: Step::FIELDS,
    variants: &[
        Variant { tag: StepType::Instructions.id(), label: "Instructions", fields: Prose::FIELDS },
        Variant { tag: StepType::Consent.id(), label: "Consent", fields: Prose::FIELDS },
        Variant { tag: StepType::Screener.id(), label: "Screener", fields: Screener::FIELDS },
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
            "Text", "Markdown: # headings, **bold**, *italics*, lists, links to https, mailto or tel, tables and pictures.";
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
    Screener {
        text: Option<String> = null => Shape::Text(Text::Markdown), "Text above the questions", "Markdown.";
        questions: Vec<Requirement>
            => Shape::List { noun: "question", item: &Shape::Record(Requirement::FIELDS), count: 1..=MOST_QUESTIONS },
            "Questions", "There is one try. Any answer that does not qualify ends the study.";
    }
}

record! {
    Requirement {
        id: String => NAME, "Id", "Names the answer in the data.";
        text: String => LINE, "Question", "";
        options: Vec<String> => OPTIONS, "Options", "";
        qualifying: Vec<String> => Shape::List { noun: "qualifying answer", item: &LINE, count: 1..=20 },
            "Answers that qualify", "Each is one of the options, word for word.";
    }
}

record! {
    Survey {
        text: Option<String> = null => Shape::Text(Text::Markdown), "Text above the questions", "Markdown.";
        questions: Vec<Question> => Shape::List { noun: "question", item: &QUESTION, count: 1..=MOST_QUESTIONS },
            "Questions", "";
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
            | Self::Finish(_)
            | Self::Screener(_) => None,
        }
    }

    /// The step's Markdown.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Consent(prose) | Self::Instructions(prose) | Self::Debrief(prose) | Self::Finish(prose) => {
                Some(&prose.text)
            }
            Self::Survey(Survey { text, .. }) | Self::Screener(Screener { text, .. }) => text.as_deref(),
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
            Self::Screener(_) => StepType::Screener,
        }
    }

    /// The questions of a check, a screener or a survey, or those that follow its games.
    pub fn questions(&self) -> Vec<Question> {
        let of_quiz = |Quiz { id, text, options, answer }: Quiz| {
            Question::new(id, text, QuestionKind::Attention(Attention { options, answer }))
        };
        let of_requirement = |Requirement { id, text, options, .. }: Requirement| {
            Question::new(id, text, QuestionKind::Choice(Choice { options, other: None, shuffle: false }))
        };
        match self {
            Self::Check(check) => check.questions.iter().cloned().map(of_quiz).collect(),
            Self::Screener(screener) => screener.questions.iter().cloned().map(of_requirement).collect(),
            Self::Survey(Survey { questions, .. })
            | Self::Games(Games { questions, .. })
            | Self::Practice(Games { questions, .. }) => questions.clone(),
            _ => Vec::new(),
        }
    }
}
