//! How a seat dealt with the others in a finished game, in the measures of Gal et al. (2010) and of Talman's thesis.

use std::ops::Add;

use super::{Answer, Event, Piece, Scenario, View};
use crate::trails::Chips;
use crate::{Points, Seat};

/// What passed between a seat and a partner, in the rounds in which either made the other an offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exchanges {
    pub rounds: u32,
    /// In so many of those rounds the seat sent chips, both did, and neither did.
    pub gave: u32,
    pub two_way: u32,
    pub idle: u32,
    /// The partner made so many offers, and the seat accepted so many.
    pub offers_heard: u32,
    pub offers_accepted: u32,
}

impl Add for Exchanges {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            rounds: self.rounds + other.rounds,
            gave: self.gave + other.gave,
            two_way: self.two_way + other.two_way,
            idle: self.idle + other.idle,
            offers_heard: self.offers_heard + other.offers_heard,
            offers_accepted: self.offers_accepted + other.offers_accepted,
        }
    }
}

/// What a seat's offers and promises in a duel were worth, by section 5.5.2 of Gal et al. Each is a sum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Benefits {
    pub offers: u32,
    /// Its offers, if kept, would have raised its own best score by this much, and the partner's by this much.
    pub own: Points,
    pub other: Points,
    /// This is the partner's best score with the chips that the seat promised, and with those that it sent.
    pub score_promised: Points,
    pub score_delivered: Points,
}

impl View {
    pub fn exchanges_with(&self, partner: Seat) -> Exchanges {
        let mut exchanges = Exchanges::default();
        let mut has_talked = false;
        for event in &self.history {
            match event {
                Event::Offered(offer) => {
                    has_talked |= offer.by == partner || offer.to == partner;
                    exchanges.offers_heard += u32::from(offer.by == partner);
                }
                Event::Answered { offer, answer: Answer::Accepted } => {
                    exchanges.offers_accepted += u32::from(offer.by == partner);
                }
                Event::Delivered { receipts, .. } if std::mem::take(&mut has_talked) => {
                    let receipt = receipts.iter().find(|receipt| receipt.partner == partner);
                    let gave = receipt.is_some_and(|receipt| !receipt.mine.sent.is_empty());
                    let got = receipt.is_some_and(|receipt| !receipt.theirs.sent.is_empty());
                    exchanges.rounds += 1;
                    exchanges.gave += u32::from(gave);
                    exchanges.two_way += u32::from(gave && got);
                    exchanges.idle += u32::from(!gave && !got);
                }
                _ => {}
            }
        }
        exchanges
    }

    /// It is `None` in a group, where the seat never sees what its offers are worth to the others.
    pub fn benefits(&self, scenario: &Scenario) -> Option<Benefits> {
        if !self.is_duel() {
            return None;
        }
        let [me, them] = [self.seat, self.seat.other()].map(Seat::index);
        let mut pieces = Vec::from_iter(scenario.starts.iter().copied().map(Piece::at));
        let mut hands = scenario.chips.clone();
        let mut benefits = Benefits::default();
        for event in &self.history {
            let worth = |seat: usize, hand: Chips| self.setup.worth(pieces[seat], hand);
            match event {
                Event::Offered(offer) if offer.by == self.seat => {
                    // Chips that a side does not have cannot be sent.
                    let [give, get] = [offer.give.common(hands[me]), offer.get.common(hands[them])];
                    benefits.offers += 1;
                    benefits.own += worth(me, hands[me].without(give) + get) - worth(me, hands[me]);
                    benefits.other += worth(them, hands[them].without(get) + give) - worth(them, hands[them]);
                }
                Event::Delivered { receipts, .. } => {
                    for pledge in receipts.iter().map(|receipt| receipt.mine).filter(|mine| mine.is_kept().is_some()) {
                        benefits.score_promised += worth(them, hands[them] + pledge.promised);
                        benefits.score_delivered += worth(them, hands[them] + pledge.promised.common(pledge.sent));
                    }
                }
                Event::Moved { pieces: moved, hands: held } => {
                    pieces.clone_from(moved);
                    hands = held.iter().flatten().copied().collect();
                }
                _ => {}
            }
        }
        Some(benefits)
    }
}
