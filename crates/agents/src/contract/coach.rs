//! The coach: a diplomat that never advises an offer which has already been refused.

use counteroffer_engine::contract::{Action, Contract, Package, View};
use counteroffer_engine::{Points, Seat};

use super::Thought;
use super::diplomat::{Diplomat, DiplomatParameters};
use super::negotiator::{Move, Strategy, negotiator};
use super::ranking::Ranking;
use super::situation::Situation;
use crate::Agent;

/// It concedes at a person's pace.
const PARAMETERS: DiplomatParameters =
    DiplomatParameters { opening: 0.55, firmness: 1.3, floor: 0.5, soft_floor: 0.2, questions: 4.0 };

pub(super) fn coach() -> Box<dyn Agent<Contract>> {
    negotiator(None, |situation| Coach(Diplomat::new(PARAMETERS, situation)))
}

struct Coach(Diplomat);

impl Coach {
    /// Returns the new package that the partner should like best, among the diplomat's candidates for a demand.
    fn new_offer(&self, situation: &Situation, demand: Points) -> Option<Package> {
        let new = self.0.candidates(situation, demand).into_iter().filter(|package| !self.0.has_offered(package));
        new.min_by(|one, other| self.0.partners_cost(one).total_cmp(&self.0.partners_cost(other)))
    }

    /// It gives up the least that makes a new offer. With nothing left to give, it accepts what beats no deal, and
    /// otherwise stays at the table for as long as any package is untried.
    fn in_place_of(&self, refused: &Package, situation: &Situation) -> Move {
        let (sheet, on_table) = (situation.sheet(), situation.partners.map(|offers| offers.latest.worth));
        let sure = on_table.unwrap_or(sheet.no_deal).max(sheet.no_deal);
        let worth = sheet.worth(refused);
        let mut demands = (0..=8).rev().map(|halvings| worth - ((worth - sure - 1) >> halvings));
        if let Some(package) = demands.find_map(|demand| self.new_offer(situation, demand.max(sure + 1))) {
            return Move::Offer(package);
        }
        if on_table == Some(sure) {
            return Move::Accept;
        }
        let mut ranking = Ranking::new(situation);
        let mut all = std::iter::from_fn(|| ranking.next(situation)).map(|rated| rated.package);
        all.find(|package| !self.0.has_offered(package)).map_or(Move::WalkAway, Move::Offer)
    }
}

impl Strategy for Coach {
    const PRINCIPLE: &'static str = Diplomat::PRINCIPLE;

    fn demand(&self, situation: &Situation, progress: f64) -> Points {
        self.0.demand(situation, progress)
    }

    fn notice(&mut self, by: Seat, action: &Action, situation: &Situation) {
        self.0.notice(by, action, situation);
    }

    fn choose(&self, situation: &Situation, view: &View, progress: f64) -> Move {
        // A player gains nothing by keeping to a floor at the end, so the partner's last offer need only beat no deal.
        let beats_no_deal = situation.partners.is_some_and(|offers| offers.latest.worth > view.sheet.no_deal);
        if view.offers_left() <= 1 && beats_no_deal {
            return Move::Accept;
        }
        match self.0.choose(situation, view, progress) {
            Move::Offer(package) if self.0.has_offered(&package) => self.in_place_of(&package, situation),
            chosen => chosen,
        }
    }

    fn talk(&self, situation: &Situation) -> Option<Action> {
        self.0.talk(situation)
    }

    fn thought(&self, situation: &Situation, progress: f64) -> Thought {
        self.0.thought(situation, progress)
    }
}
