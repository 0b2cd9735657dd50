//! Reads payoff tables as people save or paste them, and OpenSpiel's bargaining instances.

use std::ops::RangeInclusive;

use super::scenario::{BATNAS, MAX_NAME, UNITS, VALUES};
use super::{DEFAULT_SECONDS, Issue, MAX_ISSUES, Scenario};

const MAX_BYTES: usize = 8 << 20;
const HEADER: &str = "issue, units, your value, their value";

/// These are the headings that each column goes by. Only the first four columns are needed.
const COLUMNS: [&[&str]; 6] = [
    &["issue", "issues", "item", "items", "name", "good"],
    &["units", "unit", "quantity", "qty", "count"],
    &["yourvalue", "you", "yours", "personvalue", "person", "humanvalue", "human", "playervalue", "valuea", "value0"],
    &["theirvalue", "them", "theirs", "agentvalue", "agent", "opponentvalue", "opponent", "valueb", "value1"],
    &["round", "game"],
    &["icon"],
];
const NAME: usize = 0;
const COUNT: usize = 1;
const FIRST_VALUE: usize = 2;
const ROUND: usize = 4;
const ICON: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPayoffTable {
    #[error("a table may have {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("no row has the headings {HEADER}{0}")]
    NoHeader(String),
    #[error("there are no issues under the headings")]
    Empty,
    /// Rows and columns are counted from 1, as in a spreadsheet.
    #[error("row {row}, column {column} ({heading}): {cause}")]
    Cell { row: usize, column: usize, heading: String, cause: String },
}

/// Reads one scenario for each round. "Your" values are the first seat's.
pub fn read(text: &str) -> Result<Vec<Scenario>, BadPayoffTable> {
    if text.len() > MAX_BYTES {
        return Err(BadPayoffTable::TooLarge);
    }
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
    if text.lines().find(|line| !line.trim().is_empty()).is_some_and(is_instance) {
        return (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).map(instance).collect();
    }

    let mut most_found = 0;
    let mut nearest_miss = String::new();
    for delimiter in *b",;\t|" {
        let mut rows = rows(&text, delimiter);
        while let Some(header) = rows.next() {
            let places =
                COLUMNS.map(|names| header.cells.iter().position(|cell| names.contains(&plain(cell).as_str())));
            let found = places[..ROUND].iter().flatten().count();
            if found == ROUND {
                return Sheet { header, places }.scenarios(rows);
            }
            if found > most_found
                && let Some(lacking) = places.iter().position(Option::is_none)
            {
                let heading = HEADER.split(", ").nth(lacking).unwrap_or_default();
                most_found = found;
                nearest_miss = format!("; row {} lacks \"{heading}\"", header.number);
            }
        }
    }
    Err(BadPayoffTable::NoHeader(nearest_miss))
}

/// Writes the shortest text that [`read`] turns into these payoff tables.
pub fn write(scenarios: &[Scenario]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let mut write_row = |cells: [&str; 6]| writer.write_record(cells).expect("every row has six cells");
    write_row(["round", "issue", "icon", "units", "you", "them"]);
    for (place, scenario) in scenarios.iter().enumerate() {
        let round = (place + 1).to_string();
        for issue in &scenario.issues {
            let icon = issue.icon.as_deref().unwrap_or_default();
            let [yours, theirs] = issue.values.map(|value| value.to_string());
            write_row([&round, &issue.name, icon, &issue.units.to_string(), &yours, &theirs]);
        }
        let [yours, theirs] = scenario.batnas.map(|batna| batna.to_string());
        write_row([&round, "BATNA", "", "", &yours, &theirs]);
    }
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).trim_end().into()
}

struct Row {
    number: usize,
    cells: Vec<String>,
}

/// Returns the rows that are not blank.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        // A record's position is that of the empty lines before it.
        let (line, byte) =
            record.position().map_or((1, 0), |position| (position.line() as usize, position.byte() as usize));
        let empty_lines = text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count();
        Row { number: line + empty_lines, cells: record.iter().map(|cell| cell.trim().into()).collect() }
    };
    reader.into_records().flatten().map(row).filter(|row| row.cells.iter().any(|cell| !cell.is_empty()))
}

