//! What an agent knows of the game in progress.

use counteroffer_engine::multi_issue::{Action, Brief, DEFAULT_SECONDS, Division, Offer};
use counteroffer_engine::{Millis, Points, Seat};

use super::model::{OpponentModel, ranking};

/// IAGO's stock agents settle in this last part of a game.
pub(super) const ENDGAME: Millis = 30_000;
/// With the clock off, an agent concedes as if a game had the default length.
pub(super) const USUAL_LENGTH: Millis = DEFAULT_SECONDS as Millis * 1_000;

#[derive(Clone, Debug)]
pub(super) struct Situation {
    pub brief: Brief,
    pub me: Seat,
    pub them: Seat,
    /// This is the game's place in the series, from 0.
    pub game: u32,
    pub now: Millis,
    pub standing_offer: Option<Offer>,
    /// This is the last partial offer that either side accepted.
    pub agreed: Division,
    /// This is the agent's last offer that was really made, since a planned offer may never be. Picks in the partner's
    /// draft are left out.
    pub my_last_offer: Option<Division>,
    pub model: OpponentModel,
    offers: u16,
    is_picking: bool,
}

impl Situation {
    pub fn new(brief: &Brief, game: u32) -> Self {
        Self {
            me: brief.seat,
            them: brief.seat.other(),
            game,
            now: 0,
            standing_offer: None,
            agreed: Division::undecided(brief.goods.len()),
            my_last_offer: None,
            model: OpponentModel::new(&brief.values()),
            offers: 0,
            is_picking: false,
            brief: brief.clone(),
        }
    }

    pub fn record(&mut self, by: Seat, action: &Action) {
        Offer::follow(&mut self.standing_offer, &mut self.offers, by, action);
        match (action, &self.standing_offer) {
            (Action::Remark { remark }, _) if by == self.them && remark.invites_a_draft() => self.is_picking = true,
            (Action::Offer { shares }, _) if self.is_picking && !self.brief.is_full(shares) => {}
            (Action::Offer { .. }, _) if by == self.them => self.is_picking = false,
            (Action::Offer { shares }, _) => self.my_last_offer = Some(shares.clone()),
            (Action::Accept { .. }, Some(offer)) if !self.brief.is_full(&offer.shares) => {
                self.agreed = offer.shares.clone()
            }
            _ => {}
        }
    }

    pub fn issues(&self) -> usize {
        self.brief.goods.len()
    }

    pub fn units(&self, issue: usize) -> u8 {
        self.brief.goods[issue].units
    }

    pub fn nothing(&self) -> Division {
        Division::undecided(self.issues())
    }

    /// Returns the issues from the agent's best to its worst.
    pub fn ranking(&self) -> Vec<usize> {
        ranking(&self.brief.values())
    }

    pub fn worth(&self, shares: &Division) -> Points {
        self.brief.worth(shares)
    }

    pub fn endgame_begins(&self) -> Option<Millis> {
        self.brief.time_limit.map(|limit| limit - ENDGAME.min(limit / 4))
    }

    /// Returns the share of the time before the endgame that has passed, up to 1.
    pub fn time_spent(&self) -> f64 {
        (self.now as f64 / self.endgame_begins().unwrap_or(USUAL_LENGTH).max(1) as f64).min(1.0)
    }

    pub fn is_endgame(&self) -> bool {
        self.endgame_begins().is_some_and(|begins| self.now >= begins)
    }

    /// Returns whether the agent has signed the standing offer, which a new offer of its own would undo.
    pub fn has_signed(&self) -> bool {
        self.standing_offer.as_ref().is_some_and(|offer| offer.signed[self.me.index()])
    }

    /// Returns the standing offer, if it is the partner's.
    pub fn their_offer(&self) -> Option<&Offer> {
        self.standing_offer.as_ref().filter(|offer| offer.by == self.them)
    }
}
