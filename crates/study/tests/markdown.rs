use counteroffer_study::address;
use counteroffer_study::markdown::{self, Node, Tag};
use proptest::prelude::*;
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag as Theirs};

fn outline(nodes: &[Node]) -> String {
    let one = |node: &Node| match node {
        Node::Text(text) => text.clone(),
        Node::Element(tag, children) => format!("{tag:?}⟨{}⟩", outline(children)),
    };
    nodes.iter().map(one).collect()
}

/// The same outline, by a parser of all CommonMark.
fn reference(text: &str) -> String {
    let mut closings = Vec::new();
    let write = |event| match event {
        Event::Start(tag) => {
            let tag = match tag {
                Theirs::Heading { level: HeadingLevel::H1, .. } => Some(Tag::Title),
                Theirs::Heading { .. } => Some(Tag::Heading),
                Theirs::Paragraph => Some(Tag::Paragraph),
                Theirs::BlockQuote(_) => Some(Tag::Quote),
                Theirs::List(first) => Some(Tag::List(first.map(|first| first as u32))),
                Theirs::Item => Some(Tag::Item),
                Theirs::Emphasis => Some(Tag::Emphasis),
                Theirs::Strong => Some(Tag::Strong),
                Theirs::Link { dest_url, .. } => {
                    address::origin(&dest_url).ok().map(|_| Tag::Link(dest_url.to_string()))
                }
                _ => None,
            };
            closings.push(if tag.is_some() { "⟩" } else { "" });
            tag.map(|tag| format!("{tag:?}⟨")).unwrap_or_default()
        }
        Event::End(_) => closings.pop().unwrap().into(),
        Event::Text(text) | Event::InlineHtml(text) => text.to_string(),
        Event::Code(code) => format!("Code⟨{code}⟩"),
        Event::HardBreak => "Break⟨⟩".into(),
        Event::Rule => "Rule⟨⟩".into(),
        _ => " ".into(),
    };
    Parser::new(text).map(write).collect()
}

#[test]
fn what_researchers_write_reads_as_in_commonmark() {
    for text in [
        include_str!("../../../examples/lessons/liar.md"),
        include_str!("../../../examples/lessons/pie.md"),
        "# Title #\r\n\r\n### Third\nOne\n  two  \nthree\\\nfour\n\n---\n\nBig\n===\nSmall\n---\n#not a heading",
        "**bold** *slanted* __bold__ _slanted_ ***both*** **bold *and* more** *one **two*** **Note:** text",
        "snake_case_name, 2 * 3 * 4, 5*6, a lone * star, **open, \\*plain\\*, ____ and `a *b*` or `",
        "[a](https://example.org/a_(b)) [**b**](https://example.org \"c\") <https://example.org/> [no link] (x)",
        "[a](javascript:alert(1)) ![b](https://example.org/b.png) <b>x</b> 1 < 2 &amp; R&D ä汉🙂*é*",
        "Steps:\n1. One\n2. Two\n   - inner\n   - more\n3. Three\ngoes on\n\nAfter",
        "- a\n\n- b\n\n  second\n* other\n\n7) seven\n8) eight",
        "> A quote\nruns on\n>\n> - with a list\n\nIt began in\n1990. That was long ago.",
        "-\ttabbed\n-\n\n-5 points",
    ] {
        assert_eq!(outline(&markdown::parse(text)), reference(text), "{text}");
    }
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
