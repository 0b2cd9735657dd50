//! Tests reading, flagging and exporting sessions.

mod common;
mod input;
mod payments;
mod secrets;
mod studies;
mod survey_exports;
mod summary_only;
mod tables;
mod withdrawals;
mod workbook;
