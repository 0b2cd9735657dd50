use counteroffer_engine::hidden_goals::HiddenGoals;
use counteroffer_study::{Logged, PauseCause, Recorded, Session, Timestamp, read, tables, text};
use serde_json::{Value, json};

const VERSION_1: &str = include_str!("../../../tests/fixtures/session-v1.json");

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

fn rows(csv: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

fn column(csv: &str, name: &str) -> Vec<String> {
    let rows = rows(csv);
    let place = rows[0].iter().position(|heading| heading == name).unwrap();
    rows[1..].iter().map(|row| row[place].clone()).collect()
}

#[test]
fn version_1_opens_whole_and_replays() {
    let session = only(VERSION_1).unwrap();
    assert_eq!(session.verify(), []);
    assert_eq!((session.games.len(), session.finished_games()), (3, 2));
    assert_eq!(serde_json::to_value(&session).unwrap(), fixture());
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
        ("[".repeat(100_000), "is not valid JSON: recursion limit exceeded"),
        (tables::games_csv(&[])[3..].into(), "is a CSV table"),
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
fn no_value_in_any_place_causes_a_panic() {
    fn leaves(value: &Value, place: String) -> Vec<String> {
        let children: Vec<(String, &Value)> = match value {
            Value::Object(fields) => fields.iter().map(|(key, value)| (key.clone(), value)).collect(),
            Value::Array(items) => items.iter().enumerate().map(|(index, value)| (index.to_string(), value)).collect(),
            _ => Vec::new(),
        };
        children
            .into_iter()
            .flat_map(|(key, child)| leaves(child, format!("{place}/{key}")))
            .chain([place.clone()])
            .collect()
    }
    let mut readable = 0;
    for place in leaves(&fixture(), String::new()).iter().filter(|place| place.starts_with("/games/0/")) {
        for value in [json!(null), json!(0), json!(5), json!(255), json!(65_535), json!(u64::MAX), json!([])] {
            if let Ok(session) = only(&with(place, value)) {
                let (is_sound, sessions) = (session.verify().is_empty(), [session]);
                let verified = column(&tables::games_csv(&sessions), "verified");
                assert_eq!(verified.len() == 6 && verified.iter().all(|cell| cell == "true"), is_sound, "{place}");
                assert!(rows(&tables::actions_csv(&sessions)).len() > 1);
                readable += 1;
            }
        }
    }
    assert!(readable > 100);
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

#[test]
fn the_tables_give_replayed_scores_and_mark_false_claims() {
    let altered = [only(&with("/games/0/outcome/scores/0", json!(9_999))).unwrap()];
    let games = tables::games_csv(&altered);
    assert_eq!(column(&games, "score")[0], fixture()["games"][0]["outcome"]["scores"][0].to_string());
    assert_eq!(column(&games, "verified"), ["false", "false", "true", "true", "true", "true"]);
    assert_eq!(column(&games, "ending")[2..], ["withdrawal", "withdrawal", "", ""]);

    let actions = rows(&tables::actions_csv(&altered));
    assert_eq!(actions[1][4..], ["person", "1", "459", "offer", "", "0 1 2 0 1", "850", "300", "", "D1", "true", ""]);
    assert_eq!(actions[4][7..], ["offer", "", "1 2 0 2 0", "900", "250", "", "E5", "false", "4.5"]);
}

#[test]
fn text_from_a_file_cannot_become_a_formula_and_numbers_stay_numbers() {
    let mut session = fixture();
    session["id"] = json!("=1+1,\"汉\"\n");
    session["games"][0]["scenario"]["terms"]["offer_cost"] = json!(1_000);
    let games = tables::games_csv(&[only(&session.to_string()).unwrap()]);
    assert!(games.starts_with('\u{FEFF}'));
    assert_eq!(column(&games, "session")[0], "'=1+1,\"汉\"\n");
    assert!(column(&games, "score")[0].parse::<i32>().unwrap() < 0);
}

#[test]
fn the_manual_lists_the_columns_as_they_are_declared() {
    let codebook = tables::codebook();
    assert!(
        include_str!("../../../docs/sessions.md").contains(&codebook),
        "docs/sessions.md should have:\n\n{codebook}"
    );
}
