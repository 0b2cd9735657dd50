//! The native figures in `docs/performance.md` and the agents' pages. `cargo xtask bench` runs it.

mod contract_agents;
mod promises;

use std::error::Error;
use std::time::Instant;

use counteroffer_agents::Playable;
use counteroffer_driver::{Match, Plan, Tally};
use counteroffer_engine::hidden_goals::{Action, HiddenGoals};
use counteroffer_engine::multi_issue::{Analysis, MultiIssue, payoff_table};
use counteroffer_engine::{Seat, Seed};
use counteroffer_log::Record;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// A section has a game's id, which an argument can pick, and some of its figures.
type Section = (&'static str, fn() -> Result<()>);

/// This is a game's mean time in Brok's program, on one core of the machine of `docs/performance.md`.
const JAVA_MS: [([&str; 2], f64); 4] = [
    (["tom0"; 2], 0.13),
    (["tom1-misleading"; 2], 48.0),
    (["tom2-honest", "tom0"], 1_078.0),
    (["tom2-lying"; 2], 4_462.0),
];
const REFERENCE_GAMES: usize = 10;
const LIAR: &str = "tom2-lying:recover=true";
const SERIES: u64 = 200;
const GAMES_IN_SERIES: usize = 3;

fn play(agents: [&str; 2], seed: u64, games: usize, settings: &[(&str, &str)]) -> Result<Vec<Record<HiddenGoals>>> {
    let plan = Plan {
        agents: vec![agents[0].parse()?, agents[1].parse()?],
        seed: Seed(seed),
        warm_up: None,
        settings: settings.iter().map(|&(key, value)| (key.into(), value.into())).collect(),
    };
    let began = Instant::now();
    let stopwatch = || began.elapsed().as_secs_f64() * 1000.0;
    let mut series = Match::new(&plan, || ())?;
    (0..games).map(|_| Ok(series.next_game(Some(&stopwatch))?.into_record())).collect()
}

fn speed() -> Result<()> {
    println!("Hidden Goals on one thread, with dealing, 2,000 games");
    println!("pairing                            median ms  p95 ms  ms a game  times Java");
    for (agents, java_ms) in JAVA_MS {
        let began = Instant::now();
        let games = play(agents, 1, 2_000, &[])?;
        let per_game = began.elapsed().as_secs_f64() / 2.0;
        let own = games.iter().flat_map(|game| &game.actions).filter(|entry| agents[entry.seat.index()] == agents[0]);
        let mut times: Vec<f64> = own.filter_map(|entry| entry.compute_ms).collect();
        times.sort_by(f64::total_cmp);
        let median = times[times.len() / 2];
        let p95 = times[times.len() * 95 / 100];
        println!(
            "{:<33}  {median:>9.2}  {p95:>6.2}  {per_game:>9.2}  {:>10.0}",
            agents.join(" v "),
            java_ms / per_game
        );
    }
    let [fast, plain] = ["tom2-lying", "tom2-lying:search=plain"].map(|agent| {
        let began = Instant::now();
        play([agent; 2], 1, REFERENCE_GAMES, &[]).map(|_| began.elapsed().as_secs_f64())
    });
    println!(
        "tom2-lying against the reference search, on the same {REFERENCE_GAMES} games: {:.0} times as fast",
        plain? / fast?
    );
    Ok(())
}

/// Measures the share of games with a lie in them, and the share of series.
fn lie_rates(stand_in: &str, liar: Seat, screened: &str) -> Result<(f64, f64)> {
    let has_lie = |game: &&Record<HiddenGoals>| {
        let goal = game.scenario.goals[liar.index()];
        let mut own = game.actions.iter().filter(|entry| entry.seat == liar);
        own.any(|entry| matches!(entry.action, Action::Offer { message: Some(named), .. } if named != goal))
    };
    let agents = if liar == Seat::FIRST { [LIAR, stand_in] } else { [stand_in, LIAR] };
    let settings = [("boards", "both-gain"), ("screened", screened), ("screened-seat", &liar.to_string())];
    let mut games = 0;
    let mut series = 0;
    for seed in 0..SERIES {
        let with_lie = play(agents, seed, GAMES_IN_SERIES, &settings)?.iter().filter(has_lie).count();
        games += with_lie;
        series += usize::from(with_lie > 0);
    }
    Ok((100.0 * games as f64 / (SERIES as usize * GAMES_IN_SERIES) as f64, 100.0 * series as f64 / SERIES as f64))
}

fn lies() -> Result<()> {
    println!("\nLies by {LIAR} against simulated players, {SERIES} series of {GAMES_IN_SERIES} games");
    println!("simulated player  moves   games, unscreened  games, free play  series, free play");
    for (stand_in, liar) in [("tom1-honest", 0), ("tom1-honest", 1), ("tom2-honest", 1), ("tom0", 1), ("random", 1)] {
        let (unscreened, _) = lie_rates(stand_in, Seat(liar), "0")?;
        let (games, series) = lie_rates(stand_in, Seat(liar), "0.75")?;
        let moves = if liar == 0 { "second" } else { "first" };
        println!("{stand_in:<16}  {moves:<6}  {unscreened:>16.0}%  {games:>15.0}%  {series:>16.0}%");
    }
    Ok(())
}

fn pairings() -> Result<()> {
    println!("\nMulti-Issue agreement rates, 300 games of series=shuffled. Rows are the first seat");
    for first in MultiIssue::AGENTS {
        print!("{:<14}", first.id);
        for second in MultiIssue::AGENTS {
            let agents = vec![first.id.parse()?, second.id.parse()?];
            let plan =
                Plan { agents, seed: Seed(1), warm_up: None, settings: vec![("series".into(), "shuffled".into())] };
            let mut series = Match::<MultiIssue>::new(&plan, || ())?;
            let mut tally = Tally::new(&plan.agents);
            for _ in 0..300 {
                tally.add(series.next_game(None)?.referee());
            }
            print!("{:>5.0}%", 100.0 * tally.summary().agreement_rate);
        }
        println!();
    }
    Ok(())
}

/// Both sides value every issue alike, so that nothing is dominated and the frontier is at its longest.
fn largest_table() -> Result<()> {
    let rows = [1000, 997, 991, 953, 877, 769, 631, 499].map(|value| format!("\nv{value},20,{value},{value}"));
    let scenario = &payoff_table::read(&format!("issue,units,you,them{}", rows.concat()))?[0];
    let began = Instant::now();
    let analysis = Analysis::of(scenario);
    std::hint::black_box(analysis.nash());
    let millis = began.elapsed().as_secs_f64() * 1000.0;
    println!("\nPareto analysis of the largest table: {} frontier points in {millis:.0} ms", analysis.frontier().len());
    Ok(())
}

fn main() -> Result<()> {
    let only = std::env::args().nth(1);
    let parts: [Section; 6] = [
        ("hidden-goals", speed),
        ("hidden-goals", lies),
        ("promises", promises::speed),
        ("multi-issue", largest_table),
        ("multi-issue", pairings),
        ("contract", contract_agents::speed),
    ];
    parts
        .into_iter()
        .filter(|(game, _)| only.as_deref().is_none_or(|only| only == *game))
        .try_for_each(|(_, part)| part())
}
