//! The headings by which a column is recognised.

/// Headings are given in small letters, without spaces or punctuation, which do not count.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    /// Messages call the column by this title.
    pub title: &'static str,
    pub is_needed: bool,
    headings: &'static [&'static str],
    other_headings: &'static [&'static str],
    fillers: &'static [&'static str],
}

impl Column {
    pub const fn needed(title: &'static str, headings: &'static [&'static str]) -> Self {
        Self { title, is_needed: true, headings, other_headings: &[], fillers: &[] }
    }

    pub const fn optional(title: &'static str, headings: &'static [&'static str]) -> Self {
        Self { is_needed: false, ..Self::needed(title, headings) }
    }

    /// Adds headings that count where a table has none of the usual ones. The `fillers` are words that any heading may
    /// then have besides, as "my value per unit" has.
    pub const fn or(self, other_headings: &'static [&'static str], fillers: &'static [&'static str]) -> Self {
        Self { other_headings, fillers, ..self }
    }

    /// Says whether a cell is one of the usual headings.
    pub fn is_heading(&self, cell: &str) -> bool {
        self.headings.contains(&words(cell).concat().as_str())
    }

    /// Returns the places of the cells that could be this column's heading.
    pub(crate) fn places_in(&self, cells: &[String]) -> Vec<usize> {
        let places = |is_heading: &dyn Fn(&str) -> bool| {
            Vec::from_iter((0..cells.len()).filter(|&place| is_heading(&cells[place])))
        };
        let usual = places(&|cell| self.is_heading(cell));
        if !usual.is_empty() || self.other_headings.is_empty() {
            return usual;
        }
        places(&|cell| {
            let rest = String::from_iter(words(cell).into_iter().filter(|word| !self.fillers.contains(&word.as_str())));
            self.headings.contains(&rest.as_str()) || self.other_headings.contains(&rest.as_str())
        })
    }
}

/// Splits text into its words, in small letters.
pub(crate) fn words(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| word.chars().flat_map(char::to_lowercase).collect()).collect()
}

/// Turns the full-width form of an ASCII character, as East Asian keyboards type it, into that character.
pub(crate) fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - u32::from('！')) as u8 + b'!'),
        _ => letter,
    }
}
