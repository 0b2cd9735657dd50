//! Gathers the many modules into one file for each part, in the form that `loader.js` reads.
//!
//! The files are compressed here, because many static hosts send WebAssembly as it is. The unpacker is gzip, which
//! a browser can undo. It unpacks the others, which are LZMA, and a fifth smaller for that. A file may refer
//! to the bytes of the earlier files that are always loaded with it, as if they came before it. They are its dictionary.

use std::collections::BTreeSet;
use std::io::Write;

use anyhow::Result;
use data_encoding::HEXLOWER;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use rayon::prelude::*;
use sha2::{Digest, Sha256};
use wasmparser::{Parser, Payload};

use super::parts::Part;
use super::splitting::Program;

/// The page lists the main module and the unpacker under these names, since they are in no part.
pub const MAIN: &str = "main";
pub const UNPACKER: &str = "unpacker";

const PIECES: usize = 4;

/// A file that `loader.js` fetches.
pub struct Bundle {
    /// The name holds a hash, so no cache can mix two builds.
    pub name: String,
    pub kind: Kind,
    /// The names and aliases of the parts that need the file.
    pub parts: Vec<String>,
    /// The files at these places in the page's list, unpacked and joined, are this file's dictionary.
    pub dictionary: Vec<usize>,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Code,
    Style,
}

impl Bundle {
    pub fn new(stem: &str, kind: Kind, parts: Vec<String>, bytes: Vec<u8>) -> Self {
        let hash = HEXLOWER.encode(&Sha256::digest(&bytes)[..6]);
        Self { name: format!("{}-{hash}.bin", stem.replace('_', "-")), kind, parts, dictionary: Vec::new(), bytes }
    }
}

pub fn of(program: &Program, unpacker: &[u8]) -> Result<Vec<Bundle>> {
    let modules_of = |is_meant: &dyn Fn(&Part) -> bool| {
        let needs = program.needs.iter().filter(|(part, _)| is_meant(part));
        BTreeSet::from_iter(needs.flat_map(|(_, modules)| modules.iter().copied()))
    };
    let names_of = |is_meant: &dyn Fn(&Part) -> bool| names(program.needs.keys().filter(|part| is_meant(part)));
    let games = program.needs.keys().filter(|part| matches!(part, Part::Play(_)));
    let common = games.map(|game| modules_of(&|part| game.loads(part))).reduce(|a, b| &a & &b).unwrap_or_default();
    let for_home = modules_of(&|part| *part == Part::Home);

    // What every game needs is in two files. The home page can do without the second, which travels while it is drawn.
    let mut contents = vec![
        (MAIN.to_owned(), vec![MAIN.into()], program.modules[0].clone()),
        ("common".to_owned(), names_of(&|_| true), joined(program, &common & &for_home)?),
        ("games".to_owned(), names_of(&|part| *part != Part::Home), joined(program, &common - &for_home)?),
    ];
    let shared = contents.len();
    for (part, modules) in &program.needs {
        let in_other_files = &modules_of(&|other| other != part && part.loads(other)) | &common;
        contents.push((part.name(), names_of(&|other| other.loads(part)), joined(program, modules - &in_other_files)?));
    }
    let packed = |(place, (stem, parts, plain)): (usize, &(String, Vec<String>, Vec<u8>))| {
        // The tools load every file, which is far more than a dictionary holds.
        let earlier = if *stem == Part::Tools.name() { shared } else { place };
        let is_loaded_with = |&other: &usize| other == 0 || parts.iter().all(|part| contents[other].1.contains(part));
        let dictionary = Vec::from_iter((0..earlier).filter(is_loaded_with));
        let bytes = lzma(plain, &Vec::from_iter(dictionary.iter().map(|&other| &contents[other].2[..])).concat())?;
        Ok(Bundle { dictionary, ..Bundle::new(stem, Kind::Code, parts.clone(), bytes) })
    };
    let mut bundles: Vec<Bundle> = contents.par_iter().enumerate().map(packed).collect::<Result<_>>()?;

    bundles.push(Bundle::new(UNPACKER, Kind::Code, vec![UNPACKER.into()], gzip(unpacker)?));
    Ok(bundles)
}

pub fn gzip(plain: &[u8]) -> Result<Vec<u8>> {
    let mut zipped = Vec::new();
    zopfli::compress(zopfli::Options::default(), zopfli::Format::Gzip, plain, &mut zipped)?;
    Ok(zipped)
}

