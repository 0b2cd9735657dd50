//! Finds the sessions in a file, whichever service it has been through.

mod survey_export;

use std::io::{Cursor, Read};

use counteroffer_study::Session;
use counteroffer_study::delivery::{self, LOG_PIECE};
use counteroffer_study::read::{self, PACKED_LOG};
use counteroffer_study::text::{self, BadText, Decoded};
use counteroffer_table::workbook;
use serde_json::Value;
use zip::ZipArchive;

pub const NO_SESSION: &str = "has no session file in it";
/// A file picker offers these.
pub const ENDINGS: &str = ".json,.jsonl,.txt,.csv,.tsv,.xml,.xlsx,.xlsm,.xlsb,.xls,.ods,.zip,.jrzip";
const SESSION: &str = counteroffer_study::SESSION_FORMAT.name;
/// In a cause, these words come before a survey's summary.
const SUMMARY_FOLLOWS: &str = ". Its summary is ";
const MOST_UNPACKED: u64 = 512 << 20;
/// DataPipe zips files in mid-study, and a download of them all zips those.
const MOST_NESTING: u32 = 3;
/// JATOS, DataPipe and our own exports put these files beside the data.
const COMPANIONS: [&str; 3] = ["metadata.json", "dataset_description.json", crate::export::RECORD];
const TEXT_ENDINGS: [&str; 4] = ["txt", "csv", "tsv", "xml"];
/// Such a file is likely to hold data, so it is named rather than passed over.
const UNREAD_ENDINGS: [&str; 7] = ["sav", "numbers", "gz", "tgz", "tar", "7z", "rar"];

/// A chunk is a file, an archive's entry, a line or a row, and can be read apart from all others.
#[derive(Clone, Debug)]
pub struct InputChunk {
    pub file: String,
    /// The place is empty, or is such as `line 3: `.
    place: String,
    content: Content,
}

#[derive(Clone, Debug)]
enum Content {
    /// The summary is what a survey kept beside a log.
    Text {
        text: String,
        summary: Option<Value>,
    },
    Unreadable {
        cause: String,
        summary: Option<Value>,
    },
    SetAside(String),
}

