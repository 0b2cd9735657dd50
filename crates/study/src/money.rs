//! Amounts of money. All arithmetic on them is here, in decimal, and a half goes up.

use std::fmt;

use crate::design::Bonus;
use crate::session::PointSum;

/// An amount that is never negative. It is written with two decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Money {
    hundredths: u64,
}

impl Money {
    pub const ZERO: Self = Self { hundredths: 0 };

    /// Rounds an amount in major units. A negative one counts as nothing.
    pub fn of(amount: f64) -> Self {
        Self::product(amount.max(0.0), 1, 0)
    }

    /// Multiplies a rate in major units by a count whose last digits are `count_decimals`, and rounds once.
    ///
    /// A study's file gives the rate in decimal, and the nearest `f64` is a little more or less. Printing it gives the
    /// decimal digits back, so they are multiplied one by one, as on paper. This adds 0.5 kB to a participant's
    /// gzipped download, where rust_decimal adds 6.5 kB.
    fn product(rate: f64, count: u64, count_decimals: u8) -> Self {
        let printed = rate.to_string();
        let (whole, decimals) = printed.split_once('.').unwrap_or((&printed, ""));
        // Counting in halves of a hundredth keeps just what the rounding needs.
        let factor = count.saturating_mul(200);
        let mut carry = 0;
        for digit in decimals.chars().rev().filter_map(|digit| digit.to_digit(10)) {
            carry = factor.saturating_mul(digit.into()).saturating_add(carry) / 10;
        }
        let halves = factor.saturating_mul(whole.parse().unwrap_or(0)).saturating_add(carry);
        Self { hundredths: (halves / 10_u64.pow(count_decimals.into())).div_ceil(2) }
    }

    /// The amount in major units, for tables and statistics.
    pub fn to_f64(self) -> f64 {
        self.hundredths as f64 / 100.0
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}", self.hundredths / 100, self.hundredths % 100)
    }
}

impl Bonus {
    /// What is owed for these points and for this time of waiting for partners. `None` if the study pays for neither.
    pub fn owed(&self, points: impl Into<PointSum>, waited_ms: u64) -> Option<Money> {
        let earned = self.earned_by(points);
        // A thousandth of a minute is 60 ms.
        let for_waiting = Money::product(self.per_minute_waited, waited_ms / 60, 3).hundredths;
        let hundredths = earned.map_or(0, |earned| earned.hundredths).saturating_add(for_waiting);
        (earned.is_some() || self.per_minute_waited > 0.0).then_some(Money { hundredths })
    }

    /// What these points earn. `None` if the study has no bonus.
    pub fn earned_by(&self, points: impl Into<PointSum>) -> Option<Money> {
        let PointSum { digits, decimals } = points.into();
        let earned = Money::product(self.per_point, digits.try_into().unwrap_or(0), decimals);
        let capped = self.most.map_or(earned, |most| earned.min(Money::of(most)));
        (self.per_point > 0.0).then(|| capped.max(Money::of(self.least)))
    }
}
