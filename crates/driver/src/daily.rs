//! Today's deal: one short game of Hidden Goals for each day, the same for everyone.

use std::collections::BTreeSet;

use counteroffer_engine::{GameKind, Seed};

use crate::PlayLink;

/// Day 1 is 1 December 2026, which is so many days after 1 January 1970.
const FIRST_DAY: i64 = 20_788;
/// Each character is one day's. Counted from `!`, it says which of that day's [`candidate`]s was the first on which skill
/// shows. The file must never change, because past days would. After its three years the deals come round again.
const PICKS: &[u8] = include_bytes!("../data/daily.txt").trim_ascii();
const OPPONENTS: [&str; 3] = ["tom2-lying", "tom2-honest", "tom1-misleading"];

/// Numbers a day, which is counted from 1 January 1970 in the player's own time zone.
pub fn number(day: i64) -> u32 {
    (day - FIRST_DAY + 1).clamp(1, i64::from(i32::MAX)) as u32
}

/// Gives 0 for a Monday, and 6 for a Sunday.
pub fn weekday(number: u32) -> u32 {
    number % 7
}

pub fn link(number: u32) -> PlayLink {
    let place = number.saturating_sub(1) % PICKS.len() as u32;
    candidate(place, u32::from(PICKS[place as usize] - b'!'))
}

/// Gives one of the games among which a day's is picked. `place` counts days from 0.
pub fn candidate(place: u32, attempt: u32) -> PlayLink {
    let link = PlayLink::against(GameKind::HiddenGoals, OPPONENTS[place as usize % OPPONENTS.len()]);
    // Screening for lies runs the agent, so a correction to the agent would change the board.
    let link = link.with("boards", "both-gain").with("screened", "0").with("offer-limit", "12");
    PlayLink { seed: Some(Seed(u64::from(1_000_000 + 100 * place + attempt))), games: Some(1), ..link }
}

/// Counts the days in a row that have been played. Until today is over, a run that ended yesterday still counts.
pub fn streak(played: &BTreeSet<u32>, today: u32) -> usize {
    let last = if played.contains(&today) { today } else { today.saturating_sub(1) };
    (1..=last).rev().take_while(|day| played.contains(day)).count()
}
