//! Builds the module that unpacks the others.

use std::fs;

use anyhow::Result;

use super::splitting;
use crate::shell::{self, Shell, root};
use crate::toolchain::WASM;

pub fn build(tools: &Shell) -> Result<Vec<u8>> {
    // It has its own folder and flags, because the page's flags keep what is needed to cut a program into parts.
    let target = root().join("target").join("unpacker");
    let line = format!(
        "cargo rustc -p counteroffer-unpacker --no-default-features --crate-type cdylib --target {WASM} --profile page --locked"
    );
    shell::run(tools.command(&line).arg("--target-dir").arg(&target).env("RUSTFLAGS", "-Cstrip=symbols"))?;
    let module = target.join("unpacker.wasm");
    fs::copy(target.join(WASM).join("page").join("counteroffer_unpacker.wasm"), &module)?;
    splitting::shrunk(tools, &module)
}
