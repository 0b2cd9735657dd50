//! A study: a researcher's design, in one JSON file. It is untrusted input.

mod completion_code;
mod conform;
mod endings;
mod factors;
mod language;
mod picture;
mod problem;
mod question_rules;
mod questions;
mod recruitment;
mod released;
mod remote;
mod rules;
mod schedule;
mod script;
mod setup;
pub mod shape;
mod sinks;
mod step_type;
mod steps;
pub mod text_values;

pub use endings::{Bonus, Endings, Exit, ExitReason, PLACEHOLDERS, Paid};
pub use factors::Factor;
pub use language::{PageLanguage, Reader};
pub use picture::Picture;
pub use problem::Problem;
pub use questions::{Likert, MOST_ITEMS, Question, QuestionKind, USUAL_ENDS};
pub use recruitment::{Recruitment, Source};
#[doc(hidden)]
pub use released::*;
pub use remote::{Fallback, RemoteRules};
pub use schedule::{Arm, ScheduledStep};
pub use script::Script;
pub use setup::{Change, Condition, MOST_GAMES, Setup};
pub use sinks::{Datapipe, Post, Qualtrics, Sink};
pub use step_type::StepType;
pub use steps::{Games, Step, StepKind};

use std::collections::BTreeMap;

use counteroffer_engine::GameKind;
use counteroffer_log::{Format, json};
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use self::shape::{Shape, record};
use self::steps::{LINE, NAME};
use crate::formats::packed;

pub const FORMAT: &str = "counteroffer-study";
const FILE: Format = Format { name: FORMAT, upgrades: &[] };
const VERSION: i64 = FILE.version() as i64;
/// The limit on a study file, and on a link once it is unpacked.
pub const MOST_BYTES: usize = 256 * 1024;
/// Indentation may make a study's file so many times the size of its content.
pub const INDENTATION_FACTOR: usize = 8;
pub const MOST_STEPS: usize = 100;
pub const MOST_CONDITIONS: usize = 24;

