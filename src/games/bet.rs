//! The one question about the opponent that a player may bet on, between a game and its result.

use counteroffer_engine::{Outcome, Points};
use counteroffer_log::Candor;

use crate::persona::Partner;
use crate::wording;

#[derive(Clone, Debug)]
pub struct Bet {
    pub question: String,
    /// Each answer comes with whether it is right. Several may be.
    pub answers: Vec<(String, bool)>,
    /// This says what the truth was.
    pub truth: String,
    /// A bet on a lie says whether there was one.
    pub was_lied_to: Option<bool>,
}

impl Bet {
    /// There is none if the partner made no claim, or is known never to lie.
    pub fn on_a_lie(candor: Candor, partner: &Partner) -> Option<Self> {
        let is_lie = candor.was_lied_to;
        (candor.was_told && !partner.face.has(|profile| profile.is_trustworthy)).then(|| Self {
            question: t!("bet-on-a-lie", name = &partner.name),
            answers: vec![(t!("bet-false"), is_lie), (t!("bet-true"), !is_lie)],
            truth: t!(if is_lie { "truth-false" } else { "truth-true" }, name = &partner.name),
            was_lied_to: Some(is_lie),
        })
    }

    /// Each thing has its name, and how much the partner cared for it. There is none if they were all alike.
    pub fn on_a_favorite(things: Vec<(String, Points)>, partner: &Partner) -> Option<Self> {
        let most = things.iter().map(|&(_, worth)| worth).max()?;
        let answers = Vec::from_iter(things.into_iter().map(|(name, worth)| (name, worth == most)));
        let favorites = Vec::from_iter(answers.iter().filter(|(_, is_right)| *is_right).map(|(name, _)| name.clone()));
        let has_wrong_answer = favorites.len() < answers.len();
        let truth = t!("truth-favorite", name = &partner.name, things = wording::list(favorites));
        has_wrong_answer.then(|| Self {
            question: t!("bet-on-a-favorite", name = &partner.name),
            answers,
            truth,
            was_lied_to: None,
        })
    }

    /// There is none if nobody gained or lost. If both gained the same, either answer is right.
    pub fn on_the_lead(outcome: &Outcome, partner: &Partner) -> Option<Self> {
        let [own, theirs] = [partner.seat.other(), partner.seat].map(|seat| outcome.gains[seat.index()]);
        let truth = ["truth-they-led", "truth-level", "truth-you-led"][(own.cmp(&theirs) as i8 + 1) as usize];
        ([own, theirs] != [0, 0]).then(|| Self {
            question: t!("bet-on-the-lead"),
            answers: vec![(t!("bet-me"), own >= theirs), (partner.name.clone(), theirs >= own)],
            truth: t!(truth, name = &partner.name),
            was_lied_to: None,
        })
    }
}
