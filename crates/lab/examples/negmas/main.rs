//! Times Contract beside NegMAS, on the same scenarios. `cargo xtask bench negmas [DOMAIN]` runs it.
//!
//! NegMAS is under the AGPL, so it is only ever run as a separate program. `NEGMAS_PYTHON` names a Python that has it.

use std::error::Error;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use counteroffer_driver::{Match, Plan, Tally};
use counteroffer_engine::Seed;
use counteroffer_engine::contract::{Action, Analysis, Contract};
use counteroffer_study::domains::{self, NamedFile};
use cpu_time::ProcessTime;
use serde::Deserialize;
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/negmas/timer.py");
/// The count is odd, so that the median is one of the pairs.
const PAIRS: usize = 5;
const SCENARIOS: u32 = 30;
/// Our side does its work so many times over, so that it lasts long enough to be timed.
const REPEATS: u32 = 200;

/// One side's processor time for one piece of work.
#[derive(Deserialize)]
struct Timing {
    seconds: f64,
    /// This shows how much work it was: the offers in a game, or the points of a frontier.
    size: f64,
}

fn plan() -> Result<Plan> {
    let settings = [("case", "random"), ("issues", "4"), ("options", "6"), ("rounds", "100")];
    let settings = settings.map(|(key, value)| (key.into(), value.into())).into();
    Ok(Plan { agents: vec!["boulware".parse()?; 2], seed: Seed(1), warm_up: None, settings })
}

/// The time includes dealing, logging every action, and testing each deal for Pareto optimality.
fn negotiate() -> Result<Timing> {
    let plan = plan()?;
    let mut offers = 0;
    let began = ProcessTime::now();
    for _ in 0..REPEATS {
        let mut series = Match::<Contract>::new(&plan, || ())?;
        let mut tally = Tally::new(&plan.agents);
        for _ in 0..SCENARIOS {
            let game = series.next_game(None)?;
            tally.add(game.referee());
            offers += game.record().actions.iter().filter(|entry| matches!(entry.action, Action::Offer { .. })).count();
        }
        std::hint::black_box(tally.summary());
    }
    let games = f64::from(REPEATS * SCENARIOS);
    Ok(Timing { seconds: began.elapsed().as_secs_f64() / games, size: offers as f64 / games })
}

fn find_frontier(folder: &Path) -> Result<Timing> {
    let mut points = 0;
    let began = ProcessTime::now();
    for _ in 0..REPEATS {
        let mut files = Vec::new();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            files.push(NamedFile { bytes: fs::read(&path)?, name: path.to_string_lossy().into() });
        }
        points = Analysis::of(&domains::read(files)?.scenarios[0]).frontier().len();
    }
    Ok(Timing { seconds: began.elapsed().as_secs_f64() / f64::from(REPEATS), size: points as f64 })
}

fn ask_negmas(python: &str, task: &Value) -> Result<Timing> {
    let mut child = Command::new(python).arg(SCRIPT).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().ok_or("Python has no input")?.write_all(task.to_string().as_bytes())?;
    let output = child.wait_with_output()?;
    if !output.status.success() {
        return Err("NegMAS failed".into());
    }
    Ok(serde_json::from_slice(&output.stdout)?)
}

fn compare(python: Option<&str>, ours: impl Fn() -> Result<Timing>, task: &Value, size: &str) -> Result<()> {
    let mut sides = [Vec::new(), Vec::new()];
    for _ in 0..PAIRS {
        sides[0].push(ours()?);
        sides[1].extend(python.map(|python| ask_negmas(python, task)).transpose()?);
    }
    let sorted = |mut numbers: Vec<f64>| {
        numbers.sort_by(f64::total_cmp);
        numbers
    };
    for (name, timings) in ["Counteroffer", "NegMAS"].iter().zip(&sides).filter(|(_, timings)| !timings.is_empty()) {
        let median = sorted(timings.iter().map(|timing| timing.seconds).collect())[PAIRS / 2];
        println!(
            "  {name:<13}{:>10.3} ms, or {:.1} a second; {:.1} {size}",
            median * 1e3,
            1.0 / median,
            timings[0].size
        );
    }
    let ratios = sorted(sides[0].iter().zip(&sides[1]).map(|(ours, theirs)| theirs.seconds / ours.seconds).collect());
    if let [least, .., most] = ratios[..] {
        println!("  {:.0} times as fast ({least:.0} to {most:.0})", ratios[PAIRS / 2]);
    }
    Ok(())
}

fn main() -> Result<()> {
    let python = env::var("NEGMAS_PYTHON").unwrap_or("python3".into());
    let version = Command::new(&python).args(["-c", "import negmas; print(negmas.__version__)"]).output();
    let version = version.ok().filter(|output| output.status.success());
    match &version {
        Some(output) => println!("NegMAS {}", String::from_utf8_lossy(&output.stdout).trim()),
        None => println!("NegMAS is left out. Run `pip install negmas==0.16.0`, and set NEGMAS_PYTHON if need be"),
    }
    let python = version.map(|_| python.as_str());
    println!("Processor time on one thread. Medians of {PAIRS} runs, in which the programs take turns");

    println!("A negotiation between two Boulware agents: 4 issues of 6 options, and 100 rounds");
    let plan = plan()?;
    let series = Match::<Contract>::new(&plan, || ())?;
    let deal = |game| Ok(series.dealer().deal(plan.seed, game)?.scenario);
    let scenarios = (0..SCENARIOS).map(deal).collect::<Result<Vec<_>>>()?;
    compare(python, negotiate, &json!({ "scenarios": scenarios }), "offers in a game")?;

    let Some(folder) = env::args().nth(1) else {
        println!("To time a frontier too, name a GENIUS folder: cargo xtask bench negmas FOLDER");
        return Ok(());
    };
    println!("Loading {folder} and finding its frontier");
    compare(python, || find_frontier(Path::new(&folder)), &json!({ "folder": folder }), "points")
}
