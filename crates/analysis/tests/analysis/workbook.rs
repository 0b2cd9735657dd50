use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use counteroffer_analysis::export::Form;
use counteroffer_analysis::{Options, workbook};
use serde_json::json;

use crate::common::{dataset, exported, people};

#[test]
fn text_stays_text_and_every_sheet_is_its_table() {
    let mut files = people(4, &["a"], false);
    let texts = ["00123", "=1+1", "1e5", "3-4 ä 🙂\n<b>"];
    for (file, text) in files.iter_mut().zip(texts) {
        file["study"]["answers"][1]["value"] = json!(text);
    }
    files[0]["study"]["participant"] = json!("00123");
    files[0]["study"]["answers"][0]["value"] = json!(25);
    let set = dataset(&files, Options::default());
    let mut book = Xlsx::new(Cursor::new(workbook::of(&set).unwrap())).unwrap();
    assert_eq!(book.sheet_names(), ["sessions", "games", "actions", "answers", "participants", "codebook"]);

    let participants = book.worksheet_range("participants").unwrap();
    let column = |name: &str| {
        let place = participants.headers().unwrap().iter().position(|heading| heading == name).unwrap();
        Vec::from_iter(participants.rows().skip(1).map(|row| row[place].clone()))
    };
    assert_eq!(column("participant")[0], Data::String("00123".into()));
    assert_eq!(column("answer.play.words.1"), texts.map(|text| Data::String(text.into())));
    assert_eq!([&column("answer.play.fair.1")[0], &column("excluded")[0]], [&Data::Float(25.0), &Data::Bool(false)]);

    let tables = exported(&set, Form::Exact);
    for name in ["sessions", "games", "actions", "answers"] {
        let mut csv = csv::Reader::from_reader(&tables[&format!("{name}.csv")][..]);
        let columns = csv.headers().unwrap().len();
        assert_eq!(book.worksheet_range(name).unwrap().get_size(), (1 + csv.records().count(), columns), "{name}");
    }
}

#[test]
fn text_that_no_cell_can_hold_is_refused_with_its_place() {
    let mut files = people(1, &["a"], false);
    files[0]["study"]["answers"][1]["value"] = json!("a".repeat(40_000));
    let fault = workbook::of(&dataset(&files, Options::default())).unwrap_err().to_string();
    assert!(fault.starts_with("a workbook cannot hold row 3 of answers"), "{fault}");
}
