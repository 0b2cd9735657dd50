//! Where participants and their ids come from.

use serde::Deserialize;

use super::shape::{Shape, record};
use super::steps::LINE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Prolific,
    Sona,
    Qualtrics,
    Parameter,
    Typed,
    Nickname,
    Anonymous,
}

record! {
    Recruitment {
        source: Source = "anonymous" => Shape::Word(&[
                ("prolific", "Prolific"),
                ("sona", "SONA"),
                ("qualtrics", "Qualtrics"),
                ("parameter", "A parameter of the link"),
                ("typed", "A code that they type"),
                ("nickname", "A nickname, for a class"),
                ("anonymous", "No ids"),
            ]),
            "Ids come from", "If a link lacks its id, the participant is asked to type it.";
        parameter: Option<String> = null => LINE,
            "Name of the parameter", "The default is PROLIFIC_PID for Prolific, and otherwise id.";
        further_parameters: Vec<String> = [] => Shape::List { noun: "parameter", item: &LINE, count: 0..=20 },
            "Further parameters of the link", "Each is logged. A return address passes one on with {name}, and a text shows it with {{name}}.";
        least_width: u32 = 0 => Shape::Whole(0..=4_000),
            "Narrowest window",
            "In pixels. Whoever cannot turn or widen a narrower one gets the ending for an unusable device.";
    }
}

impl Recruitment {
    /// The parameters that are logged, the id's first, each with what the recruiter replaces by its value.
    pub fn parameters(&self) -> Vec<(&str, &'static str)> {
        let id = |usual| self.parameter.as_deref().unwrap_or(usual);
        match self.source {
            Source::Prolific => vec![
                (id("PROLIFIC_PID"), "{{%PROLIFIC_PID%}}"),
                ("STUDY_ID", "{{%STUDY_ID%}}"),
                ("SESSION_ID", "{{%SESSION_ID%}}"),
            ],
            Source::Sona => vec![(id("id"), "%SURVEY_CODE%")],
            Source::Qualtrics => vec![(id("id"), "${e://Field/ResponseID}")],
            Source::Parameter => vec![(id("id"), "{{ID}}")],
            Source::Typed | Source::Nickname | Source::Anonymous => Vec::new(),
        }
    }
}
