//! The public paths of `counteroffer-conformance` at version 1.

use super::*;

fn _functions_and_constants() {
    let _: fn(&std::path::Path) -> _ = conformance::check_folder;
}

fn _report() {
    let it = any::<conformance::Report>;
    let _: std::path::PathBuf = it().file;
    let _: &'static str = it().unit;
    let _: usize = it().matched;
    let _: usize = it().total;
    let _: Option<(usize, usize)> = it().games;
    let _: Vec<String> = it().faults;
    implements!(conformance::Report: Debug, Display);
}
