//! `counteroffer agents`

use std::io::Write;

use anyhow::{Error, Result};
use counteroffer_agents::{Dealer, Playable};
use counteroffer_engine::setting::Setting;
use counteroffer_engine::{GameKind, with_game};

/// A longer list of parameters is printed only for the first agent that has it.
const SHORT_LIST: usize = 5;

#[derive(clap::Args)]
pub struct Options {
    /// Only this game's agents
    game: Option<String>,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let kinds = match &options.game {
        Some(game) => vec![game.parse().map_err(Error::msg)?],
        None => GameKind::ALL.to_vec(),
    };
    for (place, kind) in kinds.into_iter().enumerate() {
        if place > 0 {
            writeln!(out)?;
        }
        with_game!(kind, G => describe::<G>(out))?;
    }
    Ok(())
}

fn describe<G: Playable>(out: &mut impl Write) -> Result<()> {
    writeln!(out, "Agents of {}. Parameters follow the id, as ID:KEY=VALUE; defaults are shown.", G::ID)?;
    for profile in G::AGENTS {
        writeln!(out, "\n{}\n  {}\n  Source: {}", profile.id, profile.description, profile.source)?;
        match G::AGENTS.iter().find(|first| first.parameters == profile.parameters) {
            Some(first) if first.id != profile.id && first.parameters.len() > SHORT_LIST => {
                writeln!(out, "    (the parameters of {})", first.id)?
            }
            _ => list(profile.parameters, out)?,
        }
    }
    writeln!(out, "\nSettings of {}, for --set and for links:", G::ID)?;
    list(Dealer::<G>::settings(), out)
}

fn list<'a>(settings: impl IntoIterator<Item = &'a Setting>, out: &mut impl Write) -> Result<()> {
    for Setting { key, default, meaning } in settings {
        writeln!(out, "    {:<27} {meaning}", format!("{key}={default}"))?;
    }
    Ok(())
}
