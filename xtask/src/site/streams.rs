//! Takes out the stream classes of the crate wasm-streams, which Leptos brings along and the page never uses.
//!
//! They are exported, so neither the linker nor wasm-opt would drop their code.

use anyhow::{Context, Result};
use wasm_encoder::ExportSection;
use wasmparser::Payload;

use super::patch;

const CLASSES: [&str; 3] = ["IntoUnderlyingByteSource", "IntoUnderlyingSink", "IntoUnderlyingSource"];

pub fn removed_from_module(main: &[u8]) -> Result<Vec<u8>> {
    patch::replace_section(main, |payload| {
        let Payload::ExportSection(exports) = payload else { return Ok(None) };
        let mut section = ExportSection::new();
        for export in exports {
            let export = export?;
            if !CLASSES.iter().any(|class| export.name.contains(&class.to_lowercase())) {
                section.export(export.name, export.kind.into(), export.index);
            }
        }
        Ok(Some(section))
    })
}

pub fn removed_from_script(bindings: &str) -> Result<String> {
    CLASSES.iter().try_fold(bindings.to_owned(), |script, class| {
        patch::replace_span(&script, [&format!("class {class} {{"), &format!("exports.{class} = {class};")], "")
            .with_context(|| format!("wasm-bindgen's script has no class {class}. Is {} still needed?", file!()))
    })
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{ExportKind, Module};

    use super::*;

    #[test]
    fn only_the_stream_classes_go() {
        let exporting = |names: &[&str]| {
            let mut exports = ExportSection::new();
            names.iter().for_each(|name| _ = exports.export(name, ExportKind::Func, 0));
            let mut module = Module::new();
            module.section(&exports);
            module.finish()
        };
        let main = exporting(&["__wbg_intounderlyingsink_free", "answer", "intounderlyingsource_pull"]);
        assert_eq!(removed_from_module(&main).unwrap(), exporting(&["answer"]));
        assert!(removed_from_module(&Module::new().finish()).is_err());

        let script = CLASSES.map(|class| format!("class {class} {{}} exports.{class} = {class};kept;")).concat();
        assert_eq!(removed_from_script(&script).unwrap(), "kept;kept;kept;");
        assert!(removed_from_script("kept;").is_err());
    }
}
