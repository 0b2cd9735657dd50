//! Cuts the program into modules at the places that the app marks as parts, and shrinks each.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use rayon::prelude::*;

use super::parts::Part;
use super::{imports, patch, streams};
use crate::shell::{self, Shell, announce, root};
use crate::toolchain::WASM;

const WASM_OPT: &str = "wasm-opt --enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int \
    --enable-reference-types --reorder-functions-by-name -Oz";
/// Rebuilding the control flow saves about 1%, and needs two more rounds to tidy up. A second time saves 0.1% more.
const REBUILD: &str = "--flatten --rereloop -Oz -Oz";
/// Functions in the order of their names compress better, since like then stands beside like.
const LAST_PASSES: &str = "--reorder-functions-by-name --strip-debug --strip-producers --strip-target-features";
/// This module is half of the program, and no player waits for it. It is not rebuilt, which would take a minute.
const TOOLS_MODULE: &str = "split_tools.wasm";

/// The splitter imports a function for each part under this prefix, and `loader.js` reads the part's name after it.
const IMPORT_PREFIX: &str = "__wasm_split_load_";

/// This takes the place of the splitter's own script.
const LOADERS: &str = "new Proxy({}, { get: (_, name) => (done, data) => counterofferLoad(name, done, data) })";

/// wasm-bindgen's script has many ways to fetch and start a module. `loader.js` only ever gives it a compiled one.
const WAYS_TO_START: [&str; 2] = ["async function __wbg_load(", "Object.assign(__wbg_init, { initSync }, exports);"];
const ONE_WAY_TO_START: &str = "return Object.assign(async ({ module_or_path: module }) => \
    __wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module), exports);";

pub struct Program {
    /// This is the script that wasm-bindgen writes.
    pub bindings: String,
    /// The first is the main one. Each of the others is code that one set of parts shares.
    pub modules: Vec<Vec<u8>>,
    /// Each part has the places in `modules` of the ones that it needs, besides the main one.
    pub needs: BTreeMap<Part, BTreeSet<usize>>,
}

/// The path of the program as Cargo links it, in one piece.
pub fn whole_program() -> PathBuf {
    let target = std::env::var_os("CARGO_TARGET_DIR").map_or_else(|| "target".into(), PathBuf::from);
    root().join(target).join(WASM).join("page").join("counteroffer-page.wasm")
}

pub fn split(tools: &Shell, work: &Path) -> Result<Program> {
    announce("Cutting it into parts");
    let whole = fs::read(whole_program())?;
    let main = work.join("main.wasm");
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (work, &main);
    let link = options.link_name;
    let cut = wasm_split_cli_support::transform(options).map_err(|fault| anyhow!("{fault:#}"))?;

    let bindgen = "wasm-bindgen --target no-modules --no-typescript --keep-lld-exports --out-dir";
    shell::run(tools.command(bindgen).arg(work).arg(&main))?;

    let bound = work.join("main_bg.wasm");
    fs::write(&bound, streams::removed_from_module(&fs::read(&bound)?)?)?;

    let files = Vec::from_iter([bound].into_iter().chain(cut.split_modules));
    if tools.find("wasm-opt").is_none() {
        eprintln!("warning: without wasm-opt the site works, but is much larger. Install binaryen before you host it");
    }
    let mut modules: Vec<Vec<u8>> = files.par_iter().map(|file| shrunk(tools, file)).collect::<Result<_>>()?;

    let place_of = |stem: &String| {
        let place = files.iter().position(|file| file.file_stem().is_some_and(|own| *own == **stem));
        place.with_context(|| format!("the splitter names the module {stem}, but did not write it"))
    };
    let names = Vec::from_iter(cut.prefetch_map.keys().map(String::as_str));
    let mut needs = BTreeMap::new();
    for (part, stems) in &cut.prefetch_map {
        let import = format!("{IMPORT_PREFIX}{part}");
        ensure!(
            modules.iter().any(|module| module.windows(import.len()).any(|bytes| bytes == import.as_bytes())),
            "the program does not import `{import}`, which loader.js expects. Has wasm_split_helpers changed?"
        );
        needs.insert(Part::named(part, &names)?, stems.iter().map(place_of).collect::<Result<_>>()?);
    }
    let bindings = streams::removed_from_script(&fs::read_to_string(work.join("main.js"))?)?;
    let bindings = patch::replace_all(&bindings, &format!("require(\"{link}\")"), LOADERS)
        .context("cannot link wasm-bindgen's script to loader.js")?;
    let bindings = patch::replace_span(&bindings, WAYS_TO_START, ONE_WAY_TO_START)?;
    let (main, bindings) = imports::shortened(&modules[0], &bindings)?;
    modules[0] = main;
    Ok(Program { bindings, modules, needs })
}

/// Shrinks a module in its place if wasm-opt is there, and returns it.
pub fn shrunk(tools: &Shell, file: &Path) -> Result<Vec<u8>> {
    if tools.find("wasm-opt").is_some() {
        let rebuilds = if file.ends_with(TOOLS_MODULE) { 0 } else { 2 };
        let line = [vec![WASM_OPT], vec![REBUILD; rebuilds], vec![LAST_PASSES]].concat().join(" ");
        // It warns of every module's names, so it is heard only if it fails.
        let output = tools.command(&line).arg(file).arg("--output").arg(file).output()?;
        ensure!(output.status.success(), "wasm-opt failed: {}", String::from_utf8_lossy(&output.stderr));
    }
    Ok(fs::read(file)?)
}
