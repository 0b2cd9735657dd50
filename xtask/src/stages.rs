//! Times the stages of a long task.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::shell::announce;

#[derive(Default)]
pub struct Stages(Mutex<Vec<Timing>>);

struct Timing {
    name: &'static str,
    time: Duration,
    passed: bool,
}

impl Stages {
    /// Runs a task, and then prints its stages' times, whether or not it passed.
    pub fn timed(task: impl FnOnce(&Self) -> Result<()>) -> Result<()> {
        let stages = Self::default();
        let began = Instant::now();
        let result = task(&stages);
        announce("Times");
        eprint!("{}", stages.table(Timing { name: "In all", time: began.elapsed(), passed: result.is_ok() }));
        result
    }

    pub fn run(&self, name: &'static str, stage: impl FnOnce() -> Result<()>) -> Result<()> {
        announce(name);
        let began = Instant::now();
        let result = stage();
        let timing = Timing { name, time: began.elapsed(), passed: result.is_ok() };
        self.0.lock().expect("no thread panics while it holds the lock").push(timing);
        result
    }

    fn table(self, total: Timing) -> String {
        let mut timings = self.0.into_inner().expect("no thread panics while it holds the lock");
        timings.push(total);
        let width = timings.iter().map(|timing| timing.name.len()).max().unwrap_or_default();
        let row = |Timing { name, time, passed }: &Timing| {
            let seconds = time.as_secs();
            let verdict = if *passed { "passed" } else { "FAILED" };
            format!("{name:<width$}  {:>3} min {:>2} s  {verdict}\n", seconds / 60, seconds % 60)
        };
        timings.iter().map(row).collect()
    }
}

#[cfg(test)]
mod tests {
    use anyhow::anyhow;

    use super::*;

    #[test]
    fn a_failed_stage_keeps_its_error_and_its_row() {
        let stages = Stages::default();
        stages.run("Format", || Ok(())).unwrap();
        assert_eq!(stages.run("Tests", || Err(anyhow!("2 failed"))).unwrap_err().to_string(), "2 failed");

        let table = stages.table(Timing { name: "In all", time: Duration::from_secs(754), passed: false });
        let rows = Vec::from_iter(table.lines());
        assert!(rows[0].starts_with("Format") && rows[0].ends_with("passed"), "{table}");
        assert!(rows[1].starts_with("Tests") && rows[1].ends_with("FAILED"), "{table}");
        assert_eq!(rows[2..], ["In all   12 min 34 s  FAILED"]);
    }
}
