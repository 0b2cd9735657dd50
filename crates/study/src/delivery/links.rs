//! Links into a study.

use std::collections::BTreeMap;

use crate::design::{Recruitment, Study};

pub const MOST_ID_LETTERS: usize = 200;
/// This holds on a host. A result code has room for fewer.
pub const MOST_NICKNAME_LETTERS: usize = 32;

/// Where a link finds its study.
#[derive(Clone, Copy, Debug)]
pub enum Carrier<'a> {
    Fragment,
    /// The name of a file beside the site.
    File(&'a str),
    /// The site was packed with it.
    Site,
    /// A host runs it, in the room with this code.
    Room(&'a str),
}

/// Says whether a study's file may have this name.
pub fn is_file_name(name: &str) -> bool {
    is_neighbor(name) && name.to_ascii_lowercase().ends_with(".json")
}

/// Only a plain name, so that a link can fetch nothing but a neighbor of the page.
pub fn is_neighbor(name: &str) -> bool {
    let is_plain = name.chars().all(|letter| letter.is_ascii_alphanumeric() || "._-".contains(letter));
    is_plain && !name.starts_with('.') && name.len() <= 100
}

/// The link to give a recruiter, with its placeholders as it wants them.
pub fn link(study: &Study, site: &str, carrier: Carrier, arm: Option<&str>) -> String {
    let number = arm.and_then(|name| study.design.arms().iter().position(|arm| arm.name == name));
    let arm = number.map(|place| (place + 1).to_string());
    let further = study.design.recruitment.further_parameters.iter().map(|name| (name.as_str(), "{{VALUE}}"));
    let recruiters = study.design.recruitment.parameters().into_iter().chain(further);
    let query = Vec::from_iter(
        recruiters.chain(arm.as_deref().map(|arm| ("condition", arm))).map(|(name, value)| format!("{name}={value}")),
    );
    let query = if query.is_empty() { String::new() } else { format!("?{}", query.join("&")) };
    match carrier {
        Carrier::Fragment => format!("{site}{query}#/study/{}", study.packed()),
        Carrier::File(name) => format!("{site}{query}#/study?file={name}"),
        Carrier::Room(code) => format!("{site}{query}#/join/{code}"),
        Carrier::Site => format!("{site}{query}"),
    }
}

/// An id from a link or a keyboard. `None` if it is empty, or a placeholder that nobody replaced.
pub fn usable_id(text: &str) -> Option<String> {
    let text = text.trim();
    let is_placeholder =
        text.starts_with("{{") || text.starts_with("${") || (text.starts_with('%') && text.ends_with('%'));
    (!text.is_empty() && !is_placeholder).then(|| text.chars().take(MOST_ID_LETTERS).collect())
}

/// Finds one of a link's parameters, in any letter case.
pub fn link_parameter<'a>(parameters: &'a [(String, String)], name: &str) -> Option<&'a str> {
    let mut named =
        parameters.iter().filter(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str());
    // A recruiter may append a parameter that the link already has as a placeholder.
    named.find(|value| usable_id(value).is_some())
}

impl Recruitment {
    /// Picks those of a link's parameters that a session logs.
    pub fn logged(&self, parameters: &[(String, String)]) -> BTreeMap<String, String> {
        let further = self.further_parameters.iter().map(String::as_str);
        let names = self.parameters().into_iter().map(|(name, _)| name).chain(further);
        names.filter_map(|name| Some((name.to_owned(), usable_id(link_parameter(parameters, name)?)?))).collect()
    }
}
