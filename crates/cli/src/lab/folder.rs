//! The files of one run of an experiment, or of one shard.

use std::fs::{self, File, TryLockError};
use std::io::{BufRead, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use counteroffer_lab::experiments::{Design, Experiment, Report, Results, Shard};
use counteroffer_study::text;

use crate::output::PendingFile;
use crate::terminal::warning;

const DESIGN: &str = "experiment.json";
const SHARD: &str = "shard.txt";
const BUILD_FILE: &str = "build.txt";
const GAMES: &str = "games.csv";
const REPORT: &str = "report.html";

pub struct Folder {
    pub path: PathBuf,
    pub experiment: Experiment,
    pub shard: Shard,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self> {
        let file = path.join(DESIGN);
        ensure!(file.exists(), "{} is not the folder of a run: it has no {DESIGN}", path.display());
        let read = || Design::read(&text::read(&file)?).and_then(Experiment::new).map_err(Error::msg);
        let experiment = read().with_context(|| file.display().to_string())?;
        let file = path.join(SHARD);
        let read =
            || if file.exists() { text::read(&file)?.trim().parse().map_err(Error::msg) } else { Ok(Shard::WHOLE) };
        Ok(Self { path: path.into(), experiment, shard: read().with_context(|| file.display().to_string())? })
    }

    /// Makes the folder this experiment's, unless it holds other work. `build` is the one that plays its runs. The
    /// file is `games.csv`, locked.
    pub fn claim(path: &Path, experiment: Experiment, shard: Shard, build: &str) -> Result<(Self, File)> {
        let name = path.display();
        let mut finished = 0;
        if path.join(DESIGN).exists() {
            let old = Self::open(path)?;
            let was = old.experiment.design();
            let is = experiment.design();
            ensure!(
                was.plays_like(is),
                "{name} holds another experiment, \"{}\"{}; choose another --out, or go on with that one by running {}",
                was.title,
                if was.title == is.title { ", with the same title and other settings" } else { "" },
                path.join(DESIGN).display()
            );
            ensure!(old.shard == shard, "{name} holds shard {}, not {shard}; choose another --out", old.shard);
            finished = old.runs()?.count();
            ensure!(
                finished <= shard.runs(&experiment).len(),
                "{name} already holds more repetitions than these; choose another --out"
            );
        } else if let Some(file) =
            [GAMES, REPORT].iter().find(|file| path.join(file).metadata().is_ok_and(|file| file.len() > 0))
        {
            bail!("{name} has a {file} that is not from `lab run`; choose another --out");
        }
        fs::create_dir_all(path).with_context(|| format!("cannot make the folder {name}"))?;
        let games = File::options().create(true).write(true).truncate(false).open(path.join(GAMES));
        let games = games.with_context(|| format!("cannot write {}", path.join(GAMES).display()))?;
        // Some clusters' file systems have no locks, which is no reason not to run.
        ensure!(!matches!(games.try_lock(), Err(TryLockError::WouldBlock)), "another run is writing to {name}");

        let folder = Self { path: path.into(), experiment, shard };
        if finished == 0 {
            folder.save(BUILD_FILE, &format!("{build}\n"))?;
        } else if folder.build() != build {
            warning!(
                "{name} was begun by another build of Counteroffer, whose agents may play differently; for the \
                 results of one build, choose another --out"
            );
        }
        if shard != Shard::WHOLE {
            folder.save(SHARD, &format!("{shard}\n"))?;
        }
        folder.save(DESIGN, &(folder.experiment.design().to_json() + "\n"))?;
        Ok((folder, games))
    }

    /// Names the build that began the folder. Version 1 did not record it.
    pub fn build(&self) -> String {
        text::read(&self.path.join(BUILD_FILE)).map_or("unknown".into(), |build| build.trim().into())
    }

    fn save(&self, name: &str, content: &str) -> Result<PathBuf> {
        let path = self.path.join(name);
        PendingFile::of_any_kind(&path)?.save(|file| Ok(file.write_all(content.as_bytes())?))?;
        Ok(path)
    }

    pub fn save_report(&self, report: &Report) -> Result<PathBuf> {
        self.save(REPORT, &report.page())
    }

    /// Reads the lines of each finished run, in order. What an interruption left after them is not read.
    pub fn runs(&self) -> Result<impl Iterator<Item = Result<String>> + use<'_>> {
        let path = self.path.join(GAMES);
        let file = File::open(&path).ok();
        let mut reader = file.map(BufReader::new);
        let mut number = 0;
        let mut next_line = move |start: &str| -> Result<Option<String>> {
            let mut bytes = Vec::new();
            reader.as_mut().map(|reader| reader.read_until(b'\n', &mut bytes)).transpose()?;
            number += 1;
            if !bytes.ends_with(b"\n") {
                return Ok(None);
            }
            match String::from_utf8(bytes) {
                Ok(line) if line.starts_with(start) && !line.ends_with("\r\n") => Ok(Some(line)),
                _ => bail!(
                    "{}: line {number} is not as `lab run` wrote it, so the file was edited or saved by another \
                     program; restore it, or run again into another folder",
                    path.display()
                ),
            }
        };
        let has_header = next_line(&self.experiment.header())?.is_some();
        let runs = self.shard.runs(&self.experiment).into_iter().filter(move |_| has_header);
        Ok(runs.map_while(move |run| {
            let lines = (0..self.experiment.rows_of(run)).map(|_| next_line(&format!("{run},")));
            lines.collect::<Result<Option<String>>>().transpose()
        }))
    }

    pub fn add(&self, results: &mut Results, lines: &str) -> Result<()> {
        results.add(lines).map(drop).map_err(|cause| anyhow!("{}: {cause}", self.path.join(GAMES).display()))
    }

    /// Reads the finished runs, cuts off any unfinished one, and leaves `games` ready for the next.
    pub fn resume(&self, games: &mut File) -> Result<Results> {
        let mut results = Results::new(self.experiment.clone());
        let header = self.experiment.header();
        let mut length = header.len();
        for lines in self.runs()? {
            let lines = lines?;
            self.add(&mut results, &lines)?;
            length += lines.len();
        }
        games.write_all(header.as_bytes())?;
        games.set_len(length as u64)?;
        games.seek(SeekFrom::End(0))?;
        Ok(results)
    }
}
