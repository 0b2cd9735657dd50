//! The tag of a class's name, such as the `k3f9m2x7` of `liar-k3f9m2x7`.
//!
//! A tag has five random symbols, and then three that are a checksum of the class's whole study. So a student's own
//! page can tell that a name is mistyped, or that it is not the name of the study in hand. Letters and digits
//! alternate, which tells such a tag from one without a checksum even after a typing mistake.

use std::ops::Range;

use counteroffer_study::design::Study;
use serde_json::Value;

use crate::Lesson;

/// None of these symbols looks like another.
const LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz";
const DIGITS: &[u8] = b"23456789";
const RANDOM_PLACES: Range<usize> = 0..5;
const CHECKSUM_PLACES: Range<usize> = 5..8;
/// A whole tag has four pairs of a letter and a digit, and one mistake leaves three. A released tag of five random
/// symbols has at most two.
const LEAST_PAIRS: usize = 3;

fn symbols(mut number: u64, places: Range<usize>) -> String {
    let mut symbols = String::new();
    for place in places {
        let alphabet = if place % 2 == 0 { LETTERS } else { DIGITS };
        let base = alphabet.len() as u64;
        symbols.push(alphabet[(number % base) as usize].into());
        number /= base;
    }
    symbols
}

pub(crate) fn random_part(random: u64) -> String {
    symbols(random, RANDOM_PLACES)
}

/// The study's name ends with the random part of its tag.
pub(crate) fn checksum(study: &Study) -> String {
    symbols(u64::from_str_radix(&study.hash, 16).unwrap_or_default(), CHECKSUM_PLACES)
}

pub(crate) fn has_checksum(name: &str) -> bool {
    let Some((_, tag)) = name.split_once('-').filter(|(lesson, _)| Lesson::called(lesson).is_ok()) else {
        return false;
    };
    let is_pair = |pair: &&[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    tag.as_bytes().windows(2).filter(is_pair).count() >= LEAST_PAIRS
}

/// Says whether the name ends with the checksum of this study.
pub(crate) fn fits(name: &str, source: &Value) -> bool {
    let Some((start, given)) = name.split_at_checked(name.len().saturating_sub(CHECKSUM_PLACES.len())) else {
        return false;
    };
    let mut source = source.clone();
    source["name"] = start.into();
    Study::from_source(source).is_ok_and(|study| checksum(&study) == given)
}

/// Says whether this is a class that no teacher has started, so that nobody would count its result codes. Its name
/// is mistyped, or its link has lost the teacher's changes. A name without a checksum always passes.
pub fn is_misnamed(study: &Study) -> bool {
    let name = &study.design.name;
    study.design.is_lesson() && has_checksum(name) && !fits(name, &study.source)
}
