//! Makes the site's manual from `docs`, and from the examples and other files to which the docs link.

mod page;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use self::page::Page;
use super::{Asset, styles};
use crate::shell::root;

const CONTENTS: &str = "docs/README.md";

/// A link to a file or a heading that does not exist is an error.
pub fn files() -> Result<Vec<Asset>> {
    let sheets = ["style/theme.css", "xtask/src/site/manual/manual.css"].map(|path| root().join(path));
    let mut files = linked_from(root(), CONTENTS)?;
    files.push(("manual.css".into(), styles::joined(sheets.into_iter())?.into()));
    Ok(files)
}

/// Every path in this module begins at the project's root, and is written with `/`.
fn linked_from(root: &Path, first: &str) -> Result<Vec<Asset>> {
    let (mut pages, mut files) = (BTreeMap::new(), BTreeMap::new());
    let mut waiting = vec![first.to_owned()];
    while let Some(path) = waiting.pop() {
        if files.contains_key(&name_on_site(&path)) {
            continue;
        }
        let bytes = if is_picture(&path) {
            fs::read(root.join(&path))?
        } else {
            let markdown = as_markdown(root, &path).with_context(|| format!("cannot read {path}"))?;
            let page = Page::of(&markdown, |address| target(root, &path, address))?;
            waiting.extend(page.links.iter().map(|(path, _)| path.clone()));
            pages.entry(path.clone()).or_insert(page).html().into()
        };
        files.insert(name_on_site(&path), bytes);
    }
    for (from, page) in &pages {
        for (path, anchor) in page.links.iter().filter(|(_, anchor)| !anchor.is_empty()) {
            let is_there = pages.get(path).is_some_and(|page| page.has_heading(anchor));
            ensure!(is_there, "{from} links to {path}#{anchor}, and there is no such heading");
        }
    }
    Ok(Vec::from_iter(files))
}

fn is_picture(path: &str) -> bool {
    path.ends_with(".png")
}

/// The site is one folder, so that a host and a ZIP need no others.
fn name_on_site(path: &str) -> String {
    let stem = path.trim_start_matches("docs/").trim_end_matches(".md").trim_end_matches(".png");
    let stem = stem.trim_start_matches('.').to_lowercase().replace(['/', '.', '_'], "-");
    match path {
        CONTENTS => "manual.html".into(),
        _ if is_picture(path) => format!("manual-{stem}.png"),
        _ => format!("manual-{stem}.html"),
    }
}

/// A folder becomes a list of its files, and a file of code or data becomes one block of code.
fn as_markdown(root: &Path, path: &str) -> Result<String> {
    if root.join(path).is_dir() {
        let folder = path.rsplit('/').next().unwrap_or_default();
        let entries = fs::read_dir(root.join(path))?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        let names = entries.iter().filter(|entry| entry.is_file()).filter_map(|entry| entry.file_name()?.to_str());
        let names = names.filter(|name| !name.starts_with('.'));
        let mut lines = Vec::from_iter(names.map(|name| format!("- [`{name}`]({folder}/{name})\n")));
        lines.sort();
        return Ok(format!("# `{path}`\n\n{}", lines.concat()));
    }
    let text = fs::read_to_string(root.join(path))?;
    Ok(if path.ends_with(".md") { text } else { format!("# `{path}`\n\n``````\n{}\n``````\n", text.trim_end()) })
}

/// Finds the path that a relative link names. The manual has no page for a folder of the source code.
fn target(root: &Path, from: &str, address: &str) -> Result<Option<String>> {
    if address.is_empty() {
        return Ok(Some(from.into()));
    }
    let mut steps = Vec::from_iter(from.split('/'));
    steps.pop();
    for step in address.split('/').filter(|step| !["", "."].contains(step)) {
        match step {
            ".." => _ = steps.pop(),
            _ => steps.push(step),
        }
    }
    let path = steps.join("/");
    ensure!(root.join(&path).exists(), "{from} links to {address}, which does not exist");
    Ok((root.join(&path).is_file() || path.starts_with("examples/")).then_some(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn manual_of(contents: &str) -> Result<BTreeMap<String, String>> {
        let root = tempfile::tempdir().unwrap();
        for (path, text) in [
            (CONTENTS, contents),
            ("docs/play.md", "# Play\n\n## Today's `deal`\n\n![A board](pictures/board.png)"),
            ("docs/pictures/board.png", "picture"),
            ("examples/agents/my_agent.py", "print('<b>')"),
            ("crates/lib.rs", ""),
        ] {
            fs::create_dir_all(root.path().join(path).parent().unwrap()).unwrap();
            fs::write(root.path().join(path), text).unwrap();
        }
        let files = linked_from(root.path(), CONTENTS)?.into_iter();
        Ok(files.map(|(name, bytes)| (name, String::from_utf8(bytes).unwrap())).collect())
    }

    #[test]
    fn all_that_is_linked_gets_a_page_in_one_folder() {
        let links = "[a](play.md#todays-deal) [b](../examples/agents) [c](../crates) [d](https://example.org/) <i>";
        let manual = manual_of(&format!("# Manual\n\n{links}")).unwrap();
        let names = [
            "manual-examples-agents-my-agent-py.html",
            "manual-examples-agents.html",
            "manual-pictures-board.png",
            "manual-play.html",
            "manual.html",
        ];
        assert_eq!(Vec::from_iter(manual.keys()), names);
        let links = r#"<a href="manual-play.html#todays-deal">a</a> <a href="manual-examples-agents.html">b</a> c "#;
        assert!(manual["manual.html"].contains(&format!(r#"{links}<a href="https://example.org/">d</a> &lt;i&gt;"#)));
        assert!(manual["manual-play.html"].contains(r#"<h2 id="todays-deal">"#));
        assert!(manual[names[0]].contains("print('&lt;b&gt;')"));
    }

    #[test]
    fn a_broken_link_is_named() {
        let fault = |link: &str| manual_of(link).unwrap_err().to_string();
        assert_eq!(fault("[a](win.md)"), "docs/README.md links to win.md, which does not exist");
        let no_heading = "docs/README.md links to docs/play.md#win, and there is no such heading";
        assert_eq!(fault("[a](play.md#win)"), no_heading);
    }

    #[test]
    fn every_page_of_the_docs_is_in_the_manual() {
        let files = BTreeMap::from_iter(files().unwrap());
        for entry in fs::read_dir(root().join("docs")).unwrap() {
            let path = format!("docs/{}", entry.unwrap().file_name().to_string_lossy());
            assert!(!path.ends_with(".md") || files.contains_key(&name_on_site(&path)), "nothing links to {path}");
        }
    }
}
