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
    let (before, rest) = page.split_once("<!-- `cargo xtask dist`").context("index.html has no place for the parts")?;
    let (_, after) = rest.split_once("</script>").context("index.html has no script of bindings")?;
    let link = |Bundle { name, parts, .. }: &Bundle| {
        format!("<link rel=\"counteroffer-code\" data-parts=\"{}\" href=\"./{name}\">\n", parts.join(" "))
    };
    let links = String::from_iter(bundles.iter().map(link));
    let page = unindented(&format!("{before}{links}<script id=\"bindings\">{bindings}</script>{after}"));

    let scripts =
        page.split("<script").skip(1).filter_map(|rest| Some(rest.split_once('>')?.1.split_once("</script>")?.0));
    let hashes = String::from_iter(
        scripts.map(|script| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(script)))),
    );
    let policy = format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}{hashes}\">\n<title>");
    Ok(page.replacen("<title>", &policy, 1))
}

/// A browser makes every line end a line feed before it hashes a script, so this does too.
fn unindented(page: &str) -> String {
    page.lines().map(str::trim).filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect()
}

/// The page with its files inside it, which runs from a USB stick with no server.
pub fn standalone(page: &str, assets: &[Asset]) -> String {
    assets.iter().fold(page.into(), |page, (name, bytes)| {
        let kind = if name.ends_with(".svg") { "image/svg+xml" } else { "application/octet-stream" };
        page.replace(&format!("\"./{name}\""), &format!("\"data:{kind};base64,{}\"", BASE64_STANDARD.encode(bytes)))
    })
}
