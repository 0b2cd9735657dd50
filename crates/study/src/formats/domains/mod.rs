//! Turns the domains of the automated negotiation competition (ANAC) into scenarios of Contract.
//!
//! A domain is a folder of GeniusWeb JSON or GENIUS XML, which lists the issues and has a profile for each party.

mod files;
mod genius;
mod genius_web;
mod xml;

use std::collections::BTreeMap;

use counteroffer_engine::Points;
use counteroffer_engine::contract::{Issue, MAX_POINTS, Role, Scenario, Values};
pub use files::{MOST_BYTES, MOST_FILES, NamedFile, is_candidate, is_zip};

use super::text;

/// A utility of 1 is this many points, which [`DECIMALS`] shows as 100.
const POINTS_OF_ONE: f64 = 1_000_000.0;
const DECIMALS: u8 = 4;

/// How some files were read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub scenarios: Vec<Scenario>,
    /// These tell of whatever was ignored or set aside.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}{}{cause}", if place.is_empty() { "" } else { ": " })]
pub struct BadDomain {
    /// This is the name of a file or a folder. It is empty if the fault is in all of them together.
    pub place: String,
    pub cause: String,
}

impl BadDomain {
    fn at(place: &str, cause: impl ToString) -> Self {
        Self { place: place.into(), cause: cause.to_string() }
    }
}

/// The issues, as both parties know them.
struct Domain {
    name: String,
    issues: Vec<(String, Values)>,
}

impl Domain {
    /// Holds the issues to the game's limits, before any work is done on them.
    fn new(name: String, issues: Vec<(String, Values)>) -> Result<Self, String> {
        let without_points = |(name, values): &(String, Values)| {
            let listed = if let Values::Options(options) = values { options.len() } else { 2 };
            Issue { name: name.clone(), values: values.clone(), points: [vec![0; listed], vec![0; listed]] }
        };
        let roles = ["A", "B"].map(|name| Role { name: name.into(), ..Role::default() });
        Scenario::new(roles, issues.iter().map(without_points).collect()).check().map_err(|fault| fault.to_string())?;
        Ok(Self { name, issues })
    }
}

/// One party's points.
struct Profile {
    /// For each issue of the domain, these are the points of each option, or of the two ends of a number.
    points: Vec<Vec<Points>>,
    no_deal: Points,
    notes: Vec<String>,
}

/// What a file turns out to be. A profile can only be read once its domain is known.
enum Content {
    /// A fault in it waits until the profiles have been opened, since a non-linear one is the better thing to report.
    Domain(Result<Domain, String>),
    GeniusProfile(xml::Element),
    GeniusWebProfile(serde_json::Value),
    Other,
}

/// Reads one scenario from each folder that has a domain, in the order of the folders' names. A file may be a ZIP.
pub fn read(files: Vec<NamedFile>) -> Result<Reading, BadDomain> {
    let mut reading = Reading::default();
    let mut folders: BTreeMap<String, Vec<NamedFile>> = BTreeMap::new();
    for file in files::unzipped(files)? {
        folders.entry(file.folder().into()).or_default().push(file);
    }
    for (folder, mut files) in folders {
        files.sort_by(|one, other| one.name.cmp(&other.name));
        reading.scenarios.extend(read_folder(&folder, &files, &mut reading.notes)?);
    }
    if reading.scenarios.is_empty() {
        return Err(BadDomain::at("", "there is no GeniusWeb or GENIUS domain here, in JSON or XML"));
    }
    Ok(reading)
}

/// Says whether a text is a domain or a profile, which is of no use alone.
pub fn is_part(text: &str) -> bool {
    match text.trim_start().chars().next() {
        Some('<') => text.contains("<utility_space"),
        Some('{') => text.contains("\"issuesValues\""),
        _ => false,
    }
}

fn read_folder(folder: &str, files: &[NamedFile], notes: &mut Vec<String>) -> Result<Option<Scenario>, BadDomain> {
    let mut domains = Vec::new();
    let mut profiles = Vec::new();
    for file in files {
        match content(file).map_err(|cause| BadDomain::at(&file.name, cause))? {
            Content::Domain(domain) => domains.push((file, domain)),
            Content::Other => notes.push(format!("{} is set aside: it is neither a domain nor a profile", file.name)),
            _ if profiles.len() == 2 => notes.push(format!("{} is set aside: the first two profiles play", file.name)),
            profile => profiles.push((file, profile)),
        }
    }
    if let [(first, _), (second, _), ..] = &domains[..] {
        return Err(BadDomain::at(
            &second.name,
            format!("is a second domain, after {}; give each a folder", first.name),
        ));
    }
    let [first, second] = match &profiles[..] {
        [first, second] => [first, second],
        [] if domains.is_empty() => return Ok(None),
        fewer => {
            let cause =
                format!("a domain needs two profiles, and this has {}; open all its files together", fewer.len());
            return Err(BadDomain::at(folder, cause));
        }
    };
    let domain = match (domains.pop(), first) {
        (Some((file, domain)), _) => domain.map_err(|cause| BadDomain::at(&file.name, cause))?,
        (None, (file, Content::GeniusWebProfile(profile))) => {
            genius_web::domain_in(profile).map_err(|cause| BadDomain::at(&file.name, cause))?
        }
        (None, _) => return Err(BadDomain::at(folder, "the domain's file, with <negotiation_template>, is missing")),
    };
    let mut party = |(file, content): &(&NamedFile, Content)| {
        let profile = profile(content, &domain).map_err(|cause| BadDomain::at(&file.name, cause))?;
        notes.extend(profile.notes.iter().map(|note| format!("{}: {note}", file.name)));
        Ok((Role { name: file.stem().into(), brief: String::new(), no_deal: profile.no_deal }, profile.points))
    };
    let ((first_role, first_points), (second_role, second_points)) = (party(first)?, party(second)?);
    let issue = |((name, values), (first, second))| Issue { name, values, points: [first, second] };
    let issues = domain.issues.into_iter().zip(first_points.into_iter().zip(second_points)).map(issue).collect();
    let title = [&domain.name, files::last_part(folder)].into_iter().find(|name| !name.is_empty());
    let plain = Scenario::new([first_role, second_role], issues);
    let scenario = Scenario { title: title.unwrap_or_default().into(), decimals: DECIMALS, ..plain };
    scenario.check().map_err(|fault| BadDomain::at(folder, fault))?;
    Ok(Some(scenario))
}

fn content(file: &NamedFile) -> Result<Content, String> {
    let text = text::decode(&file.bytes).map_err(|_| "is not UTF-8 or UTF-16 text; save it as UTF-8")?;
    if text.trim_start().starts_with('<') { genius::content(&text) } else { genius_web::content(&text) }
}

fn profile(content: &Content, domain: &Domain) -> Result<Profile, String> {
    match content {
        Content::GeniusProfile(space) => genius::profile(space, domain),
        Content::GeniusWebProfile(space) => genius_web::profile(space, domain),
        Content::Domain(_) | Content::Other => Err("is not a profile".into()),
    }
}

fn points(utility: f64) -> Result<Points, String> {
    let points = (utility * POINTS_OF_ONE).round();
    if points.abs() <= MAX_POINTS.into() {
        Ok(points as Points)
    } else {
        Err(format!("a utility of {utility} is too far from the range of 0 to 1"))
    }
}
