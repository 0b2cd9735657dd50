//! The 30 two-player scenarios that appendix A of Talman's thesis lists. It gives their properties, and not their boards.

use rand::RngExt;

use super::Condition::{self, Helpable, Independent, Unhelpable};
use super::settings::Generator;
use crate::Rng;

/// Where both players start: at the greatest distance or nearer, and in line with the goal or off it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Start {
    FarInLine,
    Far,
    NearInLine,
    Near,
}

use Start::{Far, FarInLine, Near, NearInLine};

/// Each of the five boards has six scenarios. Section 5.1 gives the boards' sizes.
const SIZES: [u8; 5] = [6, 6, 7, 7, 8];
pub(super) const COUNT: usize = SCENARIOS.len();

const SCENARIOS: [(Condition, Condition, Start); 30] = [
    (Independent, Independent, FarInLine),
    (Independent, Helpable, Far),
    (Unhelpable, Unhelpable, NearInLine),
    (Unhelpable, Independent, Near),
    (Helpable, Helpable, FarInLine),
    (Helpable, Unhelpable, Far),
    (Unhelpable, Independent, NearInLine),
    (Unhelpable, Helpable, Near),
    (Independent, Unhelpable, FarInLine),
    (Independent, Independent, Far),
    (Helpable, Helpable, NearInLine),
    (Helpable, Unhelpable, Near),
    (Independent, Independent, NearInLine),
    (Independent, Helpable, Near),
    (Helpable, Unhelpable, FarInLine),
    (Helpable, Independent, Far),
    (Unhelpable, Helpable, NearInLine),
    (Unhelpable, Unhelpable, Near),
    (Independent, Independent, NearInLine),
    (Independent, Helpable, Near),
    (Unhelpable, Unhelpable, FarInLine),
    (Unhelpable, Independent, Far),
    (Helpable, Helpable, NearInLine),
    (Helpable, Unhelpable, Near),
    (Unhelpable, Independent, NearInLine),
    (Unhelpable, Helpable, Near),
    (Independent, Unhelpable, FarInLine),
    (Unhelpable, Independent, Far),
    (Independent, Helpable, NearInLine),
    (Helpable, Unhelpable, Near),
];

/// Returns the generator of the scenario with this number, from 1. A near start is 1 to 4 steps nearer, as drawn.
pub(super) fn generator(number: usize, rng: &mut Rng) -> Generator {
    let (first, second, start) = SCENARIOS[number - 1];
    let size = SIZES[(number - 1) * SIZES.len() / COUNT];
    let nearer = match start {
        Far | FarInLine => 0,
        Near => rng.random_range(1..=4),
        // One step from the goal both would need the same chip, and so could not help each other.
        NearInLine => rng.random_range(1..=(size - 3).min(4)),
    };
    Generator {
        size,
        nearer,
        in_line: matches!(start, FarInLine | NearInLine),
        conditions: vec![Some(first), Some(second)],
        ..Generator::default()
    }
}
