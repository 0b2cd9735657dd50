//! Lists the files in `src/GAME/agents`, so that an agent joins its game by having a file there.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=src");
    let mut code = String::from("macro_rules! agent_files {\n");
    for game in names_in(Path::new("src"))? {
        let folder = Path::new("src").join(&game).join("agents");
        if !folder.is_dir() {
            continue;
        }
        writeln!(code, "    ({game}) => {{")?;
        let mut lists = Vec::new();
        for file in names_in(&folder)? {
            let Some(stem) = file.strip_suffix(".rs") else { continue };
            let module = module_name(stem);
            writeln!(code, "        #[path = \"agents/{file}\"] pub(crate) mod {module};")?;
            lists.push(format!("{module}::AGENTS"));
        }
        writeln!(code, "        const FILES: &[&[Declaration]] = &[{}];\n    }};", lists.join(", "))?;
    }
    code.push_str("}\n");
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    Ok(fs::write(out_dir.join("agent_files.rs"), code)?)
}

/// Lists a folder in order of name, without the hidden files that editors leave.
fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

/// A number at the start of a file's name only sets its place in the list.
fn module_name(stem: &str) -> String {
    stem.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '_').replace('-', "_")
}
