//! The script of the agent `scripted`.

use serde_json::{Map, Value};

use super::shape::{Shape, Text, record};

const CELL: Shape = Shape::Text(Text::Cell);
const MOST_ROUNDS: usize = 100;

const fn by_round(noun: &'static str, item: &'static Shape) -> Shape {
    Shape::List { noun, item, count: 0..=MOST_ROUNDS }
}

record! {
    /// Each list has an item for each round, and may end early.
    Script {
        offers: Option<Vec<Map<String, Value>>> = null => by_round("offer", &Shape::Settings),
            "Offers", "Each has a value for every issue, by its name. In Multi-Issue it is the units that the agent keeps.";
        moods: Option<Vec<String>> = null => by_round("mood", &CELL),
            "Moods", "Each is happy, neutral, surprised, sad, angry or blank.";
        lines: Option<Vec<String>> = null => by_round("line", &CELL), "Lines", "Each is shown before its offer, or is blank.";
        delays: Option<Vec<String>> = null => by_round("delay", &CELL), "Delays", "Each is in seconds, or is blank.";
        accept: Option<String> = null => Shape::Text(Text::Line),
            "It accepts", "With next, the default, it takes an offer that is at least as good for it as its next one. Or write never, or the least points that it takes.";
    }
}

impl Script {
    /// Replaces each of its parts that `change` gives.
    pub(super) fn changed(self, change: Self) -> Self {
        Self {
            offers: change.offers.or(self.offers),
            moods: change.moods.or(self.moods),
            lines: change.lines.or(self.lines),
            delays: change.delays.or(self.delays),
            accept: change.accept.or(self.accept),
        }
    }
}
