//! What `inspect` says of a scenario of Contract.

use std::io::Write;

use anyhow::Result;
use counteroffer_engine::contract::{Analysis, Issue, Package, Scenario, Values, format};
use counteroffer_engine::pareto::Payoffs;
use serde_json::{Value, json};

use crate::count;

/// A count of outcomes is exact below this.
const LARGEST_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

pub fn json(scenario: &Scenario) -> Value {
    let analysis = Analysis::of(scenario);
    json!({
        "scenario": scenario,
        "outcomes": outcomes(scenario),
        "frontier": analysis.frontier().len(),
        "frontier_is_exact": analysis.is_exact(),
        "nash": analysis.nash().map(|deal| deal.payoffs),
    })
}

fn outcomes(scenario: &Scenario) -> Value {
    let outcomes = scenario.outcome_count();
    if outcomes < LARGEST_EXACT { json!(outcomes as u64) } else { json!(outcomes) }
}

pub fn print(scenario: &Scenario, out: &mut impl Write) -> Result<()> {
    if !scenario.title.is_empty() {
        writeln!(out, "  {}", scenario.title)?;
    }
    print_sheets(scenario, out)?;
    let analysis = Analysis::of(scenario);
    let frontier = count(analysis.frontier().len(), "point");
    let thinned = if analysis.is_exact() { "" } else { ", which is too long to work out whole and has been thinned" };
    writeln!(out, "  {} outcomes, and {frontier} on the Pareto frontier{thinned}", outcomes(scenario))?;
    let written = |points| format::points(points, scenario.decimals);
    let [first, second] = analysis.most_joint().payoffs;
    writeln!(out, "  the most joint points are {}", written(first + second))?;
    match analysis.nash() {
        Some(deal) => {
            let [first, second] =
                [0, 1].map(|seat| format!("{} {}", scenario.roles[seat].name, written(deal.payoffs[seat])));
            writeln!(out, "  the Nash point gives {first} and {second}")?;
        }
        None => writeln!(out, "  there is no Nash point: every deal leaves one side worse off than no deal")?,
    }
    if let [Issue { values: Values::Number(scale), .. }] = &scenario.issues[..]
        && let Some(zone) = scenario.zone(0, &Package::lowest(1)).agreement()
    {
        writeln!(
            out,
            "  the zone of agreement is from {} to {}",
            scale.label(*zone.start()),
            scale.label(*zone.end())
        )?;
    }
    for compatible in scenario.compatible_issues() {
        let issue = &scenario.issues[compatible.issue];
        writeln!(out, "  {} is compatible: {} is best for both", issue.name, issue.values.label(compatible.best))?;
    }
    Ok(())
}

/// The names of issues come last, because their width on a terminal is not known.
fn print_sheets(scenario: &Scenario, out: &mut impl Write) -> Result<()> {
    let written = |payoffs: Payoffs| payoffs.map(|points| format::points(points, scenario.decimals));
    let mut rows = vec![(scenario.roles.each_ref().map(|role| role.name.clone()), "issue: value".to_owned())];
    for issue in &scenario.issues {
        let row = |value: u16, rest: &str| {
            (written(issue.payoffs(value)), format!("{}: {}{rest}", issue.name, issue.values.label(value)))
        };
        match issue.values.scale() {
            Some(scale) => {
                let steps = format!(", after {}", count(scale.steps().into(), "step"));
                rows.extend([row(0, ""), row(scale.steps(), &steps)]);
            }
            None => rows.extend((0..issue.values.count()).map(|value| row(value, ""))),
        }
    }
    rows.push((written(scenario.no_deal()), "(no deal)".into()));
    let [left, right] = [0, 1].map(|seat| rows.iter().map(|(cells, _)| cells[seat].chars().count()).max().unwrap_or(0));
    for ([first, second], name) in rows {
        writeln!(out, "  {first:>left$}  {second:>right$}  {name}")?;
    }
    Ok(())
}