impl Content {
    fn of(text: Result<String, String>, summary: Option<Value>) -> Self {
        match text {
            Ok(text) => Self::Text { text, summary },
            Err(cause) => Self::Unreadable { cause, summary },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnreadableInput {
    pub file: String,
    pub cause: String,
}

impl UnreadableInput {
    /// Returns what a survey kept of a session whose log cannot be read, such as its id, participant and bonus.
    pub fn summary(&self) -> Option<Value> {
        serde_json::from_str(self.cause.split_once(SUMMARY_FOLLOWS)?.1).ok()
    }
}

impl InputChunk {
    pub fn unreadable(file: &str, cause: impl ToString) -> Self {
        Self { file: file.into(), place: String::new(), content: Content::of(Err(cause.to_string()), None) }
    }

    pub fn sessions(&self) -> Vec<Result<Session, UnreadableInput>> {
        let (all, summary) = match &self.content {
            Content::Text { text, summary } => (read::each_session(text), summary),
            Content::Unreadable { cause, summary } => (vec![Err(cause.clone())], summary),
            Content::SetAside(_) => return Vec::new(),
        };
        let reject = |cause| {
            let summary = summary.as_ref().map(|summary| format!("{SUMMARY_FOLLOWS}{summary}")).unwrap_or_default();
            UnreadableInput { file: self.file.clone(), cause: format!("{}{cause}{summary}", self.place) }
        };
        all.into_iter().map(|session| session.map_err(reject)).collect()
    }

    /// Tells of a survey's rows that rightly have no session, such as those of people who declined.
    pub fn set_aside(&self) -> Option<String> {
        match &self.content {
            Content::SetAside(words) => Some(format!("{}{words}", self.place)),
            Content::Text { .. } | Content::Unreadable { .. } => None,
        }
    }
}

fn has_ending(path: &str, endings: &[&str]) -> bool {
    path.rsplit_once('.').is_some_and(|(_, ending)| endings.iter().any(|known| known.eq_ignore_ascii_case(ending)))
}

fn is_archive(path: &str) -> bool {
    has_ending(path, &["zip", "jrzip"])
}

/// Says whether a file in a folder or an archive is worth opening.
pub fn is_candidate(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    // Excel keeps a file `~$NAME` beside a workbook that is open.
    let is_companion = name.starts_with('.')
        || name.starts_with("~$")
        || COMPANIONS.iter().any(|known| known.eq_ignore_ascii_case(name));
    let is_json = name.rsplit_once('.').is_some_and(|(_, ending)| ending.to_ascii_lowercase().contains("json"));
    let endings = [&TEXT_ENDINGS[..], &workbook::ENDINGS, &UNREAD_ENDINGS];
    !is_companion && (is_json || is_archive(name) || endings.iter().any(|endings| has_ending(name, endings)))
}

/// A file that was not `named`, but found in a folder, is passed over if it is other text.
pub fn chunks(file: &str, bytes: &[u8], named: bool) -> Vec<InputChunk> {
    let mut search = Search { found: Vec::new(), bytes_left: MOST_UNPACKED };
    search.file(file, bytes, named, 0);
    if named && search.found.iter().all(|chunk| chunk.set_aside().is_some()) {
        search.found.push(InputChunk::unreadable(file, NO_SESSION));
    }
    search.found
}

struct Search {
    found: Vec<InputChunk>,
    /// This many bytes may still be unpacked.
    bytes_left: u64,
}

impl Search {
    fn file(&mut self, file: &str, bytes: &[u8], named: bool, depth: u32) {
        if has_ending(file, &UNREAD_ENDINGS) {
            let cause = "is of a kind that is not read; unpack it, or export the data as CSV or as an Excel workbook";
            return self.found.push(InputChunk::unreadable(file, cause));
        }
        if workbook::is_workbook(bytes) {
            return self.workbook(file, bytes);
        }
        if bytes.starts_with(b"PK") {
            let fault = self.archive(file, bytes, depth).err();
            return self.found.extend(fault.map(|cause| InputChunk::unreadable(file, cause)));
        }
        if let Err(fault) = text::check_size(bytes.len() as u64) {
            return self.found.push(InputChunk::unreadable(file, fault));
        }
        let Decoded { text, has_bad_bytes } = Decoded::of(bytes);
        if let Some(rows) = survey_export::chunks(file, "", &text) {
            return self.found.extend(rows);
        }
        let is_other_text =
            has_ending(file, &TEXT_ENDINGS) && !text.starts_with("{\"") && !text.contains(SESSION) && !has_logs(&text);
        if is_other_text && !named {
            // UTF-16 without its byte order mark looks like other text, and may hide sessions.
            return self.found.extend(text.contains('\0').then(|| InputChunk::unreadable(file, BadText::Encoding)));
        }
        match lines_apart(file, &text, has_bad_bytes) {
            Some(lines) => self.found.extend(lines),
            None if has_bad_bytes => self.found.push(InputChunk::unreadable(file, BadText::Encoding)),
            None => self.found.push(InputChunk {
                file: file.into(),
                place: String::new(),
                content: Content::of(Ok(text.into()), None),
            }),
        }
    }

    fn workbook(&mut self, file: &str, bytes: &[u8]) {
        let sheets = match workbook::sheets(bytes) {
            Ok(sheets) => sheets,
            Err(fault) => return self.found.push(InputChunk::unreadable(file, fault)),
        };
        for sheet in &sheets {
            let place = if sheets.len() > 1 { format!("sheet \"{}\", ", sheet.name) } else { String::new() };
            let rows = survey_export::chunks(file, &place, &sheet.text);
            self.found.extend(rows.unwrap_or_else(|| logs_apart(file, &place, &sheet.text)));
        }
    }

    fn archive(&mut self, file: &str, bytes: &[u8], depth: u32) -> Result<(), String> {
        if depth >= MOST_NESTING {
            return Err(format!("is an archive within {MOST_NESTING} others, which is the limit; unzip them"));
        }
        let mut archive = ZipArchive::new(Cursor::new(bytes))
            .map_err(|fault| format!("is a ZIP that is cut short or damaged: {fault}"))?;
        let too_large = || format!("unpacks to more than the limit of {} MiB; unzip it", MOST_UNPACKED >> 20);
        if bytes_left_after(&mut archive, self.bytes_left, depth).is_none() {
            return Err(too_large());
        }
        for index in 0..archive.len() {
            let name = match archive.name_for_index(index) {
                Some(Ok(name)) => format!("{file}/{name}"),
                _ => format!("{file}/entry {}.json", index + 1),
            };
            if !is_candidate(&name) {
                continue;
            }
            let mut inner = Vec::new();
            let read = unzip(&mut archive, index, self.bytes_left, &mut inner);
            self.bytes_left = self.bytes_left.checked_sub(inner.len() as u64).ok_or_else(too_large)?;
            match read {
                Ok(()) => self.file(&name, &inner, false, depth + 1),
                Err(cause) => self.found.push(InputChunk::unreadable(&name, cause)),
            }
        }
        Ok(())
    }
}

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Unzipping stops one byte past `bytes_left`.
fn unzip(archive: &mut Archive, index: usize, bytes_left: u64, into: &mut Vec<u8>) -> Result<(), String> {
    let entry = archive.by_index(index).map_err(|fault| format!("cannot be unzipped: {fault}"))?;
    text::check_size(entry.size()).map_err(|fault| fault.to_string())?;
    entry.take(bytes_left + 1).read_to_end(into).map(drop).map_err(|fault| format!("cannot be unzipped: {fault}"))
}

/// Subtracts the sizes that an archive and those in it declare, so that too much is refused before it is unpacked.
fn bytes_left_after(archive: &mut Archive, mut bytes_left: u64, depth: u32) -> Option<u64> {
    for index in 0..archive.len() {
        bytes_left = bytes_left.checked_sub(archive.by_index_raw(index).map_or(0, |entry| entry.size()))?;
    }
    for index in 0..archive.len() {
        let mut bytes = Vec::new();
        if depth + 1 < MOST_NESTING
            && archive.name_for_index(index).is_some_and(|name| name.is_ok_and(|name| is_archive(&name)))
            && unzip(archive, index, MOST_UNPACKED, &mut bytes).is_ok()
            && let Ok(mut inner) = ZipArchive::new(Cursor::new(&bytes[..]))
        {
            bytes_left = bytes_left_after(&mut inner, bytes_left, depth + 1)?;
        }
    }
    Some(bytes_left)
}

fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim_end)).filter(|(_, line)| !line.is_empty())
}

