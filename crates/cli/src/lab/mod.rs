//! `counteroffer lab`

mod folder;
mod merge;
mod run;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, bail};
use counteroffer_lab::experiments::{Design, Experiment, PRESETS, Report, Results, grouped, published_table};
use counteroffer_study::text;
use folder::Folder;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the experiments that ship
    List,
    /// Print a preset's file, to adapt it
    Show { preset: String },
    /// Run an experiment, or resume it, and write games.csv and report.html
    Run(run::Options),
    /// Join the shards of an experiment into what one run would have given
    Merge(merge::Options),
    /// Print the published figures of finished runs beside ours, as a Markdown table
    Table {
        #[arg(required = true, value_name = "DIR")]
        folders: Vec<PathBuf>,
    },
}

pub fn run(command: &Command, out: &mut impl Write) -> Result<()> {
    match command {
        Command::List => list(out),
        Command::Show { preset: name } => match preset(name) {
            Some(file) => Ok(write!(out, "{file}")?),
            None => bail!("there is no preset \"{name}\"; `counteroffer lab list` names them"),
        },
        Command::Run(options) => run::run(options, out),
        Command::Merge(options) => merge::run(options, out),
        Command::Table { folders } => table(folders, out),
    }
}

fn preset(name: &str) -> Option<&'static str> {
    PRESETS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, file)| file)
}

/// Reads the file of this name, or else the preset.
fn design(name: &str) -> Result<Design> {
    let file = match (Path::new(name), preset(name)) {
        (path, Some(file)) if !path.is_file() => file.into(),
        (path, _) if !path.exists() => {
            bail!("{name} is neither a file nor a preset; `counteroffer lab list` names the presets")
        }
        (path, _) => text::read(path).context(name.to_owned())?,
    };
    Design::read(&file).map_err(Error::msg).context(name.to_owned())
}

fn list(out: &mut impl Write) -> Result<()> {
    writeln!(out, "{:<26}{:>11}  title", "preset", "games")?;
    for (name, file) in PRESETS {
        let design = Design::read(file).map_err(Error::msg)?;
        let games = Experiment::new(design.clone()).map_or("yours".into(), |experiment| grouped(experiment.games()));
        writeln!(out, "{name:<26}{games:>11}  {}", design.title)?;
    }
    Ok(())
}

fn table(folders: &[PathBuf], out: &mut impl Write) -> Result<()> {
    let read = |path: &PathBuf| -> Result<Results> {
        let folder = Folder::open(path)?;
        let mut results = Results::new(folder.experiment.clone());
        folder.runs()?.try_for_each(|lines| folder.add(&mut results, &lines?))?;
        Ok(results)
    };
    let all = folders.iter().map(read).collect::<Result<Vec<_>>>()?;
    Ok(published_table(&all).iter().try_for_each(|line| writeln!(out, "{line}"))?)
}

/// Writes the report, and prints its estimates.
fn conclude(folder: &Folder, results: &Results, out: &mut impl Write) -> Result<()> {
    let report = Report::of(results);
    let path = folder.save_report(&report)?;
    writeln!(out, "{}\n{}", results.experiment().design().title, report.size())?;
    for finding in &report.findings {
        writeln!(out, "\n{}", finding.title)?;
        let width = finding.groups.iter().map(|group| group.label.chars().count()).max().unwrap_or(0);
        for group in &finding.groups {
            let [label, ours, interval, count, published] = finding.cells(group);
            let published = if published.is_empty() { published } else { format!("  published {published}") };
            let interval = if interval.is_empty() { interval } else { format!("[{interval}]  ") };
            writeln!(out, "  {label:<width$}  {ours:>7}  {interval}n = {count}{published}")?;
        }
    }
    report.unmatched.iter().try_for_each(|warning| writeln!(out, "\n{warning}"))?;
    for (agent, reason, games) in results.forfeits() {
        writeln!(out, "\n{agent} forfeited {}: {reason}", crate::count(games as usize, "game"))?;
    }
    Ok(writeln!(out, "\nThe plots and tests are in {}", path.display())?)
}
