//! The students whom a teacher expects, as pasted from a list or a spreadsheet.

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;

/// A row that has one of these cells is a header, in small letters and without spaces.
const HEADINGS: [&str; 14] = [
    "name",
    "names",
    "fullname",
    "firstname",
    "lastname",
    "surname",
    "student",
    "students",
    "studentname",
    "id",
    "studentid",
    "studentnumber",
    "email",
    "username",
];
const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// Each student is a row of cells, such as a name and an id. They may join under any cell that is theirs alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster(Vec<Vec<String>>);

/// Letter case, spaces, punctuation and the encoding of accents make no difference to a name. Nor does the `.0` that a
/// spreadsheet may put after an id.
fn plain(name: &str) -> String {
    name.trim_end_matches(".0").to_lowercase().nfc().filter(|letter| letter.is_alphanumeric()).collect()
}

impl Roster {
    /// A header is left out, with any title above it. A single line holds several students.
    pub fn read(text: &str) -> Self {
        let cells = |line: &str| {
            let cells = line
                .split(DELIMITERS)
                .map(|cell| cell.trim_matches(|it: char| it.is_whitespace() || "\"\u{feff}".contains(it)));
            Vec::from_iter(cells.filter(|cell| !plain(cell).is_empty()).map(String::from))
        };
        let mut rows = Vec::from_iter(text.split(['\n', '\r']).map(cells).filter(|cells| !cells.is_empty()));
        let header = rows.iter().position(|cells| cells.iter().any(|cell| HEADINGS.contains(&&*plain(cell))));
        if let ([only], None) = (&rows[..], header) {
            return Self(only.iter().map(|name| vec![name.clone()]).collect());
        }
        Self(rows.split_off(header.map_or(0, |place| place + 1)))
    }

    /// Takes what [`Self::lines`] gave.
    pub fn of_lines(lines: &[String]) -> Self {
        Self(lines.iter().map(|line| line.split('\t').map(String::from).collect()).collect())
    }

    pub fn lines(&self) -> Vec<String> {
        self.0.iter().map(|cells| cells.join("\t")).collect()
    }

    /// Names those on the roster under whom nobody has joined.
    pub fn missing<'a>(&self, joined: impl Iterator<Item = &'a str>) -> Vec<String> {
        let joined = BTreeSet::from_iter(joined.map(plain));
        // A first and a last name are neighboring cells, in either order.
        let names_of = |cells: &Vec<String>| {
            let pairs = cells.windows(2).flat_map(|pair| [pair.concat(), [&*pair[1], &pair[0]].concat()]);
            BTreeSet::from_iter(cells.iter().cloned().chain(pairs).map(|name| plain(&name)))
        };
        let mut owners: BTreeMap<String, usize> = BTreeMap::new();
        self.0.iter().flat_map(names_of).for_each(|name| *owners.entry(name).or_default() += 1);
        let is_missing =
            |cells: &&Vec<String>| !names_of(cells).iter().any(|name| owners[name] == 1 && joined.contains(name));
        self.0.iter().filter(is_missing).map(|cells| cells.join(" ")).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_roster_is_the_same_however_it_was_saved() {
        let clean = Roster::read("Doe\tJane\t17\nRoe\tJane\t18\nÖz\tCan\t19");
        for text in [
            "\u{feff}Last name;First name;ID\r\nDoe;Jane;17\r\n\r\nRoe;Jane;18\r\nÖz;Can;19\r\n;;\r\n",
            "Negotiation 101\n\nNAME,STUDENT ID\n\"Doe, Jane\",17\n\"Roe, Jane\",18\n\"Öz, Can\",19\n",
            "Doe, Jane, 17\rRoe, Jane, 18\rÖz, Can, 19",
            "```\nDoe,Jane,17\nRoe,Jane,18\nÖz,Can,19\n```",
        ] {
            assert_eq!(Roster::read(text), clean, "{text}");
        }
        assert_eq!(Roster::of_lines(&clean.lines()), clean);
        assert_eq!(Roster::read("Ana, Bo; Cy\n").lines(), ["Ana", "Bo", "Cy"]);
        assert_eq!(Roster::read("Name,ID"), Roster::default());
    }

    #[test]
    fn a_student_joins_under_any_name_that_is_theirs_alone() {
        let roster = Roster::read("Doe\tJane\t17\nRoe\tJane\t18\nO\u{308}z\tCan\t19\nLi\tWei\t20.0");
        assert_eq!(roster.missing(["jane doe", "Jane", "öz", "20"].into_iter()), ["Roe Jane 18"]);
    }
}
