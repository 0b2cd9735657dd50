//! The estimate of a player's order of theory of mind.

#[path = "../../examples/tom_order/recovery.rs"]
mod recovery;

#[test]
fn the_order_of_a_noisy_agent_is_recovered_from_24_games() {
    let counts = recovery::confusion(20, 24, 0.5, true).unwrap();
    let right = [0, 1, 2].map(|order| counts[order][order]);
    assert!(right.iter().sum::<u32>() >= 42 && right.iter().all(|&count| count > 10), "{counts:?}");
}
