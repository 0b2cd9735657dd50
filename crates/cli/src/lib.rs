//! The `counteroffer` command. It is a library so that the Python package can run it, and read files as it does.

// These macros panic when their reader has gone. `terminal` has what takes their place.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod agents;
mod connect;
pub mod exec;
mod export;
pub mod files;
mod fit;
mod host;
mod inspect;
mod interrupt;
mod lab;
pub mod match_files;
mod matches;
mod output;
mod scenario_files;
mod site;
mod study;
mod terminal;
mod verify;

use std::ffi::OsString;
use std::io::Write;

use clap::Parser;
use counteroffer_host::now;

/// Run negotiation games and experiments among agents, check session files, learn from them, prepare and analyze studies, and host people.
///
/// Exit status: 0 done, 1 bad input or a failed check, 2 wrong usage.
#[derive(Parser)]
#[command(name = "counteroffer", version)]
enum Command {
    /// List agents with their parameters and sources, and each game's settings
    Agents(agents::Options),
    /// Play a series of games among agents, who keep what they learn
    Match(matches::Options),
    /// Show how a file of scenarios is read, and what is set aside in it
    Inspect(inspect::Options),
    /// List, run or merge experiments among agents
    #[command(subcommand)]
    Lab(lab::Command),
    /// Replay sessions and check every score
    Verify(verify::Options),
    /// Merge and flag a study's sessions, compare its conditions, and write tables and bonuses
    Export(export::Options),
    /// Fit a model of responders to people's answers in One Shot, for the social agent to use
    Fit(fit::Options),
    /// Check, link, simulate or pack a study
    #[command(subcommand)]
    Study(study::Command),
    /// Serve the site, and run games for friends, a class or a study's participants on their own devices
    Host(host::Options),
    /// Lend a program to a host, so that people can play against it
    Connect(connect::Options),
}

/// Runs the command, and gives its exit status. The first argument is the program's name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    interrupt::clean_up_after_signals();
    let out = &mut terminal::Stdout::new();
    let result = match Command::parse_from(arguments) {
        Command::Agents(options) => agents::run(&options, out),
        Command::Match(options) => matches::run(&options, out),
        Command::Inspect(options) => inspect::run(&options, out),
        Command::Lab(command) => lab::run(&command, out),
        Command::Verify(options) => verify::run(&options, out),
        Command::Study(command) => study::run(&command, out),
        Command::Export(options) => export::run(&options, out),
        Command::Host(options) => host::run(options, out),
        Command::Connect(options) => connect::run(&options, out),
        Command::Fit(options) => fit::run(&options, out),
    };
    match result.and_then(|()| Ok(out.flush()?)) {
        Ok(()) => 0,
        Err(error) => {
            terminal::note!("error: {error:#}");
            1
        }
    }
}

/// Writes a count with its noun.
fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn random_id() -> anyhow::Result<String> {
    Ok(format!("{:016x}", getrandom::u64().map_err(anyhow::Error::msg)?))
}
