//! Builds the site: Trunk makes one page and one module, and the rest is done here.

mod bundles;
mod page;
mod splitting;

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::shell::{self, announce, root};
use crate::toolchain;

pub const ZIP: &str = "counteroffer-site.zip";
const LICENCES: [&str; 2] = ["LICENSE-MIT", "LICENSE-APACHE"];

/// A file of the site, with its name.
type Asset = (String, Vec<u8>);

pub fn folder() -> PathBuf {
    root().join("dist")
}

pub fn build() -> Result<()> {
    let (tools, work) = (toolchain::site()?, root().join("target").join("site"));
    announce("Building the site into dist/");
    shell::run(toolchain::trunk(&tools, "build")?.args(["--features", "split", "--dist"]).arg(&work))?;

    let program = splitting::split(&tools, &work.join("parts"))?;
    let bundles = bundles::of(&program)?;
    let page = page::finished(&fs::read_to_string(work.join("index.html"))?, &program.bindings, &bundles)?;
    let mut assets = Vec::from_iter(bundles.into_iter().map(|bundle| (bundle.name, bundle.bytes)));
    assets.push(("icon.svg".into(), fs::read(work.join("icon.svg"))?));
    assets.push(("counteroffer.html".into(), page::standalone(&page, &assets).into()));
    assets.push(("index.html".into(), page.into()));

    if folder().exists() {
        fs::remove_dir_all(folder())?;
    }
    fs::create_dir_all(folder())?;
    Ok(assets.iter().try_for_each(|(name, bytes)| fs::write(folder().join(name), bytes))?)
}

/// Of the built site.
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
