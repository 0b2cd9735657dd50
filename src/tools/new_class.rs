//! Starts a class, from a lesson or from a study in the builder.

use counteroffer_classroom::ClassLink;
use serde_json::Value;

use crate::links::Route;
use crate::platform::{self, history};

pub fn start_class(source: Value) {
    history::go(&Route::Class(ClassLink::start(source, platform::random())));
}

/// Gives the study of a new class, for a room. The class's own page then takes the result codes of the same study.
pub fn class_study(source: Value) -> Value {
    ClassLink::start(source.clone(), platform::random()).unchecked_study().map_or(source, |study| study.source)
}
