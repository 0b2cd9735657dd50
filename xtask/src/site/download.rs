//! Counts what a person downloads before their first move, from the built files.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::json;

use super::bundles::{MAIN, UNPACKER};
use super::page::{self, Link};
use super::parts::Part;
use super::words::LESSONS;
use crate::shell::root;

/// A way in with one game may take this many bytes, so that it is playable in 5 s on a slow phone.
const LIMIT: u64 = 800_000;

/// The home page fetches this game's rules ahead, for "Play now".
const FIRST_GAME: &str = "hidden-goals";

/// Any other of Latin-1's letters is in the second font.
const IN_THE_FIRST_FONT: &str = "ÄÖÜäöüßÁÉÍÓÚÑáéíóúñ×";

/// One way to the first move of a game.
struct WayIn {
    game: String,
    /// This is "home", "study" or "lesson".
    from: String,
    language: String,
    /// Each file has its name and its bytes as they are sent.
    files: Vec<(String, u64)>,
}

impl WayIn {
    fn bytes(&self) -> u64 {
        self.files.iter().map(|(_, bytes)| bytes).sum()
    }
}

/// Prints the size of every way in, and fails if one is past the limit.
pub fn check() -> Result<()> {
    let ways = ways_in(&super::folder())?;
    for same in ways.chunk_by(|a, b| (&a.game, &a.from) == (&b.game, &b.from)) {
        let sizes = Vec::from_iter(same.iter().map(|way| format!("{} {}", way.language, way.bytes().div_ceil(1000))));
        eprintln!("{:<16} from {:<6}  kB in {}", same[0].game, same[0].from, sizes.join(", "));
    }
    // A browser test compares these with what is really fetched.
    let described =
        |way: &WayIn| json!({ "game": way.game, "from": way.from, "language": way.language, "files": way.files });
    let counted = Vec::from_iter(ways.iter().map(described));
    fs::write(root().join("target").join("download.json"), serde_json::to_string(&counted)?)?;
    hold_to_limit(&ways)
}

fn hold_to_limit(ways: &[WayIn]) -> Result<()> {
    let too_large = ways.iter().filter(|way| way.bytes() > LIMIT);
    let fault = |way: &WayIn| format!("{} from {} in {} takes {}", way.game, way.from, way.language, way.bytes());
    let faults = Vec::from_iter(too_large.map(fault));
    ensure!(faults.is_empty(), "a way in may take {LIMIT} bytes, but {}", faults.join(", and "));
    Ok(())
}

fn ways_in(site: &Path) -> Result<Vec<WayIn>> {
    let page = fs::read_to_string(site.join("index.html")).context("cannot read the built page")?;
    let links = page::links(&page)?;
    let file = |name: &str| {
        let metadata = site.join(name).metadata().with_context(|| format!("the site lacks {name}"))?;
        anyhow::Ok((name.to_owned(), metadata.len()))
    };
    // Most hosts compress the page, and nothing else.
    let always = [("index.html".to_owned(), gzipped_size(&page)?), file("icon.svg")?, file(super::FONT)?];

    let mut games =
        Vec::from_iter(links.iter().flat_map(|link| &link.parts).filter_map(|name| Part::game_played_by(name)));
    games.sort_unstable();
    games.dedup();
    ensure!(!games.is_empty(), "the built page lists no game");

    let languages = BTreeSet::from_iter(links.iter().filter_map(|link| link.language));
    ensure!(!languages.is_empty(), "the built page lists no language");

    let mut ways = Vec::new();
    for game in games {
        let play = Part::Play(game.into());
        for (from, mut names) in [
            ("home", vec![Part::Home.name(), Part::Rules(FIRST_GAME.into()).name()]),
            ("study", vec![Part::Study.name()]),
            ("lesson", vec![Part::Study.name(), LESSONS.into()]),
        ] {
            names.extend([play.name(), MAIN.into(), UNPACKER.into()]);
            let needed = || links.iter().filter(|link| names.iter().any(|name| link.parts.contains(&name.as_str())));
            for &language in &languages {
                let mut files = always.to_vec();
                for link in needed().filter(|link| link.language.is_none_or(|own| own == language)) {
                    files.push(file(link.file)?);
                }
                if has_accents(site, needed().filter(|link| link.language == Some(language)))? {
                    files.push(file(super::FONT_OF_ACCENTS)?);
                }
                ways.push(WayIn { game: game.into(), from: from.into(), language: language.into(), files });
            }
        }
    }
    Ok(ways)
}

