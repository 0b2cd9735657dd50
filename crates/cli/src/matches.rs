//! `counteroffer match`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Error, Result, ensure};
use clap::{ArgGroup, value_parser};
use counteroffer_agents::{AgentSpec, Dealt};
use counteroffer_driver::{ForPrograms, Match, Plan, Summary, Tally};
use counteroffer_engine::{GameKind, Seed, setting, with_game};
use counteroffer_lab::experiments::note_on_decimals;
use counteroffer_log::{AnyRecord, Forfeit};
use counteroffer_study::text;
use indicatif::ProgressBar;
use rayon::prelude::*;

use crate::exec::{ExecOptions, Warnings};
use crate::match_files::{self, SessionFile};
use crate::terminal::{note, warning};
use crate::{count, files};

const MAX_GAMES: i64 = 10_000_000;
const MAX_LOGGED_GAMES: u32 = 50_000;
/// So many scenarios are dealt side by side before they are played.
const BATCH: usize = 256;

#[derive(clap::Args)]
#[command(group(ArgGroup::new("players").required(true).args(["agents", "agent"])))]
pub struct Options {
    /// The game's id, such as hidden-goals
    game: String,
    /// Agents by seat, each as ID, ID:KEY=VALUE or exec:COMMAND
    #[arg(long, value_delimiter = ',', value_name = "A,B")]
    agents: Vec<String>,
    /// One agent; repeat it for each seat, in place of --agents
    #[arg(long, value_name = "ID")]
    agent: Vec<String>,
    /// Scored games [default: 100, or one for each of --scenarios]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_GAMES))]
    games: Option<u32>,
    /// Deals the scenarios and breaks ties. The same seed gives the same games
    #[arg(long, value_name = "S", default_value = "0")]
    seed: Seed,
    /// Start untrained and first play N unscored games, in place of the shipped experience
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(0..=MAX_GAMES))]
    warm_up: Option<u32>,
    /// Play these scenarios in turn: JSON, JSON Lines, a session file, or whatever else `inspect` reads for this game
    #[arg(long, value_name = "FILE")]
    scenarios: Option<PathBuf>,
    /// Change one of the game's settings; `counteroffer agents` lists them
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = setting::pair)]
    settings: Vec<(String, String)>,
    /// Threads for dealing and screening. Games are played in order, because agents learn [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Write the scored games as a session file
    #[arg(long, value_name = "SESSION.json")]
    out: Option<PathBuf>,
    #[command(flatten)]
    exec: ExecOptions,
    /// Print the summary as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let kind: GameKind = options.game.parse().map_err(Error::msg)?;
    let given = options.agents.iter().chain(&options.agent).map(|agent| agent.parse().map_err(Error::msg));
    let given: Vec<AgentSpec> = given.collect::<Result<_>>()?;
    let plan = Plan {
        agents: given.iter().cloned().map(match_files::with_files_read).collect::<Result<_>>()?,
        seed: options.seed,
        warm_up: options.warm_up,
        settings: options.settings.clone(),
    };
    match_files::doubts(kind, &plan.settings).iter().for_each(|doubt| warning!("{doubt}"));
    let is_input =
        options.out.as_ref().zip(options.scenarios.as_ref()).is_some_and(|(out, input)| files::is_same(out, input));
    ensure!(!is_input, "--out would overwrite the --scenarios file; choose another name");
    let file = options.out.as_deref().map(SessionFile::at).transpose()?;

    let (summary, games) = with_game!(kind, G => play::<G>(&plan, Tally::new(&given), options))?;

    if let Some(file) = file {
        file.save(&match_files::session(plan.seed, games)?)?;
    }
    if options.json { Ok(writeln!(out, "{}", serde_json::to_string(&summary)?)?) } else { print(&summary, out) }
}

