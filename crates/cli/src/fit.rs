//! `counteroffer fit`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::value_parser;
use counteroffer_agents::one_shot::{FitNumbers, MOST_TYPES};
use counteroffer_engine::{Seed, setting};
use counteroffer_lab::responders::{self, Answers, FEWEST_ANSWERS, Report};

use crate::output::{self, Label, PendingFile};
use crate::terminal::warning;
use crate::{count, files};

#[derive(clap::Args)]
pub struct Options {
    /// Session files, ZIPs, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How many types of responder
    #[arg(long, value_name = "N", default_value = "2", value_parser = value_parser!(u8).range(1..=MOST_TYPES as i64))]
    types: u8,
    /// Where to write the model, for social:model=MODEL.json
    #[arg(long, value_name = "MODEL.json")]
    out: PathBuf,
    /// Picks the held-out answers and the starting values
    #[arg(long, value_name = "S", default_value = "0")]
    seed: Seed,
    /// Fit to agents' answers, not people's
    #[arg(long)]
    simulated: bool,
    /// Change scale, rate, held-out, patience, epochs, stressed or unstressed
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = setting::pair)]
    settings: Vec<(String, String)>,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let mut numbers = FitNumbers::default();
    options.settings.iter().try_for_each(|(key, value)| numbers.set(key, value))?;
    output::check_replaceable(&options.out, Some(Label { format: responders::FORMAT.name.into(), origin: None }))?;
    let draft = PendingFile::beside(&options.out)?;

    let mut found = Answers::default();
    for (path, session) in files::sessions(&options.paths) {
        match session {
            Ok(session) => found.add(&session),
            Err(_) if files::is_same(&path, &options.out) => {}
            Err(fault) => warning!("left out {}: {fault}", path.display()),
        }
    }
    if found.altered() > 0 {
        warning!("left out {} not replaying as logged; `counteroffer verify` says why", count(found.altered(), "game"));
    }

    let (answers, whose) =
        if options.simulated { (found.of_agents(), "agents") } else { (found.of_people(), "people") };
    let Some(report) = Report::of(&answers, options.simulated, options.types.into(), &numbers, options.seed) else {
        let hint = match found.of_agents().len() {
            others if others > 0 && !options.simulated => {
                format!(". Agents gave {others}; add --simulated to fit to those")
            }
            _ => String::new(),
        };
        bail!(
            "found {} by {whose} to One Shot offers, and a fit needs {FEWEST_ANSWERS}{hint}",
            count(answers.len(), "answer")
        );
    };
    if let Some(wanted) = report.answers_wanted() {
        warning!("{} are too few to trust this fit; collect {wanted} or more", count(report.answers, "answer"));
    }
    if report.is_one_sided() {
        warning!("all the answers are the same, so they cannot show what makes an offer acceptable");
    }
    if report.is_beaten() {
        warning!("this fit is not the best of the three at predicting the held-out answers");
    }
    draft.save_json(|file| serde_json::to_writer_pretty(file, &report))?;
    print(&report, whose, out)
}

fn print(report: &Report, whose: &str, out: &mut impl Write) -> Result<()> {
    let Report { answers, accepted, held_out, epoch, .. } = report;
    writeln!(out, "{answers} answers by {whose}, {accepted} of them acceptances. The best epoch was {epoch}.\n")?;
    writeln!(out, "type  prior  own benefit  joint benefit  outcome advantage  trade advantage")?;
    for (number, kind) in (1..).zip(&report.model.types) {
        let [a, b, c, d] = kind.weights;
        writeln!(out, "{number:<4}  {:>5.2}  {a:>11.2}  {b:>13.2}  {c:>17.2}  {d:>15.2}", kind.prior)?;
    }
    writeln!(out, "\nLog loss on {held_out} held-out answers; lower is better")?;
    for (name, loss) in [
        ("this fit", report.log_loss),
        ("no features", report.baseline_log_loss),
        ("published model", report.published_log_loss),
    ] {
        writeln!(out, "  {name:<16} {loss:.3}")?;
    }
    Ok(())
}
