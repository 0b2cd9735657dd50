//! Finishes Trunk's page: the links to the program, the Content Security Policy, and the single file.

use anyhow::{Context, Result};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use sha2::{Digest, Sha256};

use super::Asset;
use super::bundles::Bundle;

/// A study may send its data to any address, and the single file reads its code from `data:` addresses.
const POLICY: &str = "default-src 'none'; base-uri 'self'; form-action 'none'; connect-src * data:; img-src 'self' data:; \
    style-src 'unsafe-inline'; worker-src 'self' blob:; script-src 'self' 'wasm-unsafe-eval'";

pub fn finished(page: &str, bindings: &str, bundles: &[Bundle]) -> Result<String> {
    let link = |Bundle { name, parts, .. }: &Bundle| {
        format!("<link rel=\"counteroffer-code\" data-parts=\"{}\" href=\"./{name}\">\n", parts.join(" "))
    };
    let links = String::from_iter(bundles.iter().map(link));
    let page = filled(page, ">", &links)?;
    let page = trimmed(&filled(&page, "</script>", &format!("<script id=\"bindings\">{bindings}</script>"))?);

    let scripts =
        page.split("<script").skip(1).filter_map(|rest| Some(rest.split_once('>')?.1.split_once("</script>")?.0));
    let hashes = String::from_iter(
        scripts.map(|script| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(script)))),
    );
    let policy = format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}{hashes}\">\n<title>");
    Ok(page.replacen("<title>", &policy, 1))
}

/// Replaces the first place that index.html marks: a comment, and the element after it.
fn filled(page: &str, element_end: &str, content: &str) -> Result<String> {
    let place = || {
        let (before, rest) = page.split_once("<!-- `cargo xtask site`")?;
        Some((before, rest.split_once("-->")?.1.split_once(element_end)?.1))
    };
    let (before, after) = place().context("index.html marks too few places for the program")?;
    Ok(format!("{before}{content}{after}"))
}

/// Without indents, or comments on lines of their own. A browser makes every line end a line feed before it hashes
/// a script, so this does too.
fn trimmed(page: &str) -> String {
    let mut is_in_comment = false;
    let is_code = |line: &&str| {
        let is_block =
            is_in_comment || (line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len()));
        is_in_comment = is_block && !line.ends_with("*/");
        !(is_block || line.is_empty() || line.starts_with("//"))
    };
    page.lines().map(str::trim).filter(is_code).flat_map(|line| [line, "\n"]).collect()
}

/// The page with its files inside it, which runs from a USB stick with no server.
pub fn standalone(page: &str, assets: &[Asset]) -> String {
    assets.iter().fold(page.into(), |page, (name, bytes)| {
        let kind = if name.ends_with(".svg") { "image/svg+xml" } else { "application/octet-stream" };
        page.replace(&format!("\"./{name}\""), &format!("\"data:{kind};base64,{}\"", BASE64_STANDARD.encode(bytes)))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn trimming_takes_comments_and_leaves_code() {
        let page = "  /**\r\n   * why\r\n   */\r\n  // why\n/* why */\n* {\n\n  /** @type {T} */ (x).y();\n";
        assert_eq!(super::trimmed(page), "* {\n/** @type {T} */ (x).y();\n");
    }
}
