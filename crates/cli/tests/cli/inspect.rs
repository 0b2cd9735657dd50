use rust_xlsxwriter::Workbook;
use serde_json::{Value, json};

use crate::test_folder::TestFolder;

const TABLE: &str = "issue,units,your value,their value\nDesks,4,5,2\nLaptops,3,4,6\nGrand Total,7,9,8\n";

/// Each sheet is given by its name and its rows, with commas between the cells.
pub fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for (name, text) in sheets {
        let rows = text.lines().map(|line| line.split(','));
        workbook.add_worksheet().set_name(*name).unwrap().write_row_matrix(1, 1, rows).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn inspect_shows_how_a_table_was_read() {
    let folder = TestFolder::new();
    folder.write("t.csv", TABLE);
    folder.expect("inspect multi-issue t.csv", 0, "1 scenario\n  row 4 (\"Grand Total\") is set aside: it is a total");
    let (status, printed) = folder.run("inspect multi-issue t.csv --json");
    let (list, warning) = printed.split_once('\n').unwrap();
    let issues =
        json!([{ "name": "Desks", "units": 4, "values": [5, 2] }, { "name": "Laptops", "units": 3, "values": [4, 6] }]);
    let scenario = json!({ "issues": issues, "batnas": [0, 0], "seconds": 420 });
    let expected = json!([{ "scenario": scenario, "outcomes": 20, "frontier": 8, "nash": [20, 18] }]);
    assert_eq!((status, serde_json::from_str::<Value>(list).unwrap()), (0, expected));
    assert!(warning.starts_with("warning: t.csv: row 4"), "{warning}");
}

#[test]
fn the_one_sheet_with_a_payoff_table_is_read() {
    let folder = TestFolder::new();
    folder.write("one.xlsx", workbook(&[("About", "Week 3"), ("Payoffs", TABLE)]));
    folder.expect("inspect multi-issue one.xlsx", 0, "sheet \"About\" is set aside: it has no payoff table\n  row 5");
    folder.expect("inspect promises one.xlsx", 1, "one.xlsx: is a workbook, and the scenarios of promises are");
    folder.write("two.xlsx", workbook(&[("A", TABLE), ("B", TABLE)]));
    folder.expect("inspect multi-issue two.xlsx", 1, "has a payoff table in each of the sheets \"A\" and \"B\"");
    folder.write("none.xlsx", workbook(&[("About", "Week 3"), ("Payoffs", "issue,units,you")]));
    folder.expect("inspect multi-issue none.xlsx", 1, "row 2 lacks \"their value\"");
}

#[test]
fn text_that_is_not_unicode_is_refused_with_the_ways_out() {
    let folder = TestFolder::new();
    folder.write("t.csv", b"issue,units,you,them\nCaf\xE9,1,2,3");
    folder.expect("inspect multi-issue t.csv", 1, "choose \"CSV UTF-8\", or use the workbook");
}

#[test]
fn inspect_gives_the_scenarios_of_every_game_as_a_session_has_them() {
    let folder = TestFolder::new();
    for game in ["hidden-goals", "one-shot", "promises", "multi-issue", "contract"] {
        folder.expect(&format!("match {game} --agents random,random --games 2 --out {game}.json"), 0, "2 games");
        let session: Value = serde_json::from_str(&folder.read(&format!("{game}.json"))).unwrap();
        let list: Value = serde_json::from_str(&folder.run(&format!("inspect {game} {game}.json --json")).1).unwrap();
        assert_eq!(list[1]["scenario"], session["games"][1]["scenario"]);
        folder.expect(&format!("inspect {game} {game}.json"), 0, "2 scenarios");
    }
}

#[test]
fn json_with_something_before_it_is_not_taken_for_a_table() {
    let folder = TestFolder::new();
    folder.write("s.json", "```json\n{ \"issues\": [] }\n```");
    folder.expect("inspect multi-issue s.json", 1, "remove what stands before its first {");
}
