//! Shortens the names by which the main module imports its bindings.
//!
//! wasm-bindgen ends each of some 300 names with a hash, which cannot be compressed and is in both the script and the
//! module. wasm-opt shortens such names only together with those by which the parts are linked.

use anyhow::{Context, Result};
use wasm_encoder::{EntityType, ImportSection};
use wasmparser::Payload;

use super::patch;

/// The module's name for wasm-bindgen's script.
const BINDINGS: &str = "./main_bg.js";

/// Returns the module and the script, with a number for each name.
pub fn shortened(main: &[u8], bindings: &str) -> Result<(Vec<u8>, String)> {
    let mut bindings = bindings.to_owned();
    let module = patch::replace_section(main, |payload| {
        let Payload::ImportSection(imports) = payload else { return Ok(None) };
        let mut section = ImportSection::new();
        for (number, import) in imports.into_imports().enumerate() {
            let import = import?;
            let mut name = import.name.to_owned();
            if import.module == BINDINGS {
                name = number.to_string();
                bindings = patch::replace_once(&bindings, &format!(" {}: ", import.name), &format!(" {name}: "))
                    .context("cannot shorten a name in wasm-bindgen's script")?;
            }
            section.import(import.module, &name, EntityType::try_from(import.ty)?);
        }
        Ok(Some(section))
    })?;
    Ok((module, bindings))
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{Module, RawSection};

    use super::*;

    fn importing(names: [&str; 2]) -> Vec<u8> {
        let mut imports = ImportSection::new();
        imports.import("loader", names[0], EntityType::Function(0)).import(BINDINGS, names[1], EntityType::Function(0));
        let mut module = Module::new();
        module.section(&imports).section(&RawSection { id: 0, data: b"\x04kept" });
        module.finish()
    }

    #[test]
    fn a_binding_gets_the_same_number_on_both_sides_and_nothing_else_changes() {
        let main = importing(["load_home", "get_01ab"]);
        let expected = (importing(["load_home", "1"]), "{ forget_01ab: f, 1: g }".to_owned());
        assert_eq!(shortened(&main, "{ forget_01ab: f, get_01ab: g }").unwrap(), expected);
        assert!(shortened(&main, "{ forget_01ab: f }").is_err());
    }
}
