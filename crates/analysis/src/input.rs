//! Finds the sessions in a file, whichever service it has been through.

use std::io::{Cursor, Read};

use counteroffer_study::Session;
use counteroffer_study::read::{self, PACKED_LOG};
use counteroffer_study::text::{self, BadText, Decoded};
use zip::ZipArchive;

pub const NO_SESSION: &str = "has no session file in it";
const SESSION: &str = "counteroffer-session";
const MOST_UNPACKED: u64 = 512 << 20;
/// DataPipe zips files in mid-study, and a download of them all zips those.
const MOST_NESTING: u32 = 3;
/// JATOS, DataPipe and our own exports put these files beside the data.
const COMPANIONS: [&str; 3] = ["metadata.json", "dataset_description.json", "export.json"];

/// A chunk is a file, an archive's entry or a line, and can be read apart from all others.
#[derive(Clone, Debug)]
pub struct InputChunk {
    pub file: String,
    line: Option<usize>,
    text: Result<String, String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnreadableInput {
    pub file: String,
    pub cause: String,
}

impl InputChunk {
    pub fn unreadable(file: &str, cause: impl ToString) -> Self {
        Self { file: file.into(), line: None, text: Err(cause.to_string()) }
    }

    pub fn sessions(&self) -> Vec<Result<Session, UnreadableInput>> {
        let all = self.text.as_ref().map_or_else(|cause| vec![Err(cause.clone())], |text| read::each_session(text));
        let place = self.line.map(|line| format!("line {line}: ")).unwrap_or_default();
        let reject = |cause| UnreadableInput { file: self.file.clone(), cause: format!("{place}{cause}") };
        all.into_iter().map(|session| session.map_err(reject)).collect()
    }
}

fn ending(path: &str) -> String {
    path.rsplit_once('.').map(|(_, ending)| ending.to_ascii_lowercase()).unwrap_or_default()
}

fn is_archive(path: &str) -> bool {
    ["zip", "jrzip"].contains(&ending(path).as_str())
}

/// Says whether a file in a folder or an archive is worth opening.
pub fn is_candidate(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let is_companion = name.starts_with('.') || COMPANIONS.iter().any(|known| known.eq_ignore_ascii_case(name));
    !is_companion
        && (ending(name).contains("json") || is_archive(name) || ["txt", "csv"].contains(&ending(name).as_str()))
}

/// A file that was not `named`, but found in a folder, is passed over if it is other text.
pub fn chunks(file: &str, bytes: &[u8], named: bool) -> Vec<InputChunk> {
    let mut search = Search { found: Vec::new(), room: MOST_UNPACKED };
    search.file(file, bytes, named, 0);
    if named && search.found.is_empty() {
        search.found.push(InputChunk::unreadable(file, NO_SESSION));
    }
    search.found
}

struct Search {
    found: Vec<InputChunk>,
    /// This many bytes may still be unpacked.
    room: u64,
}

impl Search {
    fn file(&mut self, file: &str, bytes: &[u8], named: bool, depth: u32) {
        if bytes.starts_with(b"PK") {
            let fault = self.archive(file, bytes, depth).err();
            return self.found.extend(fault.map(|cause| InputChunk::unreadable(file, cause)));
        }
        if let Err(fault) = text::check_size(bytes.len() as u64) {
            return self.found.push(InputChunk::unreadable(file, fault));
        }
        let Decoded { text, has_bad_bytes } = Decoded::of(bytes);
        let is_other_text = ["txt", "csv"].contains(&ending(file).as_str())
            && !text.starts_with("{\"")
            && !text.contains(SESSION)
            && !text.contains(PACKED_LOG);
        if is_other_text && !named {
            return;
        }
        match lines_apart(file, &text, has_bad_bytes) {
            Some(lines) => self.found.extend(lines),
            None if has_bad_bytes => self.found.push(InputChunk::unreadable(file, BadText::Encoding)),
            None => self.found.push(InputChunk { file: file.into(), line: None, text: Ok(text.into()) }),
        }
    }

