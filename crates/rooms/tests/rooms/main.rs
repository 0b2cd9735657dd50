//! Tests rooms natively, on a clock that the tests move. The tests of the real program are in `crates/cli/tests/host`.

mod fuzz;
mod leaving;
mod lessons;
#[allow(dead_code, reason = "other crates' tests use the rest")]
#[path = "../../../analysis/tests/fuzz/mutator.rs"]
mod mutator;
mod opening;
mod owner;
mod takeovers;
