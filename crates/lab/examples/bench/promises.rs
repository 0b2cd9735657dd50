//! The speed of Promises, for `docs/performance.md`.

use std::time::Instant;

use counteroffer_driver::{Match, Plan, Tally};
use counteroffer_engine::Seed;
use counteroffer_engine::promises::Promises;

use super::Result;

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
