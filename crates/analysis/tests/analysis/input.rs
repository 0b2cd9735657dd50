use counteroffer_analysis::input;
use counteroffer_study::{pack, packed};
use serde_json::Value;

const VERSION_1: &str = include_str!("../../../../tests/fixtures/session-v1.json");

fn line(id: &str) -> String {
    let mut session: Value = serde_json::from_str(VERSION_1).unwrap();
    session["id"] = id.into();
    session.to_string()
}

fn found(file: &str, bytes: &[u8]) -> Vec<String> {
    let sessions = input::chunks(file, bytes, true).into_iter().flat_map(|chunk| chunk.sessions());
    sessions
        .map(|read| {
            read.map_or_else(|reject| format!("{}: {}", reject.file, reject.cause), |session| session.header.id)
        })
        .collect()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    pack::archive(files.iter().map(|&(name, bytes)| (name.into(), bytes.into())).collect())
}

#[test]
fn a_cut_line_of_a_jatos_export_spoils_no_other() {
    let export = format!("\u{FEFF}{}\r\n{}\r\n\r\n{}\r\n", line("a"), &line("b")[..99], line("c"));
    let expected = ["a", "results.txt: line 2: is cut short: it ends at line 1, in the middle of a value", "c"];
    assert_eq!(found("results.txt", export.as_bytes()), expected);
}

#[test]
fn nor_does_a_stray_line_a_bad_byte_or_a_cut_session_on_the_same_line() {
    let export =
        [b"Results\n", line("a").as_bytes(), b"\n{\"id\":\"\xe4\"}\n", line("b").as_bytes(), b"{\"for"].concat();
    let found = found("all.zip", &zip(&[("data.txt", &export)]));
    assert_eq!((&*found[1], &*found[3], found.len()), ("a", "b", 5));
    assert!(found[2].starts_with("all.zip/data.txt: line 3: is not UTF-8"));
}

#[test]
fn logs_are_found_in_a_qualtrics_table() {
    let [whole, cut] = ["a", "b"].map(|id| packed::pack(&line(id)));
    let table = format!("id;log\nR_1;\"counteroffer-log:{whole}\";x\nR_2;counteroffer-log:{}\n", &cut[..200]);
    let expected = ["a", "survey.csv: line 3: is a packed log that is cut short or changed; copy all of it again"];
    assert_eq!(found("survey.csv", table.as_bytes()), expected);
}

#[test]
fn archives_are_searched_to_a_limit_and_their_companions_passed_over() {
    let inner = zip(&[("a.JSON", line("a").as_bytes()), ("__MACOSX/._a.json", b"\0"), ("bad.json", b"7")]);
    let outer = zip(&[
        ("batch.zip", &inner),
        ("study_result_1/comp-result_1/data.txt", line("b").as_bytes()),
        ("metadata.json", b"{}"),
        ("README.txt", b"Hello"),
    ]);
    let bad =
        "all.zip/batch.zip/bad.json: is not a Counteroffer session: its \"format\" must be \"counteroffer-session\"";
    assert_eq!(found("all.zip", &outer), ["a", bad, "b"]);
    assert!(found("all.zip", &outer[..outer.len() / 2])[0].starts_with("all.zip: is a ZIP that is cut short"));
    assert_eq!(found("none.zip", &zip(&[("a.png", b"")])), ["none.zip: has no session file in it"]);
    let deep = (0..3).fold(inner, |inner, _| zip(&[("z.zip", &inner)]));
    assert!(found("deep.zip", &deep)[0].contains("is an archive within 3 others"));
}