/// The style of `owner` is for every part that loads it.
pub fn of_style(owner: &Part, parts: &[Part], style: &str) -> Result<Bundle> {
    let names = names(parts.iter().filter(|part| part.loads(owner)));
    Ok(Bundle::new(&format!("style-{}", owner.name()), Kind::Style, names, lzma(style.as_bytes(), &[])?))
}

pub fn names<'a>(parts: impl Iterator<Item = &'a Part>) -> Vec<String> {
    parts.flat_map(|part| [Some(part.name()), part.alias()]).flatten().collect()
}

/// Writes the count of the modules, and each one's place and length. Then come all their first pieces, all their second
/// pieces and so on, each after its length, because like beside like compresses better.
fn joined(program: &Program, places: BTreeSet<usize>) -> Result<Vec<u8>> {
    let bytes_of = |number: usize| (number as u32).to_le_bytes();
    let mut plain = Vec::from(bytes_of(places.len()));
    plain.extend(places.iter().flat_map(|&place| [place, program.modules[place].len()]).flat_map(bytes_of));
    let cut = places.iter().map(|&place| pieces(&program.modules[place])).collect::<Result<Vec<_>>>()?;
    for piece in (0..PIECES).flat_map(|number| cut.iter().map(move |pieces| pieces[number])) {
        plain.extend(bytes_of(piece.len()));
        plain.extend(piece);
    }
    Ok(plain)
}

/// Cuts a module before its table's elements, its code and its data.
fn pieces(module: &[u8]) -> Result<[&[u8]; PIECES]> {
    let mut cuts = [module.len(); PIECES - 1];
    for payload in Parser::new(0).parse_all(module) {
        let (later_cuts, start) = match payload? {
            Payload::ElementSection(section) => (1, section.range().start),
            Payload::CodeSectionStart { range, .. } => (2, range.start),
            Payload::DataSection(section) => (3, section.range().start),
            _ => continue,
        };
        cuts[..later_cuts].iter_mut().for_each(|cut| *cut = (*cut).min(start as usize));
    }
    let [elements, code, data] = cuts;
    Ok([&module[..elements], &module[elements..code], &module[code..data], &module[data..]])
}

fn lzma(plain: &[u8], dictionary: &[u8]) -> Result<Vec<u8>> {
    // With pb = 0 it assumes no alignment, and WebAssembly has none.
    let mut options = LzmaOptions { dict_size: 4 << 20, lc: 4, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(9) };
    options.preset_dict = Some(dictionary.to_vec());
    // The library reads a header together with a preset dictionary, but does not write one.
    let header = [&[options.get_props()][..], &options.dict_size.to_le_bytes(), &(plain.len() as u64).to_le_bytes()];
    let mut writer = LzmaWriter::new_no_header(header.concat(), &options, false)?;
    writer.write_all(plain)?;
    Ok(writer.finish()?)
}

#[cfg(test)]
mod tests {
    use counteroffer_unpacker::unpacked;

    use super::*;

    #[test]
    fn a_part_does_not_repeat_what_the_main_module_has_and_both_are_unpacked() {
        let code = Vec::from_iter((0..200_u32).flat_map(|number| Sha256::digest(number.to_le_bytes())));
        let part = lzma(&code[100..], &code).unwrap();
        assert!(part.len() < code.len() / 10);
        assert_eq!(unpacked(&part, &code).unwrap(), code[100..]);

        let main = lzma(&code, &[]).unwrap();
        assert_eq!(unpacked(&main, &[]).unwrap(), code);
        assert!(unpacked(&main[..main.len() / 2], &[]).is_none());
    }

    #[test]
    fn the_modules_of_a_file_have_their_data_side_by_side() {
        let with_data = |letter: u8| [b"\0asm\x01\0\0\0\x0b\x04\x01\x01\x01", &[letter][..]].concat();
        let program = Program {
            bindings: String::new(),
            modules: vec![with_data(b'a'), with_data(b'b')],
            needs: Default::default(),
        };
        let plain = joined(&program, [0, 1].into()).unwrap();
        assert!(plain.starts_with(&[2, 0, 14, 1, 14, 10].map(u32::to_le_bytes).concat()));
        assert!(plain.ends_with(b"\x04\0\0\0\x01\x01\x01a\x04\0\0\0\x01\x01\x01b"));
    }
}
