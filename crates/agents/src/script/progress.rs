//! How far a scripted agent has come in one game.

use counteroffer_engine::Millis;
use counteroffer_engine::talk::Mood;

use super::Script;

/// A round ends with the agent's offer. Talk is noted as it is heard, so that none is repeated after an interruption.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {
    round: usize,
    /// The agent has owed a move since this time.
    due_since: Option<Millis>,
    has_shown_mood: bool,
    has_said_line: bool,
}

pub(crate) enum Turn<'a> {
    /// No move is due, or it is due at this time.
    Wait(Option<Millis>),
    /// It is time to move. This talk goes before an offer.
    Move { mood: Option<Mood>, line: Option<&'a str> },
}

impl Progress {
    pub fn starting(opens: bool, at: Millis) -> Self {
        Self { due_since: opens.then_some(at), ..Self::default() }
    }

    pub fn note_due(&mut self, at: Millis) {
        self.due_since.get_or_insert(at);
    }

    pub fn note_mood(&mut self) {
        self.has_shown_mood = true;
    }

    pub fn note_line(&mut self) {
        self.has_said_line = true;
    }

    pub fn note_offer(&mut self) {
        *self = Self { round: self.round + 1, ..Self::default() };
    }

    pub fn note_acceptance(&mut self) {
        self.due_since = None;
    }

    /// After the last offer of a script, that offer is made again in every round.
    pub fn next_offer<'a, Offer>(&self, offers: &'a [Offer]) -> Option<&'a Offer> {
        offers.get(self.round).or(offers.last())
    }

    pub fn turn<'a>(&self, script: &'a Script, now: Millis) -> Turn<'a> {
        let due_at = self.due_since.map(|since| since + script.delays.get(self.round).copied().unwrap_or(0));
        if due_at.is_none_or(|due_at| now < due_at) {
            return Turn::Wait(due_at);
        }
        Turn::Move {
            mood: script.moods.get(self.round).copied().flatten().filter(|_| !self.has_shown_mood),
            line: script
                .lines
                .get(self.round)
                .map(String::as_str)
                .filter(|line| !line.is_empty() && !self.has_said_line),
        }
    }
}
