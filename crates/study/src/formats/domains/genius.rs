//! GENIUS XML: a `<negotiation_template>`, and a `<utility_space>` for each party.

use counteroffer_engine::contract::Values;

use super::xml::{self, Element};
use super::{Content, Domain, Profile, points};

/// Only a non-linear utility space has these elements.
const NON_LINEAR: [&str; 4] = ["ufun", "hyperrectangle", "constraint", "includes"];

pub(super) fn content(text: &str) -> Result<Content, String> {
    let root = xml::parse(text)?;
    let is_non_linear = |element: &Element| {
        let kind = element.attribute("type").unwrap_or_default().to_lowercase().replace('-', "");
        NON_LINEAR.contains(&element.name.as_str()) || kind == "nonlinear"
    };
    match root.name.as_str() {
        "negotiation_template" => Ok(Content::Domain(domain(&root))),
        "utility_space" => match root.find(&is_non_linear) {
            Some(element) => Err(element.fault(&format!(
                "<{}> makes this a non-linear utility space, and only sums over issues are read",
                element.name
            ))),
            None => Ok(Content::GeniusProfile(root)),
        },
        _ => Ok(Content::Other),
    }
}

/// Returns the element that holds the issues and their weights.
fn objective(root: &Element) -> Result<&Element, String> {
    let objective = root.find(&|element| element.children("issue").next().is_some());
    let objective = objective.ok_or_else(|| root.fault("there is no <issue>"))?;
    let is_elsewhere =
        |element: &Element| !std::ptr::eq(element, objective) && element.children("issue").next().is_some();
    match root.find(&is_elsewhere) {
        Some(other) => Err(other.fault("the issues are under several objectives, and only one is read")),
        None => Ok(objective),
    }
}

fn domain(root: &Element) -> Result<Domain, String> {
    let read = |issue: &Element| {
        let name = issue.text("name")?;
        let kind = issue.attribute("type").or(issue.attribute("etype")).unwrap_or("discrete");
        if !kind.eq_ignore_ascii_case("discrete") {
            return Err(
                issue.fault(&format!("\"{name}\" is an issue of the type {kind}, and only discrete ones are read"))
            );
        }
        let options = issue.children("item").map(|item| item.text("value").map(String::from));
        Ok((name.into(), Values::Options(options.collect::<Result<_, _>>()?)))
    };
    Domain::new(String::new(), objective(root)?.children("issue").map(read).collect::<Result<_, _>>()?)
}

pub(super) fn profile(space: &Element, domain: &Domain) -> Result<Profile, String> {
    let objective = objective(space)?;
    let mut notes = Vec::new();
    let mut weighted = Vec::new();
    for (name, values) in &domain.issues {
        let issue = objective.children("issue").find(|issue| issue.attribute("name") == Some(name));
        let issue = issue.ok_or_else(|| objective.fault(&format!("the domain's issue \"{name}\" is missing")))?;
        let index = issue.text("index")?;
        let weight = objective.children("weight").find(|weight| weight.attribute("index") == Some(index));
        let weight =
            weight.ok_or_else(|| issue.fault(&format!("\"{name}\" has no <weight> with the index {index}")))?;
        let Values::Options(options) = values else { return Err(issue.fault(&format!("\"{name}\" is not discrete"))) };
        if issue.children("item").count() > options.len() {
            notes.push(format!("the options of \"{name}\" that the domain lacks are ignored"));
        }
        weighted.push((weight.number("value")?, shares(issue, name, options)?));
    }
    if objective.children("issue").count() > domain.issues.len() {
        notes.push("the issues that the domain lacks are ignored".into());
    }
    let total: f64 = weighted.iter().map(|(weight, _)| weight).sum();
    if total <= 0.0 {
        return Err(objective.fault("the weights must add up to more than 0"));
    }
    let value_of =
        |name: &str| space.find(&|element| element.name == name).map(|found| found.number("value")).transpose();
    // GENIUS takes both 0 and 1 to mean that there is no discount.
    if let Some(factor) = value_of("discount_factor")?.filter(|&factor| factor != 0.0 && factor != 1.0) {
        notes.push(format!("the discount factor of {factor} is ignored"));
    }
    let listed =
        |(weight, shares): &(f64, Vec<f64>)| shares.iter().map(|share| points(weight / total * share)).collect();
    Ok(Profile {
        points: weighted.iter().map(listed).collect::<Result<_, _>>()?,
        no_deal: points(value_of("reservation")?.unwrap_or(0.0))?,
        notes,
    })
}

/// Returns each option's evaluation as a share of the largest.
fn shares(issue: &Element, name: &str, options: &[String]) -> Result<Vec<f64>, String> {
    let evaluation = |option: &String| {
        let item = issue.children("item").find(|item| item.attribute("value") == Some(option));
        item.ok_or_else(|| issue.fault(&format!("\"{name}\" lacks the domain's option \"{option}\"")))?
            .number("evaluation")
    };
    let evaluations = options.iter().map(evaluation).collect::<Result<Vec<_>, _>>()?;
    let largest = evaluations.iter().copied().fold(0.0, f64::max);
    if largest == 0.0 && evaluations.iter().any(|&evaluation| evaluation < 0.0) {
        return Err(issue.fault(&format!("\"{name}\" needs an evaluation above 0")));
    }
    Ok(evaluations.iter().map(|evaluation| if largest > 0.0 { evaluation / largest } else { 0.0 }).collect())
}
