//! Builds the site: Trunk makes one page and one module, and the rest is done here.

mod bundles;
pub mod download;
mod imports;
mod manual;
mod page;
mod parts;
mod patch;
mod scripts;
mod splitting;
mod stamp;
mod streams;
pub mod styles;
mod unpacker;
pub mod words;

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use self::stamp::Stamp;
use crate::shell::{self, announce, root};
use crate::toolchain;

pub const ZIP: &str = "counteroffer-site.zip";
const LICENCES: [&str; 2] = ["LICENSE-MIT", "LICENSE-APACHE"];

const FONT: &str = "figtree.woff2";
const FONT_OF_ACCENTS: &str = "figtree-accents.woff2";
/// This picture shows where a link to the site is shared.
const PREVIEW: &str = "preview.png";

/// A file of the site, with its name.
type Asset = (String, Vec<u8>);

pub fn folder() -> PathBuf {
    root().join("dist")
}

/// The command line's build script puts the files of this folder into the program.
pub fn build_into(cargo: &mut Command) -> &mut Command {
    cargo.env("COUNTEROFFER_SITE", folder())
}

pub fn build() -> Result<()> {
    let tools = toolchain::site()?;
    let work = root().join("target").join("site");
    announce("Building the site into dist/");
    shell::run(toolchain::trunk(&tools, "build")?.args(["--features", "split", "--dist"]).arg(&work))?;
    let mut page = fs::read_to_string(work.join("index.html"))?;
    if let Ok(address) = std::env::var("SITE_ADDRESS") {
        page = page::with_address(&page, &address)?;
    }
    let copied = |name: &str| anyhow::Ok((name.to_owned(), fs::read(work.join(name))?));
    let linked = [copied("icon.svg")?, copied(FONT)?, copied(FONT_OF_ACCENTS)?];
    let style = |name: &str, path: &str| anyhow::Ok((name.to_owned(), fs::read(root().join("style").join(path))?));
    let mut beside = vec![style(PREVIEW, PREVIEW)?, style("figtree-license.txt", "fonts/OFL.txt")?];
    beside.extend(manual::files()?);
    let files = Vec::from_iter(linked.iter().chain(&beside).map(|(_, bytes)| &bytes[..])).concat();
    let unpacker = unpacker::build(&tools)?;

    // Trunk writes its files anew each time, so they count by their contents.
    let shrinkers = toolchain::SHRINKERS.map(|tool| tools.ask(&format!("{tool} --version")).unwrap_or_default());
    let stamp = Stamp::new(
        root().join("target").join("site.stamp"),
        &[&splitting::whole_program(), &std::env::current_exe()?],
        &[page.as_bytes(), &files, &unpacker, shrinkers.join("\n").as_bytes()],
    )?;
    if stamp.is_current(&folder()) {
        announce("Nothing has changed, so dist/ stays as it is");
        return Ok(());
    }

    let program = splitting::split(&tools, &work.join("parts"))?;
    let mut bundles = bundles::of(&program, &unpacker)?;
    let parts = Vec::from_iter(program.needs.keys().cloned());
    for (part, style) in styles::by_part(&parts)? {
        bundles.push(bundles::of_style(&part, &parts, &style)?);
    }
    let page = page::without_style(&page, &styles::of_parts()?)?;
    let words = words::by_part(&parts)?;
    let page = patch::replace_once(&page, &fs::read_to_string(words::listing_file())?, &words.listing)?;
    let page = page::with_program(&page, &program.bindings, &bundles)?;
    let page = page::with_policy(&scripts::minified(&tools, &page, &work.join("script.js"))?)?;

    let mut assets = Vec::from_iter(bundles.into_iter().map(|bundle| (bundle.name, bundle.bytes)));
    assets.extend(linked.into_iter().chain(words.files));
    assets.push(("counteroffer.html".into(), page::standalone(&page, &assets)?.into()));
    assets.push(("index.html".into(), page.into()));
    assets.extend(beside);

    if folder().exists() {
        fs::remove_dir_all(folder())?;
    }
    fs::create_dir_all(folder())?;
    assets.iter().try_for_each(|(name, bytes)| fs::write(folder().join(name), bytes))?;
    stamp.save(&folder())
}

/// Packs the built site with its licences.
pub fn zip() -> Result<()> {
    let mut files = fs::read_dir(folder())?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.sort();
    let mut zip = ZipWriter::new(File::create(root().join(ZIP))?);
    for file in files.into_iter().chain(LICENCES.map(|name| root().join(name))) {
        zip.start_file(file.file_name().unwrap_or_default().to_string_lossy(), SimpleFileOptions::default())?;
        zip.write_all(&fs::read(&file)?)?;
    }
    zip.finish()?;
    Ok(())
}
