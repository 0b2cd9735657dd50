//! Hands the checksum to the compiler.

mod sources;

use std::io;
use std::path::Path;

fn main() -> io::Result<()> {
    let workspace = Path::new("../..");
    for source in sources::sources(workspace) {
        println!("cargo::rerun-if-changed={}", source.display());
    }
    println!("cargo::rustc-env=COUNTEROFFER_BUILD={}", sources::fingerprint(workspace)?);
    Ok(())
}
