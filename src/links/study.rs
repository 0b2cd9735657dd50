//! A link into a study or a lesson.

use counteroffer_classroom::ClassLink;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyLink {
    /// The study itself. Without it, the query's `file` or `class` names it.
    pub packed: Option<String>,
    pub query: String,
}

impl StudyLink {
    pub fn to_class(class: &ClassLink) -> Self {
        Self { packed: None, query: class.query() }
    }
}
