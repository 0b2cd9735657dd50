//! A script as an agent's parameters, as in `scripted:offers=9500/9000:moods=/angry`.

use percent_encoding::percent_decode_str;

use super::{BadScript, ID, ScriptPart, ScriptText};
use crate::{AgentSpec, Parameter, Range};

const BETWEEN_ROUNDS: &str = "/";
const BETWEEN_ISSUES: &str = "|";
/// A list of agents, a spec or a script gives each of these a meaning, so a cell has it as in a URL.
const ESCAPED: &str = "%,:/|";
const ISSUES: &str = "issues";

const fn text(key: &'static str, meaning: &'static str) -> Parameter {
    Parameter::new(key, "", Range::Text, meaning)
}

pub(crate) const PARAMETERS: &[Parameter] = &[
    text(
        ScriptPart::Offers.key(),
        "its offers, with / between rounds and | between issues; with none, it repeats its best offer",
    ),
    text(ISSUES, "the names of the issues in an offer, with | between; with none, they are in the scenario's order"),
    text(ScriptPart::Moods.key(), "happy, neutral, surprised, sad, angry or nothing, with / between rounds"),
    text(ScriptPart::Lines.key(), "what it says, with / between rounds; write % , : / and | as in a URL"),
    text(ScriptPart::Delays.key(), "the seconds that it waits before it moves, with / between rounds"),
    text(
        ScriptPart::Accept.key(),
        "next, the default, takes what is as good for it as its next offer; or never; or its least points",
    ),
];

impl ScriptText {
    pub fn of(spec: &AgentSpec) -> Self {
        let given = |key: &str| spec.value(key).unwrap_or_default();
        let by_round = |part: ScriptPart| cells(given(part.key()), BETWEEN_ROUNDS);
        let offers = pieces(given(ScriptPart::Offers.key()), BETWEEN_ROUNDS);
        Self {
            issues: cells(given(ISSUES), BETWEEN_ISSUES),
            offers: offers.map(|offer| cells(offer, BETWEEN_ISSUES)).collect(),
            moods: by_round(ScriptPart::Moods),
            lines: by_round(ScriptPart::Lines),
            delays: by_round(ScriptPart::Delays),
            accept: unescaped(given(ScriptPart::Accept.key())),
        }
    }

    /// Writes the parts that it has into an agent's parameters, which must not have them already.
    pub fn install(&self, spec: &mut AgentSpec) -> Result<(), BadScript> {
        for part in ScriptPart::ALL {
            let value = match part {
                ScriptPart::Offers => {
                    Vec::from_iter(self.offers.iter().map(|offer| joined(offer, BETWEEN_ISSUES))).join(BETWEEN_ROUNDS)
                }
                ScriptPart::Moods => joined(&self.moods, BETWEEN_ROUNDS),
                ScriptPart::Lines => joined(&self.lines, BETWEEN_ROUNDS),
                ScriptPart::Delays => joined(&self.delays, BETWEEN_ROUNDS),
                ScriptPart::Accept => escaped(&self.accept),
            };
            if value.is_empty() {
                continue;
            }
            if spec.has(part.key()) || (part == ScriptPart::Offers && spec.has(ISSUES)) {
                return Err(part.fault(None, "the agent's parameters give this too"));
            }
            if part == ScriptPart::Offers && !self.issues.is_empty() {
                spec.parameters.push((ISSUES.into(), joined(&self.issues, BETWEEN_ISSUES)));
            }
            spec.parameters.push((part.key().into(), value));
        }
        Ok(())
    }
}

/// Shortens the spec of a scripted agent to its id, for a list or a table. Any other spec stays as it is.
pub fn without_script(spec: &str) -> &str {
    if crate::id_of(spec) == ID { ID } else { spec }
}

/// An empty text has no pieces.
fn pieces<'a>(text: &'a str, between: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(between).filter(move |_| !text.is_empty())
}

fn cells(text: &str, between: &str) -> Vec<String> {
    pieces(text, between).map(unescaped).collect()
}

fn joined(cells: &[String], between: &str) -> String {
    Vec::from_iter(cells.iter().map(|cell| escaped(cell))).join(between)
}

fn unescaped(cell: &str) -> String {
    percent_decode_str(cell).decode_utf8_lossy().into_owned()
}

/// Letters outside ASCII stay as they are, so that a log can be read.
fn escaped(cell: &str) -> String {
    let mut escaped = String::new();
    for letter in cell.trim().chars() {
        if ESCAPED.contains(letter) || letter.is_ascii_control() {
            escaped += percent_encoding::percent_encode_byte(letter as u8);
        } else {
            escaped.push(letter);
        }
    }
    escaped
}
