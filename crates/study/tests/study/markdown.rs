use counteroffer_study::markdown::{self, Node};
use proptest::prelude::*;

fn outline(nodes: &[Node]) -> String {
    let one = |node: &Node| match node {
        Node::Text(text) => text.clone(),
        Node::Element(tag, children) => format!("{tag:?}⟨{}⟩", outline(children)),
    };
    nodes.iter().map(one).collect()
}

/// The outlines are those that version 0.1.0 gave, so a study that is running keeps its look.
#[track_caller]
fn assert_outlines(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(outline(&markdown::parse(text)), *expected, "{text}");
    }
}

#[test]
fn what_researchers_write_reads_as_in_commonmark() {
    assert_outlines(&[
        (
            "# Title #\r\n\r\n### Third\nOne\n  two  \nthree\\\nfour\n\n---\n\nBig\n===\nSmall\n---\n#not a heading",
            "Title⟨Title⟩Heading⟨Third⟩Paragraph⟨One twoBreak⟨⟩threeBreak⟨⟩four⟩Rule⟨⟩Title⟨Big⟩Heading⟨Small⟩\
             Paragraph⟨#not a heading⟩",
        ),
        (
            "**bold** *slanted* __bold__ _slanted_ ***both*** **bold *and* more** *one **two*** **Note:** text",
            "Paragraph⟨Strong⟨bold⟩ Emphasis⟨slanted⟩ Strong⟨bold⟩ Emphasis⟨slanted⟩ Emphasis⟨Strong⟨both⟩⟩ \
             Strong⟨bold Emphasis⟨and⟩ more⟩ Emphasis⟨one Strong⟨two⟩⟩ Strong⟨Note:⟩ text⟩",
        ),
        (
            "snake_case_name, 2 * 3 * 4, 5*6, a lone * star, **open, \\*plain\\*, ____ and `a *b*` or `",
            "Paragraph⟨snake_case_name, 2 * 3 * 4, 5*6, a lone * star, **open, *plain*, ____ and Code⟨a *b*⟩ or `⟩",
        ),
        (
            "[a](https://example.org/a_(b)) [**b**](https://example.org \"c\") <https://example.org/> [no link] (x)",
            "Paragraph⟨Link(\"https://example.org/a_(b)\")⟨a⟩ Link(\"https://example.org\")⟨Strong⟨b⟩⟩ \
             Link(\"https://example.org/\")⟨https://example.org/⟩ [no link] (x)⟩",
        ),
        (
            "[a](javascript:alert(1)) ![b](https://example.org/b.png) <b>x</b> 1 < 2 &amp; R&D ä汉🙂*é*",
            "Paragraph⟨a b <b>x</b> 1 < 2 & R&D ä汉🙂Emphasis⟨é⟩⟩",
        ),
        (
            "Steps:\n1. One\n2. Two\n   - inner\n   - more\n3. Three\ngoes on\n\nAfter",
            "Paragraph⟨Steps:⟩List(Some(1))⟨Item⟨One⟩Item⟨TwoList(None)⟨Item⟨inner⟩Item⟨more⟩⟩⟩Item⟨Three goes on⟩\
             ⟩Paragraph⟨After⟩",
        ),
        (
            "- a\n\n- b\n\n  second\n* other\n\n7) seven\n8) eight",
            "List(None)⟨Item⟨Paragraph⟨a⟩⟩Item⟨Paragraph⟨b⟩Paragraph⟨second⟩⟩⟩List(None)⟨Item⟨other⟩⟩\
             List(Some(7))⟨Item⟨seven⟩Item⟨eight⟩⟩",
        ),
        (
            "> A quote\nruns on\n>\n> - with a list\n\nIt began in\n1990. That was long ago.",
            "Quote⟨Paragraph⟨A quote runs on⟩List(None)⟨Item⟨with a list⟩⟩⟩Paragraph⟨It began in 1990. That was \
             long ago.⟩",
        ),
        ("-\ttabbed\n-\n\n-5 points", "List(None)⟨Item⟨tabbed⟩Item⟨⟩⟩Paragraph⟨-5 points⟩"),
    ]);
}

