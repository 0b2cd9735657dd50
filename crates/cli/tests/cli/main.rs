//! Runs the `counteroffer` command as its users do.

mod commands;
mod contract;
mod exec;
mod export;
mod hidden_goals;
mod inspect;
mod lab;
mod lost_work;
mod scripted;
mod seeds;
mod study;
mod test_folder;