/// Removes letter case, spaces and punctuation.
fn plain(text: &str) -> String {
    text.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

struct Sheet {
    header: Row,
    places: [Option<usize>; COLUMNS.len()],
}

impl Sheet {
    fn cell<'a>(&self, row: &'a Row, column: usize) -> &'a str {
        self.places[column].and_then(|place| row.cells.get(place)).map_or("", String::as_str)
    }

    fn fault(&self, row: &Row, column: usize, cause: String) -> BadPayoffTable {
        let place = self.places[column].unwrap_or_default();
        BadPayoffTable::Cell { row: row.number, column: place + 1, heading: self.header.cells[place].clone(), cause }
    }

    fn number(&self, row: &Row, column: usize, range: RangeInclusive<u32>) -> Result<u32, BadPayoffTable> {
        whole_number(self.cell(row, column), range).map_err(|cause| self.fault(row, column, cause))
    }

    fn scenarios(&self, rows: impl Iterator<Item = Row>) -> Result<Vec<Scenario>, BadPayoffTable> {
        for (column, names) in COLUMNS.iter().enumerate() {
            if self.header.cells.iter().filter(|cell| names.contains(&plain(cell).as_str())).count() > 1 {
                return Err(self.fault(
                    &self.header,
                    column,
                    "a later column has a heading that means the same".into(),
                ));
            }
        }
        // Each round is kept with its first row, and with whether it has had its BATNA.
        let mut rounds: Vec<(Scenario, usize, bool)> = Vec::new();
        let is_total = |row: &Row| ["total", "totals", "sum"].contains(&plain(self.cell(row, NAME)).as_str());
        for row in rows.filter(|row| row.cells != self.header.cells && !is_total(row)) {
            if row.cells.iter().skip(self.header.cells.len()).any(|cell| !cell.is_empty()) {
                return Err(self.fault(
                    &row,
                    NAME,
                    "the row has more cells than there are headings; quote a cell that has a comma in it".into(),
                ));
            }
            // A blank round is the one above, as when cells are merged.
            let current = rounds.len().max(1) as u32;
            let round = if self.cell(&row, ROUND).is_empty() {
                current
            } else {
                self.number(&row, ROUND, 1..=rounds.len() as u32 + 1)?
            };
            if round as usize > rounds.len() {
                rounds.push((
                    Scenario { story: None, issues: Vec::new(), batnas: [0; 2], seconds: DEFAULT_SECONDS },
                    row.number,
                    false,
                ));
            }
            let (scenario, _, has_batna) = &mut rounds[round as usize - 1];
            self.add(&row, scenario, has_batna)?;
        }
        match rounds.iter().find(|(scenario, ..)| scenario.issues.is_empty()) {
            Some(&(_, number, _)) => {
                Err(self.fault(&Row { number, cells: Vec::new() }, NAME, "this round has a BATNA but no issue".into()))
            }
            None if rounds.is_empty() => Err(BadPayoffTable::Empty),
            None => Ok(rounds.into_iter().map(|(scenario, ..)| scenario).collect()),
        }
    }

    fn add(&self, row: &Row, scenario: &mut Scenario, has_batna: &mut bool) -> Result<(), BadPayoffTable> {
        let name = self.cell(row, NAME);
        let both = |range: RangeInclusive<u32>| {
            Ok([self.number(row, FIRST_VALUE, range.clone())?, self.number(row, FIRST_VALUE + 1, range)?])
        };
        let is_batna = ["batna", "batnas", "nodeal"].contains(&plain(name).as_str());
        let is_repeated = if is_batna {
            *has_batna
        } else {
            scenario.issues.iter().any(|issue| issue.name.to_lowercase() == name.to_lowercase())
        };
        if is_repeated {
            return Err(self.fault(row, NAME, format!("\"{name}\" is in this round already")));
        }
        if is_batna {
            scenario.batnas = both(BATNAS)?;
            *has_batna = true;
            return Ok(());
        }
        if !(1..=MAX_NAME).contains(&name.chars().count()) {
            return Err(self.fault(row, NAME, format!("an issue needs a name of 1 to {MAX_NAME} characters")));
        }
        if scenario.issues.len() == MAX_ISSUES {
            return Err(self.fault(row, NAME, format!("a round may have {MAX_ISSUES} issues")));
        }
        let icon = Some(self.cell(row, ICON).to_lowercase()).filter(|icon| !icon.is_empty());
        let units = self.number(row, COUNT, UNITS)? as u8;
        let values = both(VALUES)?.map(|value| value as u16);
        scenario.issues.push(Issue { name: name.into(), icon, units, values });
        Ok(())
    }
}

/// Takes 5.0 and 5,00 for 5, but does not guess at 1.000.
fn whole_number(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let (whole, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
    if decimals.len() == 3 && decimals.bytes().all(|digit| digit.is_ascii_digit()) {
        return Err(format!("\"{text}\" could be a whole number or a fraction; write it with digits alone"));
    }
    let number =
        whole.parse().ok().filter(|number| range.contains(number) && decimals.bytes().all(|digit| digit == b'0'));
    number.ok_or_else(|| {
        let found = if text.is_empty() { "empty".into() } else { format!("\"{text}\"") };
        format!("it must be a whole number from {} to {}, not {found}", range.start(), range.end())
    })
}

fn is_instance(line: &str) -> bool {
    let is_list = |field: &str| field.contains(',') && field.split(',').all(|number| number.parse::<i64>().is_ok());
    line.split_whitespace().count() == 3 && line.split_whitespace().all(is_list)
}

/// Reads a line of counts, the first seat's values and the second's, as in `1,2,3 8,1,0 4,0,2`. No deal is worth 0.
fn instance((row, line): (usize, &str)) -> Result<Scenario, BadPayoffTable> {
    let fields = Vec::from_iter(line.split_whitespace());
    let count = fields[0].split(',').count();
    let list = |place: usize, heading: &str, range: RangeInclusive<u32>| {
        let field = fields.get(place).copied().unwrap_or_default();
        let numbers = if field.split(',').count() == count && count <= MAX_ISSUES && fields.len() == 3 {
            field.split(',').map(|number| whole_number(number, range.clone())).collect::<Result<Vec<_>, _>>()
        } else {
            Err(format!("a line needs three lists of the same length, up to {MAX_ISSUES}"))
        };
        numbers.map_err(|cause| BadPayoffTable::Cell { row, column: place + 1, heading: heading.into(), cause })
    };
    let units = list(0, "counts", UNITS)?;
    let first = list(1, "first values", VALUES)?;
    let second = list(2, "second values", VALUES)?;
    let issue = |place: usize| Issue {
        name: format!("Item {}", place + 1),
        icon: None,
        units: units[place] as u8,
        values: [first[place] as u16, second[place] as u16],
    };
    Ok(Scenario { story: None, issues: (0..count).map(issue).collect(), batnas: [0; 2], seconds: DEFAULT_SECONDS })
}
