//! The four fixed boards. The papers' own are pictures, so these are ours, with the stated properties.

use serde::{Deserialize, Serialize};

use super::{Scenario, Terms};
use crate::Seat;
use crate::talk::vocabulary;
use crate::trails::{Board, Chips, Square};

/// These letters stand for the five colors, in order.
pub const PALETTE: &str = "RGBYP";

const DUEL: &str = "#RR###### ##GGG#### ####Y#### ####BBB## ######RR#";
const DUEL_STARTS: &[Square] = &[Square::new(0, 0), Square::new(4, 8)];
const GROUP_STARTS: &[Square] = &[Square::new(0, 5), Square::new(2, 3), Square::new(3, 2), Square::new(5, 0)];

vocabulary! {
    FixedBoard {
        CoDependent = "co-dependent",
        Asymmetric = "asymmetric",
        AllDep = "all-dep",
        OneSelf = "one-self",
    }
}

impl FixedBoard {
    pub fn seats(self) -> usize {
        if matches!(self, Self::CoDependent | Self::Asymmetric) { 2 } else { 4 }
    }

    pub fn scenario(self, terms: Terms, first: Seat) -> Scenario {
        let (rows, hands) = match self {
            Self::CoDependent => (DUEL, "RRRRRRRBBBBBBYYYYYYY RRRRRRRGGGGGGYYYYYYY"),
            Self::Asymmetric => (DUEL, "RRRRRRRGGGBBBBBBYYYYYYY RRRRRRRGGGGGGYYYYYYY"),
            Self::AllDep => {
                ("BYPYRY RRGBPR YBRYYY YGPRPB RBRRRP GGPRRP", "RGBBBBPPPP GGYYYPPPPP RRRGGBBYYP RRRBBYYPPP")
            }
            Self::OneSelf => {
                ("RRGYBY RRRRYR GRYRGY GRBRBB BGRBYB YBGBBP", "RBBYYYPPPP RRRRGGGBYY GGGGBBBBBY RRBBBBBBYY")
            }
        };
        let (starts, goal) =
            if self.seats() == 2 { (DUEL_STARTS, Square::new(2, 4)) } else { (GROUP_STARTS, Square::new(5, 5)) };
        Scenario {
            board: Board::spelled(rows, PALETTE),
            goal,
            starts: starts.into(),
            chips: hands.split(' ').map(|hand| Chips::spelled(hand, PALETTE)).collect(),
            first,
            terms,
        }
    }
}
