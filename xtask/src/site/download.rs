//! Counts what a person downloads before their first move, from the built files.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

use super::bundles::{MAIN, UNPACKER};
use super::page;
use super::parts::Part;
use crate::shell::root;

/// A way in with one game may take this many bytes, so that it is playable in 5 s on a slow phone.
const LIMIT: u64 = 800_000;

/// The home page fetches this game's rules ahead, for "Play now".
const FIRST_GAME: &str = "hidden-goals";

/// One way to the first move of a game.
struct WayIn {
    game: String,
    /// This is "home" or "study".
    from: String,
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
    for way in &ways {
        eprintln!("{:<16} from {:<5}  {:>4} kB", way.game, way.from, way.bytes().div_ceil(1000));
    }
    // A browser test compares these with what is really fetched.
    let counted =
        Vec::from_iter(ways.iter().map(|way| json!({ "game": way.game, "from": way.from, "files": way.files })));
    fs::write(root().join("target").join("download.json"), serde_json::to_string(&counted)?)?;
    hold_to_limit(&ways)
}

fn hold_to_limit(ways: &[WayIn]) -> Result<()> {
    let too_large = ways.iter().filter(|way| way.bytes() > LIMIT);
    let faults = Vec::from_iter(too_large.map(|way| format!("{} from {} takes {}", way.game, way.from, way.bytes())));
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

    let mut ways = Vec::new();
    for game in games {
        let play = Part::Play(game.into());
        for parts in [vec![Part::Home, Part::Rules(FIRST_GAME.into()), play.clone()], vec![Part::Study, play]] {
            let names = Vec::from_iter(parts.iter().map(Part::name).chain([MAIN.into(), UNPACKER.into()]));
            let mut files = always.to_vec();
            for link in links.iter().filter(|link| names.iter().any(|name| link.parts.contains(&name.as_str()))) {
                files.push(file(link.file)?);
            }
            ways.push(WayIn { game: game.into(), from: parts[0].name(), files });
        }
    }
    Ok(ways)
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
            ("study.bin", "study tools", study_bytes),
        ] {
            page += &format!("<link data-parts=\"{parts}\" href=\"./{name}\">");
            fs::write(site.path().join(name), vec![0; bytes]).unwrap();
        }
        fs::write(site.path().join("icon.svg"), "<svg>").unwrap();
        fs::write(site.path().join("figtree.woff2"), [0; 70]).unwrap();
        fs::write(site.path().join("index.html"), &page).unwrap();
        (gzipped_size(&page).unwrap(), ways_in(site.path()).unwrap())
    }

    #[test]
    fn a_way_in_counts_each_file_that_it_needs_once() {
        let (page, ways) = counted(600_000);
        let sums = Vec::from_iter(ways.iter().map(|way| (&*way.game, &*way.from, way.bytes() - page)));
        assert_eq!(sums, [("chess", "home", 54_396), ("chess", "study", 650_096)]);
    }

    #[test]
    fn one_byte_past_the_limit_fails() {
        let (page, _) = counted(0);
        let room = 800_000 - 50_096 - page as usize;
        hold_to_limit(&counted(room).1).unwrap();
        let fault = hold_to_limit(&counted(room + 1).1).unwrap_err().to_string();
        assert_eq!(fault, "a way in may take 800000 bytes, but chess from study takes 800001");
    }
}
