//! Reading a questionnaire's items from a table.

use counteroffer_study::questionnaire::read;
use serde_json::json;

#[test]
fn a_table_is_read_alike_however_it_was_saved() {
    let items = json!([
        { "id": "q-1", "text": "Yes, I trust it." },
        { "id": "q-2", "text": "It lies.", "reverse": true },
    ]);
    for text in [
        "text\treverse\nYes, I trust it.\t\nIt lies.\tyes",
        "\u{FEFF}Week 3\r\n\r\nStatement;Reverse keyed\r\nYes, I trust it.;0\r\n\r\nIt lies.;1\r\n",
        "Item,Key\n\"Yes, I trust it.\",1\nIt lies.,-1",
        "Items\nYes, I trust it.\nIt lies. (R)",
        "ID,Item,Source\nQ_1,\"Yes, I trust it.\",ours\nQ 2,It lies. (r),ours",
    ] {
        assert_eq!(json!(read(text, "q").unwrap().items), items, "{text}");
    }
    let notes = read("Title\ntext,source\nFine.,ours", "q").unwrap().notes;
    assert_eq!(notes, ["row 1 is set aside", "the column \"source\" is set aside"]);
}

#[test]
fn what_is_unclear_is_refused_with_its_row() {
    for (text, cause) in [
        ("It lies.\nIt helps.", "no row has the heading \"text\""),
        ("text,key\nIt lies.,1", "row 2: \"1\" does not say whether"),
        ("text,reverse\nYes, it lies.,yes", "row 2: it has more cells"),
        ("id,text\n1,It lies.", "row 2: the id \"1\" must begin with a letter"),
        ("id,text\na,", "row 2: it has no text"),
        (&format!("text{}", "\nOne more.".repeat(61)), "1 to 60 items"),
    ] {
        let fault = read(text, "q").unwrap_err();
        assert!(fault.contains(cause), "{fault}");
    }
}
