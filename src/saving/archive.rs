//! This device's sessions. Each has one entry for its header and one for each game, so saving an
//! action costs the same however many games came before. `boot.js` reads the same keys.

use std::collections::BTreeMap;

use counteroffer_engine::{GameKind, Seed};
use counteroffer_fieldwork::Upload;
use counteroffer_log::read::{RecordReader, any_game, record_of};
use counteroffer_log::{AnyRecord, Recorded};
use counteroffer_study::{Header, Origin, Session, read};

use crate::platform::{clock, storage, writer_lock};

const PREFIX: &str = "counteroffer:session:";

/// What storage holds under one id.
#[derive(Clone, Debug)]
pub struct Stored {
    pub id: String,
    /// The session with those of its games that can be read, or `None` if its header cannot be.
    pub session: Option<Session>,
    /// What is wrong with each entry that cannot be read.
    pub damage: Vec<String>,
}

fn header_key(id: &str) -> String {
    format!("{PREFIX}{id}")
}

fn game_key(id: &str, game: usize) -> String {
    format!("{PREFIX}{id}:{game}")
}

/// Where a study's session waits to be sent.
fn outbox_key(id: &str) -> String {
    format!("counteroffer:outbox:{id}")
}

/// Where the unsent drafts of a session's unfinished game are.
pub fn drafts_key(id: &str) -> String {
    format!("counteroffer:drafts:{id}")
}

pub fn has(id: &str) -> bool {
    storage::get(&header_key(id)).is_some()
}

/// Makes the header of a session that begins now, from this link.
pub fn new_header(id: &str, origin: Origin, seed: Seed, link: Option<String>) -> Header {
    let mut header = Header::new(id.into(), clock::now(), origin, seed);
    header.link = link;
    header
}

pub fn save_header(header: &Header) {
    storage::set(&header_key(&header.id), &serde_json::to_string(header).expect("a header is plain data"));
}

pub fn save_game(id: &str, game: usize, record: &AnyRecord) {
    storage::set(&game_key(id, game), &serde_json::to_string(record).expect("a record is plain data"));
}

pub fn save_upload(id: &str, upload: &Upload) {
    storage::set(&outbox_key(id), &serde_json::to_string(upload).expect("an upload is plain data"));
}

/// `None` if there is none or it is damaged. A study then freezes its session anew.
pub fn load_upload(id: &str) -> Option<Upload> {
    counteroffer_log::json::typed(&serde_json::from_str(&storage::get(&outbox_key(id))?).ok()?).ok()
}

/// Every id, with the numbers of its games in order.
fn index() -> BTreeMap<String, Vec<usize>> {
    let mut index: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for key in storage::keys_under(PREFIX) {
        let (id, game) = key[PREFIX.len()..].split_once(':').unwrap_or((&key[PREFIX.len()..], ""));
        index.entry(id.into()).or_default().extend(game.parse::<usize>());
    }
    index.values_mut().for_each(|games| games.sort_unstable());
    index
}

fn read_stored(id: String, games: &[usize], readers: Readers) -> Stored {
    let entry = |key: String| storage::get(&key).unwrap_or_default();
    let mut damage = Vec::new();
    let header = read::header(&entry(header_key(&id)))
        .map_err(|fault| damage.push(t!("damaged-header", cause = fault.to_string())));
    if let Some(gap) = (0..games.len()).find(|&place| games[place] != place) {
        damage.push(t!("missing-game", number = gap + 1));
    }
    let read_game = |&game: &usize| {
        let note = |fault: counteroffer_log::json::BadFile| {
            damage.push(t!("damaged-game", number = game.saturating_add(1), cause = fault.to_string()))
        };
        counteroffer_log::read::record(&entry(game_key(&id, game)), readers).map_err(note).ok()
    };
    let games = games.iter().filter_map(read_game).collect();
    Stored { session: header.ok().map(|header| Session { header, games }), id, damage }
}

/// The reader for each kind of game that the caller expects. A page that named them all would download them all.
pub type Readers<'a> = &'a dyn Fn(GameKind) -> Option<RecordReader>;

pub fn only<G: Recorded>(game: GameKind) -> Option<RecordReader> {
    (game.id() == G::ID).then_some(record_of::<G>)
}

pub fn load(id: &str, readers: Readers) -> Option<Stored> {
    index().remove_entry(id).map(|(id, games)| read_stored(id, &games, readers))
}

/// Loads a session of any games, for the tools.
pub fn load_any(id: &str) -> Option<Stored> {
    load(id, &any_game)
}

/// Loads every session, the newest first.
pub fn load_all() -> Vec<Stored> {
    let mut all: Vec<Stored> = index().into_iter().map(|(id, games)| read_stored(id, &games, &any_game)).collect();
    all.sort_by_key(|stored| std::cmp::Reverse(stored.session.as_ref().map(|session| session.header.started)));
    all
}

pub fn header(id: &str) -> Option<Header> {
    read::header(&storage::get(&header_key(id))?).ok()
}

/// The headers that can be read.
pub fn headers() -> impl Iterator<Item = Header> {
    index().into_keys().filter_map(|id| header(&id))
}

pub fn newest(wanted: &dyn Fn(&Header) -> bool) -> Option<Header> {
    headers().filter(wanted).max_by_key(|header| header.started)
}

/// Whether a session is whole, and has play left in it.
pub fn is_unfinished(id: &str, readers: Readers) -> bool {
    load(id, readers)
        .is_some_and(|stored| stored.damage.is_empty() && stored.session.is_some_and(|session| session.is_unfinished()))
}

fn keys_of(id: &str) -> Vec<String> {
    let header = header_key(id);
    storage::keys_under(&format!("{header}:")).into_iter().chain([header]).collect()
}

/// The entries exactly as they are stored, so that damaged ones can be mended by hand.
pub fn raw(id: &str) -> String {
    let entries: BTreeMap<_, _> =
        keys_of(id).into_iter().filter_map(|key| Some((key.clone(), storage::get(&key)?))).collect();
    serde_json::to_string_pretty(&entries).expect("entries are text")
}

pub fn delete(id: &str) {
    storage::remove(&[keys_of(id), vec![outbox_key(id), drafts_key(id)]].concat());
}

pub fn delete_games(id: &str) {
    let games = keys_of(id).into_iter().filter(|key| *key != header_key(id));
    storage::remove(&Vec::from_iter(games.chain([drafts_key(id)])));
}

pub fn count() -> usize {
    index().len()
}

/// Says whether a change that another tab made means that this tab must stop writing the session.
pub fn was_taken_or_deleted(id: &str, change: &web_sys::StorageEvent) -> bool {
    writer_lock::was_taken(id, change) || was_deleted(id, change)
}

/// Whether a change to storage that another tab made was the deletion of this session.
fn was_deleted(id: &str, change: &web_sys::StorageEvent) -> bool {
    change.key() == Some(header_key(id)) && change.new_value().is_none()
}
