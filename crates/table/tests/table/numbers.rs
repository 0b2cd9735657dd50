use counteroffer_table::number::{BadNumber, DecimalMark, read};

#[test]
fn a_clear_number_is_read_in_any_script_and_any_language() {
    for (text, number) in [
        (" 25\n", 25.0),
        ("２５", 25.0),
        ("٢٥", 25.0),
        ("۲۵", 25.0),
        ("२५", 25.0),
        ("๒๕", 25.0),
        ("－２．５", -2.5),
        ("\u{200E}\u{2212}2,5", -2.5),
        ("١٫٢٥٠", 1.25),
        (".001", 0.001),
        ("0,001", 0.001),
        ("1234.500", 1234.5),
        ("+5.", 5.0),
        ("007", 7.0),
        ("1 000", 1e3),
        ("1\u{202F}000\u{A0}000,5", 1_000_000.5),
        ("1'000", 1e3),
        ("1,000,000", 1e6),
        ("1.000.000", 1e6),
        ("1,00,000", 1e5),
        ("1,234.50", 1234.5),
        ("1.234,50", 1234.5),
        ("$5", 5.0),
        ("-$5", -5.0),
        ("5,00 €", 5.0),
        ("4.000E+02", 400.0),
    ] {
        for mark in [None, Some(DecimalMark::Point), Some(DecimalMark::Comma)] {
            assert_eq!(read(text, mark), Ok(number), "{text}");
        }
    }
}

#[test]
fn anything_else_is_not_a_number() {
    for text in [
        "",
        ".",
        "-",
        "NaN",
        "inf",
        "1e999",
        "e5",
        "5e",
        "1 2",
        "10 00",
        "1,2,3",
        "1.2.3",
        "1,000,5",
        "1 000.000,5",
        "--5",
        "5-",
        "3-4",
        "5%",
        "5k",
        "²",
        "½",
        "0x10",
        "1_000",
        "1\t000",
        "about 5",
    ] {
        assert_eq!(read(text, Some(DecimalMark::Point)), Err(BadNumber::NotANumber), "{text}");
    }
}

#[test]
fn three_digits_after_a_mark_are_settled_by_the_language_or_refused() {
    let read = |text, language| read(text, DecimalMark::of_language(language));
    assert_eq!(read("10,000", "en"), Ok(10_000.0));
    assert_eq!(read("50.000", "de-AT"), Ok(50_000.0));
    assert_eq!(read("1.234", "EN-us"), Ok(1.234));
    assert_eq!(read("1,234", "fr"), Ok(1.234));
    for (text, language) in [("50.000", "en"), ("50,000", "de"), ("50.000", "es-MX"), ("50,000", "xx")] {
        assert_eq!(read(text, language), Err(BadNumber::Ambiguous { whole: 50_000.0, fraction: 50.0 }), "{language}");
    }
}
