use counteroffer_engine::multi_issue::payoff_table::{doubt_about_setting, read, write};
use counteroffer_engine::multi_issue::{MultiIssue, Settings};
use counteroffer_engine::{Game, Seed, Stream};
use proptest::prelude::*;

const CLEAN: &str = "issue,units,your value,their value\nTea,4,3,1\nRice,2,1,5\nBATNA,,6,7\n";

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let clean = read(CLEAN).unwrap();
    assert_eq!((clean[0].issues[1].units, clean[0].issues[1].values, clean[0].batnas), (2, [1, 5], [6, 7]));
    for variant in [
        format!("\u{FEFF}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace(',', "\t"),
        format!("sep=;\n{}", CLEAN.replace(',', ";").replace("4;", "4,0;")),
        format!("Week 3, \"group\" B\n\n,,,\n{}", CLEAN.replace("\nRice", "\n,,,\n\nRice")),
        "Notes, Their_Value ,YOU,Item,Qty\nhot,1,3.00, Tea ,4\n,5,1,\"Rice\",2\n,7,6,No deal,\n".into(),
        format!("{CLEAN}Total,6,10,13\n"),
        write(&clean),
    ] {
        assert_eq!(read(&variant).as_ref(), Ok(&clean), "{variant:?}");
    }
}

#[test]
fn rounds_make_a_series_and_names_survive_writing() {
    let tables = read("round,issue,units,you,them\n1,\"Tea, \"\"green\"\"\",4,3,1\n,Rice,2,1,5\n2,汉,1,1,1\n").unwrap();
    assert_eq!(tables.iter().map(|table| table.issues.len()).collect::<Vec<_>>(), [2, 1]);
    assert_eq!(
        write(&tables),
        "round,issue,icon,units,you,them\n1,\"Tea, \"\"green\"\"\",,4,3,1\n1,Rice,,2,1,5\n1,BATNA,,,0,0\n\
         2,汉,,1,1,1\n2,BATNA,,,0,0"
    );
    assert_eq!(read(&write(&tables)), Ok(tables));
}

#[test]
fn a_wrong_table_is_refused_with_its_row_column_and_cause() {
    let nine: String = (0..9).map(|issue| format!("i{issue},1,1,1\n")).collect();
    for (rows, fault) in [
        ("\n\nTea,21,3,1", "row 4, column 2 (units): it must be a whole number from 1 to 20, not \"21\""),
        ("Tea,4,-3,1", "row 2, column 3 (you): it must be a whole number from 0 to 1000, not \"-3\""),
        ("Tea,4,3", "row 2, column 4 (them): it must be a whole number from 0 to 1000, not empty"),
        ("Tea,4,2.5,1", "row 2, column 3 (you): it must be a whole number"),
        ("Tea,4,1.000,1", "row 2, column 3 (you): \"1.000\" could be a whole number or a fraction"),
        ("Tea,4,2,5,1", "row 2, column 1 (issue): the row has more cells than there are headings"),
        ("Tea,4,3,1\ntea,1,1,1", "row 3, column 1 (issue): \"tea\" is in this round already"),
        (",4,3,1", "row 2, column 1 (issue): an issue needs a name"),
        ("BATNA,,3,1", "row 2, column 1 (issue): this round has a BATNA but no issue"),
        (&nine, "row 10, column 1 (issue): a round may have 8 issues"),
        ("", "there are no issues under the headings"),
    ] {
        let found = read(&format!("issue,units,you,them\n{rows}")).unwrap_err().to_string();
        assert!(found.starts_with(fault), "{found}");
    }
    assert!(read("issue,units,you\nTea,1,1").unwrap_err().to_string().ends_with("row 1 lacks \"their value\""));
    assert!(read("1,2,3 8,1,0 4,0,2\n1,2 8,1,0 4,0,2").unwrap_err().to_string().starts_with("row 2, column 2"));
}

proptest! {
    #![proptest_config(crate::seeded(2_000))]

    #[test]
    fn whatever_is_read_can_be_written_and_read_again(rows in "([0-2]?,[a\"é ]{0,3},[0-3]?,[0-3.]{1,2},[0-3]\n){0,4}") {
        if let Ok(tables) = read(&format!("round,issue,units,you,them\n{rows}")) {
            prop_assert_eq!(read(&write(&tables)), Ok(tables));
        }
    }
}

#[test]
fn the_setting_deals_as_released_and_a_misread_in_it_can_be_found() {
    let text = format!("{CLEAN}Grand total,6,4,6");
    let mut settings = Settings::default();
    MultiIssue::set(&mut settings, "table", &text).unwrap();
    let dealt = MultiIssue::deal(&settings, 0, &mut Seed(0).rng(Stream::Deal { game: 0 })).unwrap();
    assert_eq!((dealt.issues.len(), read(&text).unwrap()[0].issues.len()), (3, 2));
    assert!(doubt_about_setting(&text).is_some() && doubt_about_setting(CLEAN).is_none());
    assert_eq!(doubt_about_setting(&write(&[dealt])), None);
}
