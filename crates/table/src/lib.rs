//! Reads tables and numbers as people save, paste and type them. It knows no game.
//!
//! A [`Table`] is found in text by its headings. A workbook's sheets become the text that copying their cells gives, so
//! one reader serves files, pasted cells and workbooks.
//!
//! ```
//! use counteroffer_table::{Column, Table};
//!
//! const COLUMNS: [Column; 2] = [Column::needed("name", &["name"]), Column::needed("group", &["group", "team"])];
//!
//! let table = Table::find("Week 3\n\nTeam;Name\nRed;Ana\n", &COLUMNS)?;
//! let row = table.rows().next().unwrap();
//! assert_eq!((row.number, table.cell(&row, 0)), (4, "Ana"));
//! # Ok::<(), counteroffer_table::NoHeadings>(())
//! ```

mod column;
pub mod number;
pub mod payoffs;
mod table;
#[cfg(feature = "workbooks")]
pub mod workbook;

pub use column::Column;
pub use table::{NoHeadings, Row, Table};
