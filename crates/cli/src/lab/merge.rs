//! `counteroffer lab merge`

use std::collections::BTreeSet;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use counteroffer_lab::experiments::Shard;

use super::folder::Folder;
use crate::files;
use crate::terminal::warning;

#[derive(clap::Args)]
pub struct Options {
    /// The folders of all the shards, in any order
    #[arg(required = true, value_name = "DIR")]
    shards: Vec<PathBuf>,
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    ensure!(
        !options.shards.iter().any(|shard| files::is_same(shard, &options.out)),
        "--out is one of the shards; choose another"
    );
    let mut shards = options.shards.iter().map(|path| Folder::open(path)).collect::<Result<Vec<_>>>()?;
    shards.sort_by_key(|folder| folder.shard.number);
    let faults = faults(&shards)?;
    ensure!(faults.is_empty(), "the shards cannot be merged:\n  {}", faults.join("\n  "));

    let builds = Vec::from_iter(BTreeSet::from_iter(shards.iter().map(Folder::build)));
    if builds.len() > 1 {
        warning!(
            "the shards were run by {} builds of Counteroffer, whose agents may play differently; each shard's \
             build.txt names its own",
            builds.len()
        );
    }
    let (whole, mut games) =
        Folder::claim(&options.out, shards[0].experiment.clone(), Shard::WHOLE, &builds.join(" "))?;
    let experiment = &whole.experiment;
    let mut results = whole.resume(&mut games)?;
    // Each shard is read whole in its turn, since a cluster may have more shards than a process may open files.
    let read = |folder: &Folder| folder.runs()?.collect::<Result<Vec<_>>>().map(Vec::into_iter);
    let mut parts = shards.iter().map(read).collect::<Result<Vec<_>>>()?;
    let mut games = BufWriter::new(games);
    let done = results.runs();
    for run in 0..experiment.runs() {
        let place = Shard::holding(experiment, run, shards.len() as u32).number as usize - 1;
        let lines = parts[place].next().context("a shard changed while it was read")?;
        if run >= done {
            shards[place].add(&mut results, &lines)?;
            games.write_all(lines.as_bytes())?;
        }
    }
    games.into_inner()?.sync_all()?;
    super::conclude(&whole, &results, out)
}

/// `shards` are in order.
fn faults(shards: &[Folder]) -> Result<Vec<String>> {
    let first = &shards[0];
    let name = |folder: &Folder| folder.path.display().to_string();
    let mut faults = Vec::new();
    for folder in shards {
        let design = folder.experiment.design();
        let expected = first.experiment.design();
        if !design.plays_like(expected) || design.repetitions != expected.repetitions {
            faults.push(format!("{} and {} are not of the same experiment and size", name(first), name(folder)));
        } else if folder.shard.of != first.shard.of {
            faults.push(format!(
                "{} is shard {}, but {} is shard {}",
                name(first),
                first.shard,
                name(folder),
                folder.shard
            ));
        }
        let done = folder.runs()?.try_fold(0, |count, lines| lines.map(|_| count + 1))?;
        let all = folder.shard.runs(&folder.experiment).len();
        if done < all {
            faults.push(format!(
                "shard {} in {} has {done} of its {all} runs; run it again to finish it",
                folder.shard,
                name(folder)
            ));
        }
    }
    for shard in (1..=first.shard.of).map(|number| Shard { number, ..first.shard }) {
        match &Vec::from_iter(shards.iter().filter(|folder| folder.shard == shard).map(name))[..] {
            [] => faults.push(format!("shard {shard} is missing")),
            [_] => {}
            names => faults.push(format!("shard {shard} is given more than once: {}", names.join(", "))),
        }
    }
    Ok(faults)
}
