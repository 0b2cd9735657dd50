//! `exec:COMMAND`: an outside program in a seat. `docs/protocol.md` describes the protocol.

mod external_agent;
mod program;

use std::time::Duration;

use counteroffer_agents::{Agent, AgentSpec, BadAgent, Start};
use counteroffer_driver::ForPrograms;
use external_agent::ExternalAgent;
use indicatif::ProgressBar;
pub(crate) use program::Program;

use crate::terminal::warning;

/// This many forfeits are reported one by one.
const MOST_WARNINGS: usize = 10;

#[derive(clap::Args)]
pub struct ExecOptions {
    /// How long an exec: program may take over one decision before it forfeits the game
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    exec_timeout: Duration,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| "it must be a number from 0.01 to 86400".into())
}

impl ExecOptions {
    pub fn with_timeout(text: &str) -> Result<Self, String> {
        Ok(Self { exec_timeout: seconds(text)? })
    }

    /// Builds one of our agents, or starts an outside program.
    pub fn build<G: ForPrograms>(&self, spec: &AgentSpec, start: Start) -> Result<Box<dyn Agent<G>>, BadAgent> {
        match spec.command() {
            Some(command) => match ExternalAgent::start(command, G::ID, self.exec_timeout) {
                Ok(agent) => Ok(Box::new(agent)),
                Err(cause) => Err(BadAgent::Unsuited(format!("{spec}: {cause}"))),
            },
            None => G::agent(spec, start),
        }
    }
}

/// Tells of forfeits as they come, without flooding the terminal.
#[derive(Default)]
pub(crate) struct Warnings(usize);

impl Warnings {
    pub fn tell(&mut self, progress: &ProgressBar, forfeit: &str) {
        self.0 += 1;
        if self.0 <= MOST_WARNINGS {
            progress.suspend(|| warning!("{forfeit}"));
        }
    }

    pub fn sum_up(self) {
        if self.0 > 0 {
            warning!("the results count forfeited games as no deal, and have {} of them", self.0);
        }
    }
}
