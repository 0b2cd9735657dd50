//! Released names that have changed or moved.

pub use counteroffer_driver::Measured;

use super::{Report, published};

impl Report<'_> {
    /// Writes rows of a Markdown table, for the figures that have a published value.
    pub fn published_rows(&self) -> Vec<String> {
        self.findings.iter().flat_map(|finding| published::rows(finding, None)).collect()
    }
}
