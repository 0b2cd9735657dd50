//! Times one match, and prints its milliseconds a game and a checksum of its moves.
//!
//! `cargo xtask bench` also copies this file into the released commit and builds it there, so it uses only the paths
//! of that release. Its arguments are `GAME AGENT,AGENT GAMES [KEY=VALUE]...`.

#![expect(clippy::disallowed_types, reason = "checksums are compared only between builds by one compiler")]

use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, Instant};

use counteroffer_agents::Playable;
use counteroffer_engine::{GameKind, Seed, setting, with_game};
use counteroffer_lab::{Match, Plan, Tally};

fn time<G: Playable>(plan: &Plan, games: u32) -> Result<(), Box<dyn Error>> {
    let mut series = Match::<G>::new(plan, || ())?;
    let mut tally = Tally::new(&plan.agents);
    let mut spent = Duration::ZERO;
    let mut moves = DefaultHasher::new();
    for _ in 0..games {
        let began = Instant::now();
        let game = series.next_game(None)?;
        tally.add(game.referee());
        spent += began.elapsed();
        format!("{:?}", game.record().actions).hash(&mut moves);
    }
    println!("{} {:x}", spent.as_secs_f64() * 1000.0 / f64::from(games), moves.finish());
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [game, agents, games, settings @ ..] = &arguments[..] else {
        return Err("usage: pace GAME AGENT,AGENT GAMES [KEY=VALUE]...".into());
    };
    let plan = Plan {
        agents: agents.split(',').map(str::parse).collect::<Result<_, _>>()?,
        seed: Seed(1),
        warm_up: None,
        settings: settings.iter().map(|pair| setting::pair(pair)).collect::<Result<_, _>>()?,
    };
    with_game!(game.parse::<GameKind>()?, G => time::<G>(&plan, games.parse()?))
}
