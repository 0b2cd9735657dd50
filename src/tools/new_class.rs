//! Starts a class, from a lesson or from a study in the builder.

use counteroffer_classroom::ClassLink;
use serde_json::Value;

use crate::links::Route;
use crate::platform::{self, history};

/// None of these letters looks like another.
const TAG_LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
const TAG_LENGTH: usize = 5;

pub fn start_class(source: Value) {
    let random_letter = |_| char::from(TAG_LETTERS[platform::random() as usize % TAG_LETTERS.len()]);
    let tag = String::from_iter((0..TAG_LENGTH).map(random_letter));
    history::go(&Route::Class(ClassLink::of(source, &tag, platform::random() as u32)));
}
