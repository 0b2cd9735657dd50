use counteroffer_table::payoffs::cases::{Case, read, read_setting};

#[test]
fn a_name_in_two_unicode_forms_is_one_issue_except_in_a_setting() {
    let text = "issue,option,Buyer,Seller\nCaf\u{e9},small,1,2\nCafe\u{301},large,2,1\n";
    let names = |case: Case| Vec::from_iter(case.issues.into_iter().map(|issue| issue.name));
    assert_eq!(names(read(text, 8).unwrap().0), ["Caf\u{e9}"]);
    assert_eq!(names(read_setting(text, 8).unwrap()), ["Caf\u{e9}", "Cafe\u{301}"]);
}
