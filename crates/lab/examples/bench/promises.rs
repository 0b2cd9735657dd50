//! The figures in `docs/promises-agents.md`.

use std::collections::BTreeMap;
use std::time::Instant;

use counteroffer_agents::{Agent, AgentSpec, Playable, Start};
use counteroffer_driver::{Match, Plan, Tally, play};
use counteroffer_engine::promises::{Promises, Settings};
use counteroffer_engine::{Game, Points, Seed, Stream};
use counteroffer_log::{Logged, Occupant, Record};
use rand::seq::{IndexedRandom, SliceRandom};

use super::Result;

const SERIES: u64 = 2_000;

pub fn speed() -> Result<()> {
    println!("\nPromises on one thread, with dealing and the summary");
    for (agents, boards, games) in [
        ("multi-personality,personality-lm,personality-hh,peer-d", "fixed", 5_000),
        ("multi-personality,personality-lm,personality-hh,peer-d", "generated", 500),
        ("purb,purb", "fixed", 100),
    ] {
        let specs = agents.split(',').map(str::parse).collect::<std::result::Result<_, _>>()?;
        let plan =
            Plan { agents: specs, seed: Seed(1), warm_up: None, settings: vec![("boards".into(), boards.into())] };
        let began = Instant::now();
        let mut series = Match::<Promises>::new(&plan, || ())?;
        let mut tally = Tally::new(&plan.agents);
        for _ in 0..games {
            tally.add(series.next_game(None)?.referee());
        }
        println!("{agents}, {boards} boards: {:.0} games a second", f64::from(games) / began.elapsed().as_secs_f64());
    }
    Ok(())
}

/// Gives each game's scores, by player. The seats are drawn anew for each game.
fn series(ids: &[&str], seed: Seed, games: std::ops::Range<u32>) -> Result<Vec<[Points; 4]>> {
    let build = |id: &&str| {
        let spec =
            if id.starts_with("peer") { AgentSpec::plain(id) } else { AgentSpec::plain(id).or("accuses", "false") };
        Ok(Promises::build(&Promises::recipe(&spec)?, Start::Trained))
    };
    let mut table: Vec<(u8, Box<dyn Agent<Promises>>)> =
        (0..).zip(ids.iter().map(build).collect::<Result<Vec<_>>>()?).collect();
    let play_one = |game: u32| {
        let mut rng = seed.rng(Stream::Deal { game });
        table.shuffle(&mut rng);
        let seats = table.iter().map(|&(player, _)| Occupant::new(player, None)).collect();
        let mut logged = Logged::open(Record::new(game, Promises::deal(&Settings::default(), game, &mut rng)?, seats))?;
        play(&mut logged, &mut Vec::from_iter(table.iter_mut().map(|(_, agent)| &mut **agent as _)), seed, None)?;
        let mut scores = [0; 4];
        for (&(player, _), score) in table.iter().zip(logged.into_record().outcome.ok_or("unfinished")?.scores) {
            scores[usize::from(player)] = score;
        }
        Ok(scores)
    };
    games.map(play_one).collect()
}

/// The thesis's line-up is the Multi-personality agent, two one-personality agents and a peer.
pub fn trial() -> Result<()> {
    let family = |prefix: &str| {
        Vec::from_iter(Promises::AGENTS.iter().map(|profile| profile.id).filter(|id| id.starts_with(prefix)))
    };
    let constant = family("personality-");
    let peers = family("peer-");
    let mut scores: BTreeMap<String, Vec<Points>> = BTreeMap::new();
    for seed in (0..SERIES).map(Seed) {
        let mut rng = seed.rng(Stream::Assignment);
        let mut ids = vec!["multi-personality"];
        ids.extend(constant.sample(&mut rng, 2).chain(peers.choose(&mut rng)));
        for (game, by_player) in (1..).zip(series(&ids, seed, 0..3)?) {
            scores.entry(format!("multi-personality, game {game}")).or_default().push(by_player[0]);
            ids.iter().zip(by_player).for_each(|(id, score)| scores.entry(id.to_string()).or_default().push(score));
        }
    }
    for id in constant.into_iter().chain(["multi-personality"]) {
        for game in 0..1_000 {
            scores
                .entry(format!("single games, four of {id}"))
                .or_default()
                .extend(series(&[id; 4], Seed(0), game..game + 1)?[0]);
        }
    }
    println!(
        "\nPromises mean scores: {SERIES} series of 3 games with random seats, and 1,000 single games. No accusations"
    );
    for (name, scores) in scores {
        println!("{name:<42} {:>5.0}", f64::from(scores.iter().sum::<Points>()) / scores.len() as f64);
    }
    Ok(())
}
