//! Gathers the style sheets into one for players and one for the tools, and minifies both.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};

use crate::shell::root;

/// These are the sheets directly in `style/`, in the order of the cascade. The games' sheets follow them.
const SHARED: [&str; 11] =
    ["theme", "base", "controls", "board", "chips", "chat", "game", "reveal", "phone", "pages", "study"];

/// The Lab page shows an experiment's report with the sheet that the report's own file has.
const REPORT: &str = "crates/lab/src/experiments/report.css";

/// Writes the two sheets that index.html takes in.
pub fn write() -> Result<()> {
    let folder = root().join("target").join("style");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("players.css"), of_players()?)?;
    Ok(fs::write(folder.join("tools.css"), of_tools()?)?)
}

fn of_players() -> Result<String> {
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
    joined(shared.into_iter().chain(sheets_in(&folder.join("games"))?))
}

pub fn of_tools() -> Result<String> {
    joined(sheets_in(&root().join("style").join("tools"))?.into_iter().chain([root().join(REPORT)]))
}

/// The sheets are sorted without their extension, so that `promises` comes before `promises-reveal`.
fn sheets_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut sheets = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    sheets.retain(|path| path.extension().is_some_and(|extension| extension == "css"));
    sheets.sort_by_key(|path| path.with_extension(""));
    Ok(sheets)
}

fn joined(sheets: impl Iterator<Item = PathBuf>) -> Result<String> {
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
        let players = of_players().unwrap();
        let prefixed = players.matches("-webkit-user-select:none").count();
        assert!(prefixed > 0 && players.matches("user-select:none").count() == 2 * prefixed);
    }

    #[test]
    fn a_mistake_is_named_with_its_file() {
        let fault = minified("..card {}", "card.css".into()).unwrap_err().to_string();
        assert!(fault.contains("card.css"), "{fault}");
    }

    #[test]
    fn players_get_the_games_sheets_and_not_the_tools() {
        let players = of_players().unwrap();
        assert!(players.contains(".phases{") && !players.contains(".workbench"));
        assert!(of_tools().unwrap().contains(".workbench{"));
    }
}
