//! The table of a study's messages, on its way to a translator and back.

use counteroffer_fieldwork::{LoadedMessages, MessageTable};
use counteroffer_study::design::Study;
use counteroffer_wording::LANGUAGES;
use serde_json::json;

use crate::run::study;

fn with_table<T>(study: &Study, work: impl FnOnce(MessageTable) -> T) -> T {
    let catalogue = MessageTable::starts_from(&study.design).map(|language| language.source()).unwrap_or_default();
    work(MessageTable::new(&study.design, &catalogue))
}

fn csv(study: &Study) -> String {
    with_table(study, |table| table.to_csv())
}

fn load(study: &Study, text: &str) -> Result<LoadedMessages, String> {
    with_table(study, |table| table.load(text.as_bytes(), study.source.clone()))
}

#[test]
fn a_table_that_comes_back_unchanged_changes_no_word() {
    let own = json!({ "headline": "=1+1", "agree": "a, \"b\"\nc" });
    for language in LANGUAGES.iter().map(|language| language.tag).chain(["fr"]) {
        for wording in [json!({}), own.clone()] {
            let study = study(json!({ "language": language, "wording": wording }));
            let table = csv(&study);
            assert!(!table.contains(",=1+1"));
            assert_eq!(load(&study, &table).unwrap().source, study.source, "{language}");
        }
    }
}

#[test]
fn a_correction_keeps_the_rest_of_our_translation() {
    let german = study(json!({ "language": "de" }));
    let table = csv(&german);
    let row = table.lines().find(|row| row.starts_with("walk-confirm,End with no deal,")).unwrap();
    let loaded = load(&german, &table.replace(row, "walk-confirm,End with no deal,Schluss")).unwrap();
    assert_eq!((loaded.count, &loaded.source["wording"]), (1, &json!({ "walk-confirm": "Schluss" })));
    assert!(study(loaded.source).design.uses_translation());
}

#[test]
fn a_table_is_read_as_spreadsheets_save_it_and_a_missing_row_keeps_its_words() {
    let french = study(json!({ "language": "fr", "wording": { "decline": "Non", "stay": "Rester" } }));
    let saved = "\u{feff}Ma table;;\r\n\r\nTranslation;ID;Notes\r\n\"Oui; bien\";AGREE ;x\r\n;;\r\n;stay;\r\n";
    let loaded = load(&french, saved).unwrap();
    assert_eq!(loaded.source["wording"], json!({ "agree": "Oui; bien", "decline": "Non" }));
    assert_eq!(loaded.notes, ["row 1 is set aside"]);
}

#[test]
fn every_wrong_row_is_named_and_nothing_is_loaded() {
    let fault = |text: &str| load(&study(json!({ "language": "fr" })), text).unwrap_err();
    let rows = "id,translation\nagree,Oui\nagre,Oui\nstep-of,{ $nombre }\nstay,{ a\nagree,Si\ndecline,Non, merci\n";
    assert_eq!(
        Vec::from_iter(fault(rows).lines()),
        [
            "row 3: \"agre\": there is no message with this id",
            "row 4: \"step-of\": has no $nombre to show; the original is: Step { $number } of { $count }",
            "row 5: \"stay\": is empty, or not valid Fluent; check its braces",
            "row 6: row 2 has other words for \"agree\"",
            "row 7: it has more cells than there are headings; put quotes around a text with a comma",
        ]
    );
    assert_eq!(fault("id,English\nagree,I agree"), "no row has the headings \"id\" and \"translation\"");
    assert_eq!(fault(&"a".repeat(5 << 20)), "it is larger than the limit of 4 MiB");
}

#[test]
fn english_that_replaces_our_translation_is_counted() {
    let loaded =
        load(&study(json!({ "language": "de" })), "id,translation\nwalk-confirm,End with no deal\nagree,Ja gern\n")
            .unwrap();
    assert_eq!(loaded.source["wording"], json!({ "agree": "Ja gern", "walk-confirm": "End with no deal" }));
    assert_eq!(loaded.notes, ["English takes the place of our translation in 1 of the rows"]);
}