/// Sessions on lines of their own, as JATOS exports them, are read apart, so that a bad line spoils no other.
fn lines_apart(file: &str, text: &str, has_bad_bytes: bool) -> Option<Vec<InputChunk>> {
    let chunk = |(number, line): (usize, &str)| {
        let is_damaged = has_bad_bytes && line.contains(char::REPLACEMENT_CHARACTER);
        let text = if is_damaged { Err(BadText::Encoding.to_string()) } else { Ok(line.into()) };
        InputChunk { file: file.into(), place: format!("line {number}: "), content: Content::of(text, None) }
    };
    let is_session = |line: &str| line.starts_with("{\"") && line.ends_with('}') && line.contains(SESSION);
    let has_lines = numbered_lines(text).nth(1).is_some();
    match text.trim_start().chars().next()? {
        '[' => None,
        _ if has_lines && numbered_lines(text).any(|(_, line)| is_session(line)) => {
            Some(numbered_lines(text).map(chunk).collect())
        }
        '{' => None,
        // The reader of sessions takes one log alone, and names its limit.
        _ if text.trim_start().starts_with(PACKED_LOG) && text.split_whitespace().nth(1).is_none() => None,
        _ => has_logs(text).then(|| logs_apart(file, "", text)),
    }
}

fn has_logs(text: &str) -> bool {
    text.contains(PACKED_LOG) || text.contains(LOG_PIECE)
}

/// Finds the packed logs in any text. The pieces of a log share a line, unless the text has only that log.
fn logs_apart(file: &str, sheet: &str, text: &str) -> Vec<InputChunk> {
    let logs = |place: String, text: &str| {
        let chunk = move |log| InputChunk { file: file.into(), place: place.clone(), content: Content::of(log, None) };
        delivery::logs_in(text).into_iter().map(chunk)
    };
    let first_pieces = text.matches(&format!("{LOG_PIECE}1:")).count();
    if first_pieces + text.matches(PACKED_LOG).count() == 1 {
        return logs(sheet.into(), text).collect();
    }
    numbered_lines(text).flat_map(|(number, line)| logs(format!("{sheet}line {number}: "), line)).collect()
}