/// Says whether some files of words have a letter for which the page fetches its second font.
fn has_accents<'a>(site: &Path, words: impl Iterator<Item = &'a Link<'a>>) -> Result<bool> {
    let mut text = String::new();
    for link in words {
        GzDecoder::new(File::open(site.join(link.file))?).read_to_string(&mut text)?;
    }
    Ok(text.contains(|letter| ('À'..='ÿ').contains(&letter) && !IN_THE_FIRST_FONT.contains(letter)))
}

fn gzipped_size(text: &str) -> Result<u64> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(text.as_bytes())?;
    Ok(encoder.finish()?.len() as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts a site of one game, whose study part has this size. The first value is the size of its page.
    fn counted(study_bytes: usize) -> (u64, Vec<WayIn>) {
        let site = tempfile::tempdir().unwrap();
        let mut page = String::new();
        for (name, parts, bytes) in [
            ("main.bin", "main", 1),
            ("common.bin", "home study hidden_goals chess_play play:chess tools", 20),
            ("home.bin", "home tools", 300),
            ("hidden-goals.bin", "hidden_goals tools", 4_000),
            ("chess-play.bin", "chess_play play:chess chess_play_reveal tools", 50_000),
            ("chess-play-reveal.bin", "chess_play_reveal tools", 900_000),
            ("class.bin", "lessons tools", 7),
            ("study.bin", "study tools", study_bytes),
        ] {
            page += &format!("<link data-parts=\"{parts}\" href=\"./{name}\">");
            fs::write(site.path().join(name), vec![0; bytes]).unwrap();
        }
        // Each file of words takes 20 bytes and those of its text.
        for (language, text) in [("en", "Z"), ("fr", "Zè")] {
            page += &format!("<link data-parts=\"main\" href=\"./{language}.bin\" hreflang=\"{language}\">");
            fs::write(
                site.path().join(format!("{language}.bin")),
                super::super::bundles::gzip(text.as_bytes()).unwrap(),
            )
            .unwrap();
        }
        fs::write(site.path().join("figtree-accents.woff2"), [0; 500]).unwrap();
        fs::write(site.path().join("icon.svg"), "<svg>").unwrap();
        fs::write(site.path().join("figtree.woff2"), [0; 70]).unwrap();
        fs::write(site.path().join("index.html"), &page).unwrap();
        (gzipped_size(&page).unwrap(), ways_in(site.path()).unwrap())
    }

    #[test]
    fn a_way_in_counts_each_file_that_it_needs_once() {
        let (page, ways) = counted(600_000);
        let sums = Vec::from_iter(ways.iter().map(|way| (&*way.game, &*way.from, &*way.language, way.bytes() - page)));
        let [from_home, from_study] = [54_396, 650_096];
        let [in_french, in_english] = [23 + 500, 21];
        let expected = [
            ("chess", "home", "en", from_home + in_english),
            ("chess", "home", "fr", from_home + in_french),
            ("chess", "study", "en", from_study + in_english),
            ("chess", "study", "fr", from_study + in_french),
            ("chess", "lesson", "en", from_study + 7 + in_english),
            ("chess", "lesson", "fr", from_study + 7 + in_french),
        ];
        assert_eq!(sums, expected);
    }

    #[test]
    fn one_byte_past_the_limit_fails() {
        let (page, _) = counted(0);
        let room = 800_000 - 50_103 - 523 - page as usize;
        hold_to_limit(&counted(room).1).unwrap();
        let fault = hold_to_limit(&counted(room + 1).1).unwrap_err().to_string();
        assert_eq!(fault, "a way in may take 800000 bytes, but chess from lesson in fr takes 800001");
    }
}
