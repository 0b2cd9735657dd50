//! Names every public path of the library crates as version 1 released it, with its type and its bounds.
//!
//! The check is that this compiles. Never edit it to make it compile: give the old path an alias in its crate's
//! `released.rs`. A later release adds a folder of its own.

#![allow(
    dead_code,
    unused_imports,
    clippy::extra_unused_lifetimes,
    clippy::type_complexity,
    clippy::extra_unused_type_parameters,
    irrefutable_let_patterns
)]

macro_rules! implements {
    ($type:ty: $($bound:path),+) => {{
        fn check<T: $($bound +)+>() {}
        check::<$type>();
    }};
}

mod agents_paths;
mod analysis_paths;
mod conformance_paths;
mod engine_paths;
mod lab_paths;
mod own_game;
mod study_paths;
mod worker_paths;

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use {
    counteroffer_agents as agents, counteroffer_analysis as analysis, counteroffer_conformance as conformance,
    counteroffer_engine as engine, counteroffer_lab as lab, counteroffer_study as study, counteroffer_worker as worker,
};

/// Stands for a value whose fields are named. Nothing calls it.
fn any<T>() -> T {
    unreachable!()
}