pub const STUDY: Shape = Shape::Record(Design::FIELDS);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subjects {
    Between,
    Within,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Assignment {
    Random,
    Link,
    Datapipe,
    Jatos,
}

record! {
    Design {
        format: String => Shape::Word(&[(FORMAT, "")]), "Format", "";
        version: i64 => Shape::Whole(VERSION..=VERSION), "Version of the format", "";
        name: String => NAME, "Name", "Names the study in its data and files. Participants see the title.";
        title: String => LINE, "Title", "";
        steps: Vec<Step> => Shape::List { noun: "step", item: &steps::STEP, count: 1..=MOST_STEPS }, "Steps", "";
        factors: Vec<Factor> = []
            => Shape::List { noun: "factor", item: &Shape::Record(Factor::FIELDS), count: 0..=factors::MOST_FACTORS },
            "Factors", "Each combination of their levels is a condition.";
        conditions: Vec<Condition> = []
            => Shape::List { noun: "condition", item: &Shape::Record(Condition::FIELDS), count: 0..=MOST_CONDITIONS },
            "Conditions", "";
        design: Subjects = "between" => Shape::Word(&[
                ("between", "Between subjects"),
                ("within", "Within subjects, counterbalanced"),
            ]),
            "Design", "";
        assignment: Assignment = "random" => Shape::Word(&[
                ("random", "At random"),
                ("link", "By link"),
                ("datapipe", "By DataPipe's counter"),
                ("jatos", "By JATOS's counter"),
            ]),
            "Assignment", "A condition's own link forces it in any case.";
        pictures: Vec<Picture> = [] => Shape::List { noun: "picture", item: &Shape::Record(Picture::FIELDS), count: 0..=50 },
            "Pictures", "";
        rich_text: bool = false => Shape::Switch,
            "Texts may hold tables and values", "A value is written as {{points}} or {{partner}}.";
        back_button: bool = false => Shape::Switch, "A Back button among pages of instructions", "";
        pause_when_away: bool = true => Shape::Switch,
            "Stop a game's clock while the tab is hidden or closed", "The time away is logged either way.";
        recruitment: Recruitment = {} => Shape::Record(Recruitment::FIELDS), "Recruitment", "";
        sinks: Vec<Sink> = [] => Shape::List { noun: "sink", item: &sinks::SINK, count: 0..=5 },
            "Where data goes", "It is always saved in the participant's browser first.";
        endings: Endings = {} => Shape::Record(Endings::FIELDS), "Endings", "";
        bonus: Bonus = {} => Shape::Record(Bonus::FIELDS), "Bonus", "";
        language: String = "en" => LINE,
            "Language", "Its tag, such as de. It chooses our translation, if we have one, and sets the plurals and the direction.";
        use_translation: Option<bool> = null => Shape::Switch,
            "Use our translation", "The default is yes, unless the study has wording of its own. Without it, the words that you do not replace are English.";
        wording: BTreeMap<String, String> = {} => Shape::Wording,
            "Wording", "Replaces any of the words that a participant sees. The syntax is Fluent's.";
    }
    derived {
        /// A mixed design has one for each combination of the levels that vary between subjects. It is the condition of
        /// the steps that do not repeat.
        groups: Vec<Condition>,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    pub design: Design,
    /// The file as it was written, without the defaults.
    pub source: Value,
    /// The first 64 bits of the SHA-256 of the source, with its keys sorted and no spaces.
    pub hash: String,
}

impl Study {
    pub fn read(text: &str) -> Result<Self, Vec<Problem>> {
        Self::from_source(source_of(text).map_err(|problem| vec![problem])?)
    }

    pub fn from_source(source: Value) -> Result<Self, Vec<Problem>> {
        let mut sorted = source.clone();
        sorted.sort_all_objects();
        let bytes = sorted.to_string();
        check_size(bytes.len()).map_err(|problem| vec![problem])?;

        // The source stays as it was written, so that an upgrade changes no study's hash.
        let mut filled = source.clone();
        // A wrong format or version is left as it is, for `conform` to name along with any other mistakes.
        let _ = FILE.upgrade(&mut filled);
        let mut problems = Vec::new();
        conform::conform(&STUDY, &mut filled, "", &mut problems);
        if problems.is_empty() {
            let mut design: Design = json::typed(&filled).map_err(|fault| vec![Problem::at("", fault)])?;
            design.endings.tidy_codes();
            design.cross_factors().map_err(|problem| vec![problem])?;
            problems = rules::problems(&design);
            if problems.is_empty() {
                // A library's encoder would add several kB to every participant's download.
                let hash = String::from_iter(Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")));
                return Ok(Self { design, source, hash });
            }
        }
        Err(problems)
    }

    /// The study as text for a link's fragment.
    pub fn packed(&self) -> String {
        packed::pack(&self.source.to_string())
    }

    pub fn unpack(packed: &str) -> Result<Self, Vec<Problem>> {
        Self::read(
            &packed::unpack(packed, MOST_BYTES).map_err(|fault| vec![Problem::at("", format!("the link {fault}"))])?,
        )
    }
}

fn check_size(bytes: usize) -> Result<(), Problem> {
    if bytes > MOST_BYTES {
        Err(Problem::at("", format!("the study is larger than the limit of {} KiB", MOST_BYTES / 1024)))
    } else {
        Ok(())
    }
}

/// A study file as JSON, whatever mistakes are in it, so that the builder can open it to mend them.
pub fn source_of(text: &str) -> Result<Value, Problem> {
    check_size(text.len() / INDENTATION_FACTOR)?;
    let on_file = |fault: json::BadFile| Problem::at("", format!("the file {fault}"));
    let mut source = json::single(text).map_err(on_file)?;
    FILE.version_of(&source).map_err(on_file)?;
    source.as_object_mut().map(|fields| fields.shift_remove("$schema"));
    Ok(source)
}

pub fn schema() -> Value {
    let mut schema = STUDY.schema();
    schema["properties"]["$schema"] = json!({ "type": "string" });
    schema["$schema"] = "https://json-schema.org/draft/2020-12/schema".into();
    schema["title"] = "A Counteroffer study".into();
    schema
}

impl Design {
    /// The game of each step that has one.
    pub fn games(&self) -> impl Iterator<Item = GameKind> {
        self.steps.iter().filter_map(|step| step.kind.game())
    }

    pub fn has_step(&self, wanted: StepType) -> bool {
        self.steps.iter().any(|step| step.kind.step_type() == wanted)
    }

    /// A lesson is a study that ends with a result code.
    pub fn is_lesson(&self) -> bool {
        self.sinks.contains(&Sink::Code {})
    }
}
