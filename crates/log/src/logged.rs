//! Keeps the record of a game while it is played.

use counteroffer_engine::{Game, Millis, Referee, Refusal, Seat};

use crate::{Entry, Fault, Forfeit, Hint, Hosted, Line, Pause, PauseCause, Record, Timestamp};

/// A game in play, which logs all that its referee takes.
#[derive(Clone, Debug)]
pub struct Logged<G: Game> {
    referee: Referee<G>,
    record: Record<G>,
}

impl<G: Game> Logged<G> {
    /// Begins a new record's game, or resumes an old one's.
    pub fn open(record: Record<G>) -> Result<Self, Fault> {
        Ok(Self { referee: record.replay()?, record })
    }

    pub fn submit(&mut self, entry: Entry<G::Action>) -> Result<(), Refusal> {
        self.advance(entry.at);
        self.referee.submit(entry.at, entry.seat, &entry.action)?;
        self.record.actions.push(entry);
        self.note_outcome();
        Ok(())
    }

    fn note_outcome(&mut self) {
        if let Some(outcome) = self.referee.outcome() {
            self.record.outcome = Some(outcome);
        }
    }

    /// Notes that a shortcut took the latest action, and not the person.
    pub fn mark_last_as_shortcut(&mut self) {
        self.record.shortcuts.extend(self.record.actions.len().checked_sub(1));
    }

    /// It does nothing to a game that is over.
    pub fn forfeit(&mut self, seat: Seat, reason: String) {
        if self.referee.forfeit(self.record.clock, seat).is_ok() {
            self.record.forfeit = Some(Forfeit { seat, reason });
            self.note_outcome();
        }
    }

    /// The clock stops when the game ends.
    pub fn advance(&mut self, to: Millis) {
        if self.record.outcome.is_none() {
            self.referee.advance(to);
            self.note_outcome();
            let reached = if self.record.outcome.is_some() { self.referee.now() } else { to };
            self.record.clock = self.record.clock.max(reached);
        }
    }

    /// The milliseconds on the wall clock since an unfinished record was last written.
    pub fn time_away(&self, now: Timestamp) -> Option<u64> {
        let record = &self.record;
        if record.outcome.is_some() {
            return None;
        }
        let started = record.started?;
        let written = started.unix_millis().saturating_add(record.clock).saturating_add(record.paused_millis());
        Some(now.unix_millis().saturating_sub(written))
    }

    /// Logs [`Self::time_away`] as a pause.
    pub fn resume(&mut self, now: Timestamp, cause: PauseCause) {
        self.record.pauses.extend(self.time_away(now).map(|millis| Pause { at: self.record.clock, cause, millis }));
    }

    /// Asking again for the same advice adds nothing.
    pub fn note_hint(&mut self, seat: Seat, action: Option<G::Action>) {
        let hint = Hint { at: self.record.clock, seat, after: self.record.actions.len(), action };
        if self
            .record
            .hints
            .last()
            .is_none_or(|last| (last.seat, last.after, &last.action) != (seat, hint.after, &hint.action))
        {
            self.record.hints.push(hint);
        }
    }

    /// What outside agents have written for the log. None of it bears on the rules.
    pub fn notes_mut(&mut self) -> &mut Vec<Line> {
        &mut self.record.notes
    }

    /// The first answer to a question stands.
    pub fn answer(&mut self, question: String, answer: String) {
        self.record.answers.entry(question).or_insert(answer);
    }

    /// What a host adds to the record. None of it bears on the rules.
    pub fn hosted_mut(&mut self) -> &mut Hosted {
        self.record.hosted.get_or_insert_default()
    }

    pub fn referee(&self) -> &Referee<G> {
        &self.referee
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    pub fn into_record(self) -> Record<G> {
        self.record
    }
}
