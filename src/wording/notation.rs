//! How a game writes its points.

use counteroffer_engine::Points;
use counteroffer_engine::contract::format;
use fluent_bundle::FluentValue;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    #[default]
    Plain,
    /// The thousands are grouped, and so many of the last digits stand after the point.
    Grouped { decimals: u8 },
}

impl Notation {
    pub fn decimals(self) -> u8 {
        if let Self::Grouped { decimals } = self { decimals } else { 0 }
    }

    /// Writes points with a real minus sign.
    pub fn points(self, points: Points) -> String {
        super::number(&self.in_english(points))
    }

    fn in_english(self, points: Points) -> String {
        match self {
            Self::Plain => points.to_string().replace('-', "\u{2212}"),
            Self::Grouped { decimals } => format::points(points, decimals),
        }
    }

    /// Writes a difference with its sign, whichever that is.
    pub fn change(self, difference: Points) -> String {
        let sign = ["", "\u{b1}", "+"][(difference.signum() + 1) as usize];
        super::number(&format!("{sign}{}", self.in_english(difference)))
    }

    /// Gives points as a message's variable. Those that need no grouping stay a number, by which a plural is chosen.
    pub fn variable(self, points: Points) -> FluentValue<'static> {
        let is_plain = self == Self::Plain || (self.decimals() == 0 && (0..1_000).contains(&points));
        if is_plain { points.into() } else { self.points(points).into() }
    }
}
