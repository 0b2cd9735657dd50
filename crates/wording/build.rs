//! Sets apart the words that come with a part of the download.

#[path = "src/variables.rs"]
mod variables;

use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::Entry;
use fluent_syntax::parser;

/// These files of `wording/en` are not in the first download. Each becomes a constant of the module `of_parts`.
const OF_PARTS: &[&str] = &["cards", "data", "home", "room", "story", "voices"];

fn main() {
    let [mut constants, mut words, mut outline] = [const { String::new() }; 3];
    for name in OF_PARTS {
        let path = format!("../../wording/en/{name}.ftl");
        println!("cargo::rerun-if-changed={path}");
        let source = fs::read_to_string(&path).unwrap_or_else(|fault| panic!("cannot read {path}: {fault}"));
        let resource = parser::parse_runtime(&*source).unwrap_or_else(|(_, faults)| panic!("{path}: {faults:?}"));
        for entry in &resource.body {
            if let Entry::Message(message) = entry {
                outline += &Vec::from_iter([message.id.name].into_iter().chain(variables::of(message))).join(" ");
                outline += "\n";
            }
        }
        constants += &format!("pub const {}: &str = {source:?};\n", name.to_uppercase().replace('-', "_"));
        words += &source;
    }
    let folder = env::var_os("OUT_DIR").expect("Cargo names the folder");
    for (file, text) in [("of_parts.rs", constants), ("of_parts.ftl", words), ("outline.txt", outline)] {
        fs::write(Path::new(&folder).join(file), text).expect("the build folder can be written");
    }
}
