//! Packs each language's catalogue into a few files, so that a page fetches only the words of its own parts.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use data_encoding::HEXLOWER;
use fluent_syntax::ast::{Entry, PatternElement};
use fluent_syntax::{parser, serializer};
use rayon::prelude::*;
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use super::Asset;
use super::bundles::{MAIN, gzip, names};
use super::parts::Part;
use crate::shell::root;

/// `loader.js` is asked for a whole catalogue by this name, and for what only students need by the next.
const ALL: &str = "all";
pub const LESSONS: &str = "lessons";
/// The page holds the words of this file itself.
const OF_PAGE: &str = "page";

/// The languages as the page lists them, and their files.
#[derive(Default)]
pub struct Words {
    pub listing: String,
    pub files: Vec<Asset>,
}

/// Says which parts need a file of the catalogue. `None` stands for the main module, and so for every page.
fn owners(file: &str, parts: &[Part]) -> Result<Option<Vec<Part>>> {
    let reveals = || parts.iter().filter(|part| matches!(part, Part::Reveal(_))).cloned();
    let of_game = file.strip_suffix("-reveal").map_or(Part::Play(file.into()), |game| Part::Reveal(game.into()));
    Ok(Some(match file {
        OF_PAGE | "site" | "names" | "play" | "hints" => return Ok(None),
        "bargaining" => ["multi-issue", "contract"].map(|game| Part::Play(game.into())).into(),
        "reveal" => reveals().collect(),
        "cards" => reveals().chain([Part::Home]).collect(),
        "free-play" => vec![Part::Home, Part::Room],
        "home" => vec![Part::Home],
        "result" => vec![Part::Result],
        "voices" => vec![Part::Cast],
        "story" => vec![Part::Story],
        "study" => vec![Part::Study, Part::Room],
        "class" | "room" => vec![Part::Room],
        "data" | "guides" | "reasons" | "slides" | "teach" => vec![Part::Tools],
        _ if parts.contains(&of_game) => vec![of_game],
        _ => bail!("{file}.ftl is named after no game. Add it to {}, with the parts that need it", file!()),
    }))
}

/// Writes what index.html takes in. Trunk's own build is in one piece, so its main module has all the words.
pub fn write() -> Result<()> {
    let Words { listing, files } = packed(|_| Ok(vec![MAIN.into()]))?;
    let folder = root().join("target").join("words");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    files.iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))?;
    Ok(fs::write(listing_file(), listing)?)
}

pub fn listing_file() -> PathBuf {
    root().join("target").join("words.html")
}

pub fn by_part(parts: &[Part]) -> Result<Words> {
    packed(|file| {
        let Some(owners) = owners(file, parts)? else { return Ok(vec![MAIN.into()]) };
        let mut names = names(parts.iter().filter(|part| owners.iter().any(|owner| part.loads(owner))));
        names.extend((file == "class").then(|| LESSONS.into()));
        Ok(names)
    })
}

/// `parts_of` names the parts that need a file. Files that the same parts need travel as one.
fn packed(parts_of: impl Fn(&str) -> Result<Vec<String>> + Sync) -> Result<Words> {
    let folders = fs::read_dir(root().join("wording"))?.map(|entry| Ok(entry?.path()));
    let mut folders = folders.collect::<Result<Vec<_>>>()?;
    folders.retain(|folder| folder.is_dir());
    folders.sort();
    let languages = folders.par_iter().map(|folder| language(folder, &parts_of)).collect::<Result<Vec<_>>>()?;
    let mut all = Words::default();
    for Words { listing, files } in languages {
        all.listing += &listing;
        all.files.extend(files);
    }
    Ok(all)
}

fn language(folder: &Path, parts_of: &impl Fn(&str) -> Result<Vec<String>>) -> Result<Words> {
    let tag = folder.file_name().unwrap_or_default().to_string_lossy();
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "ftl"));
    paths.sort();

    let (mut words, mut hash) = (Words::default(), Sha256::new());
    // Each key is the parts that need a bundle, and each value is the name of its first file with the bundle's source.
    let mut bundles: BTreeMap<Vec<String>, (String, String)> = BTreeMap::new();
    for path in paths {
        let file = path.file_stem().unwrap_or_default().to_string_lossy();
        let text = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let source = without_comments(&text).with_context(|| path.display().to_string())?;
        let parts = parts_of(&file)?;
        hash.update(parts.join(" ") + &source);
        if file == OF_PAGE {
            words.listing += &description(&tag, &source);
            continue;
        }
        bundles.entry(parts).or_insert_with(|| (file.into(), String::new())).1 += &source;
    }
    // One hash for a language's files takes less room in the page than one for each.
    let hash = HEXLOWER.encode(&hash.finalize()[..6]);
    for (parts, (stem, source)) in bundles {
        let (name, parts) = (format!("words-{stem}-{tag}-{hash}.bin"), parts.join(" "));
        let attributes = format!("data-parts=\"{parts} {ALL}\" href=\"./{name}\" hreflang=\"{tag}\"");
        words.listing += &format!("<link rel=\"counteroffer-words\" {attributes}>\n");
        words.files.push((name, gzip(source.as_bytes())?));
    }
    Ok(words)
}

fn without_comments(text: &str) -> Result<String> {
    let text = text.trim_start_matches('\u{feff}');
    let resource = parser::parse_runtime(text).map_err(|(_, faults)| {
        let line = text.as_bytes()[..faults[0].pos.start.min(text.len())].iter().filter(|&&byte| byte == b'\n').count();
        anyhow!("line {} is not valid Fluent: {}", line + 1, faults[0].kind)
    })?;
    Ok(serializer::serialize(&resource))
}

/// Writes the element from which `language.js` learns of a language.
fn description(tag: &str, source: &str) -> String {
    let mut words = Map::new();
    for entry in parser::parse_runtime(source).map(|resource| resource.body).unwrap_or_default() {
        let Entry::Message(message) = entry else { continue };
        let pieces = message.value.into_iter().flat_map(|pattern| pattern.elements);
        let text = pieces
            .filter_map(|piece| if let PatternElement::TextElement { value } = piece { Some(value) } else { None });
        words.insert(message.id.name.into(), String::from_iter(text).into());
    }
    let words = Value::from(words).to_string().replace('&', "&amp;").replace('\'', "&#39;").replace('<', "&lt;");
    format!("<meta name=\"counteroffer-language\" content=\"{tag}\" data-words='{words}'>\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_games_words_come_with_its_parts_and_an_unknown_file_is_refused() {
        let parts = [Part::Play("war".into()), Part::Reveal("war".into())];
        assert_eq!(owners("war", &parts).unwrap().unwrap(), parts[..1]);
        assert_eq!(owners("war-reveal", &parts).unwrap().unwrap(), parts[1..]);
        assert!(owners("peace", &parts).unwrap_err().to_string().contains("peace.ftl is named after no game"));
    }

    #[test]
    fn a_mistake_is_named_with_its_line_and_the_pages_words_stay_text() {
        assert_eq!(without_comments("\u{feff}# Why\r\na = b\r\n").unwrap(), "a = b\n");
        assert!(without_comments("a = b\nc = {\n").unwrap_err().to_string().starts_with("line 3 is not valid Fluent"));
        assert!(description("fr", "a = l'<b>\n").ends_with("data-words='{\"a\":\"l&#39;&lt;b>\"}'>\n"));
    }
}
