//! Ranks the students of a class.

use std::cmp::Reverse;

use counteroffer_engine::Points;
use counteroffer_study::code::ResultCode;

use super::{Debrief, distinct_names};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeaderboardRow {
    /// Students who tie share a rank.
    pub rank: usize,
    pub nickname: String,
    /// This is the nickname as [`distinct_names`] gives it.
    pub distinct_name: String,
    /// This is the place of the student's group. In a within-subject lesson it is the group that they began in.
    pub arm: usize,
    pub score: Points,
}

impl Debrief {
    /// Ranks the students by total score, the best first.
    pub fn leaderboard(&self) -> Vec<LeaderboardRow> {
        let row = |(result, distinct_name): (&ResultCode, String)| {
            let benchmarks = &self.reference.fields[usize::from(result.arm)];
            LeaderboardRow {
                rank: 0,
                nickname: result.nickname.clone(),
                distinct_name,
                arm: benchmarks.iter().find_map(|benchmark| self.group_of(result, benchmark)).unwrap_or(0),
                score: result.games.iter().map(|game| game.score).fold(0, Points::saturating_add),
            }
        };
        let mut rows = Vec::from_iter(self.slips.iter().zip(distinct_names(&self.slips)).map(row));
        rows.sort_by_key(|row| Reverse(row.score));
        for place in 0..rows.len() {
            rows[place].rank = 1 + rows.partition_point(|other| other.score > rows[place].score);
        }
        rows
    }

    /// Gives the students of each rank up to `last_rank`, with everyone who ties.
    pub fn leaders(&self, last_rank: usize) -> Vec<Vec<LeaderboardRow>> {
        let rows = self.leaderboard();
        rows.chunk_by(|a, b| a.rank == b.rank).take_while(|tied| tied[0].rank <= last_rank).map(Vec::from).collect()
    }
}
