//! Tests reading, flagging and exporting sessions.

mod common;
mod input;
mod studies;
mod tables;
