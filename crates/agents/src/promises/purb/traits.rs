//! Helpfulness and reliability.

use counteroffer_engine::promises::{Offer, Pledge};
use counteroffer_engine::trails::Chips;

use super::PurbNumbers;
use crate::promises::personality::Level::{self, High, Low, Medium};

const THIRDS: [f64; 2] = [1.0 / 3.0, 2.0 / 3.0];

/// What one player has done.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conduct {
    offers: u32,
    generous_offers: u32,
    promises: u32,
    /// The shares are summed over the player's promises.
    share_delivered: f64,
}

impl Conduct {
    pub fn note_offer(&mut self, offer: Offer) {
        self.offers += 1;
        self.generous_offers += u32::from(offer.give.total() > offer.get.total());
    }

    pub fn note_pledge(&mut self, pledge: Pledge) {
        if !pledge.promised.is_empty() {
            self.promises += 1;
            self.share_delivered += f64::from(pledge.delivered()) / f64::from(pledge.promised.total());
        }
    }

    pub fn regard(self, numbers: &PurbNumbers) -> Regard {
        let mean = |sum: f64, count: u32, prior: f64| if count == 0 { prior } else { sum / f64::from(count) };
        Regard {
            helpfulness: mean(self.generous_offers.into(), self.offers, numbers.prior_helpfulness),
            reliability: mean(self.share_delivered, self.promises, numbers.prior_reliability),
            offers: self.offers,
            promises: self.promises,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Regard {
    pub helpfulness: f64,
    pub reliability: f64,
    /// The two traits rest on so many offers and promises.
    pub offers: u32,
    pub promises: u32,
}

impl Regard {
    /// Returns the mean of the two traits, if an exchange in which the player gives and gets these chips were counted
    /// among its offers. An empty exchange counts for nothing.
    pub(super) fn after_exchange(self, give: Chips, get: Chips) -> f64 {
        let offers = f64::from(self.offers);
        let counted = (self.helpfulness * offers + f64::from(give.total() > get.total())) / (offers + 1.0);
        let helpfulness = if (give + get).is_empty() { self.helpfulness } else { counted };
        (helpfulness + self.reliability) / 2.0
    }

    pub fn reliability_level(self) -> Level {
        Level::of(self.reliability, THIRDS)
    }

    pub fn cooperativeness(self) -> Level {
        match (self.reliability_level(), Level::of(self.helpfulness, THIRDS)) {
            (Low, _) | (Medium, Low) => Low,
            (Medium, _) | (High, Low) => Medium,
            (High, _) => High,
        }
    }
}
