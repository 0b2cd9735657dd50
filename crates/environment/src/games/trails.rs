//! What the three Colored Trails games encode alike.

use counteroffer_engine::trails::{Board, COLORS, Chips, Color, Splits, Square};

use crate::Features;
use crate::features::share;

/// A board of up to this size. Its squares are numbered row by row.
#[derive(Clone, Copy, Default)]
pub(super) struct Grid {
    rows: usize,
    columns: usize,
}

impl Grid {
    pub fn fitting<'a>(boards: impl Iterator<Item = &'a Board>) -> Self {
        boards.fold(Self::default(), |grid, board| Self {
            rows: grid.rows.max(board.rows().into()),
            columns: grid.columns.max(board.columns().into()),
        })
    }

    pub fn fits(self, board: &Board) -> bool {
        usize::from(board.rows()) <= self.rows && usize::from(board.columns()) <= self.columns
    }

    pub fn squares(self) -> usize {
        self.rows * self.columns
    }

    pub fn number(self, square: Square) -> usize {
        usize::from(square.row) * self.columns + usize::from(square.column)
    }

    pub fn observe(self, board: &Board, out: &mut Features) {
        let colored = board.squares().filter(|&square| board.color(square) != Color::CHIPLESS);
        let places = colored.map(|square| self.number(square) * COLORS + usize::from(board.color(square).0));
        out.marks("board", "The color of each square, row by row, as one of five", self.squares() * COLORS, places);
    }
}

/// Lists every bundle of up to so many chips.
pub(super) fn bundles(most: u16) -> Vec<Chips> {
    let all = Splits::of(Chips([most as u8; COLORS]));
    all.bundles().iter().copied().filter(|bundle| bundle.total() <= most).collect()
}

pub(super) fn scaled(chips: Chips, most: u16) -> [f32; COLORS] {
    chips.0.map(|count| share(count, most))
}
