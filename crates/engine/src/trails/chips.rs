//! Colors, and bundles of chips.

use std::iter::Sum;
use std::ops::{Add, Index, IndexMut};

use rand::RngExt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Rng;

/// How many colors chips come in.
pub const COLORS: usize = 5;

/// Colors are numbered from 0. A square of color 5, which has no chips, cannot be entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Color(pub u8);

impl Color {
    pub const ALL: [Self; COLORS] = [Self(0), Self(1), Self(2), Self(3), Self(4)];
    pub const CHIPLESS: Self = Self(COLORS as u8);

    /// Draws one of the first `colors` colors.
    pub fn random(colors: u8, rng: &mut Rng) -> Self {
        Self(rng.random_range(0..colors))
    }
}

/// A bundle of chips holds a count for each of the five colors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Chips(pub [u8; COLORS]);

impl Chips {
    pub const NONE: Self = Self([0; COLORS]);

    /// Makes one chip for each letter, whose place in `palette` is its color.
    ///
    /// # Panics
    /// If the palette lacks a letter.
    pub fn spelled(letters: &str, palette: &str) -> Self {
        letters.chars().map(|letter| Color(palette.find(letter).expect("a letter of the palette") as u8)).collect()
    }

    pub fn total(self) -> u16 {
        self.0.into_iter().map(u16::from).sum()
    }

    /// Returns whether every chip of `other` is among these.
    pub fn covers(self, other: Self) -> bool {
        other.without(self) == Self::NONE
    }

    /// Returns what is left after giving up as much of `other` as there is.
    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|color| self.0[color].saturating_sub(other.0[color])))
    }

    /// Returns the chips that are in both.
    pub fn common(self, other: Self) -> Self {
        self.without(self.without(other))
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Returns one item for each chip, in order of color.
    pub fn each(self) -> impl Iterator<Item = Color> {
        Color::ALL.into_iter().flat_map(move |color| std::iter::repeat_n(color, self[color].into()))
    }
}

impl Add for Chips {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|color| self.0[color].saturating_add(other.0[color])))
    }
}

impl Sum for Chips {
    fn sum<I: Iterator<Item = Self>>(bundles: I) -> Self {
        bundles.fold(Self::NONE, Add::add)
    }
}

impl From<Color> for Chips {
    fn from(color: Color) -> Self {
        Self::from_iter([color])
    }
}

impl Index<Color> for Chips {
    type Output = u8;

    fn index(&self, color: Color) -> &u8 {
        &self.0[usize::from(color.0)]
    }
}

impl IndexMut<Color> for Chips {
    fn index_mut(&mut self, color: Color) -> &mut u8 {
        &mut self.0[usize::from(color.0)]
    }
}

impl FromIterator<Color> for Chips {
    fn from_iter<I: IntoIterator<Item = Color>>(colors: I) -> Self {
        let mut chips = Self::NONE;
        for color in colors {
            chips[color] = chips[color].saturating_add(1);
        }
        chips
    }
}

/// A bundle in one word, for searches. Each count has nine bits, of which the highest is clear.
#[derive(Clone, Copy)]
pub(super) struct Packed(u64);

impl Packed {
    const NINTH_BITS: u64 = 1 << 8 | 1 << 17 | 1 << 26 | 1 << 35 | 1 << 44;

    pub fn of(chips: Chips) -> Self {
        Self(chips.0.into_iter().rev().fold(0, |word, count| word << 9 | u64::from(count)))
    }

    pub fn chips(self) -> Chips {
        Chips(std::array::from_fn(|color| (self.0 >> (9 * color)) as u8))
    }

    /// Takes away one chip, which must be there.
    pub fn without(self, color: Color) -> Self {
        Self(self.0 - (1 << (9 * color.0)))
    }

    /// A count that is too low borrows from its own ninth bit.
    pub fn covers(self, other: Self) -> bool {
        ((self.0 | Self::NINTH_BITS) - other.0) & Self::NINTH_BITS == Self::NINTH_BITS
    }
}
