//! A session in the fields of a Qualtrics survey: a summary, and the packed log, whole or in numbered pieces.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::design::Design;
use crate::formats::packed;
use crate::session::Session;
use crate::session::read::PACKED_LOG;

/// Qualtrics has cut longer values short.
pub const SURVEY_BYTES: usize = 15_000;
/// Begins one piece of a log that is too long for a field, as in `counteroffer-piece:2:3:LETTERS` for the second of
/// three.
pub const LOG_PIECE: &str = "counteroffer-piece:";
/// This leaves room in a field for the piece's prefix and numbers.
const PIECE_LETTERS: usize = SURVEY_BYTES - 100;
const MESSAGE_TYPE: &str = "counteroffer.data";

impl Session {
    /// The message for the survey that frames the study, in under [`SURVEY_BYTES`]. `log` is null if it does not fit.
    pub fn survey_message(&self, design: &Design) -> Option<Value> {
        let summary = self.summary(design, self.header.study.as_ref()?, SURVEY_BYTES / 4);
        let log = format!("{PACKED_LOG}{}", self.packed());
        let mut message = json!({ "type": MESSAGE_TYPE, "file": self.file_name(), "summary": summary, "log": log });
        if message.to_string().len() >= SURVEY_BYTES {
            message["log"] = Value::Null;
        }
        Some(message)
    }

    /// The message that tells the survey how the study ended, and nothing about the participant.
    pub fn survey_message_without_data(&self) -> Value {
        let ending = self.header.study.as_ref().and_then(|study| study.ending);
        json!({ "type": MESSAGE_TYPE, "file": "", "summary": { "ending": ending }, "log": null })
    }

    /// The packed log in pieces that each fit in a field. [`logs_in`] joins them again.
    pub fn log_pieces(&self) -> Vec<String> {
        let packed = self.packed();
        let count = packed.len().div_ceil(PIECE_LETTERS);
        let piece = |place: usize| {
            let start = place * PIECE_LETTERS;
            let end = packed.len().min(start + PIECE_LETTERS);
            format!("{LOG_PIECE}{}:{count}:{}", place + 1, &packed[start..end])
        };
        (0..count).map(piece).collect()
    }

    fn packed(&self) -> String {
        packed::pack(&serde_json::to_string(self).expect("a session is plain data"))
    }
}

/// Finds the packed logs in the text of one response, and joins one that is in pieces. An error completes a sentence
/// that begins with the response's name.
pub fn logs_in(response: &str) -> Vec<Result<String, String>> {
    let whole = response.split(PACKED_LOG).skip(1).map(|rest| Ok(format!("{PACKED_LOG}{}", packed_letters(rest))));
    let pieces = Vec::from_iter(response.split(LOG_PIECE).skip(1));
    whole.chain((!pieces.is_empty()).then(|| join(&pieces))).collect()
}

/// The letters of packed text with which `text` begins.
fn packed_letters(text: &str) -> &str {
    let is_past = |letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter);
    text.split(is_past).next().unwrap_or_default()
}

struct Piece<'a> {
    number: usize,
    count: usize,
    letters: &'a str,
}

impl<'a> Piece<'a> {
    /// Reads what follows [`LOG_PIECE`].
    fn read(text: &'a str) -> Option<Self> {
        let (number, rest) = text.split_once(':')?;
        let (count, rest) = rest.split_once(':')?;
        let piece = Self { number: number.parse().ok()?, count: count.parse().ok()?, letters: packed_letters(rest) };
        (1..=piece.count).contains(&piece.number).then_some(piece)
    }
}

fn join(texts: &[&str]) -> Result<String, String> {
    let pieces: Option<Vec<Piece>> = texts.iter().map(|text| Piece::read(text)).collect();
    let pieces = pieces.ok_or("has a piece of a log whose numbers are damaged")?;
    let count = pieces[0].count;
    let mut by_number = BTreeMap::new();
    for piece in pieces {
        let known = *by_number.entry(piece.number).or_insert(piece.letters);
        if piece.count != count || known != piece.letters {
            return Err("has pieces of more than one log; give each response a row or a file of its own".into());
        }
    }
    match (1..=count).find(|number| !by_number.contains_key(number)) {
        Some(missing) => {
            let field = if missing == 1 { "counteroffer_log".into() } else { format!("counteroffer_log_{missing}") };
            Err(format!("lacks piece {missing} of the {count} of its log, which belongs in the field {field}"))
        }
        None => Ok(format!("{PACKED_LOG}{}", String::from_iter(by_number.into_values()))),
    }
}
