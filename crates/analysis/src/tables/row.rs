//! What a row of any table is about.

use counteroffer_engine::{Outcome, Points, Seat};
use counteroffer_log::{AnyRecord, SeatFacts};
use counteroffer_study::Participation;
use counteroffer_study::participation::{Answer, StepReached};

use super::cell::{self, Cell};
use crate::case::{Act, GameFacts};
use crate::{Dataset, Member};

/// A shorter id would be found in text by chance.
const SHORTEST_SOUGHT_ID: usize = 4;

/// A session, and within it a seat of a game, an action or an answer.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    pub set: &'a Dataset,
    pub member: &'a Member,
    pub game: Option<usize>,
    pub seat: Option<Seat>,
    pub action: Option<usize>,
    pub answer: Option<&'a Answer>,
}

impl<'a> Row<'a> {
    pub fn of(set: &'a Dataset, member: &'a Member) -> Self {
        Self { set, member, game: None, seat: None, action: None, answer: None }
    }

    pub fn at(self, game: usize, seat: Seat) -> Self {
        Self { game: Some(game), seat: Some(seat), ..self }
    }

    pub fn seats(self) -> impl Iterator<Item = Self> {
        let games = self.member.case.merged.session.games.iter().enumerate();
        games.flat_map(move |(game, record)| Seat::all(record.seats().len()).map(move |seat| self.at(game, seat)))
    }

    pub fn actions(self) -> impl Iterator<Item = Self> {
        self.member.case.games.iter().enumerate().flat_map(move |(game, facts)| {
            facts
                .actions
                .iter()
                .enumerate()
                .map(move |(place, act)| Self { action: Some(place), ..self.at(game, act.seat) })
        })
    }

    pub fn answers(self) -> impl Iterator<Item = Self> {
        let answers = self.study().into_iter().flat_map(|study| &study.answers);
        answers.map(move |answer| Self { game: answer.game, answer: Some(answer), ..self })
    }

    pub fn study(&self) -> Option<&'a Participation> {
        self.member.case.study()
    }

    pub fn visit(&self) -> Option<&'a StepReached> {
        match self.answer {
            Some(answer) => self.study()?.steps.iter().find(|visit| visit.number == answer.visit),
            None => self.member.case.visit_of(self.game?),
        }
    }

    pub fn condition(&self) -> Option<&'a str> {
        self.visit()?.condition.as_deref()
    }

    pub fn record(&self) -> Option<&'a AnyRecord> {
        self.member.case.merged.session.games.get(self.game?)
    }

    pub fn facts(&self) -> Option<&'a GameFacts> {
        self.member.case.games.get(self.game?)
    }

    pub fn seat_facts(&self) -> Option<&'a SeatFacts> {
        self.facts()?.seats.get(self.seat?.index())
    }

    pub fn outcome(&self) -> Option<&'a Outcome> {
        self.facts()?.outcome.as_ref()
    }

    pub fn points(&self, list: fn(&Outcome) -> &Vec<Points>) -> Option<Cell> {
        cell::number(*list(self.outcome()?).get(self.seat?.index())?)
    }

    pub fn act(&self) -> Option<&'a Act> {
        self.facts()?.actions.get(self.action?)
    }

    /// This seat's own actions, or everyone else's.
    pub fn acts(&self, own: bool) -> impl Iterator<Item = &'a Act> + use<'a> {
        let seat = self.seat;
        self.facts().into_iter().flat_map(|facts| &facts.actions).filter(move |act| (Some(act.seat) == seat) == own)
    }

    /// Nothing, in an export with pseudonyms.
    pub fn private(&self, words: String) -> Option<Cell> {
        cell::text(words).filter(|_| !self.set.options.pseudonyms)
    }

    /// People paste their ids into text boxes.
    pub fn answer_value(&self) -> Option<Cell> {
        let (value, study) = (cell::json(&self.answer?.value)?, self.study()?);
        let (Cell::Text(words), true) = (&value, self.set.options.pseudonyms) else { return Some(value) };
        let alias = self.member.participant.as_deref().unwrap_or("[id]");
        let ids = study.participant.iter().chain(study.parameters.values()).filter(|id| id.len() >= SHORTEST_SOUGHT_ID);
        let words = ids.fold(words.clone(), |words, id| words.replace(id, alias));
        let is_gap = |letter: char| !letter.is_alphanumeric() && !"-_".contains(letter);
        let disguise = |part: &str| {
            let word = part.trim_end_matches(is_gap);
            let alias = self.set.pseudonyms.get(&word.to_lowercase()).filter(|_| word.len() >= SHORTEST_SOUGHT_ID);
            alias.map_or_else(|| part.to_owned(), |alias| format!("{alias}{}", &part[word.len()..]))
        };
        cell::text(words.split_inclusive(is_gap).map(disguise).collect::<String>())
    }
}
