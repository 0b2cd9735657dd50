//! Writes definitions as the field reference.

use counteroffer_engine::{Game, GameKind, with_game};

use crate::types::{Body, Definition, Field, Type};

const PREFACE: &str = "\
# The protocol's fields

This page lists all that an agent reads and writes. [Agents in detail](agent-reference.md#in-any-language) says how the messages
are used. `cargo xtask reference` generates it from the Rust types.

An optional field may be left out, and is then null, 0 or empty. An action may also leave out a field that can be null. The fields
of `Terms` are the settings that `counteroffer agents GAME` explains.

In Python, each game's types are in its module, such as `counteroffer.hidden_goals`. Each action and event is a class there, so
`call-out` is `CallOut`. A `decide` message is a `Turn`, and the other messages are in `counteroffer.messages`.
";

pub fn page(messages: &[Definition], games: &[(GameKind, Vec<Definition>)]) -> String {
    let mut page = format!("{PREFACE}\n## Messages\n{}", section(messages));
    for (game, definitions) in games {
        page += &format!("\n## {}\n{}", with_game!(*game, G => G::NAME), section(definitions));
    }
    page
}

fn section(definitions: &[Definition]) -> String {
    let mut text = String::new();
    let mut aliases = String::new();
    let mut written = Vec::new();
    for Definition { name, doc, body } in definitions {
        let heading = format!("\n### {name}\n{}", if doc.is_empty() { String::new() } else { format!("\n{doc}\n") });
        match body {
            _ if written.contains(&name.as_str()) => {}
            Body::Alias(of @ Type::Union(types)) if types.len() == of.names().len() => {
                written.extend(of.names());
                text += &(heading + &variants(definitions.iter().filter(|it| of.names().contains(&it.name.as_str()))));
            }
            Body::Alias(of) => aliases += &format!("| {name} | {} | {doc} |\n", in_words(of)),
            Body::Class { tag, fields } => {
                let tag = tag.iter().map(|(field, word)| format!("| `{field}` | `{word}` | |\n"));
                let row = |field: &Field| format!("| `{}` | {} | {} |\n", field.name, field_type(field), field.doc);
                let rows: String = tag.chain(fields.iter().map(row)).collect();
                text += &format!("{heading}\n| Field | Type | Meaning |\n|---|---|---|\n{rows}");
            }
        }
    }
    format!("{text}\n### Other types\n\n| Name | Type | Meaning |\n|---|---|---|\n{aliases}").replace("|  |", "| |")
}

fn variants<'a>(classes: impl Iterator<Item = &'a Definition>) -> String {
    let mut tag_field = "";
    let mut rows = String::new();
    for Definition { doc, body, .. } in classes {
        let Body::Class { tag: Some((field, word)), fields } = body else { continue };
        tag_field = field;
        let listed = Vec::from_iter(fields.iter().map(|field| format!("`{}`: {}", field.name, field_type(field))));
        let explained = fields.iter().filter(|field| !field.doc.is_empty());
        let meaning =
            explained.fold(doc.clone(), |meaning, field| format!("{meaning} `{}`: {}", field.name, field.doc));
        rows += &format!("| `{word}` | {} | {} |\n", listed.join("; "), meaning.trim());
    }
    format!("\n| `{tag_field}` | Fields | Meaning |\n|---|---|---|\n{rows}")
}

fn field_type(field: &Field) -> String {
    match (&field.of, field.is_required) {
        (of, true) => in_words(of),
        (Type::Optional(of), false) => format!("{}, optional", in_words(of)),
        (of, false) => format!("{}, optional", in_words(of)),
    }
}

fn in_words(of: &Type) -> String {
    match of {
        Type::Any => "the game's own".into(),
        Type::Integer => "integer".into(),
        Type::Number => "number".into(),
        Type::Truth => "true or false".into(),
        Type::Text => "text".into(),
        Type::Named(name) => name.clone(),
        Type::List(item) => format!("list of {}", in_words(item)),
        Type::Optional(some) => format!("{} or null", in_words(some)),
        Type::Words(words) => Vec::from_iter(words.iter().map(|word| format!("`{word}`"))).join(", "),
        Type::Union(types) => Vec::from_iter(types.iter().map(in_words)).join(", or "),
    }
}