    fn archive(&mut self, file: &str, bytes: &[u8], depth: u32) -> Result<(), String> {
        if depth >= MOST_NESTING {
            return Err(format!("is an archive within {MOST_NESTING} others, which is the limit; unzip them"));
        }
        let mut archive = ZipArchive::new(Cursor::new(bytes))
            .map_err(|fault| format!("is a ZIP that is cut short or damaged: {fault}"))?;
        let too_large = || format!("unpacks to more than the limit of {} MiB; unzip it", MOST_UNPACKED >> 20);
        if room_after(&mut archive, self.room, depth).is_none() {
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
            let read = unzip(&mut archive, index, self.room, &mut inner);
            self.room = self.room.checked_sub(inner.len() as u64).ok_or_else(too_large)?;
            match read {
                Ok(()) => self.file(&name, &inner, false, depth + 1),
                Err(cause) => self.found.push(InputChunk::unreadable(&name, cause)),
            }
        }
        Ok(())
    }
}

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Unzipping stops one byte past the `room`.
fn unzip(archive: &mut Archive, index: usize, room: u64, into: &mut Vec<u8>) -> Result<(), String> {
    let entry = archive.by_index(index).map_err(|fault| format!("cannot be unzipped: {fault}"))?;
    text::check_size(entry.size()).map_err(|fault| fault.to_string())?;
    entry.take(room + 1).read_to_end(into).map(drop).map_err(|fault| format!("cannot be unzipped: {fault}"))
}

/// Subtracts the sizes that an archive and those in it declare, so that too much is refused before it is unpacked.
fn room_after(archive: &mut Archive, mut room: u64, depth: u32) -> Option<u64> {
    for index in 0..archive.len() {
        room = room.checked_sub(archive.by_index_raw(index).map_or(0, |entry| entry.size()))?;
    }
    for index in 0..archive.len() {
        let mut bytes = Vec::new();
        if depth + 1 < MOST_NESTING
            && archive.name_for_index(index).is_some_and(|name| name.is_ok_and(|name| is_archive(&name)))
            && unzip(archive, index, MOST_UNPACKED, &mut bytes).is_ok()
            && let Ok(mut inner) = ZipArchive::new(Cursor::new(&bytes[..]))
        {
            room = room_after(&mut inner, room, depth + 1)?;
        }
    }
    Some(room)
}

/// Sessions on lines of their own, as JATOS and Qualtrics export them, are read apart, so that a bad line spoils no other.
fn lines_apart(file: &str, text: &str, has_bad_bytes: bool) -> Option<Vec<InputChunk>> {
    let lines = || (1..).zip(text.lines().map(str::trim_end)).filter(|(_, line)| !line.is_empty());
    let chunk = |number: usize, line: &str| {
        let is_damaged = has_bad_bytes && line.contains(char::REPLACEMENT_CHARACTER);
        let text = if is_damaged { Err(BadText::Encoding.to_string()) } else { Ok(line.into()) };
        InputChunk { file: file.into(), line: Some(number), text }
    };
    let is_session = |line: &str| line.starts_with("{\"") && line.ends_with('}') && line.contains(SESSION);
    let logs = |(number, line): (usize, &str)| {
        let is_past = |letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter);
        let logs = line.split(PACKED_LOG).skip(1).filter_map(|rest| rest.split(is_past).next());
        Vec::from_iter(logs.map(|log| chunk(number, &format!("{PACKED_LOG}{log}"))))
    };
    lines().nth(1)?;
    match text.trim_start().chars().next()? {
        '[' => None,
        _ if lines().any(|(_, line)| is_session(line)) => {
            Some(lines().map(|(number, line)| chunk(number, line)).collect())
        }
        '{' => None,
        _ => text.contains(PACKED_LOG).then(|| lines().flat_map(logs).collect()),
    }
}
