//! Cuts the program into modules at the places that `src/parts` marks, and shrinks each.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use rayon::prelude::*;

use crate::shell::{self, Shell, announce, root};
use crate::toolchain::WASM;

/// Functions in the order of their names compress better, since like then stands beside like.
const WASM_OPT: &str = "wasm-opt --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-reference-types --reorder-functions-by-name -Oz --reorder-functions-by-name --strip-debug --strip-producers";

/// In the place of the splitter's own script.
const LOADERS: &str = "new Proxy({}, { get: (_, name) => (done, data) => counterofferLoad(name, done, data) })";

pub struct Program {
    /// wasm-bindgen's script.
    pub bindings: String,
    /// The first is the main one. Each of the others is code that one set of parts shares.
    pub modules: Vec<Vec<u8>>,
    /// By part, the places of the other modules that it needs.
    pub needs: BTreeMap<String, BTreeSet<usize>>,
}

pub fn split(tools: &Shell, work: &Path) -> Result<Program> {
    announce("Cutting it into parts");
    let target = std::env::var_os("CARGO_TARGET_DIR").map_or_else(|| "target".into(), PathBuf::from);
    let whole = fs::read(root().join(target).join(WASM).join("page").join("counteroffer-page.wasm"))?;
    let main = work.join("main.wasm");
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (work, &main);
    let link = options.link_name;
    let cut = wasm_split_cli_support::transform(options).map_err(|fault| anyhow!("{fault:#}"))?;

    let bindgen = "wasm-bindgen --target no-modules --no-typescript --keep-lld-exports --out-dir";
    shell::run(tools.command(bindgen).arg(work).arg(&main))?;

    let files = Vec::from_iter([work.join("main_bg.wasm")].into_iter().chain(cut.split_modules));
    let may_shrink = tools.find("wasm-opt").is_some();
    if !may_shrink {
        eprintln!("warning: without wasm-opt the site works, but is much larger. Install binaryen before you host it");
    }
    let read = |file: &PathBuf| {
        if may_shrink {
            // It warns of every module's names, so it is heard only if it fails.
            let output = tools.command(WASM_OPT).arg(file).arg("--output").arg(file).output()?;
            ensure!(output.status.success(), "wasm-opt failed: {}", String::from_utf8_lossy(&output.stderr));
        }
        Ok(fs::read(file)?)
    };
    let place_of = |stem: &String| files.iter().position(|file| file.file_stem().is_some_and(|own| *own == **stem));
    Ok(Program {
        bindings: fs::read_to_string(work.join("main.js"))?.replace(&format!("require(\"{link}\")"), LOADERS),
        modules: files.par_iter().map(read).collect::<Result<_>>()?,
        needs: cut
            .prefetch_map
            .iter()
            .map(|(part, stems)| (part.clone(), stems.iter().filter_map(place_of).collect()))
            .collect(),
    })
}
