//! One value for each issue.

use std::fmt;
use std::ops::{Deref, DerefMut};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::MAX_ISSUES;

/// A package gives each issue's value by its place among that issue's values, from 0.
///
/// It is used as a slice, and a file holds it as a list. It is `Copy` because a match makes millions of them.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(into = "Vec<u16>", try_from = "Vec<u16>")]
pub struct Package {
    /// The places past `issues` hold 0.
    values: [u16; MAX_ISSUES],
    /// A whole word here makes a package quicker to copy than a byte does.
    issues: usize,
}

impl Package {
    /// Returns the package with the first value of every issue.
    pub fn lowest(issues: usize) -> Self {
        std::iter::repeat_n(0, issues).collect()
    }

    /// Returns the package with another value for one issue.
    pub fn with(mut self, issue: usize, value: u16) -> Self {
        self[issue] = value;
        self
    }
}

impl Deref for Package {
    type Target = [u16];

    fn deref(&self) -> &[u16] {
        &self.values[..self.issues]
    }
}

impl DerefMut for Package {
    fn deref_mut(&mut self) -> &mut [u16] {
        &mut self.values[..self.issues]
    }
}

/// This panics past [`MAX_ISSUES`] values. Use `try_from` for a list that came from outside.
impl FromIterator<u16> for Package {
    fn from_iter<I: IntoIterator<Item = u16>>(values: I) -> Self {
        let mut package = Self::default();
        for value in values {
            package.values[package.issues] = value;
            package.issues += 1;
        }
        package
    }
}

impl TryFrom<Vec<u16>> for Package {
    type Error = String;

    fn try_from(values: Vec<u16>) -> Result<Self, String> {
        if values.len() > MAX_ISSUES {
            return Err(format!("a package has at most {MAX_ISSUES} values, not {}", values.len()));
        }
        Ok(values.into_iter().collect())
    }
}

impl From<Package> for Vec<u16> {
    fn from(package: Package) -> Self {
        package.to_vec()
    }
}

impl fmt::Debug for Package {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(f)
    }
}
