//! Fingerprints the rules and the agents, so that a study's sessions can name the build that ran them.

use std::error::Error;

use walkdir::WalkDir;

const SOURCES: [&str; 10] = [
    "src",
    "../agents/data",
    "../agents/src",
    "../driver/src",
    "../engine/src",
    "../fieldwork/src",
    "../log/src",
    "../study/src",
    "../tom-search/src",
    "../../Cargo.lock",
];

fn main() -> Result<(), Box<dyn Error>> {
    let mut fingerprint = crc32fast::Hasher::new();
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        for entry in WalkDir::new(source).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                fingerprint.update(&std::fs::read(entry.path())?);
            }
        }
    }
    println!("cargo::rustc-env=COUNTEROFFER_BUILD={:08x}", fingerprint.finalize());
    Ok(())
}
