//! Lower bounds on what the way to a goal costs, which let a search for paths skip nearly all of them.

use super::{COLORS, Chips, Color};

/// A set of colors is numbered with one bit for each color.
const SETS: usize = 1 << COLORS;

/// For each set of colors, this counts the chips or the squares that have one of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct BySet([u8; SETS]);

impl BySet {
    const NONE: Self = Self([0; SETS]);
    const NO_WAY: Self = Self([u8::MAX; SETS]);
    /// This holds one square of each color, and last a wall.
    const ONE: [Self; COLORS + 1] = {
        let mut all = [Self::NO_WAY; COLORS + 1];
        let mut place = 0;
        while place < COLORS * SETS {
            let (color, set) = (place / SETS, place % SETS);
            all[color].0[set] = (set >> color & 1) as u8;
            place += 1;
        }
        all
    };

    pub fn of(chips: Chips) -> Self {
        let all_of = |color: Color| Self(Self::ONE[usize::from(color.0)].0.map(|count| count * chips[color]));
        Color::ALL.into_iter().fold(Self::NONE, |sum, color| sum.join(all_of(color), u8::saturating_add))
    }

    /// Takes away one chip, which must be there.
    pub fn without(self, color: Color) -> Self {
        self.join(Self::ONE[usize::from(color.0)], u8::saturating_sub)
    }

    fn join(self, other: Self, join: impl Fn(u8, u8) -> u8) -> Self {
        Self(std::array::from_fn(|set| join(self.0[set], other.0[set])))
    }
}

/// For each square, this holds the fewest squares of each set of colors that any way to the goal enters.
pub(super) struct LeastFares(Vec<BySet>);

impl LeastFares {
    /// Squares are given by their places in `colors`. `beside` returns those that are one step from a square.
    pub fn to(goal: usize, colors: &[Color], beside: impl Fn(usize) -> [u8; 4]) -> Self {
        let mut fares = vec![BySet::NO_WAY; colors.len()];
        fares[goal] = BySet::NONE;
        // A square is looked at again whenever its own fares have fallen. Each square has one bit.
        let mut fallen = 1_u64 << goal;
        while fallen != 0 {
            let mut wave = std::mem::take(&mut fallen);
            while wave != 0 {
                let square = wave.trailing_zeros() as usize;
                wave &= wave - 1;
                let through = fares[square].join(BySet::ONE[usize::from(colors[square].0)], u8::saturating_add);
                for neighbor in beside(square).map(usize::from) {
                    let lower = fares[neighbor].join(through, u8::min);
                    fallen |= u64::from(lower != fares[neighbor]) << neighbor;
                    fares[neighbor] = lower;
                }
            }
        }
        Self(fares)
    }

    /// Returns a number of chips that every way from this square lacks at least, or `None` if there is no way.
    #[inline(always)]
    pub fn lacking(&self, square: usize, held: BySet) -> Option<u16> {
        let fares = self.0[square];
        (fares.0[0] == 0).then(|| fares.join(held, u8::saturating_sub).0.into_iter().fold(0, u8::max).into())
    }
}
