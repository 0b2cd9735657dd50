//! Gathers the style sheets of the page and those that come with its parts, and minifies them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};

use super::parts::Part;
use crate::shell::root;

/// These are the sheets directly in `style/`, in the order of the cascade. The parts' sheets follow them.
const SHARED: [&str; 13] = [
    "theme",
    "base",
    "controls",
    "board",
    "chips",
    "chat",
    "game",
    "reveal",
    "phone",
    "pages",
    "study",
    "shared-by-games",
    "language",
];

const GAMES: &str = "games";

/// The Lab page shows an experiment's report with the sheet that the report's own file has.
const REPORT: &str = "crates/lab/src/experiments/report.css";

/// Writes the two sheets that index.html takes in.
pub fn write() -> Result<()> {
    let folder = root().join("target").join("style");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("page.css"), of_page()?)?;
    Ok(fs::write(folder.join("parts.css"), of_parts()?)?)
}

fn of_page() -> Result<String> {
    let folder = root().join("style");
    let shared = SHARED.map(|name| folder.join(format!("{name}.css")));
    for sheet in sheets_in(&folder)? {
        ensure!(
            shared.contains(&sheet),
            "{} needs a place in the list of shared sheets in {}",
            sheet.display(),
            file!()
        );
    }
    joined(shared.into_iter())
}

/// The sheets of all parts, as a build in one piece has them.
pub fn of_parts() -> Result<String> {
    joined(sheets_of_parts()?.into_iter().map(|(_, sheet)| sheet))
}

/// Each part that has sheets, with its style, in the order of the cascade.
pub fn by_part(parts: &[Part]) -> Result<Vec<(Part, String)>> {
    let mut owned = Vec::new();
    for (folder, sheet) in sheets_of_parts()? {
        let owner = owner(&folder, &sheet, parts);
        owned.push((owner.with_context(|| format!("{} is named after no part or game", sheet.display()))?, sheet));
    }
    let of_one_part = owned.chunk_by(|one, next| one.0 == next.0);
    of_one_part.map(|all| Ok(((*all[0].0).clone(), joined(all.iter().map(|(_, sheet)| sheet.clone()))?))).collect()
}

/// A folder has the name of a part, and a game's sheet has a name that begins with the game's id. The sheet
/// `ID-reveal.css` comes with the game's reveal.
fn owner<'a>(folder: &str, sheet: &Path, parts: &'a [Part]) -> Option<&'a Part> {
    let stem = format!("{}-", sheet.file_stem()?.to_string_lossy());
    let owners = parts.iter().filter(|part| match part {
        Part::Play(game) if folder == GAMES => stem.starts_with(&format!("{game}-")),
        Part::Reveal(game) if folder == GAMES => stem == format!("{game}-reveal-"),
        _ => part.name() == folder.replace('-', "_"),
    });
    owners.max_by_key(|part| part.name().len())
}

/// Each sheet follows the name of its folder. The games come first and the tools last, since those build on the others.
fn sheets_of_parts() -> Result<Vec<(String, PathBuf)>> {
    let mut sheets = Vec::new();
    for entry in fs::read_dir(root().join("style"))? {
        let entry = entry?;
        if entry.path().is_dir() {
            let folder = entry.file_name().to_string_lossy().into_owned();
            sheets.extend(sheets_in(&entry.path())?.into_iter().map(|sheet| (folder.clone(), sheet)));
        }
    }
    let tools = Part::Tools.name();
    sheets.push((tools.clone(), root().join(REPORT)));
    sheets.sort_by_key(|(folder, _)| (folder != GAMES, *folder == tools, folder.clone()));
    Ok(sheets)
}

/// The sheets are sorted without their extension, so that `promises` comes before `promises-reveal`.
fn sheets_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut sheets = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    sheets.retain(|path| path.extension().is_some_and(|extension| extension == "css"));
    sheets.sort_by_key(|path| path.with_extension(""));
    Ok(sheets)
}

pub fn joined(sheets: impl Iterator<Item = PathBuf>) -> Result<String> {
    let read = |path: PathBuf| {
        let source = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        minified(&source, path.display().to_string())
    };
    sheets.map(read).collect()
}

fn minified(source: &str, filename: String) -> Result<String> {
    // These are the oldest browsers that docs/hosting.md names. Rules are flattened and prefixed for them.
    let version = |major: u32, minor: u32| Some((major << 16) | (minor << 8));
    let targets = Targets::from(Browsers {
        chrome: version(117, 0),
        firefox: version(121, 0),
        safari: version(16, 5),
        ios_saf: version(16, 5),
        ..Browsers::default()
    });
    let options = ParserOptions { filename, ..ParserOptions::default() };
    let mut sheet = StyleSheet::parse(source, options).map_err(|fault| anyhow!("{fault}"))?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?.code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nested_rules_are_lowered_and_comments_go() {
        let source = "/* Why. */\n.card {\n  margin: 0;\n\n  & > h2 {\n    content: \"/* kept */\";\n  }\n}\n";
        assert_eq!(minified(source, "card.css".into()).unwrap(), ".card{margin:0}.card>h2{content:\"/* kept */\"}");
    }

    #[test]
    fn a_long_press_on_an_iphone_selects_no_chip() {
        let players = of_page().unwrap() + &of_parts().unwrap();
        let prefixed = players.matches("-webkit-user-select:none").count();
        assert!(prefixed > 0 && players.matches("user-select:none").count() == 2 * prefixed);
    }

    #[test]
    fn a_mistake_is_named_with_its_file() {
        let fault = minified("..card {}", "card.css".into()).unwrap_err().to_string();
        assert!(fault.contains("card.css"), "{fault}");
    }

    #[test]
    fn a_sheet_comes_with_the_part_or_game_that_it_is_named_after() {
        let parts = [
            Part::Play("war".into()),
            Part::Play("war-of-nerves".into()),
            Part::StudyEnding,
            Part::Reveal("war".into()),
        ];
        let owner = |folder, sheet| owner(folder, Path::new(sheet), &parts).map(Part::name);
        assert_eq!(owner("games", "war-layout.css").unwrap(), "war_play");
        assert_eq!(owner("games", "war-reveal.css").unwrap(), "war_play_reveal");
        assert_eq!(owner("games", "war-of-nerves.css").unwrap(), "war_of_nerves_play");
        assert_eq!(owner("study-ending", "war.css").unwrap(), "study_ending");
        assert_eq!([owner("games", "warts.css"), owner("story", "war.css")], [None, None]);
    }
}
