//! Lists the folders of `wording`, so that a new language needs no edit of the source.

use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, PatternElement};
use fluent_syntax::parser;

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|fault| panic!("cannot read {}: {fault}", folder.display()));
    let mut paths = Vec::from_iter(entries.map(|entry| entry.expect("a folder can be listed").path()));
    paths.sort();
    paths
}

/// Gives each Fluent file of a folder, with its name.
fn files_in(folder: &Path) -> Vec<(String, String)> {
    let read = |path: PathBuf| {
        let source =
            fs::read_to_string(&path).unwrap_or_else(|fault| panic!("cannot read {}: {fault}", path.display()));
        (path.file_stem().unwrap_or_default().to_string_lossy().into(), source.trim_start_matches('\u{feff}').into())
    };
    entries(folder)
        .into_iter()
        .filter(|path| path.extension().is_some_and(|ending| ending == "ftl"))
        .map(read)
        .collect()
}

fn plain_words<'a>(source: &'a str, id: &str) -> Option<&'a str> {
    parser::parse_runtime(source).ok()?.body.into_iter().find_map(|entry| match entry {
        Entry::Message(message) if message.id.name == id => match message.value?.elements[..] {
            [PatternElement::TextElement { value }] => Some(value),
            _ => None,
        },
        _ => None,
    })
}

fn main() {
    let root = Path::new("../../wording");
    println!("cargo::rerun-if-changed={}", root.display());
    let (mut languages, mut catalogues) = (String::new(), String::new());
    for folder in entries(root).into_iter().filter(|path| path.is_dir()) {
        let (tag, files) = (folder.file_name().unwrap_or_default().to_string_lossy(), files_in(&folder));
        let page = files.iter().find(|(name, _)| name == "page").map_or("", |(_, source)| source);
        let [name, origin] = ["language-in-english", "language-origin"].map(|id| {
            plain_words(page, id)
                .unwrap_or_else(|| panic!("wording/{tag}/page.ftl must be valid Fluent, and have {id}"))
        });
        languages += &format!("Language {{ tag: {tag:?}, name_in_english: {name:?}, origin: {origin:?} }},");
        catalogues += &format!("({tag:?}, &{files:?}),");
    }
    let english = files_in(&root.join("en"));
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo names the folder"));
    for (file, text) in [
        ("languages.rs", format!("&[{languages}]")),
        ("catalogues.rs", format!("&[{catalogues}]")),
        ("english.rs", format!("&{english:?}")),
        ("english.ftl", english.iter().map(|(_, source)| format!("{source}\n")).collect()),
    ] {
        fs::write(out.join(file), text).expect("the build folder can be written");
    }
}
