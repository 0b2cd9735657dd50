//! The site and a study, frozen together in a ZIP.

use std::collections::BTreeSet;
use std::io::{Cursor, Write};

use data_encoding::HEXLOWER;
use serde_json::json;
use sha2::{Digest, Sha256};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::design::{Picture, Reader, Sink, Study};

pub const PAGE: &str = "index.html";
/// A packed page finds its study's file in the `meta` element of this name.
pub const MARKER: &str = "counteroffer-study";
const STUDY_FILE: &str = "study.json";

pub type Files = Vec<(String, Vec<u8>)>;

/// Lists the files that the built page needs beside it.
pub fn needed_by(page: &str) -> Vec<String> {
    let linked = page.split("=\"./").skip(1).filter_map(|rest| rest.split('"').next());
    let mut names = Vec::from_iter(linked.filter(|name| !name.contains(['/', '\\'])).map(String::from));
    names.sort();
    names.dedup();
    names
}

/// Lists the study's pictures that are files beside the site, and are not the site's own.
pub fn pictures_beside(study: &Study, page: &str) -> Vec<String> {
    let mut names = BTreeSet::from_iter(study.design.pictures.iter().filter_map(Picture::file_name).map(String::from));
    needed_by(page).iter().for_each(|name| _ = names.remove(name));
    names.into_iter().collect()
}

/// Packs for any static host. `files` are those of [`needed_by`] and [`pictures_beside`].
pub fn site(study: &Study, page: &str, files: Files) -> Vec<u8> {
    archive(frozen(study, page, "", files))
}

/// Says why a study must not be packed for JATOS, if it must not.
pub fn check_for_jatos(study: &Study) -> Result<(), &'static str> {
    if study.design.sinks.contains(&Sink::Jatos {}) {
        Ok(())
    } else {
        Err("JATOS is not among the study's sinks, so it would get no data and no run would ever end")
    }
}

/// Packs for JATOS's "Import study". The study should have passed [`check_for_jatos`].
pub fn jatos(study: &Study, page: &str, files: Files) -> Vec<u8> {
    let name = &study.design.name;
    let folder = format!("{name}-{}", &study.hash[..8]);
    let description = json!({
        "version": "3",
        "data": {
            "uuid": uuid(study, "study"),
            "title": name,
            "dirName": folder,
            "componentList": [{ "uuid": uuid(study, "component"), "title": name, "htmlFilePath": PAGE, "reloadable": true, "active": true }],
            "batchList": [{
                "uuid": uuid(study, "batch"),
                "title": "Default",
                "active": true,
                "allowedWorkerTypes": ["Jatos", "PersonalSingle", "PersonalMultiple", "GeneralSingle", "GeneralMultiple"],
            }],
        },
    });
    let assets = frozen(study, &with_inline_scripts(page), r#"<script src="jatos.js"></script>"#, files)
        .into_iter()
        .map(|(name, bytes)| (format!("{folder}/{name}"), bytes));
    archive([(format!("{name}.jas"), format!("{description:#}").into_bytes())].into_iter().chain(assets).collect())
}

/// jatos.js may run its helpers as inline scripts, which a policy with hashes forbids. Other hosts' scripts stay forbidden.
fn with_inline_scripts(page: &str) -> String {
    match page.split_once("'sha256-").and_then(|(before, hashes)| Some((before, hashes.split_once('"')?.1))) {
        Some((before, after)) => format!("{before}'unsafe-inline'\"{after}"),
        None => page.into(),
    }
}

fn frozen(study: &Study, page: &str, script: &str, mut files: Files) -> Files {
    // The page fetches this game and this catalogue while it starts.
    let game = study.design.games().next().map_or("", |game| game.id());
    let language = study.design.language_for(&Reader::default()).unwrap_or_default();
    let marker =
        format!(r#"<meta name="{MARKER}" content="{STUDY_FILE}" data-game="{game}" data-language="{language}">"#);
    // The first of two markers counts, so a page that was packed before takes the new study.
    let page = page.replacen("<title>", &format!("{marker}{script}<title>"), 1);
    files.extend([(PAGE.into(), page.into_bytes()), (STUDY_FILE.into(), format!("{:#}\n", study.source).into_bytes())]);
    files
}

/// Makes a version 8 UUID from the study's hash, so that a changed study never overwrites an imported one.
fn uuid(study: &Study, part: &str) -> String {
    let hex = HEXLOWER.encode(&Sha256::digest(format!("{}{part}", study.hash)));
    format!("{}-{}-8{}-8{}-{}", &hex[..8], &hex[8..12], &hex[12..15], &hex[15..18], &hex[18..30])
}

pub fn archive(files: Files) -> Vec<u8> {
    let write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(&bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().expect("files of different names, written to memory")
}
