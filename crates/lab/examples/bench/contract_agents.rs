//! The speed of Contract's agents, for `docs/contract-agents.md`.

use std::time::Instant;

use counteroffer_driver::{Match, Plan};
use counteroffer_engine::Seed;
use counteroffer_engine::contract::Contract;

use super::Result;

fn series(agents: [&str; 2], issues: u8, options: u8) -> Result<Match<Contract>> {
    let settings = [("case", "random".into()), ("issues", issues.to_string()), ("options", options.to_string())];
    let plan = Plan {
        agents: vec![agents[0].parse()?, agents[1].parse()?],
        seed: Seed(1),
        warm_up: None,
        settings: settings.map(|(key, value)| (key.into(), value)).into(),
    };
    Ok(Match::new(&plan, || ())?)
}

pub fn speed() -> Result<()> {
    const GAMES: u32 = 5_000;
    println!("\nContract on one thread, with dealing, on random cases of 100 rounds");
    for agents in [["boulware", "boulware"], ["boulware", "linear"], ["boulware", "conceder"]] {
        let (mut series, began) = (series(agents, 4, 6)?, Instant::now());
        for _ in 0..GAMES {
            series.next_game(None)?;
        }
        println!("{}: {:.0} games a second", agents.join(" v "), f64::from(GAMES) / began.elapsed().as_secs_f64());
    }
    for (issues, options) in [(4, 6), (12, 100)] {
        let (mut series, began) = (series(["diplomat"; 2], issues, options)?, Instant::now());
        let stopwatch = || began.elapsed().as_secs_f64() * 1000.0;
        let mut times = Vec::new();
        for _ in 0..3 {
            let record = series.next_game(Some(&stopwatch))?.into_record();
            times.extend(record.actions.iter().filter_map(|entry| entry.compute_ms));
        }
        times.sort_by(f64::total_cmp);
        let [median, p95, most] = [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        println!("diplomat, {issues} issues of {options}: median {median:.1} ms, p95 {p95:.1} ms, most {most:.1} ms");
    }
    Ok(())
}
