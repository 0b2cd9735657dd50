//! Reads a completion code as a researcher pastes it.

use percent_encoding::percent_decode_str;

use super::Endings;

/// Prolific's guides still print the older of these.
const PROLIFIC_PAGES: [&str; 2] = ["prolific.com/submissions/complete", "prolific.co/submissions/complete"];
/// A web page may put a zero-width space or a byte order mark around what is copied from it.
const INVISIBLE: [char; 2] = ['\u{200B}', '\u{FEFF}'];

impl Endings {
    /// Leaves only the code itself in each ending's `code`.
    pub(super) fn tidy_codes(&mut self) {
        let Self { complete, no_consent, failed_check, unusable_device, withdrawn, screened_out, no_partner, absent } =
            self;
        for exit in [complete, no_consent, failed_check, unusable_device, withdrawn, screened_out, no_partner, absent] {
            exit.code = exit.code.as_deref().map(code_in);
        }
    }
}

fn code_in(pasted: &str) -> String {
    let code = code_in_prolific_address(pasted).unwrap_or_else(|| pasted.into());
    code.trim_matches(|letter: char| letter.is_whitespace() || INVISIBLE.contains(&letter)).into()
}

fn code_in_prolific_address(address: &str) -> Option<String> {
    let (page, query) = address.split_once('?')?;
    let page = page.trim_end_matches('/').to_ascii_lowercase();
    if !PROLIFIC_PAGES.iter().any(|known| page.ends_with(known)) {
        return None;
    }
    let code = query.split(['&', '#']).find_map(|parameter| parameter.strip_prefix("cc="))?;
    (!code.trim().is_empty()).then(|| percent_decode_str(code).decode_utf8_lossy().into())
}
