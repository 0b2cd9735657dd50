use counteroffer_engine::hidden_goals::HiddenGoals;
use counteroffer_log::{Logged, PauseCause, Recorded, Timestamp};
use counteroffer_study::{Session, read, text};
use serde_json::{Value, json};

const VERSION_1: &str = include_str!("../../../../tests/fixtures/session-v1.json");

fn only(text: &str) -> Result<Session, String> {
    let mut sessions = read::sessions(text).map_err(|fault| fault.to_string())?;
    assert_eq!(sessions.len(), 1);
    sessions.remove(0).map_err(|fault| fault.to_string())
}

fn fixture() -> Value {
    serde_json::from_str(VERSION_1).unwrap()
}

fn with(place: &str, value: Value) -> String {
    let mut session = fixture();
    *session.pointer_mut(place).unwrap() = value;
    session.to_string()
}

fn first_fault(text: &str) -> String {
    only(text)
        .map_or_else(|fault| fault, |session| session.verify().first().map(ToString::to_string).unwrap_or_default())
}

#[test]
fn version_1_opens_whole_and_replays() {
    let session = only(VERSION_1).unwrap();
    assert_eq!(session.verify(), []);
    assert_eq!((session.games.len(), session.finished_games()), (3, 2));
    assert_eq!(serde_json::to_value(&session).unwrap(), fixture());
}

#[test]
fn a_forfeit_under_the_second_rules_of_promises_opens_whole_and_is_no_deal() {
    let file = include_str!("../../../../tests/fixtures/session-promises-rules-2.json");
    let session = only(file).unwrap();
    assert_eq!((session.verify(), session.finished_games()), (vec![], 1));
    let written = serde_json::to_value(&session).unwrap();
    assert_eq!(written, serde_json::from_str::<Value>(file).unwrap());
    let (rules, outcome) = (&written["games"][0]["rules"], &written["games"][0]["outcome"]);
    assert_eq!((rules.as_u64(), outcome["ending"].as_str()), (Some(2), Some("forfeit")));
    assert_eq!(outcome["scores"], outcome["no_deal"]);
}

#[test]
fn version_1_of_every_other_game_opens_whole_and_replays() {
    for (file, games) in [
        (include_str!("../../../../tests/fixtures/session-one-shot-v1.json"), 2),
        (include_str!("../../../../tests/fixtures/session-promises-v1.json"), 1),
        (include_str!("../../../../tests/fixtures/session-multi-issue-v1.json"), 1),
        (include_str!("../../../../tests/fixtures/session-contract-v1.json"), 2),
        (include_str!("../../../../tests/fixtures/session-notes-v1.json"), 1),
    ] {
        let session = only(file).unwrap();
        assert_eq!((session.verify(), session.finished_games()), (vec![], games));
        assert_eq!(serde_json::to_value(&session).unwrap(), serde_json::from_str::<Value>(file).unwrap());
    }
}

#[test]
fn a_result_code_of_version_1_reads_whole() {
    let code = include_str!("../../../../tests/fixtures/result-code-v1.txt");
    let slip = counteroffer_study::code::find(code).remove(0).unwrap();
    assert_eq!((slip.nickname.as_str(), slip.games.len(), slip.to_string().as_str()), ("simulated-1", 3, code.trim()));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| format!("\u{FEFF}{VERSION_1}").encode_utf16().flat_map(unit).collect();
    let mut annotated = fixture();
    annotated["note"] = json!("added by another tool");
    let variants: [Vec<u8>; 7] = [
        VERSION_1.replace("\"seat\": 1", "\"Seat\": 1.0").into(),
        VERSION_1.replace("\"talk\"", "\"Talk \"").into(),
        format!("\u{FEFF}\r\n{}", VERSION_1.replace('\n', "\r\n")).into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        format!("[{VERSION_1}]").into(),
        annotated.to_string().into(),
    ];
    for bytes in variants {
        assert_eq!(only(&text::decode(&bytes).unwrap()), only(VERSION_1));
    }
    assert!(text::decode(b"caf\xE9").is_err() && text::decode(b"\xFF\xFE{").is_err());
    assert!(text::check_size(text::MAX_BYTES + 1).is_err());
}

#[test]
fn every_fault_names_its_place_and_cause() {
    let mut without_an_action = fixture();
    without_an_action["games"][0]["actions"].as_array_mut().unwrap().remove(0);
    for (text, fault) in [
        (String::new(), "holds nothing to read"),
        (VERSION_1[..200].into(), "is cut short: it ends at line"),
        ("<html>".into(), "is not valid JSON: expected value at line 1 column 1"),
        ("[".repeat(100_000), "is not valid JSON: it is nested past the limit of 127 levels"),
        ("session,participant\n".into(), "is a CSV table"),
        ("7".into(), "is not a Counteroffer session"),
        (with("/version", json!(2)), "has format version 2"),
        (with("/started", json!("Friday")), "started: \"Friday\" is not a time"),
        (with("/games", json!(null)), "games: must be a list"),
        (with("/games/1/game", json!("chess")), "games[1].game: there is no game \"chess\""),
        (with("/games/1/rules", json!(9)), "games[1].rules: it was played under rules 9"),
        (with("/games/0/actions/3/at", json!("soon")), "games[0].actions[3].at: invalid type"),
        (with("/games/0/actions/3/at", json!(1)), "games[0].actions[3]: the rules refuse it, because its time"),
        (
            with("/games/0/actions/0/seat", json!(200)),
            "games[0].actions[0]: the rules refuse it, because there is no seat",
        ),
        (with("/games/0/scenario/goals/0", json!([255, 255])), "games[0].scenario: goals[0] must be"),
        (with("/games/0/seats", json!([])), "games[0].scenario: hidden-goals needs 2 players"),
        (with("/games/0/outcome/gains/0", json!(1)), "games[0].outcome.gains: the file has [1,"),
        (with("/games/0/outcome", json!(null)), "games[0].outcome: the actions end the game"),
        (with("/games/0/actions", json!([])), "games[0].outcome: the file has one"),
        (without_an_action.to_string(), "games[0].actions[2]: the rules refuse it, because it is not this seat's turn"),
    ] {
        let found = first_fault(&text);
        assert!(found.starts_with(fault), "expected {fault}, found {found}");
    }
}

#[test]
fn one_bad_session_in_a_list_does_not_spoil_the_others() {
    let sessions = read::sessions(&format!("[{VERSION_1}, {{}}, {VERSION_1}]")).unwrap();
    assert_eq!(sessions.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, false, true]);
    assert!(sessions[1].as_ref().unwrap_err().to_string().starts_with("[1]: is not a Counteroffer session"));
}

#[test]
fn a_pause_is_the_wall_time_that_the_record_does_not_account_for() {
    let record = HiddenGoals::recover(&only(VERSION_1).unwrap().games[2]).unwrap().clone();
    let written = record.started.unwrap().unix_millis() + record.clock;
    let mut game = Logged::open(record).unwrap();
    game.resume(Timestamp::from_unix_millis(written + 5_000), PauseCause::Closed);
    game.advance(game.record().clock + 100);
    game.resume(Timestamp::from_unix_millis(written + 7_100), PauseCause::Hidden);
    game.resume(Timestamp::default(), PauseCause::Hidden);
    assert_eq!(game.record().pauses.iter().map(|pause| pause.millis).collect::<Vec<_>>(), [5_000, 2_000, 0]);
}
