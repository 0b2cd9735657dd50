//! The tables that Qualtrics exports, in each of its forms.

use counteroffer_analysis::input;
use counteroffer_study::{pack, packed};
use serde_json::{Value, json};

const VERSION_1: &str = include_str!("../../../../tests/fixtures/session-v1.json");

fn summary(id: &str) -> Value {
    json!({ "session": id, "participant": "p", "bonus": "1.20" })
}

fn rows() -> Vec<[String; 4]> {
    let log = |id: &str| {
        let mut session: Value = serde_json::from_str(VERSION_1).unwrap();
        session["id"] = id.into();
        format!("counteroffer-log:{}", packed::pack(&session.to_string()))
    };
    let import = r#"{"ImportId":"x"}"#;
    let rows = [
        ["ResponseId", "Q1", "counteroffer_summary", "counteroffer_log"],
        ["Response ID", "Any \"comments\"?\nSay so", "Counteroffer summary", "COUNTEROFFER_LOG"],
        [import; 4],
        ["R_a", "très\nbien", &summary("a").to_string(), &log("a")],
        ["R_b", "", &summary("b").to_string(), ""],
        ["R_c", "", &summary("c").to_string(), &log("c")[..200]],
        ["R_d", "", r#"{"ending":"no-consent"}"#, ""],
        ["R_e", "left", "", ""],
    ];
    rows.map(|row| row.map(String::from)).into()
}

fn delimited(delimiter: u8) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
    rows().iter().for_each(|row| writer.write_record(row).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

fn workbook() -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write_row_matrix(0, 0, rows()).unwrap();
    workbook.save_to_buffer().unwrap()
}

#[test]
fn every_response_is_read_named_or_counted_in_every_form() {
    let utf_16 = Vec::from_iter(format!("\u{FEFF}{}", delimited(b'\t')).encode_utf16().flat_map(u16::to_le_bytes));
    for (name, bytes) in [("a.csv", delimited(b',').into_bytes()), ("a.TSV", utf_16), ("a.xlsx", workbook())] {
        assert!(input::is_candidate(name) && input::ENDINGS.contains(&name[1..].to_lowercase()));
        let zipped = pack::archive(vec![(name.into(), bytes.clone())]);
        for chunks in [input::chunks(name, &bytes, false), input::chunks("a.zip", &zipped, true)] {
            let found = Vec::from_iter(chunks.iter().flat_map(|chunk| chunk.sessions()));
            let [Ok(session), Err(empty), Err(cut)] = &found[..] else { panic!("{name}: {} found", found.len()) };
            assert_eq!(session.header.id, "a");
            assert!(empty.cause.starts_with("row 5 (R_b): has no log"), "{}", empty.cause);
            assert!(cut.cause.starts_with("row 6 (R_c): is a packed log that is cut short"), "{}", cut.cause);
            assert_eq!([empty.summary(), cut.summary()], [Some(summary("b")), Some(summary("c"))]);
            let set_aside = String::from_iter(chunks.iter().filter_map(|chunk| chunk.set_aside()));
            assert!(set_aside.starts_with("2 rows set aside") && set_aside.ends_with("rows 7, 8"), "{set_aside}");
        }
    }
}

#[test]
fn a_survey_that_kept_only_summaries_is_not_passed_over() {
    let text = "ResponseId,__js_counteroffer_summary\nR_a,\"{\"\"session\"\":\"\"a\"\"}\"\n";
    let fault = input::chunks("a.csv", text.as_bytes(), false)[0].sessions().remove(0).unwrap_err();
    assert_eq!(fault.summary(), Some(json!({ "session": "a" })));
}

#[test]
fn a_file_that_may_hold_data_but_cannot_be_read_is_named() {
    for (name, bytes) in [("a.sav", &b"$FL2"[..]), ("a.tar.gz", b"\x1F\x8B"), ("a.tsv", b"i\0d\0")] {
        assert!(input::is_candidate(name));
        assert!(input::chunks(name, bytes, false)[0].sessions()[0].is_err(), "{name}");
    }
    assert!(!input::is_candidate("~$a.xlsx"));
}
