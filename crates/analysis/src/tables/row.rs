//! What a row of any table is about.

use counteroffer_engine::{Outcome, Points, Seat};
use counteroffer_log::{AnyRecord, CaseFacts, Line, SeatFacts};
use counteroffer_study::Participation;
use counteroffer_study::design::{Condition, Design};
use counteroffer_study::participation::{Answer, StepReached};

use super::cell::{self, Cell};
use crate::actions::{ReplayedAction, SeatTotals};
use crate::replayed::GameFacts;
use crate::{Dataset, Flag, FlaggedSession};

/// A shorter id would be found in text by chance.
const SHORTEST_SOUGHT_ID: usize = 4;

/// A row is about a session, and within it perhaps a seat of a game, an action or an answer.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    pub set: &'a Dataset,
    pub flagged: &'a FlaggedSession,
    pub game: Option<usize>,
    pub seat: Option<Seat>,
    pub action: Option<&'a ReplayedAction>,
    pub answer: Option<&'a Answer>,
    /// This is a typed line or a note.
    pub line: Option<&'a Line>,
}

impl<'a> Row<'a> {
    pub fn of(set: &'a Dataset, flagged: &'a FlaggedSession) -> Self {
        Self { set, flagged, game: None, seat: None, action: None, answer: None, line: None }
    }

    pub fn at(self, game: usize, seat: Seat) -> Self {
        Self { game: Some(game), seat: Some(seat), ..self }
    }

    pub fn seats(self) -> impl Iterator<Item = Self> {
        let games = self.flagged.case.merged.session.games.iter().enumerate();
        let all =
            games.flat_map(move |(game, record)| Seat::all(record.seats().len()).map(move |seat| self.at(game, seat)));
        all.filter(Self::is_from_this_copy)
    }

    /// A game that people shared is in each of their sessions, and has its rows once.
    pub fn is_from_this_copy(&self) -> bool {
        self.record().zip(self.seat).is_none_or(|(game, seat)| self.set.has_rows_from(self.flagged, game, seat))
    }

    pub fn lines(self) -> impl Iterator<Item = Self> {
        let lines = self.record().and_then(AnyRecord::hosted).into_iter().flat_map(|hosted| &hosted.lines);
        lines.filter(move |line| Some(line.seat) == self.seat).map(move |line| Self { line: Some(line), ..self })
    }

    pub fn notes(self) -> impl Iterator<Item = Self> {
        let notes = self.record().into_iter().flat_map(AnyRecord::notes);
        notes.filter(move |note| Some(note.seat) == self.seat).map(move |note| Self { line: Some(note), ..self })
    }

    pub fn answers(self) -> impl Iterator<Item = Self> {
        let answers = self.study().into_iter().flat_map(|study| &study.answers);
        answers.map(move |answer| Self { game: answer.game, answer: Some(answer), ..self })
    }

    pub fn study(&self) -> Option<&'a Participation> {
        self.flagged.case.study()
    }

    pub fn visit(&self) -> Option<&'a StepReached> {
        match self.answer {
            Some(answer) => self.study()?.steps.iter().find(|visit| visit.number == answer.visit),
            None => self.flagged.case.visit_of(self.game?),
        }
    }

    pub fn condition(&self) -> Option<&'a str> {
        self.visit()?.condition.as_deref()
    }

    /// The study that is analyzed, if the session is from it.
    pub fn design(&self) -> Option<&'a Design> {
        self.set.design().filter(|_| !self.flagged.flags.contains(&Flag::OtherVersion))
    }

    /// The conditions that the person was assigned to, in their order.
    pub fn conditions(&self) -> Vec<&'a Condition> {
        let names = self.flagged.case.arm().unwrap_or_default().split('.');
        names.filter_map(|name| self.design()?.condition_called(name)).collect()
    }

    pub fn record(&self) -> Option<&'a AnyRecord> {
        self.flagged.case.merged.session.games.get(self.game?)
    }

    pub fn facts(&self) -> Option<&'a GameFacts> {
        self.flagged.case.games.get(self.game?)
    }

    pub fn seat_facts(&self) -> Option<&'a SeatFacts> {
        self.facts()?.seats.get(self.seat?.index())
    }

    pub fn case_facts(&self) -> Option<&'a CaseFacts> {
        self.facts()?.cases.get(self.seat?.index())
    }

    pub fn outcome(&self) -> Option<&'a Outcome> {
        self.facts()?.outcome.as_ref()
    }

    pub fn points(&self, list: fn(&Outcome) -> &Vec<Points>) -> Option<Cell> {
        cell::number(*list(self.outcome()?).get(self.seat?.index())?)
    }

    pub fn totals(&self) -> Option<&'a SeatTotals> {
        self.facts()?.totals.get(self.seat?.index())
    }

    /// Private words are left out of an export with pseudonyms.
    pub fn private(&self, words: String) -> Option<Cell> {
        if self.set.options.pseudonyms { None } else { cell::text(words) }
    }

    /// People paste their ids into text boxes.
    pub fn answer_value(&self) -> Option<Cell> {
        let value = cell::json(&self.answer?.value)?;
        let study = self.study()?;
        let (Cell::Text(words), true) = (&value, self.set.options.pseudonyms) else { return Some(value) };
        let alias = self.flagged.participant.as_deref().unwrap_or("[id]");
        // A further parameter may be a plain word, which must stay as it is in an answer.
        let is_further =
            |name: &String| self.set.design().is_some_and(|it| it.recruitment.further_parameters.contains(name));
        let recruiters = study.parameters.iter().filter(|(name, _)| !is_further(name)).map(|(_, id)| id);
        let ids = study.participant.iter().chain(recruiters).filter(|id| id.len() >= SHORTEST_SOUGHT_ID);
        let words = ids.fold(words.clone(), |words, id| words.replace(id, alias));
        let is_gap = |letter: char| !letter.is_alphanumeric() && !"-_".contains(letter);
        let disguise = |part: &str| {
            let word = part.trim_end_matches(is_gap);
            match self.set.pseudonyms.get(&word.to_lowercase()) {
                Some(alias) if word.len() >= SHORTEST_SOUGHT_ID => format!("{alias}{}", &part[word.len()..]),
                _ => part.to_owned(),
            }
        };
        cell::text(words.split_inclusive(is_gap).map(disguise).collect::<String>())
    }
}
