//! Sessions that another tool has read and written again.

use counteroffer_log::Timestamp;
use counteroffer_study::read;
use serde_json::Value;

const STUDY_SESSION: &str = include_str!("../../../../tests/fixtures/study-session-v1.json");

fn instant(text: &str) -> Result<String, String> {
    Timestamp::try_from(text.to_owned()).map(|time| time.to_string())
}

#[test]
fn a_time_with_an_offset_is_the_same_instant() {
    for text in [
        "2026-12-25T17:44:43.757+05:30",
        "2026-12-25T07:14:43.757-05:00",
        "2026-12-26T01:14:43.757000+1300",
        "2026-12-25 13:14:43.757 +01",
        "2026-12-25t12:14:43.757z",
        "2026-12-25T12:14:43.757-00:00",
        "2026-12-25T12:14:43.757",
    ] {
        assert_eq!(instant(text).unwrap(), "2026-12-25T12:14:43.757Z", "{text}");
    }
    assert_eq!(instant("2026-12-25T07:14:43-05:00").unwrap(), "2026-12-25T12:14:43.000Z");
}

#[test]
fn what_is_no_offset_is_refused() {
    for ending in ["+25:00", "+05:60", "+5:30", "Z+05", " EST", ".757+ab:cd", "é", "0530"] {
        assert!(instant(&format!("2026-12-25T12:14:43{ending}")).unwrap_err().contains("is not a time"), "{ending}");
    }
    assert!(instant("1970-01-01T00:00:00+01:00").is_err());
}

#[test]
fn whole_numbers_may_have_a_decimal_point() {
    fn add_decimal_points(value: &mut Value) {
        match value {
            Value::Object(fields) => fields.values_mut().for_each(add_decimal_points),
            Value::Array(items) => items.iter_mut().for_each(add_decimal_points),
            Value::Number(number) => *value = number.as_f64().into(),
            _ => {}
        }
    }
    let mut file: Value = serde_json::from_str(STUDY_SESSION).unwrap();
    let design = file["study"]["design"].take();
    add_decimal_points(&mut file);
    file["study"]["design"] = design;
    assert_eq!(read::sessions(&file.to_string()), read::sessions(STUDY_SESSION));
}

#[test]
fn the_games_may_come_first_and_anything_else_in_a_list_spoils_nothing() {
    let mut file: Value = serde_json::from_str(STUDY_SESSION).unwrap();
    file.sort_all_objects();
    let sessions = read::each_session(&format!(r#"[7, [{file}], {{"games": {{"a": 1}}}}, "b", null, {file}]"#));
    assert_eq!(Vec::from_iter(sessions.iter().map(Result::is_ok)), [false, false, false, false, false, true]);
    assert_eq!(sessions[5], read::each_session(STUDY_SESSION)[0]);
}
