//! Times this checkout against the released commit, which is built beside it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::shell::{self, Shell, announce};

const COMMIT: &str = "7ca84e2";
const TIMER: &str = "crates/lab/examples/pace.rs";
/// The count is odd, so that the median is one of the pairs.
const PAIRS: usize = 7;

struct Work {
    name: &'static str,
    /// These are the timer's arguments.
    arguments: &'static str,
    /// The agents follow the same rules as they did in the release.
    has_same_moves: bool,
}

const WORKS: [Work; 5] = [
    Work {
        name: "Four-seat Promises on generated boards",
        arguments: "promises multi-personality,personality-lm,personality-hh,peer-d 500 boards=generated",
        has_same_moves: false,
    },
    Work {
        name: "The same among four peers",
        arguments: "promises peer-a,peer-b,peer-c,peer-d 500 boards=generated",
        has_same_moves: true,
    },
    Work {
        name: "PURB on the largest board",
        arguments: "promises purb,purb 5 size=8 extra-chips=6",
        has_same_moves: false,
    },
    Work {
        name: "Two diplomats on four issues",
        arguments: "multi-issue diplomat,diplomat 100 series=random issues=4",
        has_same_moves: true,
    },
    Work { name: "Two lying ToM2", arguments: "hidden-goals tom2-lying,tom2-lying 2000", has_same_moves: true },
];

struct Run {
    ms_a_game: f64,
    checksum: String,
}

pub fn compare() -> Result<()> {
    announce(&format!("Benchmarks against the released commit, {COMMIT}"));
    if Shell::default().ask(&format!("git cat-file -e {COMMIT}^{{commit}}")).is_none() {
        println!("They are left out, because this folder has no git history with that commit.");
        return Ok(());
    }
    let released = build_timer(&unpack()?)?;
    let current = build_timer(shell::root())?;
    println!("Medians of {PAIRS} pairs of runs, in which the two builds take turns");
    println!("{:<40}released ms   now ms  times as fast            moves", "work");
    for work in WORKS {
        let pair = |_| Ok([run(&released, &work)?, run(&current, &work)?]);
        let pairs: Vec<[Run; 2]> = (0..PAIRS).map(pair).collect::<Result<_>>()?;
        let [_, before, _] = spread(pairs.iter().map(|[before, _]| before.ms_a_game));
        let [_, now, _] = spread(pairs.iter().map(|[_, now]| now.ms_a_game));
        let [least, median, most] = spread(pairs.iter().map(|[before, now]| before.ms_a_game / now.ms_a_game));
        let ratio = format!("{median:.2} ({least:.2} to {most:.2})");
        let moves = match (work.has_same_moves, pairs.iter().all(|[before, now]| before.checksum == now.checksum)) {
            (_, true) => "the same",
            (true, false) => "DIFFERENT, and they should not be",
            (false, false) => "different, as these agents' rules are",
        };
        println!("{:<40}{before:>11.2}{now:>9.2}  {ratio:<25}{moves}", work.name);
    }
    Ok(())
}

/// Returns the folder of the released commit, with today's timer in it.
fn unpack() -> Result<PathBuf> {
    let folder = shell::root().join("target/released");
    let timer = fs::read(shell::root().join(TIMER))?;
    // The timer is written last, so a folder that has it is whole.
    if fs::read(folder.join(TIMER)).is_ok_and(|known| known == timer) {
        return Ok(folder);
    }
    fs::create_dir_all(&folder)?;
    let archive = folder.with_extension("zip");
    shell::run(Shell::default().command(&format!("git archive {COMMIT} --output")).arg(&archive))?;
    zip::ZipArchive::new(File::open(&archive)?)?.extract(&folder)?;
    fs::remove_file(archive)?;
    fs::write(folder.join(TIMER), timer)?;
    Ok(folder)
}

fn build_timer(checkout: &Path) -> Result<PathBuf> {
    let target = checkout.join("target");
    let line = "cargo build --release --locked --package counteroffer-lab --example pace --target-dir";
    shell::run(Shell::default().command(line).arg(&target).current_dir(checkout))?;
    Ok(target.join("release/examples/pace"))
}

fn run(timer: &Path, work: &Work) -> Result<Run> {
    let output = Command::new(timer).args(work.arguments.split(' ')).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "`{} {}` failed", timer.display(), work.arguments);
    let line = String::from_utf8(output.stdout)?;
    let (ms_a_game, checksum) = line.trim().split_once(' ').context("the timer printed no checksum")?;
    Ok(Run { ms_a_game: ms_a_game.parse()?, checksum: checksum.into() })
}

/// Returns the least, the median and the greatest.
fn spread(numbers: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut numbers = Vec::from_iter(numbers);
    numbers.sort_by(f64::total_cmp);
    [numbers[0], numbers[numbers.len() / 2], numbers[numbers.len() - 1]]
}
