use counteroffer_table::workbook::{is_workbook, sheets};
use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook};

#[test]
fn a_sheet_becomes_text_in_which_each_cell_keeps_its_place() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet();
    let sheet = workbook.add_worksheet().set_name("Data").unwrap();
    sheet.write(1, 1, "two\nlines").unwrap().write(1, 3, "007").unwrap();
    sheet.write(2, 0, 0.1 + 0.2).unwrap().write(2, 1, Formula::new("=2+3").set_result("5")).unwrap();
    let date = ExcelDateTime::from_ymd(1900, 1, 5).unwrap();
    sheet.write_with_format(2, 2, &date, &Format::new().set_num_format("yyyy-mm-dd")).unwrap();
    workbook.add_worksheet().set_hidden(true).write(0, 0, 1).unwrap();

    let bytes = workbook.save_to_buffer().unwrap();
    assert!(is_workbook(&bytes) && !is_workbook(b"PK,units"));
    let read = sheets(&bytes).unwrap();
    assert_eq!(
        Vec::from_iter(read.iter().map(|sheet| (&*sheet.name, sheet.is_hidden))),
        [("Data", false), ("Sheet3", true)]
    );
    assert_eq!(read[0].text, "\t\n\t\"two\nlines\"\t\t007\n0.3\t5\t1900-01-05 00:00:00\n");
}

#[test]
fn a_stray_cell_in_the_far_corner_costs_little() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "a").unwrap().write(99_999, 16_383, "z").unwrap();
    let text = sheets(&workbook.save_to_buffer().unwrap()).unwrap().remove(0).text;
    assert!(text.lines().count() == 100_000 && text.len() < 300_000);
}

#[test]
fn a_damaged_workbook_is_refused_or_read_whole() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write_row(0, 0, [1, 2, 3]).unwrap();
    let bytes = workbook.save_to_buffer().unwrap();
    for place in (0..bytes.len()).step_by(11) {
        let mut damaged = bytes.clone();
        damaged[place] ^= 0x55;
        if let Ok(read) = sheets(&damaged) {
            assert_eq!(Vec::from_iter(read.into_iter().map(|sheet| sheet.text)), ["1\t2\t3\n"], "{place}");
        }
    }
    assert!(sheets(b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1 and no more").unwrap_err().to_string().contains("password"));
}
