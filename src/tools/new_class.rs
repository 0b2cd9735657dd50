//! Starts a class, from a lesson or from a study in the builder.

use counteroffer_classroom::ClassLink;
use serde_json::Value;

use crate::links::Route;
use crate::platform::{self, history};

pub fn start_class(source: Value) {
    history::go(&Route::Class(ClassLink::start(source, platform::random())));
}
