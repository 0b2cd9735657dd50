//! Tests reading, flagging and exporting sessions.

mod common;
mod contract;
mod factors;
mod input;
mod payments;
mod secrets;
mod studies;
mod summary_only;
mod survey_exports;
mod tables;
mod withdrawals;
mod workbook;