fn play<G: ForPrograms>(plan: &Plan, mut tally: Tally, options: &Options) -> Result<(Summary, Vec<AnyRecord>)> {
    let read = options.scenarios.as_deref().map(|path| match_files::scenarios::<G>(path, &plan.settings));
    let (given, set_aside) = read.transpose()?.unzip();
    set_aside.iter().flatten().for_each(|words| warning!("{words}"));
    if let Some(unit) = given.iter().flatten().map(G::decimals).max().and_then(note_on_decimals) {
        note!("{unit}");
    }
    let games = options.games.or(given.as_ref().map(|given| given.len() as u32)).unwrap_or(100);
    ensure!(
        options.out.is_none() || games <= MAX_LOGGED_GAMES,
        "--out holds up to {MAX_LOGGED_GAMES} games; play fewer, or leave it out"
    );
    let threads = rayon::ThreadPoolBuilder::new().num_threads(options.threads.unwrap_or(0).into()).build()?;
    let progress = ProgressBar::new(u64::from(games) + u64::from(plan.warm_up.unwrap_or(0)));

    let mut series = Match::<G>::built_by(&|spec, start| options.exec.build(spec, start), plan, || progress.inc(1))?;
    let dealer = series.dealer().clone();
    let deal = |game: u32| match &given {
        Some(given) => Ok(Dealt { scenario: given[game as usize % given.len()].clone(), screened: false }),
        None => dealer.deal(plan.seed, game),
    };
    let mut records = Vec::new();
    let mut logged_bytes = 0;
    let mut warnings = Warnings::default();
    for first in (0..games).step_by(BATCH) {
        let batch: Vec<_> =
            threads.install(|| (first..games).into_par_iter().take(BATCH).map(deal).collect::<Result<_, _>>())?;
        for dealt in batch {
            let game = series.play(dealt, None)?;
            tally.add(game.referee());
            if let Some(Forfeit { seat, reason }) = &game.record().forfeit {
                let (number, agent) = (series.played(), &plan.agents[seat.index()]);
                warnings.tell(&progress, &format!("game {number}: {agent} in seat {seat} forfeits: {reason}"));
            }
            if options.out.is_some() {
                let record = G::erase(game.into_record());
                logged_bytes += serde_json::to_vec(&record)?.len() as u64 + ",".len() as u64;
                records.push(record);
            }
            progress.inc(1);
        }
        if !records.is_empty() {
            check_file_size(logged_bytes / records.len() as u64, games)?;
        }
    }
    progress.finish_and_clear();
    warnings.sum_up();
    Ok((tally.summary(), records))
}

/// Stops a match as soon as its games show that their file would be too large to read back.
fn check_file_size(bytes_a_game: u64, games: u32) -> Result<()> {
    let fitting = text::MAX_BYTES / bytes_a_game;
    ensure!(
        u64::from(games) < fitting,
        "{games} of these games would pass the limit of {} MiB on a session file, which holds about {fitting}; \
         play fewer, or leave out --out",
        text::MAX_BYTES >> 20
    );
    Ok(())
}

fn print(summary: &Summary, out: &mut impl Write) -> Result<()> {
    let games = count(summary.games as usize, "game");
    let (agreed, optimal) = (100.0 * summary.agreement_rate, 100.0 * summary.pareto_rate);
    let of_deals = (agreed > 0.0).then(|| format!(", and {optimal:.1}% of the deals were Pareto-optimal"));
    writeln!(out, "{games}: {agreed:.1}% ended in a deal{}\n", of_deals.unwrap_or_default())?;
    let width = summary.seats.iter().map(|seat| seat.agent.len()).fold("agent".len(), usize::max);
    writeln!(out, "seat  {:<width$}  mean score  mean gain", "agent")?;
    for (number, seat) in summary.seats.iter().enumerate() {
        writeln!(out, "{number:<4}  {:<width$}  {:>10.1}  {:>9.1}", seat.agent, seat.mean_score, seat.mean_gain)?;
    }
    Ok(())
}
