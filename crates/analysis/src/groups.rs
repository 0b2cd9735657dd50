//! Games that several people shared on a host. Each of them has a copy, and the tables and tests count it once.

use std::collections::BTreeMap;

use counteroffer_engine::Seat;
use counteroffer_log::{AnyRecord, with_record};

use crate::{Dataset, FlaggedSession};

/// The key is a group's name with a game's number in its series.
#[derive(Debug, Default)]
pub(crate) struct SharedGames(BTreeMap<(String, u32), Vec<GameCopy>>);

/// A game's copies are in order, with the one that has got furthest first.
#[derive(Debug)]
struct GameCopy {
    /// This is the session's place among the data set's members.
    member: usize,
    own: Option<Seat>,
    progress: (bool, usize),
}

pub(crate) fn key(game: &AnyRecord) -> Option<(String, u32)> {
    Some((game.hosted()?.group.clone(), with_record!(game, record => record.number)))
}

impl SharedGames {
    pub fn of(members: &[FlaggedSession]) -> Self {
        let mut games: BTreeMap<_, Vec<GameCopy>> = BTreeMap::new();
        for (member, flagged) in members.iter().enumerate() {
            for game in &flagged.case.merged.session.games {
                let Some(key) = key(game) else { continue };
                let progress = with_record!(game, record => (record.outcome.is_some(), record.actions.len()));
                games.entry(key).or_default().push(GameCopy { member, own: game.person(), progress });
            }
        }
        for copies in games.values_mut() {
            copies.sort_by_key(|copy| (std::cmp::Reverse(copy.progress), members[copy.member].is_excluded));
        }
        Self(games)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_partners(&self) -> bool {
        self.0.values().any(|copies| copies.len() > 1)
    }

    fn copies(&self, game: &AnyRecord) -> &[GameCopy] {
        key(game).and_then(|key| self.0.get(&key)).map_or(&[], Vec::as_slice)
    }
}

impl Dataset {
    /// Says whether the rows of a seat come from this session's copy of a game. A person's come from their own, unless
    /// they left before the others. All other seats' come from one copy.
    pub(crate) fn has_rows_from(&self, flagged: &FlaggedSession, game: &AnyRecord, seat: Seat) -> bool {
        let copies = self.shared_games.copies(game);
        let Some(first) = copies.first() else { return true };
        let own = copies.iter().find(|copy| copy.own == Some(seat) && copy.progress == first.progress);
        std::ptr::eq(&self.members[own.unwrap_or(first).member], flagged)
    }

    /// Lists the places among the members of everyone who has a copy of a game, in order.
    pub(crate) fn sharers_of(&self, game: &AnyRecord) -> Vec<usize> {
        let mut members = Vec::from_iter(self.shared_games.copies(game).iter().map(|copy| copy.member));
        members.sort_unstable();
        members
    }
}
