use counteroffer_study::typed_number::{both_readings, text, value};
use serde_json::json;

#[test]
fn a_typed_number_is_read_by_the_language_or_stays_text() {
    let typed = ["２５", "10,000", "1 000", ".001", "50.000", " ", "many"].map(|typed| value(typed, "en"));
    assert_eq!(json!(typed), json!([25, 10_000, 1_000, 0.001, "50.000", null, "many"]));
    assert_eq!(value("50.000", "de"), json!(50_000));
}

#[test]
fn both_ways_out_of_an_ambiguous_number_are_read() {
    for (typed, language, ways) in
        [("50.000", "en", ["50000", "50"]), ("1,250", "de", ["1250", "1,25"]), ("1,234", "xx", ["1234", "1.2340"])]
    {
        assert_eq!(both_readings(&value(typed, language), language).unwrap(), ways);
        for way in ways {
            assert_eq!(text(&value(way, language), language), way);
        }
    }
    assert_eq!(both_readings(&json!("many"), "en"), None);
}
