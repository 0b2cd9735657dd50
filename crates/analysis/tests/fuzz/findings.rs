//! Inputs that were once misread, or cost far more time or memory than their refusal needs.

use std::path::Path;

use counteroffer_classroom::ClassLink;
use counteroffer_study::{code, packed, text};

#[test]
fn a_deep_indent_is_passed_once_for_all_the_damaged_codes_on_its_line() {
    let line = "CO1-AAAAA-AAAAA-A ".repeat(2_000);
    assert_eq!(code::find(&(" ".repeat(500_000) + &line)), vec![Err(line[..100].into()); 2_000]);
}

#[test]
fn a_file_is_read_as_utf8_or_as_its_byte_order_mark_says() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("encodings.txt");
    for (bytes, expected) in [
        (&b"\xC3\xA9"[..], Some("é")),
        (b"\xEF\xBB\xBF\xC3\xA9", Some("é")),
        (b"\xFF\xFE\xE9\0", Some("é")),
        (b"\xFE\xFF\0\xE9", Some("é")),
        (b"\xFF\xFE\xE9", None),
        (b"\xE9", None),
    ] {
        std::fs::write(&path, bytes).unwrap();
        assert_eq!(text::read(&path).ok().as_deref(), expected);
    }
}

#[test]
fn a_class_link_is_tidied_as_a_study_file_is() {
    let changes = r#"{"conditions":{"0":{"changes":{"0":{"setup":{"settings":{"presentation":"task\n\n"}}}}}}}"#;
    let study = |query: &str| ClassLink::parse(query).unwrap().study().unwrap();
    assert_eq!(study(&format!("class=fairness-a&changes={}", packed::pack(changes))), study("class=fairness-a"));
}
