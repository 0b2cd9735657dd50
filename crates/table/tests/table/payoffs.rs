use counteroffer_table::payoffs::{read, read_setting, write};

use crate::{LIMITS, brief};

const HEADINGS: &str = "issue,units,your value,their value\n";
const GOODS: &str = "Desks,4,5,2\nLaptops,3,4,6\n";
const READ_GOODS: &str = "Desks 4 5 2, Laptops 3 4 6";

/// Returns the rounds in brief, and the notes. What is read must also survive being written for a link.
#[track_caller]
fn reading(text: &str) -> (String, Vec<String>) {
    let (rounds, notes) = read(text, &LIMITS).unwrap_or_else(|fault| panic!("{text}: {fault}"));
    let written = write(&rounds, &LIMITS);
    assert_eq!(read_setting(&written, &LIMITS).as_ref(), Ok(&rounds));
    assert_eq!(read(&written, &LIMITS), Ok((rounds.clone(), Vec::new())));
    (brief(&rounds), notes.iter().map(ToString::to_string).collect())
}

#[track_caller]
fn assert_refused(text: &str, start: &str, cause: &str) {
    let fault = read(text, &LIMITS).map(|(rounds, _)| brief(&rounds)).expect_err(text).to_string();
    assert!(fault.starts_with(start) && fault.contains(cause), "{text}: {fault}");
}

#[test]
fn a_total_is_set_aside_and_named() {
    for total in [
        "Grand Total,7,9,8",
        "TOTAL:,7,32,26",
        "Total points,,99,99",
        "Sum,7,9,8",
        "Sum of all,,32,26",
        "Office total,7,9,8",
        "合計,7,9,8",
        "Average,3.5,4.5,4",
        ",7,9,8",
    ] {
        let (rounds, notes) = reading(&format!("{HEADINGS}{GOODS}{total}"));
        assert_eq!((rounds, notes.len()), (format!("{READ_GOODS}, 0 0"), 1), "{total}");
        assert!(notes[0].starts_with("row 4 (") && notes[0].ends_with("it is a total"), "{total}");
        assert_eq!(reading(&format!("{HEADINGS}{total}\n{GOODS}")).0, format!("{READ_GOODS}, 0 0"), "{total}");
    }
}

#[test]
fn subtotals_and_a_total_of_all_rounds_are_set_aside() {
    let text = format!("{HEADINGS}{GOODS}Office sum,7,9,8\nTea,1,1,1\nRice,2,2,2\nFood total,3,3,3\nTotal,10,12,11");
    assert_eq!(reading(&text).0, format!("{READ_GOODS}, Tea 1 1 1, Rice 2 2 2, 0 0"));
    for total in ["Total,,3,5,7", ",Sum,3,5,7"] {
        let text = format!("round,{HEADINGS}1,Tea,1,2,3\n2,Rice,2,3,4\n{total}");
        assert_eq!(reading(&text).0, "Tea 1 2 3, 0 0 | Rice 2 3 4, 0 0");
    }
}

#[test]
fn a_good_that_is_no_sum_of_the_others_is_kept() {
    assert_eq!(reading(&format!("{HEADINGS}Sum,10,5,5\nCar,2,40,60")), ("Sum 10 5 5, Car 2 40 60, 0 0".into(), vec![]));
    for name in ["Lump sum", "Total compensation", "Hotel reservation", "Casino deal", "Note paper"] {
        assert_eq!(reading(&format!("{HEADINGS}{GOODS}{name},2,1,1")).0, format!("{READ_GOODS}, {name} 2 1 1, 0 0"));
    }
}

#[test]
fn the_points_for_no_deal_go_by_many_names() {
    for name in ["BATNA (no deal),1", "If no agreement,", "Outside option,-", "Reservation value,", "ＢＡＴＮＡ,0"]
    {
        assert_eq!(reading(&format!("{HEADINGS}{GOODS}{name},10,12")).0, format!("{READ_GOODS}, 10 12"), "{name}");
    }
    let (_, notes) = reading(&format!("{HEADINGS}{GOODS}BATNA (no deal),1,10,10"));
    assert_eq!(notes, ["row 4 (\"BATNA (no deal)\") is read as the points for no deal"]);
}

#[test]
fn a_row_that_may_be_either_is_refused_until_the_names_are_said_to_be_exact() {
    for row in [
        "Total,7,9,9",
        "Sum,7,9,1",
        "Celkem,7,9,8",
        "Best case,1,32,26",
        "Total available,7,0,0",
        "Average,3,4,4",
        "If you walk away,1,10,10",
        "If talks fail,1,10,10",
        "Outside offer,1,10,10",
        "Backup option,1,10,10",
        "No deal fee,3,1,1",
    ] {
        let text = format!("{HEADINGS}{GOODS}{row}");
        assert_refused(&text, "row 4, column 1 (issue)", "or a good");
        let kept = format!("{READ_GOODS}, {}, 0 0", row.replace(',', " "));
        assert_eq!(reading(&text.replace("issue", "Exact name")).0, kept);
    }
}

