//! Writes definitions as Python, with msgspec's structs.

use counteroffer_engine::{Game, GameKind, with_game};

use crate::types::{Body, Definition, Field, Type};

const WIDTH: usize = 120;
const GENERATED: &str = "`cargo xtask reference` generates this file from the Rust types.";

/// The messages that hold a game's own types are generic, and are written by hand.
pub fn messages(definitions: &[Definition]) -> String {
    let is_generic = |definition: &&Definition| ["Message", "Event", "Decide", "Reply"].contains(&&*definition.name);
    let definitions = &Vec::from_iter(definitions.iter().filter(|it| !is_generic(it)).cloned());
    format!("{}{}", header("The protocol's messages that are the same in every game.", ""), body(definitions))
}

pub fn game(game: GameKind, definitions: &[Definition]) -> String {
    let (id, name) = (game.id(), with_game!(game, G => G::NAME));
    let header = header(&format!("The actions, views and events of {name}."), "\nfrom . import agent\n");
    format!(
        r#"{header}{}

class Turn(agent.Turn[View, Aids, Action], frozen=True):
    """All that one decision in {name} is made from."""

    game = "{id}"


class Agent(agent.Agent[Turn, Action, Event]):
    """An agent that plays {name}."""

    game = "{id}"
"#,
        body(definitions)
    )
}

fn header(about: &str, own_imports: &str) -> String {
    format!(
        "\"\"\"{about}\n\n{GENERATED}\n\"\"\"\n\nfrom __future__ import annotations\n\n\
         from typing import Literal, TypeAlias\n\nfrom msgspec import Struct\n{own_imports}"
    )
}

/// A class may name anything, since its annotations are read late. An alias must follow what it names.
fn body(definitions: &[Definition]) -> String {
    let mut text = String::new();
    let mut aliases = Vec::new();
    for Definition { name, doc, body } in definitions {
        match body {
            Body::Class { tag, fields } => text += &class(name, doc, tag.as_ref(), fields),
            Body::Alias(of) => aliases.push((name, doc, of)),
        }
    }
    text += "\n";
    while let Some(place) = aliases.iter().position(|(.., of)| aliases.iter().all(|it| !of.names().contains(&&**it.0)))
    {
        let (name, doc, of) = aliases.remove(place);
        let line = format!("{name}: TypeAlias = {}", hint(of));
        let line =
            if line.len() > WIDTH { format!("{name}: TypeAlias = (\n{})", wrapped(&hint(of), "    ")) } else { line };
        text += &format!("\n{line}\n{}", docstring(doc, ""));
    }
    text
}

fn class(name: &str, doc: &str, tag: Option<&(String, String)>, fields: &[Field]) -> String {
    let tag = tag.map(|(field, word)| format!(", tag_field=\"{field}\", tag=\"{word}\"")).unwrap_or_default();
    let mut fields = Vec::from_iter(fields.iter().map(|field| (field, default(field))));
    fields.sort_by_key(|(_, default)| !default.is_empty());
    let line = |(field, default): &(&Field, &str)| {
        format!("    {}: {}{default}\n{}", field.name, hint(&field.of), docstring(&field.doc, "    "))
    };
    let parts = [docstring(doc, "    "), fields.iter().map(line).collect()];
    let parts = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty()));
    let inside = if parts.is_empty() { "    pass\n".into() } else { parts.join("\n") };
    format!("\n\nclass {name}(Struct, frozen=True, omit_defaults=True{tag}):\n{inside}")
}

fn default(field: &Field) -> &'static str {
    match field.of {
        Type::Optional(_) => " = None",
        _ if field.is_required => "",
        _ => " = 0",
    }
}

fn hint(of: &Type) -> String {
    match of {
        Type::Any => "object".into(),
        Type::Integer => "int".into(),
        Type::Number => "float".into(),
        Type::Truth => "bool".into(),
        Type::Text => "str".into(),
        Type::Named(name) => name.clone(),
        Type::List(item) => format!("list[{}]", hint(item)),
        Type::Optional(some) => format!("{} | None", hint(some)),
        Type::Words(words) => format!("Literal{words:?}"),
        Type::Union(types) => Vec::from_iter(types.iter().map(hint)).join(" | "),
    }
}

fn docstring(doc: &str, indent: &str) -> String {
    if doc.is_empty() { String::new() } else { wrapped(&format!("\"\"\"{doc}\"\"\""), indent) }
}

fn wrapped(text: &str, indent: &str) -> String {
    let options = textwrap::Options::new(WIDTH).initial_indent(indent).subsequent_indent(indent);
    textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation)) + "\n"
}
