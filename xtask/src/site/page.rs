//! Finishes Trunk's page: the links to the program, the Content Security Policy, and the single file.

use anyhow::{Context, Result, ensure};
use data_encoding::BASE64;
use sha2::{Digest, Sha256};

use super::bundles::{Bundle, Kind};
use super::{Asset, PREVIEW, patch};

/// A study may send its data to any address, and the single file reads its code from `data:` addresses.
const POLICY: &str = "default-src 'none'; base-uri 'self'; form-action 'none'; connect-src * data:; img-src 'self' data:; \
    font-src 'self' data:; style-src 'unsafe-inline'; worker-src 'self' blob:; script-src 'self' 'wasm-unsafe-eval'";

/// A file that the page lists for `loader.js`.
pub struct Link<'a> {
    pub file: &'a str,
    pub parts: Vec<&'a str>,
    /// Only a file of words has one.
    pub language: Option<&'a str>,
}

/// Takes out a style sheet that Trunk has put into the page.
pub fn without_style(page: &str, style: &str) -> Result<String> {
    patch::replace_once(page, &format!("<style>{style}</style>"), "").context("cannot take a style out of the page")
}

pub fn with_program(page: &str, bindings: &str, bundles: &[Bundle]) -> Result<String> {
    let page = filled(page, ">", &String::from_iter(bundles.iter().map(link)))?;
    filled(&page, "</script>", &format!("<script id=\"bindings\">{bindings}</script>"))
}

/// Most services that show a link's preview need the picture's whole address. `address` is the site's.
pub fn with_address(page: &str, address: &str) -> Result<String> {
    let is_plain = address.starts_with("http") && !address.contains(['"', '<', '>', '?', '#', ' ']);
    ensure!(is_plain, "the site's address must be like https://example.org/game, and not {address}");
    patch::replace_once(page, &format!("\"{PREVIEW}\""), &format!("\"{}/{PREVIEW}\"", address.trim_end_matches('/')))
}

/// The policy names each script by its hash, so none may change afterwards.
pub fn with_policy(page: &str) -> Result<String> {
    // A browser makes every line end a line feed before it hashes a script.
    let page = page.replace("\r\n", "\n");

    let mut policy = POLICY.to_owned();
    for rest in page.split("<script").skip(1) {
        let script = rest.split_once('>').and_then(|(_, rest)| rest.split_once("</script>"));
        let (script, _) = script.context("the page has a `<script` with no end")?;
        policy += &format!(" 'sha256-{}'", BASE64.encode(&Sha256::digest(script)));
    }
    let policy = format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">\n<title>");
    patch::replace_once(&page, "<title>", &policy).context("cannot put the Content Security Policy into the page")
}

fn link(Bundle { name, kind, parts, dictionary, .. }: &Bundle) -> String {
    let kind = match kind {
        Kind::Code => "code",
        Kind::Style => "style",
    };
    let dictionary = Vec::from_iter(dictionary.iter().map(usize::to_string)).join(" ");
    let attributes = format!("data-dictionary=\"{dictionary}\" data-parts=\"{}\"", parts.join(" "));
    format!("<link rel=\"counteroffer-{kind}\" {attributes} href=\"./{name}\">\n")
}

/// Reads the links back from a finished page.
pub fn links(page: &str) -> Result<Vec<Link<'_>>> {
    let mut links = Vec::new();
    for rest in page.split(" data-parts=\"").skip(1) {
        let (parts, rest) = rest.split_once("\" href=\"./").context("a part's link has no address")?;
        let (file, rest) = rest.split_once('"').context("a part's address has no end")?;
        let language = rest.strip_prefix(" hreflang=\"").and_then(|rest| rest.split('"').next());
        links.push(Link { file, parts: parts.split(' ').collect(), language });
    }
    ensure!(!links.is_empty(), "the page lists no parts");
    Ok(links)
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

/// The page with its files inside it, which runs from a USB stick with no server.
pub fn standalone(page: &str, assets: &[Asset]) -> Result<String> {
    assets.iter().try_fold(page.to_owned(), |page, (name, bytes)| {
        let kind = if name.ends_with(".svg") { "image/svg+xml" } else { "application/octet-stream" };
        let address = format!("\"data:{kind};base64,{}\"", BASE64.encode(bytes));
        patch::replace_once(&page, &format!("\"./{name}\""), &address).context("cannot make the single file")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str = "<title>T</title><!-- `cargo xtask site` --><link>\
        <!-- `cargo xtask site` --><script src=\"a.js\"></script>";

    fn finished(page: &str, bindings: &str, bundles: &[Bundle]) -> Result<String> {
        with_policy(&with_program(page, bindings, bundles)?)
    }

    fn bundles() -> [Bundle; 1] {
        [Bundle::new("home", Kind::Code, vec!["home".into(), "tools".into()], b"code".into())]
    }

    #[test]
    fn a_finished_page_lists_its_files_and_allows_its_scripts_as_a_browser_reads_them() {
        let page = finished(PAGE, "a\r\nb", &bundles()).unwrap();
        let links = links(&page).unwrap();
        assert_eq!((links[0].file, &links[0].parts[..]), (&*bundles()[0].name, &["home", "tools"][..]));
        assert!(page.contains(&format!("'sha256-{}'\"", BASE64.encode(&Sha256::digest("a\nb")))), "{page}");
    }

    #[test]
    fn the_preview_gets_the_sites_address() {
        let page = "<meta content=\"preview.png\">";
        assert_eq!(with_address(page, "https://a.org/b/").unwrap(), "<meta content=\"https://a.org/b/preview.png\">");
        assert!(with_address(page, "a.org").is_err());
    }

    #[test]
    fn a_page_that_is_not_as_expected_is_refused() {
        let fault = |result: Result<String>| format!("{:#}", result.unwrap_err());
        assert!(fault(finished(&PAGE.replace("title", "h1"), "", &bundles())).contains("`<title>`"));
        assert!(fault(finished("<title>", "", &bundles())).contains("too few places"));
        assert!(fault(without_style(PAGE, "a{}")).contains("`<style>a{}</style>`"));
        assert!(fault(standalone(PAGE, &[("icon.svg".into(), Vec::new())])).contains("./icon.svg"));
    }
}
