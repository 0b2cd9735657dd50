//! What can be wrong with a file.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadFile {
    #[error("holds nothing to read")]
    Empty,
    #[error("is cut short: it ends at line {0}, in the middle of a value")]
    CutShort(usize),
    #[error("is not valid JSON: {0}")]
    Syntax(String),
    #[error("is a CSV table, which cannot be read back; use the JSON download")]
    Table,
    #[error("is not a Counteroffer {}: its \"format\" must be \"{format}\"", format.trim_start_matches("counteroffer-"))]
    OtherFormat { format: &'static str },
    #[error("has format version {found}, and this Counteroffer reads up to version {known}; use a newer one")]
    Newer { found: u64, known: u64 },
    #[error("{place}{}{cause}", if place.is_empty() { "" } else { ": " })]
    Field { place: String, cause: String },
}

impl BadFile {
    pub fn field(place: impl Into<String>, cause: impl ToString) -> Self {
        Self::Field { place: place.into(), cause: cause.to_string() }
    }

    /// Puts `outer` before the place.
    pub fn within(self, outer: &str) -> Self {
        match self {
            Self::Field { place, cause } if place.is_empty() => Self::field(outer, cause),
            Self::Field { place, cause } => Self::field(format!("{outer}.{place}"), cause),
            other => Self::field(outer, other),
        }
    }
}
