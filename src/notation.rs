//! How a game writes its points.

use counteroffer_engine::Points;

/// The default writes points as the plain integers that they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    /// This many of the last digits stand after the point.
    pub decimals: u8,
    pub groups_thousands: bool,
}

impl Notation {
    /// Writes points with a real minus sign. A sum or a difference of two scores may be past the range of [`Points`].
    pub fn points(self, points: impl Into<i64>) -> String {
        let points: i64 = points.into();
        let decimals = usize::from(self.decimals);
        let digits = format!("{:0width$}", points.unsigned_abs(), width = decimals + 1);
        let whole_digits = digits.len() - decimals;
        let mut text = String::from(if points < 0 { "\u{2212}" } else { "" });
        for (place, digit) in digits.chars().enumerate() {
            if place == whole_digits {
                text.push('.');
            } else if self.groups_thousands
                && (1..whole_digits).contains(&place)
                && (whole_digits - place).is_multiple_of(3)
            {
                text.push(',');
            }
            text.push(digit);
        }
        text
    }

    /// Writes a difference with its sign, whichever that is.
    pub fn change(self, difference: impl Into<i64>) -> String {
        let difference: i64 = difference.into();
        let sign = ["", "\u{b1}", "+"][(difference.signum() + 1) as usize];
        format!("{sign}{}", self.points(difference))
    }

    /// Points as a message's variable. Plain ones stay a number, by which a study's own words may choose a plural.
    pub fn variable(self, points: Points) -> fluent_bundle::FluentValue<'static> {
        if self == Self::default() { points.into() } else { self.points(points).into() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_take_their_decimals_and_their_commas() {
        let written = |decimals, points: i32| Notation { decimals, groups_thousands: true }.points(points);
        assert_eq!([0, 999, -2_200, 1_234_567].map(|points| written(0, points)), ["0", "999", "−2,200", "1,234,567"]);
        assert_eq!([5, -5, 1_000_000].map(|points| written(4, points)), ["0.0005", "−0.0005", "100.0000"]);
        assert_eq!(written(2, 123_456), "1,234.56");
        assert_eq!(Notation::default().change(1_200), "+1200");
    }
}