#[test]
fn an_indent_makes_no_code_block() {
    assert_outlines(&[
        (
            "\tAn *indented* line\nruns on.\n\n    So does this.",
            "Paragraph⟨An Emphasis⟨indented⟩ line runs on.⟩Paragraph⟨So does this.⟩",
        ),
        (
            "Steps:\n    - a\n            - b\n    - c\n\n    After",
            "Paragraph⟨Steps:⟩List(None)⟨Item⟨aList(None)⟨Item⟨b⟩⟩⟩Item⟨c⟩⟩Paragraph⟨After⟩",
        ),
        ("1. \tOne\n2. \tTwo", "List(Some(1))⟨Item⟨One⟩Item⟨Two⟩⟩"),
    ]);
}

#[test]
fn html_and_all_else_stays_text() {
    assert_outlines(&[
        (
            "Text\n<div>\n**bold**\n</div>\n\n<!-- a\n\n# note -->\n<script>alert(1)</script>",
            "Paragraph⟨Text <div> Strong⟨bold⟩ </div>⟩Paragraph⟨<!-- a⟩Title⟨note -->⟩\
             Paragraph⟨<script>alert(1)</script>⟩",
        ),
        (
            "Write to <lab@example.org> or <http://example.org>, `<b>`.",
            "Paragraph⟨Write to <lab@example.org> or <http://example.org>, Code⟨<b>⟩.⟩",
        ),
        (
            "See [1].\n\n[1]: https://example.org\n[Note]: important",
            "Paragraph⟨See [1].⟩Paragraph⟨[1]: https://example.org [Note]: important⟩",
        ),
        (
            "&copy; &#65; &lt; [a](https://example.org/?b=1&c=2)",
            "Paragraph⟨&copy; &#65; < Link(\"https://example.org/?b=1&c=2\")⟨a⟩⟩",
        ),
        ("```\nkeys\n```\n\n~~~\n*a*\n~~~", "Paragraph⟨Code⟨keys⟩⟩Paragraph⟨~~~ Emphasis⟨a⟩ ~~~⟩"),
        ("Name (____), date (______)\n\n_____", "Paragraph⟨Name (____), date (______)⟩Rule⟨⟩"),
    ]);
}

fn depth(nodes: &[Node]) -> usize {
    nodes
        .iter()
        .map(|node| if let Node::Element(_, children) = node { 1 + depth(children) } else { 0 })
        .max()
        .unwrap_or(0)
}

#[test]
fn deep_markup_stays_text() {
    for unit in [">", "- ", "*a _b ", "[", "***a* a* "] {
        let nodes =
            markdown::parse(&format!("{}word{}", unit.repeat(2_000), " b_ a*](https://example.org)".repeat(500)));
        assert!(depth(&nodes) <= 40 && outline(&nodes).contains("word"), "{unit}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), cases: 5_000, ..Default::default() })]

    #[test]
    fn no_letter_is_lost(text in r"[-xä*_`#>\[\]!<&\\=.1 \t\r\n\u{a0}]{0,40}") {
        let letters = |text: &str| text.matches(['x', 'ä']).count();
        prop_assert_eq!(letters(&outline(&markdown::parse(&text))), letters(&text));
    }
}

#[test]
fn an_email_address_or_a_phone_number_is_a_link() {
    assert_eq!(
        outline(&markdown::parse("[write](MailTo:lab@example.org?subject=a&body=b) [call](tel:+4412) [none](mailto:)")),
        "Paragraph⟨Link(\"MailTo:lab@example.org?subject=a&body=b\")⟨write⟩ Link(\"tel:+4412\")⟨call⟩ none⟩"
    );
}
