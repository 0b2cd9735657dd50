//! The tables as one Excel workbook. A cell has a type there, so an id such as `00123` stays text, as it cannot in CSV.

use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};

use crate::Dataset;
use crate::tables::{Cell, Heading, Table};

pub const MEDIA_TYPE: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
/// A workbook is built whole in memory. This is about 3,000 participants with 100 actions each.
const MOST_CELLS: usize = 5_000_000;
/// The width of a column in characters, unless its heading needs more. It fits a session's id.
const LEAST_WIDTH: usize = 18;

#[derive(Debug, thiserror::Error)]
pub enum BadWorkbook {
    #[error("the tables have more than the {MOST_CELLS} values that a workbook may hold; export them as CSV")]
    TooLarge,
    #[error("a workbook cannot hold row {row} of {sheet} ({cause}); export the tables as CSV")]
    Row { sheet: &'static str, row: usize, cause: XlsxError },
    #[error("the workbook cannot be written: {0}")]
    Other(XlsxError),
}

/// Writes a sheet for each table, and one that describes their columns.
pub fn of(set: &Dataset) -> Result<Vec<u8>, BadWorkbook> {
    let mut workbook = Workbook::new();
    let mut cell_count = 0;
    let mut codebook = Vec::new();
    for table in Table::all_of(set) {
        let contents = table.contents(set);
        let names = Vec::from_iter(contents.headings.iter().map(|heading| heading.name.as_str()));
        workbook.push_worksheet(sheet(table.name(), &names, contents.rows, &mut cell_count)?);
        for Heading { name, unit, meaning } in contents.headings {
            let texts = [table.name().into(), name, unit.into(), meaning.replace('`', "")];
            codebook.push(Vec::from(texts.map(|text| Some(Cell::Text(text)))));
        }
    }
    let headings = ["table", "column", "unit", "meaning"];
    workbook.push_worksheet(sheet("codebook", &headings, codebook.into_iter(), &mut cell_count)?);
    workbook.save_to_buffer().map_err(BadWorkbook::Other)
}

fn sheet(
    name: &'static str,
    headings: &[&str],
    rows: impl Iterator<Item = Vec<Option<Cell>>>,
    cell_count: &mut usize,
) -> Result<Worksheet, BadWorkbook> {
    let mut sheet = with_headings(name, headings).map_err(|cause| BadWorkbook::Row { sheet: name, row: 1, cause })?;
    for (row, cells) in (1..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            let written = match cell {
                None => continue,
                Some(Cell::Text(text)) => sheet.write_string(row, column, text),
                Some(Cell::Number(number)) => sheet.write_number(row, column, number),
                Some(Cell::Truth(holds)) => sheet.write_boolean(row, column, holds),
            };
            written.map_err(|cause| BadWorkbook::Row { sheet: name, row: row as usize + 1, cause })?;
            *cell_count += 1;
        }
        if *cell_count > MOST_CELLS {
            return Err(BadWorkbook::TooLarge);
        }
    }
    Ok(sheet)
}

fn with_headings(name: &str, headings: &[&str]) -> Result<Worksheet, XlsxError> {
    let bold = Format::new().set_bold();
    let mut sheet = Worksheet::new();
    sheet.set_name(name)?.set_freeze_panes(1, 0)?;
    for (column, heading) in (0..).zip(headings) {
        sheet.write_string_with_format(0, column, *heading, &bold)?;
        sheet.set_column_width(column, heading.len().max(LEAST_WIDTH) as f64)?;
    }
    Ok(sheet)
}
