//! Seeded edits of text and JSON. The app's test of links shares this file.

use std::panic::{AssertUnwindSafe, catch_unwind};

use counteroffer_engine::{Rng, Seed, Stream};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

const DEFAULT_CASES: u32 = 200;
const NUMBERS: &str = "0 1 2 3 4 5 7 8 9 20 21 63 64 65 100 127 128 255 256 1000 1001 32767 65535 65536 160000 -1 \
    2147483647 2147483648 -2147483648 4294967295 4294967296 9007199254740992 9223372036854775807 \
    -9223372036854775808 18446744073709551615 0.5 1e-320 1e308 -1e308";
/// With spaces between.
const TOKENS: &str = "\n \r\n \n\n \t \0 \" ' , ; | : = & ? # / % %0A + - . \\ { } [ ] ( ) < > * ** _ ` ! é İ 汉 😀 \
    \u{a0} \u{2028} \u{feff} NaN inf null true";

/// Makes and checks `share` times FUZZ_CASES inputs. `check` says whether the reader took one.
pub fn run(share: u32, make: impl Fn(&mut Rng) -> String, check: impl Fn(&str, &mut Rng) -> bool) {
    let cases = share * std::env::var("FUZZ_CASES").map_or(DEFAULT_CASES, |cases| cases.parse().expect("FUZZ_CASES"));
    let (mut taken, mut failed) = (0, Vec::new());
    for number in 0..cases {
        let mut rng = Seed(number.into()).rng(Stream::Assignment);
        let input = make(&mut rng);
        match catch_unwind(AssertUnwindSafe(|| check(&input, &mut rng))) {
            Ok(is_taken) => taken += u32::from(is_taken),
            Err(_) => failed.push((number, input)),
        }
    }
    println!("{taken} of {cases} taken");
    let shortest = failed.iter().min_by_key(|(_, input)| input.len());
    assert!(failed.is_empty(), "{} cases fail, of which the shortest is {shortest:?}", failed.len());
    assert!(taken >= cases / 10, "only {taken} of {cases} got past the reader");
}

pub fn pick<'a, T>(items: &'a [T], rng: &mut Rng) -> &'a T {
    items.choose(rng).unwrap()
}

pub fn number(rng: &mut Rng) -> &'static str {
    pick::<&str>(&Vec::from_iter(NUMBERS.split(' ')), rng)
}

fn edits(rng: &mut Rng) -> u32 {
    *pick(&[1, 1, 1, 2, 2, 4], rng)
}

pub fn bytes(mut bytes: Vec<u8>, rng: &mut Rng) -> Vec<u8> {
    for _ in 0..edits(rng) {
        let place = rng.random_range(0..=bytes.len());
        let byte = *pick(&[0, 1, 0x7F, 0x80, 0xFF, rng.random(), rng.random()], rng);
        match rng.random_range(0..8) {
            0 => bytes.truncate(place),
            1 if place < bytes.len() => drop(bytes.remove(place)),
            3.. if place < bytes.len() => bytes[place] = byte,
            _ => bytes.insert(place, byte),
        }
    }
    bytes
}

pub fn text(text: &str, rng: &mut Rng) -> String {
    if rng.random_ratio(1, 8) {
        return String::from_utf8_lossy(&bytes(text.into(), rng)).into();
    }
    let is_word = |a: &u8, b: &u8| [a, b].iter().all(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii());
    let mut tokens = Vec::from_iter(text.as_bytes().chunk_by(is_word).chain([&b""[..]]));
    for _ in 0..edits(rng) {
        let (place, other) = (rng.random_range(0..tokens.len()), rng.random_range(0..tokens.len()));
        let span = other..tokens.len().min(other + rng.random_range(1..12));
        let numbers =
            Vec::from_iter((0..tokens.len()).filter(|&at| tokens[at].first().is_some_and(u8::is_ascii_digit)));
        match rng.random_range(0..8) {
            0 => tokens[place] = b"",
            1 => tokens[span].fill(b""),
            2 => tokens[place] = tokens[other],
            3 => drop(tokens.splice(place..place, tokens[span].repeat(*pick(&[1, 1, 2, 15], rng)))),
            4 => tokens.insert(place, pick(&Vec::from_iter(TOKENS.split(' ').chain([" ", "    "])), rng).as_bytes()),
            _ => tokens[*numbers.choose(rng).unwrap_or(&place)] = number(rng).as_bytes(),
        }
    }
    String::from_utf8(tokens.concat()).unwrap()
}

/// The pointer of a node. A walk favors the few fields near the root over the many in long lists.
fn walk(mut value: &Value, rng: &mut Rng) -> String {
    let mut pointer = String::new();
    loop {
        let children = match value {
            Value::Array(items) => Vec::from_iter(items.iter().enumerate().map(|(at, item)| (at.to_string(), item))),
            Value::Object(fields) => Vec::from_iter(fields.iter().map(|(key, field)| (key.clone(), field))),
            _ => Vec::new(),
        };
        let weight = |(_, child): &(String, &Value)| if child.is_array() || child.is_object() { 6 } else { 1 };
        let Ok((key, child)) = children.choose_weighted(rng, weight) else { return pointer };
        pointer += &format!("/{}", key.replace('~', "~0").replace('/', "~1"));
        value = child;
        if rng.random_ratio(1, 12) {
            return pointer;
        }
    }
}

/// `donors` give subtrees, from the same place if they have it.
pub fn json(value: &Value, donors: &[Value], rng: &mut Rng) -> Value {
    let mut value = value.clone();
    for _ in 0..edits(rng) {
        let (pointer, donor) = (walk(&value, rng), pick(donors, rng));
        let (parent, key) = pointer.rsplit_once('/').unwrap_or_default();
        let kind = rng.random_range(0..12);
        match (kind, value.pointer_mut(parent).unwrap()) {
            (0, Value::Object(fields)) => drop(fields.shift_remove(key)),
            (0, Value::Array(items)) if !key.is_empty() => drop(items.remove(key.parse().unwrap())),
            (1, Value::Array(items)) => items.extend(items.choose(rng).cloned()),
            (1, Value::Object(fields)) => {
                fields.extend(donor.pointer(parent).and_then(Value::as_object).cloned().unwrap_or_default());
            }
            _ => {
                let node = value.pointer_mut(&pointer).unwrap();
                *node = match (kind, &*node) {
                    (2, _) => pick(&[json!(null), json!(true), json!(0), json!(""), json!([]), json!({})], rng).clone(),
                    (3, _) => donor.pointer(&walk(donor, rng)).unwrap().clone(),
                    (4 | 5, _) => donor.pointer(&pointer).unwrap_or(&Value::Null).clone(),
                    (_, Value::Bool(switch)) => json!(!switch),
                    (_, Value::String(words)) => json!(text(words, rng)),
                    (_, Value::Array(items)) => json!(items[..rng.random_range(0..=items.len()) / 2]),
                    (_, Value::Object(_)) => json!({}),
                    _ => number(rng).parse().unwrap(),
                };
            }
        }
    }
    value
}

/// Mostly sound JSON.
pub fn json_text(samples: &[Value], rng: &mut Rng) -> String {
    let sample = pick(samples, rng);
    if rng.random_ratio(1, 8) { text(&sample.to_string(), rng) } else { json(sample, samples, rng).to_string() }
}

/// Always `false`, for a check to return.
pub fn refused(fault: impl ToString) -> bool {
    assert!(fault.to_string().contains(char::is_alphabetic), "a refusal gives no cause");
    false
}
