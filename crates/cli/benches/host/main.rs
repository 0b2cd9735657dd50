//! Measures a host on loopback, beside a live page of oTree. `cargo xtask bench host` runs it.
//!
//! The simulated players run on the same computer, so they share its cores with the server that they measure.

mod otree;
mod pair;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/host/process.rs"]
mod process;

use std::time::Duration;

use anyhow::Result;
use futures::future::try_join_all;
use serde_json::json;
use tokio::sync::watch;
use tokio::time::Instant;

use crate::otree::OTree;
use crate::pair::Pair;
use crate::process::{Host, study};

const PAIRS: u32 = 500;
/// The two take turns, so each acts every two seconds.
const PACED_GAP: Duration = Duration::from_secs(1);
const PACED_OFFERS: u32 = 60;
const FLAT_OUT_OFFERS: u32 = 40;
/// The count is odd, so that the median is one of the runs.
const RUNS: usize = 5;

struct Run {
    /// Each is the time from sending an action until the partner has it. They are sorted.
    delays: Vec<Duration>,
    seconds: f64,
    peak_mb: Option<f64>,
}

/// Every pair makes so many offers, at least `gap` apart, in one study's room on a new host.
async fn run(offers: u32, gap: Duration) -> Result<Run> {
    let host = Host::start(&[]);
    let setup = json!({ "agents": ["remote"], "settings": { "offer-limit": 1000 } });
    let room = host.open(&study(json!([{ "id": "game", "type": "games", "game": "hidden-goals", "setup": setup }])));
    let (start, started) = watch::channel(false);
    let mut tasks = Vec::new();
    for number in 0..PAIRS {
        let (mut pair, mut started) = (Pair::seat(&host.address, &room, number).await?, started.clone());
        tasks.push(tokio::spawn(async move {
            pair.stay_until(async { drop(started.changed().await) }).await?;
            let first = Instant::now() + gap * number / PAIRS;
            let mut delays = Vec::new();
            for turn in 0..offers {
                if !gap.is_zero() {
                    pair.stay_until(tokio::time::sleep_until(first + gap * turn)).await?;
                }
                delays.push(pair.offer().await?);
            }
            // The pair is handed back, so that all stay connected until the last has finished.
            anyhow::Ok((delays, pair))
        }));
    }
    let began = Instant::now();
    start.send(true)?;
    let finished: Vec<_> = try_join_all(tasks).await?.into_iter().collect::<Result<_>>()?;
    let seconds = began.elapsed().as_secs_f64();
    let mut delays = Vec::from_iter(finished.iter().flat_map(|(delays, _)| delays).copied());
    delays.sort();
    Ok(Run { delays, seconds, peak_mb: peak_mb(host.process_id()) })
}

/// Linux keeps a process's largest resident size, in units of 1,024 bytes.
fn peak_mb(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? * 1_024.0 / 1e6)
}

/// Returns the median, with the least and the greatest.
fn spread(numbers: impl Iterator<Item = f64>) -> String {
    let mut numbers = Vec::from_iter(numbers);
    numbers.sort_by(f64::total_cmp);
    format!("{:.0} ({:.0} to {:.0})", numbers[numbers.len() / 2], numbers[0], numbers[numbers.len() - 1])
}

#[tokio::main]
async fn main() -> Result<()> {
    println!("{} players in {PAIRS} groups of Hidden Goals, each acting every 2 s for a minute", 2 * PAIRS);
    let Run { delays, peak_mb, .. } = run(PACED_OFFERS, PACED_GAP).await?;
    let ms = |percent: usize| delays[(delays.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3;
    println!("  An action reaches the partner in {:.1} ms at the median, {:.1} at the 95th percentile", ms(50), ms(95));
    println!("  and {:.1} at worst, over {} actions", ms(100), delays.len());
    if let Some(megabytes) = peak_mb {
        println!("  The host's memory is at most {megabytes:.0} MB");
    }

    let otree = OTree::start()?;
    println!("Flat out, in actions a second. Medians of {RUNS} runs, in which the programs take turns");
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        let Run { delays, seconds, .. } = run(FLAT_OUT_OFFERS, Duration::ZERO).await?;
        ours.push(delays.len() as f64 / seconds);
        if let Some(otree) = &otree {
            theirs.push(otree.actions_a_second().await?);
        }
    }
    println!("  Counteroffer  {}", spread(ours.iter().copied()));
    if let Some(otree) = otree {
        println!("  oTree {:<8}{}", otree.version, spread(theirs.iter().copied()));
        println!("  {} times as many", spread(ours.iter().zip(theirs).map(|(ours, theirs)| ours / theirs)));
    }
    Ok(())
}
