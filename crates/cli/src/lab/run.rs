//! `counteroffer lab run`

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Error, Result, ensure};
use clap::value_parser;
use counteroffer_engine::{setting, with_game};
use counteroffer_fingerprint::BUILD;
use counteroffer_lab::experiments::{Experiment, InOrder, Shard};
use counteroffer_study::read;
use indicatif::{ProgressBar, ProgressStyle};

use super::folder::Folder;
use crate::exec::{ExecOptions, Warnings};
use crate::scenario_files;
use crate::terminal::note;

#[derive(clap::Args)]
pub struct Options {
    /// A preset's name, or an experiment's file
    experiment: String,
    /// The folder for the results. If it holds part of this experiment, the run goes on from there
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// In place of the file's own number
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    repetitions: Option<u32>,
    /// Fix a setting of the game, or a parameter of every agent that takes it
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting::pair)]
    set: Vec<(String, String)>,
    /// Run only part I of N, counted from 1, for `lab merge` to join
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Any number gives the same files [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Play these scenarios in turn. The forms are those of `match --scenarios`
    #[arg(long, value_name = "FILE")]
    scenarios: Option<PathBuf>,
    /// Let the experiment start the programs that it names with exec:
    #[arg(long)]
    allow_exec: bool,
    #[command(flatten)]
    exec: ExecOptions,
}

fn experiment(options: &Options) -> Result<Experiment> {
    let name = || options.experiment.clone();
    let mut design = super::design(&options.experiment)?;
    design.repetitions = options.repetitions.unwrap_or(design.repetitions);
    options.set.iter().for_each(|(key, value)| design.set(key, value));
    if let Some(path) = &options.scenarios {
        let game = design.game().map_err(Error::msg).with_context(name)?;
        let place = || path.display().to_string();
        design.scenarios =
            read::scenario_values(game, &scenario_files::scenario_text(game, path)?).with_context(place)?;
    }
    let experiment = Experiment::new(design).map_err(Error::msg).with_context(name)?;
    let commands = experiment.commands();
    ensure!(
        options.allow_exec || commands.is_empty(),
        "{} would start these programs: {commands:?}. If you trust them, pass --allow-exec",
        name()
    );
    Ok(experiment)
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let shard = options.shard.unwrap_or(Shard::WHOLE);
    let (folder, mut games) = Folder::claim(&options.out, experiment(options)?, shard, BUILD)?;
    let experiment = &folder.experiment;
    let mut results = folder.resume(&mut games)?;
    let all = shard.runs(experiment);
    let done = results.runs();
    if done > 0 {
        note!("Resuming: {done} of {} runs are done.", all.len());
        if !experiment.commands().is_empty() {
            note!("Those are not played again. If you have changed your program since, choose a new --out.");
        }
    }
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} runs, {eta} left")?;
    let progress = ProgressBar::new(all.len() as u64).with_style(style).with_position(done.into());
    progress.reset_eta();

    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let play = |run: u32| {
        let exec = &options.exec;
        with_game!(experiment.game(), G => experiment.play::<G>(run, &|spec, start| exec.build(spec, start)))
    };
    let mut warnings = Warnings::default();
    in_parallel(&all[done as usize..], options.threads.map_or(cores, usize::from), play, |run, lines| {
        let lines = lines.map_err(Error::msg)?;
        games.write_all(lines.as_bytes()).with_context(|| format!("cannot write to {}", options.out.display()))?;
        for (agent, reason) in results.add(&lines).map_err(Error::msg)? {
            warnings.tell(&progress, &format!("run {run}: {agent} forfeits: {reason}"));
        }
        progress.inc(1);
        Ok(())
    })?;
    progress.finish_and_clear();
    warnings.sum_up();
    games.sync_all()?;
    if shard == Shard::WHOLE {
        return super::conclude(&folder, &results, out);
    }
    Ok(writeln!(
        out,
        "Shard {shard} is done. When all are, `counteroffer lab merge` joins them and writes the report."
    )?)
}

/// Plays the runs on so many threads, and hands each result to `take` in the order of the runs.
fn in_parallel<T: Send>(
    runs: &[u32],
    threads: usize,
    play: impl Fn(u32) -> T + Sync,
    mut take: impl FnMut(u32, T) -> Result<()>,
) -> Result<()> {
    let next = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, finished) = mpsc::sync_channel(1024);
        for sender in std::iter::repeat_n(sender, threads) {
            let places = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let mut played = places
                .map_while(|place| Some((place, *runs.get(place)?)))
                .map(|(place, run)| (place, (run, play(run))));
            scope.spawn(move || played.try_for_each(|result| sender.send(result).ok()));
        }
        let mut order = InOrder::default();
        finished
            .into_iter()
            .flat_map(|(place, result)| order.put(place, result))
            .try_for_each(|(run, result)| take(run, result))
    })
}
