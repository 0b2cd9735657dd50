//! `cargo xtask reference`: writes the files that are generated from the Rust types.

fn main() -> std::io::Result<()> {
    for (path, text) in counteroffer_reference::files() {
        std::fs::write(&path, text)?;
    }
    Ok(())
}
