//! GeniusWeb JSON: a domain with `issuesValues`, and a `LinearAdditiveUtilitySpace` for each party.

use counteroffer_engine::Points;
use counteroffer_engine::contract::{MAX_DECIMALS, Scale, Values, format};
use counteroffer_log::json;
use serde_json::Value;

use super::{Content, Domain, Profile, points};

const LINEAR: &str = "LinearAdditiveUtilitySpace";
const ISSUES: &str = "issuesValues";

pub(super) fn content(text: &str) -> Result<Content, String> {
    let mut file: Value = serde_json::from_str(text).map_err(|fault| json::syntax(fault).to_string())?;
    if file.get(ISSUES).is_some() {
        return Ok(Content::Domain(domain(&file)));
    }
    if let Some(space) = file.get_mut(LINEAR) {
        return Ok(Content::GeniusWebProfile(space.take()));
    }
    match file.as_object().into_iter().flatten().find(|(_, inner)| inner["domain"].get(ISSUES).is_some()) {
        Some((kind, _)) => Err(format!("is a {kind}, which is non-linear; only a {LINEAR} is read")),
        None => Ok(Content::Other),
    }
}

/// Every profile has a copy of its domain.
pub(super) fn domain_in(profile: &Value) -> Result<Domain, String> {
    domain(&profile["domain"]).map_err(|cause| format!("domain: {cause}"))
}

fn domain(domain: &Value) -> Result<Domain, String> {
    let issues = domain[ISSUES].as_object().ok_or(format!("{ISSUES} must be an object"))?;
    let read = |(name, set): (&String, &Value)| {
        Ok((name.clone(), values(set).map_err(|cause| format!("{ISSUES}.{name}: {cause}"))?))
    };
    Domain::new(
        domain["name"].as_str().unwrap_or_default().into(),
        issues.iter().map(read).collect::<Result<_, String>>()?,
    )
}

fn values(set: &Value) -> Result<Values, String> {
    if let Some(range) = set.get("range") {
        return scale(range).map(Values::Number).ok_or(format!(
            "a range needs the numbers low, high and step, with a step above 0 and at most {MAX_DECIMALS} decimals"
        ));
    }
    let names = set["values"].as_array().and_then(|all| all.iter().map(|name| Some(name.as_str()?.into())).collect());
    names.map(Values::Options).ok_or("it needs a list of texts in \"values\", or a \"range\"".into())
}

/// A range ends at its last step, which may fall short of `high`.
fn scale(range: &Value) -> Option<Scale> {
    let numbers = [number(&range["low"])?, number(&range["high"])?, number(&range["step"])?];
    let scaled = |decimals: u8| numbers.map(|number| number * 10_u32.pow(decimals.into()) as f64);
    let is_whole = |number: &f64| (number - number.round()).abs() < 1e-7;
    let decimals = (0..=MAX_DECIMALS).find(|&decimals| scaled(decimals).iter().all(is_whole))?;
    let [first, high, step] = scaled(decimals).map(|number| number.round() as i64);
    let last = high - high.checked_sub(first).filter(|&span| span >= 0 && step > 0)? % step;
    Some(Scale { first, last, step, decimals, unit: String::new() })
}

/// Some writers put their numbers in quotes, to keep every digit.
fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.parse().ok()).filter(|number| number.is_finite())
}

pub(super) fn profile(space: &Value, domain: &Domain) -> Result<Profile, String> {
    let mut profile = Profile { points: Vec::new(), no_deal: 0, notes: Vec::new() };
    let reservation = match &space["reservationBid"] {
        Value::Null => &Value::Null,
        bid => bid.get("issuevalues").ok_or("reservationBid has no issuevalues")?,
    };
    for (name, values) in &domain.issues {
        let weight = number(&space["issueWeights"][name]).ok_or(format!("issueWeights.{name} must be a number"))?;
        let in_issue = |cause| format!("issueUtilities.{name}: {cause}");
        // The one key names the kind of set, and versions of GeniusWeb spell it differently.
        let set = space["issueUtilities"][name].as_object().and_then(|kinds| kinds.values().next());
        let set = set.ok_or_else(|| in_issue("it is missing".into()))?;
        let utilities = match values {
            Values::Options(options) => option_utilities(set, options, &mut |note| profile.notes.push(in_issue(note))),
            Values::Number(scale) => end_utilities(set, scale),
        };
        let listed = utilities.map_err(in_issue)?.into_iter().map(|utility| points(weight * utility).map_err(in_issue));
        let listed = listed.collect::<Result<Vec<_>, _>>()?;
        if let Some(value) = reservation.get(name) {
            let worth = worth(value, values, &listed).ok_or(format!("reservationBid: {name} has no value {value}"))?;
            profile.no_deal = profile.no_deal.saturating_add(worth);
        }
        profile.points.push(listed);
    }
    if space["issueWeights"].as_object().is_some_and(|weights| weights.len() > domain.issues.len()) {
        profile.notes.push("the issues that the domain lacks are ignored".into());
    }
    Ok(profile)
}

/// GeniusWeb gives 0 to an option that a profile leaves out.
fn option_utilities(set: &Value, options: &[String], note: &mut dyn FnMut(String)) -> Result<Vec<f64>, String> {
    let listed = set["valueUtilities"].as_object().ok_or("it has no valueUtilities")?;
    let mut utility = |option: &String| match listed.get(option) {
        Some(utility) => number(utility).ok_or(format!("{option} must be a number")),
        None => {
            note(format!("{option} is not listed, so it is worth 0"));
            Ok(0.0)
        }
    };
    options.iter().map(&mut utility).collect()
}

fn end_utilities(set: &Value, scale: &Scale) -> Result<Vec<f64>, String> {
    let field = |key: &str| number(&set[key]).ok_or(format!("{key} must be a number"));
    let (low, high) = (field("lowValue")?, field("highValue")?);
    let (low_utility, high_utility) = (field("lowUtility")?, field("highUtility")?);
    let ends = [scale.first, scale.last].map(|digits| format::shown(digits, scale.decimals));
    if ends[0] < low || ends[1] > high || low >= high {
        return Err("lowValue and highValue do not span the issue's range, which makes it non-linear".into());
    }
    Ok(ends.map(|end| low_utility + (high_utility - low_utility) * (end - low) / (high - low)).into())
}

/// Returns the points of a value in a bid, if the issue has that value.
fn worth(value: &Value, values: &Values, listed: &[Points]) -> Option<Points> {
    let place = match values {
        Values::Options(options) => options.iter().position(|option| value == option)? as u16,
        Values::Number(scale) => {
            let wanted = number(value)?;
            Some(scale.nearest(wanted)).filter(|&place| scale.number(place) == wanted)?
        }
    };
    Some(values.points(listed, place))
}
