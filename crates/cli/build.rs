//! Builds the site into the program, if `COUNTEROFFER_SITE` names its folder. `cargo xtask dist` sets that.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=COUNTEROFFER_SITE");
    let mut files = Vec::new();
    if let Some(folder) = env::var_os("COUNTEROFFER_SITE").map(PathBuf::from) {
        println!("cargo::rerun-if-changed={}", folder.display());
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            files.push(format!("({:?}, include_bytes!({:?})),", entry.file_name(), entry.path()));
        }
        files.sort();
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("site.rs"), format!("&[{}]", files.concat()))
}
