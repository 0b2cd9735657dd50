//! Generates the protocol's field reference and its Python types, from the Rust types and their comments.

mod arrays;
mod markdown;
mod python;
mod types;

use std::path::{Path, PathBuf};

use counteroffer_driver::ForPrograms;
use counteroffer_driver::program::messages::{Message, Reply};
use counteroffer_engine::{GameKind, with_game};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::Value;

use self::types::Definition;

/// Lists each generated file with its contents.
pub fn files() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let module = |name: &str| root.join("python/counteroffer").join(name.replace('-', "_") + ".py");
    let games = GameKind::ALL.map(|game| (game, with_game!(game, G => of_game::<G>())));
    let mut files = vec![
        (root.join("docs/protocol.md"), markdown::page(&of_messages(), &games)),
        (root.join("docs/observations.md"), arrays::page()),
        (module("messages"), python::messages(&of_messages())),
    ];
    files.extend(games.iter().map(|(game, definitions)| (module(game.id()), python::game(*game, definitions))));
    files
}

/// Describes the types that `add` puts into a generator, and all that they use.
fn described(settings: SchemaSettings, add: &[fn(&mut SchemaGenerator) -> Schema]) -> Vec<Definition> {
    let mut generator = settings.into_generator();
    let roots = Vec::from_iter(add.iter().map(|add| add(&mut generator).to_value()));
    types::definitions(generator.definitions(), &roots)
}

fn of_messages() -> Vec<Definition> {
    let roots = [
        SchemaGenerator::subschema_for::<Message<Value, Value, Value>>,
        SchemaGenerator::subschema_for::<Reply<Value>>,
    ];
    described(SchemaSettings::default().for_deserialize(), &roots)
}

fn of_game<G: ForPrograms<Action: JsonSchema, Event: JsonSchema, View: JsonSchema>>() -> Vec<Definition> {
    let roots = [
        SchemaGenerator::subschema_for::<G::Action>,
        SchemaGenerator::subschema_for::<G::View>,
        SchemaGenerator::subschema_for::<G::Aids>,
        SchemaGenerator::subschema_for::<G::Event>,
    ];
    described(SchemaSettings::default().for_serialize(), &roots)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_generated_files_are_current() {
        for (path, text) in super::files() {
            let saved = std::fs::read_to_string(&path).unwrap_or_default().replace('\r', "");
            assert!(saved == text, "{} is out of date; run `cargo xtask reference`", path.display());
        }
    }
}
