//! Where students find Counteroffer, from the address that the teacher gives.

use std::net::Ipv4Addr;

pub const SINGLE_FILE: &str = "counteroffer.html";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Site {
    /// This is a whole address, with its scheme and nothing after its path.
    Hosted(String),
    /// Each student opens a copy of the single file, which has this name.
    SingleFile(String),
}

impl Site {
    /// Reads an address as people type or paste it. The error completes a sentence that begins with "The address".
    pub fn read(typed: &str) -> Result<Self, &'static str> {
        let address = typed.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = match address.split_once("://") {
            Some((scheme, rest)) => (Some(scheme.to_ascii_lowercase()), rest),
            None => (None, address.trim_start_matches('/')),
        };
        if scheme.as_deref() == Some("file") {
            let name = rest.rsplit('/').next().filter(|name| !name.is_empty());
            return Ok(Self::SingleFile(name.unwrap_or(SINGLE_FILE).into()));
        }
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let host = match authority.rsplit_once(':') {
            Some((host, port)) if port.parse::<u16>().is_ok() => host,
            _ => authority,
        };
        let is_numeric = host.parse::<Ipv4Addr>().is_ok() || (host.starts_with('[') && host.ends_with(']'));
        let is_label = |label: &str| {
            !label.is_empty() && label.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
        };
        let lacks_its_colon = ["http", "https"].contains(&host);
        if lacks_its_colon || !(is_numeric || host.split('.').all(is_label)) {
            return Err("must be a web address, such as example.org/counteroffer");
        }
        // A computer in the room has no certificate, so it serves plain http.
        let is_in_the_room = is_numeric || !host.contains('.') || host.ends_with(".local");
        let scheme = match scheme.as_deref() {
            None if is_in_the_room => "http",
            None => "https",
            Some(scheme @ ("http" | "https")) => scheme,
            Some(_) => return Err("must begin with https:// or http://"),
        };
        Ok(Self::Hosted(format!("{scheme}://{authority}/{}", path.replace(' ', "%20"))))
    }

    /// Gives the start of a link. For the single file it is relative, and works from the same folder.
    pub fn page(&self) -> String {
        match self {
            Self::Hosted(address) => address.clone(),
            Self::SingleFile(name) => format!("./{name}"),
        }
    }

    /// Gives the address as a student would type it, or the file's name.
    pub fn short(&self) -> String {
        match self {
            Self::Hosted(address) => address.trim_start_matches("https://").trim_end_matches('/').into(),
            Self::SingleFile(name) => name.replace("%20", " "),
        }
    }
}
