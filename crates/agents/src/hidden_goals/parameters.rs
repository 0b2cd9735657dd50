//! The parameters that several Hidden Goals agents share.

use crate::Parameter;

/// Any agent that lists this parameter gets its moods from the `emotes` module.
pub const MOODS: Parameter =
    Parameter::switch("moods", "false", "show moods and make remarks, which change no decision");
pub const LEARNING_RATE: Parameter =
    Parameter::number("learning-rate", "0.5", 0.0..=1.0, "how far one event moves its beliefs, 0 to 1");
pub const RECOVER: Parameter =
    Parameter::switch("recover", "false", "go back to even odds when the partner's moves have ruled out every goal");
pub const SEARCH: Parameter = Parameter::word(
    "search",
    "fast",
    &["fast", "plain"],
    "fast, or plain for the same moves by the formulas as written",
);
pub const MESSAGE_RATE: Parameter =
    Parameter::number("message-rate", "0.2", 0.0..=1.0, "the chance that an offer names a goal");
pub const SLIP_RATE: Parameter =
    Parameter::number("slip-rate", "0.22", 0.0..=1.0, "the chance that a goal it names is a wrong one");
