//! Colors, and bundles of chips.

use std::ops::{Add, Index, IndexMut};

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::Rng;

/// How many colors chips come in.
pub const COLORS: usize = 5;

/// From 0. A square of [`Color::CHIPLESS`] cannot be entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Color(pub u8);

impl Color {
    pub const ALL: [Self; COLORS] = [Self(0), Self(1), Self(2), Self(3), Self(4)];
    pub const CHIPLESS: Self = Self(COLORS as u8);

    pub fn random(rng: &mut Rng) -> Self {
        Self(rng.random_range(0..COLORS as u8))
    }
}

/// A count for each color.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Chips(pub [u8; COLORS]);

impl Chips {
    pub const NONE: Self = Self([0; COLORS]);

    pub fn total(self) -> u16 {
        self.0.into_iter().map(u16::from).sum()
    }

    /// Whether every chip of `other` is among these.
    pub fn covers(self, other: Self) -> bool {
        other.without(self) == Self::NONE
    }

    /// What is left after giving up as much of `other` as there is.
    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|color| self.0[color].saturating_sub(other.0[color])))
    }

    /// One item for each chip, in order of color.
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
