//! Prints the confusion table of docs/theory-of-mind.md.

mod recovery;

const PLAYERS: u32 = 200;

fn main() -> Result<(), counteroffer_driver::MatchError> {
    println!(
        "| Players | Random moves | Games | True order | Read as 0 | As 1 | As 2 | Right, of all three orders |\n|---|---|---|---|---|---|---|---|"
    );
    let percent = |count: u32, all: u32| format!("{:.0}%", 100.0 * f64::from(count) / f64::from(all));
    for (is_alike, noise, games) in [(true, 0.5, 8), (true, 0.5, 24), (false, 0.2, 8), (false, 0.2, 24)] {
        let players = if is_alike { "As the models" } else { "Unlike them" };
        let counts = recovery::confusion(PLAYERS, games, noise, is_alike)?;
        let right = percent((0..3).map(|order| counts[order][order]).sum(), 3 * PLAYERS);
        for (order, row) in counts.iter().enumerate() {
            let cells = row.map(|count| percent(count, PLAYERS)).join(" | ");
            match order {
                0 => println!("| {players} | {:.0}% | {games} | 0 | {cells} | {right} |", 100.0 * noise),
                _ => println!("| | | | {order} | {cells} | |"),
            }
        }
    }
    Ok(())
}
