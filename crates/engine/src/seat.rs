//! A player's place in one game.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Seats are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Seat(pub u8);

impl Seat {
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);
    pub const BOTH: [Self; 2] = [Self::FIRST, Self::SECOND];

    pub fn all(count: usize) -> impl Iterator<Item = Self> {
        (0..=u8::MAX).take(count).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Returns the partner, in a game for two.
    pub fn other(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// Reorders a pair that is listed by seat, so that this seat's own comes first.
    pub fn mine_first<T: Copy>(self, by_seat: [T; 2]) -> [T; 2] {
        [by_seat[self.index()], by_seat[self.other().index()]]
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Some of the first eight seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatSet(u8);

impl SeatSet {
    pub(crate) const MOST: usize = u8::BITS as usize;

    pub fn contains(self, seat: Seat) -> bool {
        self.0.checked_shr(seat.0.into()).is_some_and(|bits| bits & 1 == 1)
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> {
        Seat::all(Self::MOST).filter(move |&seat| self.contains(seat))
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat.0))
    }
}
