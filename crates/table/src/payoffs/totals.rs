//! Works out whether a row's numbers are the sums of other rows.

use std::ops::{Add, Sub};

/// A row's units and its two values. A cell that holds no whole number is `None`.
pub type Numbers = [Option<u32>; 3];

/// The sums of some goods.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sums {
    pub goods: i64,
    units: i64,
    /// These add up the values of one unit.
    values: [i64; 2],
    /// These add up the values of all the units.
    worths: [i64; 2],
}

impl Sums {
    pub fn of_one(numbers: Numbers) -> Self {
        let [units, yours, theirs] = numbers.map(|number| i64::from(number.unwrap_or(0)));
        let values = [yours, theirs];
        Self { goods: 1, units, values, worths: values.map(|value| value.saturating_mul(units)) }
    }

    /// Counts the numbers that are these sums. A spreadsheet's sum may have taken in the BATNAs too.
    pub fn matches(&self, numbers: Numbers, batnas: [u32; 2]) -> usize {
        if self.goods == 0 {
            return 0;
        }
        let [units, values @ ..] = numbers.map(|number| number.map(i64::from));
        let is_sum = |side: &usize| {
            let sums = [self.values[*side], self.worths[*side]];
            sums.iter().any(|&sum| [Some(sum), Some(sum.saturating_add(batnas[*side].into()))].contains(&values[*side]))
        };
        usize::from(units == Some(self.units)) + (0..2).filter(is_sum).count()
    }

    fn combined(self, other: Self, combine: fn(i64, i64) -> i64) -> Self {
        Self {
            goods: combine(self.goods, other.goods),
            units: combine(self.units, other.units),
            values: [0, 1].map(|side| combine(self.values[side], other.values[side])),
            worths: [0, 1].map(|side| combine(self.worths[side], other.worths[side])),
        }
    }
}

impl Add for Sums {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combined(other, i64::saturating_add)
    }
}

impl Sub for Sums {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(other, i64::saturating_sub)
    }
}
