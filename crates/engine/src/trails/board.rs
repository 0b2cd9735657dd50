//! A grid of colored squares.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Chips, Color};
use crate::Rng;

/// A file holds a square as `[row, column]`, from 0 at the top left. A screen shows a column letter and a row number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Square {
    pub row: u8,
    pub column: u8,
}

impl Square {
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// Returns the Manhattan distance.
    pub fn distance(self, other: Self) -> u16 {
        u16::from(self.row.abs_diff(other.row)) + u16::from(self.column.abs_diff(other.column))
    }

    pub fn column_letter(self) -> Option<char> {
        ('A'..='Z').nth(self.column.into())
    }
}

impl From<[u8; 2]> for Square {
    fn from([row, column]: [u8; 2]) -> Self {
        Self { row, column }
    }
}

impl From<Square> for [u8; 2] {
    fn from(square: Square) -> Self {
        [square.row, square.column]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.column_letter() {
            Some(letter) => write!(f, "{letter}{}", u16::from(self.row) + 1),
            None => write!(f, "[{}, {}]", self.row, self.column),
        }
    }
}

/// A file holds a board as a list of rows, each with the color of every square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "Vec<Vec<Color>>", into = "Vec<Vec<Color>>")]
pub struct Board {
    columns: u8,
    /// The colors run row by row.
    colors: Vec<Color>,
}

impl Board {
    /// This limit lets a set of squares fit one machine word.
    pub const MAX_SQUARES: usize = 64;

    /// # Panics
    /// It panics if the size is zero or above [`Board::MAX_SQUARES`].
    pub fn random(rows: u8, columns: u8, colors: u8, rng: &mut Rng) -> Self {
        let squares = usize::from(rows) * usize::from(columns);
        assert!((1..=Self::MAX_SQUARES).contains(&squares));
        Self { columns, colors: (0..squares).map(|_| Color::random(colors, rng)).collect() }
    }

    /// Reads rows of letters, with spaces between the rows. A letter that `palette` lacks is a wall.
    ///
    /// # Panics
    /// It panics if the rows make no board.
    pub fn spelled(rows: &str, palette: &str) -> Self {
        let color = |letter: char| palette.find(letter).map_or(Color::CHIPLESS, |place| Color(place as u8));
        let rows: Vec<Vec<Color>> = rows.split_whitespace().map(|row| row.chars().map(color).collect()).collect();
        rows.try_into().expect("rows of one length")
    }

    pub fn rows(&self) -> u8 {
        self.colors.len() as u8 / self.columns
    }

    pub fn columns(&self) -> u8 {
        self.columns
    }

    pub fn contains(&self, square: Square) -> bool {
        square.column < self.columns && self.index(square) < self.colors.len()
    }

    /// # Panics
    /// It panics if the square is off the board.
    pub fn color(&self, square: Square) -> Color {
        self.colors[self.index(square)]
    }

    /// Returns the chip that a step onto the square costs, or `None` for a wall.
    pub fn entry_color(&self, square: Square) -> Option<Color> {
        Some(self.color(square)).filter(|&color| color != Color::CHIPLESS)
    }

    /// Lists the squares row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let columns = self.columns;
        (0..self.rows()).flat_map(move |row| (0..columns).map(move |column| Square::new(row, column)))
    }

    /// Lists the neighbors in the order that breaks ties between paths: up, right, down and left.
    pub fn neighbors(&self, square: Square) -> impl Iterator<Item = Square> {
        let Square { row, column } = square;
        [(row.wrapping_sub(1), column), (row, column + 1), (row + 1, column), (row, column.wrapping_sub(1))]
            .into_iter()
            .map(|(row, column)| Square::new(row, column))
            .filter(|&next| self.contains(next))
    }

    /// Checks the board of a game that has one size of board and no walls.
    pub(crate) fn check_plain(&self, side: u8) -> Result<(), String> {
        let rows = self.rows();
        let columns = self.columns;
        if (rows, columns) != (side, side) {
            return Err(format!("board must be {side} by {side}, not {rows} by {columns}"));
        }
        match self.squares().find(|&square| self.color(square) == Color::CHIPLESS) {
            Some(Square { row, column }) => Err(format!("board[{row}][{column}] must be a color from 0 to 4")),
            None => Ok(()),
        }
    }

    /// Returns the neighbors that can be entered, each with its color.
    pub fn exits(&self, square: Square) -> impl Iterator<Item = (Square, Color)> {
        self.neighbors(square).filter_map(|next| Some((next, self.entry_color(next)?)))
    }

    /// Returns the chips that a path costs. Its first square is free.
    pub fn fare(&self, path: &[Square]) -> Chips {
        path.iter().skip(1).map(|&square| self.color(square)).collect()
    }

    /// Returns the colors in the order of [`Board::squares`].
    pub(super) fn colors(&self) -> &[Color] {
        &self.colors
    }

    /// Returns the square's place in [`Board::squares`].
    pub(super) fn index(&self, square: Square) -> usize {
        usize::from(square.row) * usize::from(self.columns) + usize::from(square.column)
    }
}

impl TryFrom<Vec<Vec<Color>>> for Board {
    type Error = String;

    fn try_from(rows: Vec<Vec<Color>>) -> Result<Self, String> {
        let columns = rows.first().map_or(0, Vec::len);
        if let Some(row) = rows.iter().position(|row| row.len() != columns) {
            return Err(format!("row {row} has {} squares, but row 0 has {columns}", rows[row].len()));
        }
        let colors = rows.concat();
        if !(1..=Self::MAX_SQUARES).contains(&colors.len()) {
            return Err(format!("a board has 1 to {} squares, not {}", Self::MAX_SQUARES, colors.len()));
        }
        if let Some(place) = colors.iter().position(|color| color.0 > Color::CHIPLESS.0) {
            let row = place / columns;
            let column = place % columns;
            let color = colors[place].0;
            return Err(format!("row {row}, column {column}: there is no color {color}"));
        }
        Ok(Self { columns: columns as u8, colors })
    }
}

impl From<Board> for Vec<Vec<Color>> {
    fn from(board: Board) -> Self {
        board.colors.chunks(board.columns.into()).map(<[Color]>::to_vec).collect()
    }
}