#[test]
fn points_for_no_deal_outside_the_rows_are_not_lost() {
    assert_refused(&format!("BATNA,10,10\n{HEADINGS}{GOODS}"), "row 1", "the points for no deal");
    assert_refused(&format!("{HEADINGS}{GOODS}\nNote: no deal gives 10 each"), "row 5", "the points for no deal");
    assert_refused("issue,units,you,them,My BATNA\nDesks,4,5,2,10", "row 1, column 5 (My BATNA)", "not in a column");
}

#[test]
fn headings_and_numbers_are_read_as_people_write_them() {
    for text in [
        "Issue,Units,My value,Their value\nDesks,4,5,2",
        "Item name;Number of units;Your points (per unit);Partner's points\nDesks;4;5;2",
        "issue,units,your value,their value\nDesks,４,$5,$2.00",
        "```\n| Item | Qty | Me | Them |\n|---|--:|---|---|\n| Desks | 4 | 5 | 2 |\n```",
    ] {
        assert_eq!(reading(text).0, "Desks 4 5 2, 0 0");
    }
    assert_eq!(
        reading(&format!("Rounds,{HEADINGS}1,Desks,4,5,2\n2,Chairs,4,5,2")).0,
        "Desks 4 5 2, 0 0 | Chairs 4 5 2, 0 0"
    );
    assert_refused("Issue,Units,My value,Your value\nDesks,4,5,2", "no row has", "lacks \"their value\"");
    assert_refused("Issue,Units,You (total),Them\nDesks,4,20,2", "no row has", "lacks \"your value\"");
}

#[test]
fn a_blank_round_is_that_of_the_row_above() {
    let text = format!("round,{HEADINGS}1,Tea,1,2,3\n2,Rice,2,3,4\n1,Salt,1,1,1\n,BATNA,,5,6");
    assert_eq!(reading(&text).0, "Tea 1 2 3, Salt 1 1 1, 5 6 | Rice 2 3 4, 0 0");
}

#[test]
fn titles_notes_and_other_columns_are_set_aside_and_named() {
    let text = "\"Week\n3\"\n\nissue,units,you,them,Room\nDesks,4,5,2,A\n\nSource: my course, 2024\n";
    let notes = [
        "row 1 (\"Week 3\") is set aside: it is above the headings",
        "column 5 (\"Room\") is set aside: it is not one that is read",
        "row 6 (\"Source: my course\") is set aside: it is a note",
    ];
    assert_eq!(reading(text), ("Desks 4 5 2, 0 0".into(), notes.map(String::from).into()));
}

#[test]
fn a_good_without_numbers_and_a_second_table_are_not_taken_for_notes() {
    assert_refused(&format!("{HEADINGS}{GOODS}\nBATNA,,,"), "row 5, column 3", "not empty");
    assert_refused(&format!("{HEADINGS}{GOODS}\nChairs,two,one,one"), "row 5, column 2", "not \"two\"");
    assert_refused(&format!("{HEADINGS}{GOODS}Chairs,,,"), "row 4, column 2", "not empty");
    assert_refused(&format!("{HEADINGS}{GOODS}\nRound 2: the sequel\nChairs,1,2,3"), "row 5, column 2", "not empty");
    assert_refused(&format!("{HEADINGS}{GOODS}\n{HEADINGS}Chairs,1,2,3"), "row 5", "another game");
}

#[test]
fn a_number_that_a_comma_has_cut_in_two_is_refused() {
    for (other, rows, start) in [
        ("notes", "Desks,4,1,000,2", "row 2, column 3"),
        ("rank", "Desks,4,2,1,000", "row 2, column 4"),
        ("notes", "Desks,4,5,2,\nBATNA,,1,200,900", "row 3, column 3"),
        ("rank", "Desks,4,5,2,1\nBATNA,,1,200,900,", "row 3, column 3"),
        ("rank", "Desks,4,5,2,\nChairs,4,1,500,2", "row 3, column 3"),
        ("icon", "Desks,4,2,5,1", "row 2"),
    ] {
        assert_refused(&format!("issue,units,you,them,{other}\n{rows}"), start, "cut a number in two");
    }
    assert_eq!(
        reading("issue,units,you,them,joint\nDesks,4,100,200,300\nBATNA,,500,600,").0,
        "Desks 4 100 200, 500 600"
    );
    assert_eq!(reading("issue,units,you,them,notes\nDesks,4,100,200,oak").0, "Desks 4 100 200, 0 0");
}

#[test]
fn a_quotation_mark_that_takes_in_later_rows_is_refused() {
    assert_refused(
        "issue,units,you,them,notes\nDesks,4,5,2,\"oak\nChairs,1,2,3,\n",
        "row 2, column 5",
        "quotation mark",
    );
}
