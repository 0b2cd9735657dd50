//! What the researcher has chosen in the analysis, and the data set that follows from it.

use std::sync::Arc;

use counteroffer_analysis::{Dataset, Options};
use leptos::prelude::*;

pub(super) type SharedDataset = Memo<Arc<Dataset>>;

/// The choices outlast the page, so that a look at a replay undoes none of them.
#[derive(Clone, Copy, Default)]
pub struct AnalysisChoices {
    pub(super) options: RwSignal<Options>,
    pub(super) measure: RwSignal<String>,
    /// The measure is also set against the one with this name, unless that is empty.
    pub(super) against: RwSignal<String>,
    /// These measures are kept for comparison beside the chosen one.
    pub(super) kept: RwSignal<Vec<String>>,
    pub(super) reruns: RwSignal<bool>,
    pub(super) omits_device: RwSignal<bool>,
}
