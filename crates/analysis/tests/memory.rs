//! Tests that a large file is checked and exported in at most four times its size.
//!
//! It is a program of its own, because counting replaces the allocator.

use std::io;
use std::sync::Arc;

use counteroffer_analysis::export::{self, Form};
use counteroffer_analysis::{Dataset, Merger, Options, ReplayedSession, input};
use counteroffer_engine::one_shot::OneShot;
use counteroffer_study::read;
use serde_json::{Value, json};

const FIXTURES: [&str; 4] = [
    include_str!("../../../tests/fixtures/session-v1.json"),
    include_str!("../../../tests/fixtures/session-one-shot-v1.json"),
    include_str!("../../../tests/fixtures/session-promises-v1.json"),
    include_str!("../../../tests/fixtures/session-multi-issue-v1.json"),
];
/// This is large enough for the file to outweigh what any export needs, such as its codebook.
const FILE_BYTES: usize = 600_000;

/// One session that repeats a fixture's games, written without spaces, which is the worst case.
fn long_session(fixture: &str) -> String {
    let mut session: Value = serde_json::from_str(fixture).unwrap();
    let repeats = FILE_BYTES / session["games"].to_string().len();
    let games = session["games"].as_array().unwrap();
    session["games"] = std::iter::repeat_n(games, repeats).flatten().cloned().collect();
    session.to_string()
}

#[track_caller]
fn assert_within_four_times(file: &str, work: impl FnOnce()) {
    let times = allocation_counter::measure(work).bytes_max as f64 / file.len() as f64;
    println!("{times:.2} times");
    assert!(times <= 4.0, "it took {times:.1} times the file's size");
}

/// Takes the steps that the command line and the Data page take, from the file's bytes on.
fn check_and_export(file: &str) {
    let bytes = file.as_bytes().to_vec();
    let chunks = input::chunks("large.json", &bytes, true);
    drop(bytes);
    let mut merger = Merger::default();
    for session in chunks.into_iter().flat_map(|chunk| chunk.sessions()) {
        let session = session.unwrap();
        assert_eq!(session.verify(), []);
        merger.add("large.json", Arc::new(session));
    }
    let replayed = merger.into_sessions().into_iter().map(|merged| Arc::new(ReplayedSession::of(merged, false)));
    let set = Dataset::new(replayed.collect(), Options::default());
    for file in export::contents(&set, &[], &[], Form::Exact) {
        file.write_to(&mut io::sink()).unwrap();
    }
}

#[test]
fn one_long_session_of_any_game() {
    for file in FIXTURES.map(long_session) {
        assert_within_four_times(&file, || check_and_export(&file));
    }
}

#[test]
fn many_short_sessions_in_a_list_or_on_lines() {
    for fixture in [FIXTURES[0], include_str!("../../../tests/fixtures/study-session-v1.json")] {
        let mut session: Value = serde_json::from_str(fixture).unwrap();
        let count = FILE_BYTES / session.to_string().len();
        let with_own_id = |number: usize| {
            session["id"] = json!(format!("{number:016}"));
            session.to_string()
        };
        let sessions = Vec::from_iter((0..count).map(with_own_id));
        for file in [format!("[{}]", sessions.join(",")), sessions.join("\n")] {
            assert_within_four_times(&file, || check_and_export(&file));
        }
    }
}

#[test]
fn the_scenarios_of_a_long_session() {
    let file = long_session(FIXTURES[1]);
    assert_within_four_times(&file, || assert!(read::scenarios::<OneShot>(&file.clone()).unwrap().len() > 100));
}
