//! `counteroffer inspect`

mod contract;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Error, Result};
use counteroffer_engine::GameKind;
use counteroffer_engine::contract::{self as case, Contract};
use counteroffer_engine::multi_issue::{Analysis, MultiIssue, Scenario};
use counteroffer_study::read;
use serde_json::{Value, json};

use crate::count;
use crate::scenario_files::{open, warn_of};

#[derive(clap::Args)]
pub struct Options {
    /// The game's id, such as multi-issue
    game: String,
    /// JSON, JSON Lines, a session file, a table or a workbook; OpenSpiel instances for multi-issue; a GeniusWeb or GENIUS folder or ZIP for contract
    path: PathBuf,
    /// Print a JSON list with one object for each scenario. What was set aside goes to standard error
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let game: GameKind = options.game.parse().map_err(Error::msg)?;
    let place = || options.path.display().to_string();
    let file = open(game, &options.path)?;
    let reports: Vec<Report> = if game == GameKind::MultiIssue {
        read::scenarios::<MultiIssue>(&file.text).with_context(place)?.into_iter().map(Report::Payoffs).collect()
    } else if game == GameKind::Contract {
        read::scenarios::<Contract>(&file.text).with_context(place)?.into_iter().map(Report::Case).collect()
    } else {
        read::scenario_values(game, &file.text).with_context(place)?.into_iter().map(Report::Fields).collect()
    };
    if options.json {
        warn_of(&file, &options.path);
        return Ok(writeln!(out, "{}", Value::from_iter(reports.iter().map(Report::json)))?);
    }
    writeln!(out, "{}: {}", place(), count(reports.len(), "scenario"))?;
    for note in &file.notes {
        writeln!(out, "  {note}")?;
    }
    for (index, report) in reports.iter().enumerate() {
        writeln!(out, "\nscenario {}", index + 1)?;
        report.print(out)?;
    }
    Ok(())
}

enum Report {
    Payoffs(Scenario),
    Case(case::Scenario),
    /// The scenario of any other game is shown as it is in a session file.
    Fields(Value),
}

impl Report {
    fn json(&self) -> Value {
        match self {
            Self::Payoffs(scenario) => {
                let analysis = Analysis::of(scenario);
                json!({
                    "scenario": scenario,
                    "outcomes": analysis.division_count(),
                    "frontier": analysis.frontier().len(),
                    "nash": analysis.nash().map(|deal| deal.payoffs),
                })
            }
            Self::Case(scenario) => contract::json(scenario),
            Self::Fields(scenario) => json!({ "scenario": scenario }),
        }
    }

    fn print(&self, out: &mut impl Write) -> Result<()> {
        match self {
            Self::Payoffs(scenario) => print_payoffs(scenario, out),
            Self::Case(scenario) => contract::print(scenario, out),
            Self::Fields(scenario) => {
                for (key, value) in scenario.as_object().into_iter().flatten() {
                    writeln!(out, "  {key}: {value}")?;
                }
                Ok(())
            }
        }
    }
}

/// The names come last, because their width on a terminal is not known.
fn print_payoffs(scenario: &Scenario, out: &mut impl Write) -> Result<()> {
    writeln!(out, "  units  your value  their value  issue")?;
    for issue in &scenario.issues {
        let name = issue.name.replace(char::is_control, " ");
        writeln!(out, "  {:>5}  {:>10}  {:>11}  {name}", issue.units, issue.values[0], issue.values[1])?;
    }
    writeln!(out, "  {:>5}  {:>10}  {:>11}  (no deal)", "", scenario.batnas[0], scenario.batnas[1])?;
    let analysis = Analysis::of(scenario);
    let frontier = count(analysis.frontier().len(), "point");
    writeln!(out, "  {} outcomes, and {frontier} on the Pareto frontier", analysis.division_count())?;
    match analysis.nash().map(|deal| deal.payoffs) {
        Some([yours, theirs]) => writeln!(out, "  the Nash point gives you {yours} and them {theirs}")?,
        None => writeln!(out, "  there is no Nash point: every deal leaves one side worse off than no deal")?,
    }
    Ok(())
}
