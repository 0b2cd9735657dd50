//! The addresses that a study may send or redirect to: https, or http on loopback.
//!
//! It is stricter than a browser, so that none can read a different host into the same text.

const LOOPBACK: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

/// Gives the scheme, host and port of an allowed address.
pub fn origin(address: &str) -> Result<String, String> {
    let fault = || "must be a whole address that begins with https://, with no spaces or password in it".to_owned();
    let (scheme, rest) = address.split_once("://").ok_or_else(fault)?;
    let scheme = scheme.to_ascii_lowercase();
    let authority = rest.split(['/', '?', '#']).next().unwrap_or_default().to_ascii_lowercase();
    let host = authority
        .rsplit_once(':')
        .filter(|(_, port)| port.parse::<u16>().is_ok())
        .map_or(&*authority, |(host, _)| host);
    let is_loopback = LOOPBACK.contains(&host);
    let is_named =
        !host.is_empty() && host.chars().all(|letter| letter.is_ascii_alphanumeric() || ".-".contains(letter));
    let is_clean = !address.contains(|letter: char| letter.is_whitespace() || letter.is_control() || letter == '\\');
    let is_safe = (scheme == "https" && (is_named || is_loopback)) || (scheme == "http" && is_loopback);
    if is_safe && is_clean { Ok(format!("{scheme}://{authority}")) } else { Err(fault()) }
}

pub fn host(address: &str) -> Option<String> {
    Some(origin(address).ok()?.split_once("://")?.1.into())
}

pub fn is_loopback(address: &str) -> bool {
    host(address).is_some_and(|host| {
        LOOPBACK.iter().any(|own| host.strip_prefix(own).is_some_and(|port| port.is_empty() || port.starts_with(':')))
    })
}

/// Says whether participants on the internet could not use a site at this address.
pub fn is_private(address: &str) -> bool {
    is_loopback(address) || origin(address).is_err()
}
