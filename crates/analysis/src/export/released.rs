//! Released functions that [`Payments`] has replaced.

use crate::Dataset;
use crate::payments::Payments;

/// Writes Prolific's `id,amount` lines, if anybody is owed.
pub fn bonuses(set: &Dataset) -> Option<String> {
    Payments::of(set, &[]).list()
}

/// Gives [`Payments::warnings`] as one text, if there are any.
pub fn bonus_warning(set: &Dataset) -> Option<String> {
    Some(Payments::of(set, &[]).warnings().join("\n")).filter(|warning| !warning.is_empty())
}
