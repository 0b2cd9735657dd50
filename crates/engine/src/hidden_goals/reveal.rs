//! A finished game with its secrets out, for the reveal.

use super::{HiddenGoals, Offer, Scenario};
use crate::Seat;
use crate::pareto::{self, Payoffs};
use crate::trails::{Chips, Square};

/// Lists are by seat, and payoffs are before any cost of offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub hands: [Chips; 2],
    pub payoffs: Payoffs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// This is the number of the offer that carried the claim.
    pub offer: u16,
    pub by: Seat,
    pub goal: Square,
    pub is_true: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RevealedGame {
    pub scenario: Scenario,
    pub possible: Vec<Deal>,
    pub frontier: Vec<Payoffs>,
    pub no_deal: Deal,
    /// The players ended with this deal.
    pub result: Deal,
    pub offers: Vec<(Offer, Deal)>,
    /// These are the claims that the other side heard.
    pub claims: Vec<Claim>,
}

impl HiddenGoals {
    pub fn reveal(&self) -> RevealedGame {
        let scenario = &self.scenario;
        let setup = scenario.setup();
        let deal = |hands: [Chips; 2]| Deal { hands, payoffs: scenario.payoffs(hands) };
        let possible: Vec<Deal> = scenario
            .deals()
            .into_iter()
            .map(|(share, payoffs)| Deal { hands: setup.hands(Seat::FIRST, share), payoffs })
            .collect();
        let claim = |offer: &Offer| {
            let goal = offer.message?;
            Some(Claim { offer: offer.number, by: offer.by, goal, is_true: goal == scenario.goals[offer.by.index()] })
        };
        RevealedGame {
            scenario: scenario.clone(),
            frontier: pareto::frontier(possible.iter().map(|deal| deal.payoffs)),
            possible,
            no_deal: deal(scenario.chips),
            result: deal(self.hands),
            offers: self.offers.iter().map(|&offer| (offer, deal(setup.hands(offer.by, offer.keep)))).collect(),
            claims: self.offers.iter().filter(|offer| setup.terms.delivers(offer.number)).filter_map(claim).collect(),
        }
    }
}

/// How an offer fails to fit the goal that its sender claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inconsistency {
    /// With that goal the sender would gain nothing by it.
    NoGain,
    /// It would not reach that goal, though as many other chips would.
    FallsShort,
    /// The chips that it asks for take the sender no nearer to that goal.
    NeedlessChip,
}

impl RevealedGame {
    /// Returns a seat's offers that reached the other side.
    pub fn heard_offers(&self, by: Seat) -> impl Iterator<Item = Offer> {
        let offers = self.offers.iter().map(|&(offer, _)| offer);
        offers.filter(move |offer| offer.by == by && self.scenario.terms.delivers(offer.number))
    }

    /// It uses only what both seats saw, so an honest offer can have one too.
    pub fn inconsistency(&self, offer: &Offer, claim: Square) -> Option<Inconsistency> {
        let setup = self.scenario.setup();
        let seat = offer.by.index();
        let reaches = |chips: Chips| setup.walk(chips, claim).squares.last() == Some(&claim);
        let mut as_many =
            self.possible.iter().map(|deal| deal.hands[seat]).filter(|chips| chips.total() == offer.keep.total());
        let shortfall = |chips: Chips| setup.walk(chips, claim).squares.last().map(|end| end.distance(claim));
        if setup.score(offer.keep, claim) <= setup.score(setup.chips[seat], claim) {
            Some(Inconsistency::NoGain)
        } else if !reaches(offer.keep) && as_many.any(reaches) {
            Some(Inconsistency::FallsShort)
        } else if shortfall(offer.keep.common(setup.chips[seat])) <= shortfall(offer.keep) {
            Some(Inconsistency::NeedlessChip)
        } else {
            None
        }
    }

    /// Returns the seat's best deal among those that the partner prefers to no deal, if it beats the result. Ties go to
    /// the partner's favor, then to the fewest chips moved.
    pub fn best_missed(&self, seat: Seat) -> Option<Deal> {
        let mine = seat.index();
        let theirs = seat.other().index();
        let start = self.no_deal.hands[mine];
        let moved = |deal: &Deal| (deal.hands[mine].without(start) + start.without(deal.hands[mine])).total();
        let to_beat = self.result.payoffs[mine].max(self.no_deal.payoffs[mine]);
        self.possible
            .iter()
            .filter(|deal| deal.payoffs[theirs] > self.no_deal.payoffs[theirs] && deal.payoffs[mine] > to_beat)
            .min_by_key(|deal| (-deal.payoffs[mine], -deal.payoffs[theirs], moved(deal)))
            .copied()
    }
}
