//! Minifies the scripts in the page.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::shell::Shell;

/// The browsers are the oldest that docs/hosting.md names. Names at the top of a script stay, so that the others find
/// them, and no function is moved into another, so that `loader.js` can hand two of them to a worker as text.
const ESBUILD: &str = "esbuild --minify --charset=utf8 --target=chrome117,firefox121,safari16.5";

/// Returns the page with every script minified, if esbuild is there. Each is written to `file` on its way.
pub fn minified(tools: &Shell, page: &str, file: &Path) -> Result<String> {
    if tools.find("esbuild").is_none() {
        eprintln!("warning: without esbuild the site works, but is larger. Install it before you host the site");
        return Ok(page.into());
    }
    let (mut done, mut rest) = (String::new(), page);
    while let Some((before, element)) = rest.split_once("<script") {
        let parts = element.split_once('>').and_then(|(tag, rest)| Some((tag, rest.split_once("</script>")?)));
        let (attributes, (script, after)) = parts.context("the page has a `<script` with no end")?;
        fs::write(file, script)?;
        let output = tools.command(ESBUILD).stdin(fs::File::open(file)?).output()?;
        ensure!(output.status.success(), "esbuild failed: {}", String::from_utf8_lossy(&output.stderr));
        done += &format!("{before}<script{attributes}>{}</script>", String::from_utf8(output.stdout)?.trim_end());
        rest = after;
    }
    Ok(done + rest)
}
