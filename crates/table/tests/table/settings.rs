use counteroffer_table::payoffs::{read_setting, write};

use crate::{LIMITS, brief};

/// Each of these is what the first release dealt, rightly or not.
#[test]
fn a_link_or_a_study_deals_what_it_always_has() {
    for (text, dealt) in [
        ("issue,units,you,them\nA,4,5,2\nB,3,4,6\nGrand Total,7,9,8", "A 4 5 2, B 3 4 6, Grand Total 7 9 8, 0 0"),
        ("issue,units,you,them\nA,4,5,2\nBATNA (no deal),1,10,10", "A 4 5 2, BATNA (no deal) 1 10 10, 0 0"),
        ("Rounds,issue,units,you,them\n1,A,4,5,2\n2,B,4,5,2", "A 4 5 2, B 4 5 2, 0 0"),
        ("issue,units,you,them\nSum,10,5,5\nA,2,40,60", "A 2 40 60, 0 0"),
        ("issue,units,you,them,notes\nA,4,1,000,2", "A 4 1 0, 0 0"),
        ("Title\r\nItem;Qty;You;Them\r\nA;+4;5,00;2.\r\nItem;Qty;You;Them\r\nNo-deal;;1;2", "A 4 5 2, 1 2"),
        ("1,2 8,1 4,0\n\n2,2 1,1 0,3", "Item 1 1 8 4, Item 2 2 1 0, 0 0 | Item 1 2 1 0, Item 2 2 1 3, 0 0"),
    ] {
        let rounds = read_setting(text, &LIMITS).unwrap();
        assert_eq!(brief(&rounds), dealt);
        assert_eq!(read_setting(&write(&rounds, &LIMITS), &LIMITS), Ok(rounds));
    }
}
