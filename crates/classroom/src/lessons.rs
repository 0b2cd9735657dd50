//! The lessons that ship. A class's link names one, so a released lesson's study must never change.

use serde_json::Value;

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    pub id: &'static str,
    study: &'static str,
    /// The guide is in Markdown.
    pub guide: &'static str,
}

macro_rules! lesson {
    ($id:literal) => {
        Lesson {
            id: $id,
            study: include_str!(concat!("../../../examples/lessons/", $id, ".json")),
            guide: include_str!(concat!("../../../examples/lessons/", $id, ".md")),
        }
    };
}

pub const LESSONS: &[Lesson] = &[lesson!("liar"), lesson!("fairness"), lesson!("trust"), lesson!("pie")];

impl Lesson {
    pub fn called(id: &str) -> Result<&'static Self, String> {
        LESSONS.iter().find(|lesson| lesson.id.eq_ignore_ascii_case(id)).ok_or_else(|| {
            format!(
                "there is no lesson \"{id}\"; choose from {}",
                Vec::from_iter(LESSONS.iter().map(|lesson| lesson.id)).join(", ")
            )
        })
    }

    pub fn source(&self) -> Value {
        serde_json::from_str(self.study).expect("a test reads every lesson")
    }

    /// Gives the text under one heading of the guide.
    pub fn section(&self, heading: &str) -> &'static str {
        self.guide.split("\n## ").find_map(|section| section.strip_prefix(heading)).unwrap_or_default().trim()
    }
}
