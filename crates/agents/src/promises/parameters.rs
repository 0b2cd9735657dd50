//! The parameter that several Promises agents share.

use crate::{Config, Parameter};

pub const fn memory(default: &'static str) -> Parameter {
    Parameter::word("memory", default, &["series", "game"], "series, or game to forget opponents after each")
}

pub fn forgets_between_games(config: &Config, memory: &Parameter) -> bool {
    config.word(memory) == "game"
}
