//! Gathers the many modules into one file for each part, in the form that `src/loader.js` reads.
//!
//! The files are compressed here, because many static hosts send WebAssembly as it is. The main module is gzip, which
//! a browser can undo. It unpacks the others, which are LZMA, and a fifth smaller for that.

use std::collections::BTreeSet;
use std::io::Write;

use anyhow::Result;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::splitting::Program;

/// It is loaded with every other part.
const TOOLS: &str = "tools";
const HOME: &str = "home";

pub struct Bundle {
    /// It holds a hash, so no cache can mix two builds.
    pub name: String,
    /// Those that need it.
    pub parts: Vec<String>,
    pub bytes: Vec<u8>,
}

impl Bundle {
    fn new(part: &str, parts: Vec<String>, bytes: Vec<u8>) -> Self {
        let hash: String = Sha256::digest(&bytes)[..6].iter().map(|byte| format!("{byte:02x}")).collect();
        Self { name: format!("{}-{hash}.bin", part.replace('_', "-")), parts, bytes }
    }
}

/// Whether loading `part` loads `other`.
fn includes(part: &str, other: &str) -> bool {
    part == TOOLS || part.starts_with(other)
}

pub fn of(program: &Program) -> Result<Vec<Bundle>> {
    let needs_of = |is_meant: &dyn Fn(&str) -> bool| {
        BTreeSet::from_iter(
            program.needs.iter().filter(|(part, _)| is_meant(part)).flat_map(|(_, needs)| needs.clone()),
        )
    };
    // What every game needs is in two files. The second travels while the home page, which can do without it, is drawn.
    let games = program.needs.keys().filter(|part| part.ends_with("_play"));
    let common = games.map(|game| needs_of(&|part| includes(game, part))).reduce(|a, b| &a & &b).unwrap_or_default();

    let (all, for_home) = (program.needs.keys().cloned(), needs_of(&|part| part == HOME));
    let mut contents = vec![
        ("common", all.clone().collect(), &common & &for_home),
        ("games", all.filter(|part| part != HOME).collect(), &common - &for_home),
    ];
    for (part, needs) in &program.needs {
        let included = needs_of(&|other| other != part && includes(part, other));
        let parts = program.needs.keys().filter(|other| includes(other, part)).cloned().collect();
        contents.push((part, parts, &(needs - &included) - &common));
    }
    let packed = |(part, parts, places)| Ok(Bundle::new(part, parts, lzma(program, places)?));
    let mut bundles: Vec<Bundle> = contents.into_par_iter().map(packed).collect::<Result<_>>()?;

    let mut main = Vec::new();
    zopfli::compress(zopfli::Options::default(), zopfli::Format::Gzip, &program.modules[0][..], &mut main)?;
    bundles.push(Bundle::new("main", vec!["main".into()], main));
    Ok(bundles)
}

fn lzma(program: &Program, places: BTreeSet<usize>) -> Result<Vec<u8>> {
    let mut plain = Vec::new();
    for place in places {
        let module = &program.modules[place];
        plain.extend([place, module.len()].into_iter().flat_map(|number| (number as u32).to_le_bytes()));
        plain.extend(module);
    }
    // With pb = 0 it assumes no alignment, and WebAssembly has none.
    let options = LzmaOptions { dict_size: 2 << 20, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(plain.len() as u64))?;
    writer.write_all(&plain)?;
    Ok(writer.finish()?)
}
