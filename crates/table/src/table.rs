//! Finds a table in text, whatever its delimiter and whatever stands above it.

use std::borrow::Cow;

use crate::Column;

const DELIMITERS: [u8; 4] = *b",;\t|";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Rows are counted from 1 as in a spreadsheet, where a cell may have several lines.
    pub number: usize,
    /// The cells have no spaces around them.
    pub cells: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("no row has the headings that are needed")]
pub struct NoHeadings {
    /// This is the row that has the most of them, with the title of a column that it lacks.
    pub nearest: Option<(usize, &'static str)>,
}

impl NoHeadings {
    /// Returns the end of a message that says which headings are needed. It is empty if no row came near.
    pub(crate) fn remark(&self) -> String {
        self.nearest.map(|(row, title)| format!("; row {row} lacks \"{title}\"")).unwrap_or_default()
    }
}

pub struct Table<'a> {
    text: Cow<'a, str>,
    pub delimiter: u8,
    pub headings: Row,
    /// For each column that was asked for, these are the places whose heading is its own.
    places: Vec<Vec<usize>>,
}

impl<'a> Table<'a> {
    /// Finds the first row that has the headings of all the needed columns.
    pub fn find(text: &'a str, columns: &[Column]) -> Result<Self, NoHeadings> {
        Self::find_among(text, columns, &DELIMITERS)
    }

    /// Does the same where the delimiter is known.
    pub fn find_with(text: &'a str, columns: &[Column], delimiter: u8) -> Result<Self, NoHeadings> {
        Self::find_among(text, columns, &[delimiter])
    }

    fn find_among(text: &'a str, columns: &[Column], delimiters: &[u8]) -> Result<Self, NoHeadings> {
        let text = with_plain_line_ends(text.trim_start_matches('\u{FEFF}'));
        let mut most_found = 0;
        let mut fault = NoHeadings::default();
        for &delimiter in delimiters {
            let found = rows(&text, delimiter).find_map(|row| {
                let places = Vec::from_iter(columns.iter().map(|column| column.places_in(&row.cells)));
                let needed = || columns.iter().zip(&places).filter(|(column, _)| column.is_needed);
                let Some((lacking, _)) = needed().find(|(_, places)| places.is_empty()) else {
                    return Some((row, places));
                };
                let found = needed().filter(|(_, places)| !places.is_empty()).count();
                if found > most_found {
                    most_found = found;
                    fault.nearest = Some((row.number, lacking.title));
                }
                None
            });
            if let Some((headings, places)) = found {
                return Ok(Self { text, delimiter, headings, places });
            }
        }
        Err(fault)
    }

    /// Adds a column that is known by its place, after those that were asked for.
    pub(crate) fn add_column(&mut self, place: usize) {
        self.places.push(vec![place]);
    }

    /// Returns the rows above the headings that are not blank.
    pub fn rows_above(&self) -> impl Iterator<Item = Row> {
        rows(&self.text, self.delimiter).take_while(|row| row.number < self.headings.number)
    }

    /// Returns the rows under the headings that are not blank.
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        rows(&self.text, self.delimiter).skip_while(|row| row.number <= self.headings.number)
    }

    /// A `column` is given by its place among those that were asked for.
    pub fn place(&self, column: usize) -> Option<usize> {
        self.places[column].first().copied()
    }

    /// The cell is empty if the table or the row does not have that column.
    pub fn cell<'r>(&self, row: &'r Row, column: usize) -> &'r str {
        self.place(column).and_then(|place| row.cells.get(place)).map_or("", String::as_str)
    }

    /// `columns` are those that the table was found by.
    pub fn check_no_repeats(&self, columns: &[Column]) -> Result<(), String> {
        let Some(column) = self.repeated_column() else { return Ok(()) };
        Err(format!("row {}: two columns could be \"{}\"", self.headings.number, columns[column].title))
    }

    /// Returns a column that has more than one heading.
    pub fn repeated_column(&self) -> Option<usize> {
        self.places.iter().position(|places| places.len() > 1)
    }

    /// Returns the places of the columns that were not asked for.
    pub fn other_places(&self) -> impl Iterator<Item = usize> {
        (0..self.headings.cells.len()).filter(|place| self.places.iter().all(|places| !places.contains(place)))
    }

    /// Says whether the row has something beyond the last heading.
    pub fn overflows(&self, row: &Row) -> bool {
        row.cells.iter().skip(self.headings.cells.len()).any(|cell| !cell.is_empty())
    }
}

pub(crate) fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() }
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut number = 0;
    let row = move |record: csv::StringRecord| {
        // The reader passes over empty lines, and gives a record the position of those before it.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        number += 1 + text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        Row { number, cells: record.iter().map(|cell| cell.trim().into()).collect() }
    };
    // Reading text from memory with rows of any length has no errors to lose.
    reader.into_records().flatten().map(row).filter(|row| row.cells.iter().any(|cell| !cell.is_empty()))
}
