//! A researcher's table of messages.

use counteroffer_engine::Rng;
use counteroffer_fieldwork::{MessageTable, TEMPLATES};
use rand::RngExt;
use serde_json::Value;

use crate::mutator::{self, pick, refused, run};

const ROWS_OF_A_SAMPLE: usize = 12;

#[test]
fn message_tables() {
    let mut source: Value = TEMPLATES[0].1.parse().unwrap();
    source["language"] = "de".into();
    let study = counteroffer_fieldwork::from_source(source).unwrap();
    let german = MessageTable::starts_from(&study.design).unwrap().source();
    let filled = MessageTable::new(&study.design, &german).to_csv();
    let rows = Vec::from_iter(csv::Reader::from_reader(filled.as_bytes()).into_records().map(Result::unwrap));
    // Without a catalogue, every filled row counts as the researcher's own.
    let table = MessageTable::new(&study.design, "");

    let make = |rng: &mut Rng| {
        let mut writer = csv::WriterBuilder::new().delimiter(*pick(b",,;\t", rng)).from_writer(Vec::new());
        writer.write_record(["id", "English", "translation"]).unwrap();
        let sample = rows[rng.random_range(0..rows.len())..].iter().take(ROWS_OF_A_SAMPLE);
        sample.for_each(|row| writer.write_record(row).unwrap());
        mutator::text(&String::from_utf8(writer.into_inner().unwrap()).unwrap(), rng)
    };
    let check = |text: &str, _: &mut Rng| {
        table.load(text.as_bytes(), study.source.clone()).map_or_else(refused, |loaded| {
            let translated = counteroffer_fieldwork::from_source(loaded.source).unwrap();
            assert_eq!(translated.design.wording.len(), loaded.count);
            true
        })
    };
    run(1, make, check);
}
