//! Helpfulness and reliability.

use counteroffer_engine::promises::{Offer, Pledge};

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
            promises: self.promises,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Regard {
    pub helpfulness: f64,
    pub reliability: f64,
    pub promises: u32,
}

impl Regard {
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
