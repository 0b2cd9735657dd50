//! A result code holds one student's lesson in a few dozen letters. `docs/lessons.md` gives the layout.
//!
//! Its checksum finds a typing mistake or a changed score. It is no signature: with no server there is
//! no secret to sign with.

mod contract;
mod layout;
mod released;
mod search;

pub use contract::{ContractResult, THEIR_LIMIT};
#[doc(hidden)]
pub use released::*;
pub use search::find;

use counteroffer_engine::contract::Contract;
use counteroffer_engine::{Ending, Points};
use counteroffer_log::{AnyRecord, Candor, Entry, Record, Recorded, with_record};
use sha2::{Digest, Sha256};

use crate::design::{ExitReason, QuestionKind, Study};
use crate::session::Session;
use crate::session::participation::Mode;

/// This many games fit, with the longest nickname and the highest scores.
pub const MOST_GAMES: usize = 12;
/// A game of Contract takes the room of this many others.
pub const CONTRACT_ROOM: usize = 3;
/// A text that is searched for codes may be this long.
pub const MOST_BYTES: usize = 4 << 20;
/// The first option of the question with this id says that the student believed the agent, and its second denies it.
pub const BELIEVED: &str = "believed";
const NICKNAME_BYTES: usize = 32;
/// So many letters of an alphabet fit, at two bytes each. Only ten Chinese characters do.
pub const NICKNAME_LETTERS: usize = NICKNAME_BYTES / 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultCode {
    /// [`class_of`] gives these bytes.
    pub class: [u8; 3],
    /// These bytes are a hash of the session's id.
    pub student: [u8; 3],
    /// This is the place of the student's arm among the study's.
    pub arm: u8,
    /// The result is from a simulated participant or a preview.
    pub is_simulated: bool,
    pub nickname: String,
    pub games: Vec<GameResult>,
}

/// Each pair has the student's points, and then the partners' together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub score: Points,
    /// Gains are over no deal, and before any cost of offers.
    pub gains: [Points; 2],
    pub is_deal: bool,
    pub candor: Candor,
    pub believed: Option<bool>,
    /// In One Shot these are the gains of the student's offer, accepted or not.
    pub offered: Option<[Points; 2]>,
    pub contract: Option<ContractResult>,
}

fn digest<const BYTES: usize>(bytes: impl AsRef<[u8]>) -> [u8; BYTES] {
    let digest = Sha256::digest(bytes);
    std::array::from_fn(|place| digest[place])
}

/// Any change to a study makes it another class.
pub fn class_of(study: &Study) -> [u8; 3] {
    digest(&study.hash)
}

impl GameResult {
    fn of<G: Recorded>(record: &Record<G>, believed: Option<bool>) -> Result<Self, String> {
        let referee = record.replay().map_err(|fault| fault.to_string())?;
        let (Some(seat), Some(finished), Some(outcome)) = (record.person(), referee.finished(), referee.outcome())
        else {
            return Err("outcome: the person has not finished it".into());
        };
        let gain = outcome.gains[seat.index()];
        let own = record.actions.iter().filter(|entry| entry.seat == seat);
        let only_offer = |entry: &Entry<G::Action>| {
            let facts = G::facts(&record.scenario, seat, &entry.action);
            facts.is_equilibrium.and(facts.values)
        };
        let offered = own.filter_map(only_offer).next();
        Ok(Self {
            score: outcome.scores[seat.index()],
            gains: [gain, outcome.gains.iter().sum::<Points>() - gain],
            is_deal: outcome.ending == Ending::Agreement,
            candor: Candor::of(record, finished, seat),
            believed,
            offered: offered.map(|[own, other]| {
                [own - outcome.no_deal[seat.index()], other - outcome.no_deal[seat.other().index()]]
            }),
            contract: None,
        })
    }
}

impl ResultCode {
    /// The error completes a sentence that begins with the session's name.
    pub fn of(session: &Session) -> Result<Self, String> {
        let own = session.header.study.as_ref().ok_or("is not from a lesson")?;
        let study = Study::from_source(own.design.clone())
            .ok()
            .filter(|study| study.design.is_lesson())
            .ok_or("is not from a lesson")?;
        if own.ending != Some(ExitReason::Complete) {
            return Err("is from a lesson that was not finished".into());
        }
        Self::of_games(session, &study)
    }

    /// Sums up a session of this study whose games are finished, although steps after them may not be.
    pub fn of_games(session: &Session, study: &Study) -> Result<Self, String> {
        let own = session.header.study.as_ref().ok_or("is not from a lesson")?;
        let answer_to = |question: &str, game: usize| {
            own.answers.iter().find(|answer| answer.game == Some(game) && answer.question == question)
        };
        let believed = |game: usize| {
            let answer = answer_to(BELIEVED, game)?;
            let step =
                study.design.steps.iter().find(|step| own.visit_of(game).is_some_and(|visit| visit.step == step.id))?;
            let question = step.kind.questions().into_iter().find(|question| question.id == BELIEVED)?;
            let QuestionKind::Choice(choice) = question.kind else { return None };
            choice.options.iter().take(2).position(|option| answer.value == *option).map(|place| place == 0)
        };
        let played = |(place, any): (usize, &AnyRecord)| {
            let result = with_record!(any, record => GameResult::of(record, believed(place)))
                .map_err(|fault| format!("does not replay: games[{place}].{fault}"))?;
            let their_limit = answer_to(THEIR_LIMIT, place).and_then(|answer| answer.value.as_f64());
            let their_limit = their_limit.map(|price| price.round() as i32);
            let contract = Contract::recover(any).and_then(|record| ContractResult::of(record, their_limit));
            Ok::<_, String>(GameResult { contract, ..result })
        };
        let nickname = own.participant.iter().flat_map(|name| name.chars()).filter(|letter| !letter.is_control());
        let fitting = nickname.scan(0, |bytes, letter| {
            *bytes += letter.len_utf8();
            (*bytes <= NICKNAME_BYTES).then_some(letter)
        });
        Ok(Self {
            class: class_of(study),
            student: digest(&session.header.id),
            arm: study.design.arms().iter().position(|arm| *arm == own.arm(study)).unwrap_or(0) as u8,
            is_simulated: own.mode != Mode::Live,
            nickname: fitting.collect(),
            games: session.counted_games().take(MOST_GAMES).map(played).collect::<Result<_, _>>()?,
        })
    }
}
