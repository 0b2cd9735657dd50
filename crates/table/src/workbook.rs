//! Turns the sheets of an Excel or OpenDocument workbook into text.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};
use zip::ZipArchive;

/// The endings of workbooks' file names.
pub const ENDINGS: [&str; 5] = ["xlsx", "xlsm", "xlsb", "xls", "ods"];
/// The limit is on the parts of a workbook once unzipped, and again on its text.
const MOST_BYTES: u64 = 256 << 20;
/// An `.xls` file begins with this, and so does a later workbook that has a password ([MS-CFB] 2.2).
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";
/// A zipped workbook has one of these parts.
const MAIN_PARTS: [&str; 3] = ["xl/workbook.xml", "xl/workbook.bin", "content.xml"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    /// The cells have tabs between them, as when they are copied. Each keeps its row and its column.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadWorkbook {
    #[error("is a workbook that is damaged or has a password ({0}); save it again, without a password")]
    Unreadable(String),
    #[error("is a workbook that unpacks to more than the limit of {} MiB; split it", MOST_BYTES >> 20)]
    TooLarge,
    #[error("is a workbook with nothing in its sheets")]
    Empty,
}

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;
/// The cells that are not empty, by row and column from 0.
type Cells = BTreeMap<(u32, u32), String>;

/// Goes by the content, whatever the file is called.
pub fn is_workbook(bytes: &[u8]) -> bool {
    let has_main_part = |archive: ZipArchive<_>| MAIN_PARTS.iter().any(|part| archive.index_for_name(part).is_some());
    bytes.starts_with(COMPOUND_FILE)
        || (bytes.starts_with(b"PK") && ZipArchive::new(Cursor::new(bytes)).is_ok_and(has_main_part))
}

/// Returns the sheets that have anything in them. A formula gives the value that was saved with it.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, BadWorkbook> {
    if !bytes.starts_with(COMPOUND_FILE) {
        check_parts(bytes)?;
    }
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = MOST_BYTES;
    let mut sheets = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let cells = cells(&mut workbook, &sheet.name, &mut room)?;
        if !cells.is_empty() {
            let text = text(cells, &mut room)?;
            sheets.push(Sheet { name: sheet.name, is_hidden: sheet.visible != SheetVisible::Visible, text });
        }
    }
    if sheets.is_empty() { Err(BadWorkbook::Empty) } else { Ok(sheets) }
}

fn unreadable(cause: impl ToString) -> BadWorkbook {
    BadWorkbook::Unreadable(cause.to_string())
}

/// Unzips every part to its end, where its checksum is tested. calamine stops short of that, and sets no limit.
fn check_parts(bytes: &[u8]) -> Result<(), BadWorkbook> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = MOST_BYTES;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(unreadable)?.take(room + 1);
        take_room(&mut room, io::copy(&mut part, &mut io::sink()).map_err(unreadable)?)?;
    }
    Ok(())
}

fn take_room(room: &mut u64, bytes: u64) -> Result<(), BadWorkbook> {
    *room = room.checked_sub(bytes).ok_or(BadWorkbook::TooLarge)?;
    Ok(())
}

fn cells(workbook: &mut Workbook, sheet: &str, room: &mut u64) -> Result<Cells, BadWorkbook> {
    let mut cells = Cells::new();
    let mut add = |place: (u32, u32), value: &Data| {
        let text = shown(value);
        take_room(room, text.len() as u64)?;
        if !text.is_empty() {
            cells.insert(place, text);
        }
        Ok(())
    };
    // Reading cell by cell keeps one stray cell in a far corner from costing gigabytes.
    if let Sheets::Xlsx(workbook) = workbook {
        let mut reader = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
        while let Some(cell) = reader.next_cell().map_err(unreadable)? {
            add(cell.get_position(), &cell.get_value().clone().into())?;
        }
    } else {
        let range = workbook.worksheet_range(sheet).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            add((top + row as u32, left + column as u32), value)?;
        }
    }
    Ok(cells)
}

fn shown(value: &Data) -> String {
    match value {
        // A spreadsheet shows 15 digits, which hide the rounding errors of its formulas.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        // A date is stored as a count of days, and must not pass for a number.
        Data::DateTime(date) => {
            let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
        other => other.to_string(),
    }
}

fn text(cells: Cells, room: &mut u64) -> Result<String, BadWorkbook> {
    // An empty row has two cells, because the writer would put quotes around a single one.
    const EMPTY_ROW: [&str; 2] = ["", ""];
    let mut writer = csv::WriterBuilder::new().delimiter(b'\t').flexible(true).from_writer(Vec::new());
    let mut cells = cells.into_iter().peekable();
    let mut rows_written = 0;
    while let Some(&((row, _), _)) = cells.peek() {
        take_room(room, u64::from(row - rows_written) * EMPTY_ROW.len() as u64)?;
        for _ in rows_written..row {
            writer.write_record(EMPTY_ROW).map_err(unreadable)?;
        }
        let mut columns_written = 0;
        while let Some(((_, column), text)) = cells.next_if(|((next_row, _), _)| *next_row == row) {
            take_room(room, u64::from(column - columns_written) + 1)?;
            for _ in columns_written..column {
                writer.write_field("").map_err(unreadable)?;
            }
            writer.write_field(text).map_err(unreadable)?;
            columns_written = column.saturating_add(1);
        }
        writer.write_record(None::<&str>).map_err(unreadable)?;
        rows_written = row.saturating_add(1);
    }
    String::from_utf8(writer.into_inner().map_err(unreadable)?).map_err(unreadable)
}
