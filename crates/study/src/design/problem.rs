//! What is wrong with a study, and where.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// A JSON pointer, such as `/steps/2/text`. Empty for the whole file.
    pub pointer: String,
    pub cause: String,
}

impl Problem {
    pub fn at(pointer: impl Into<String>, cause: impl ToString) -> Self {
        Self { pointer: pointer.into(), cause: cause.to_string() }
    }

    /// Names the place as a researcher counts: `step 3, question 1, text`.
    pub fn place(&self) -> String {
        let mut words: Vec<String> = Vec::new();
        for part in self.pointer.split('/').skip(1) {
            match (part.parse::<usize>(), words.last_mut()) {
                (Ok(index), Some(list)) => {
                    *list = format!("{} {}", list.trim_end_matches('s'), index.saturating_add(1))
                }
                _ => words.push(part.into()),
            }
        }
        words.join(", ")
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.pointer.is_empty() { f.write_str(&self.cause) } else { write!(f, "{}: {}", self.place(), self.cause) }
    }
}
