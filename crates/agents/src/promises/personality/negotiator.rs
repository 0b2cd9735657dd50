//! Dealing with one opponent in one personality. The gates put numbers to Talman's Table 3.

use counteroffer_engine::promises::{Action, Deal, Offer, View};
use counteroffer_engine::trails::Chips;
use counteroffer_engine::{Rng, Seat};
use rand::RngExt;

use super::Level::{High, Low, Medium};
use super::decision::{Choice, merit, prospect};
use super::learning::Traits;
use super::{Adaptation, Level, Numbers, Personality, Readings};
use crate::promises::bargaining::{Hints, Position, Rate, is_desperate, share};

pub(super) struct Negotiator<'a> {
    pub view: &'a View,
    pub numbers: &'a Numbers,
    pub readings: Readings,
    pub adaptation: Option<&'a Adaptation>,
    pub partner: Seat,
    pub traits: Traits,
    /// The partner has made a promise that fell due.
    pub is_reliability_observed: bool,
    pub shown: Personality,
}

impl Negotiator<'_> {
    fn is_desperate(&self) -> bool {
        is_desperate(self.view, self.numbers.desperate_after)
    }

    fn merit(&self, choice: Choice, change: f64) -> f64 {
        merit(choice, change, self.shown, self.traits, self.numbers)
    }

    fn deals(&self, position: Position) -> bool {
        let Traits { cooperation, reliability } = self.traits;
        match self.shown.cooperation() {
            Low => true,
            _ if self.readings.gates_wait_for_data && !self.is_reliability_observed => true,
            Medium => Level::of_reliability(reliability) >= if position.needs.is_dependent() { Medium } else { High },
            High => cooperation + reliability >= self.numbers.worth_dealing,
        }
    }

    /// `refusals` counts the offers that the partner has refused in this turn.
    fn rate(&self, position: Position, refusals: usize) -> Option<Rate> {
        let steep = self.numbers.steep_rate.round() as u16;
        let rates = [(1, steep), (1, 1), (steep, 1)];
        let [greedy, even, generous] = [0, 1, 2];
        let own = self.shown.cooperation();
        let theirs = Level::of_cooperation(self.traits.cooperation);
        if !position.needs.is_dependent() {
            return match (own, theirs) {
                _ if refusals > 0 || !self.deals(position) => None,
                (Low, _) | (Medium, Low) => None,
                (High, Low) if self.readings.uneven_offer_is_generous => Some(rates[generous]),
                (Medium, _) | (High, Low) => Some(rates[greedy]),
                (High, _) => Some(rates[even]),
            };
        }
        // In the last example of section 2.4.4 a dependent high cooperator asks even an LL, and opens at 2:1.
        let opening = match (own, theirs, self.is_desperate()) {
            _ if own != High && !self.deals(position) => return None,
            (Low, Medium | High, true) => even,
            (_, _, true) | (High, Low, false) => generous,
            (Low, _, false) | (Medium, High, false) => greedy,
            (_, _, false) => even,
        };
        // By rule 2(b) of section 4.2, a refusal may be answered with a better rate.
        let best = if own == Low { even } else { generous };
        Some(rates[(opening + refusals).min(best).max(opening)])
    }

    fn may_accept(&self, position: Position, deal: Deal) -> bool {
        let g = f64::from(deal.give.total());
        let t = f64::from(deal.get.total());
        let steep = self.numbers.steep_rate;
        let is_useful = position.useful(deal) > 0;
        let theirs = Level::of_cooperation(self.traits.cooperation);
        let suits = match (self.shown.cooperation(), position.needs.is_dependent()) {
            (Low, false) => t > g + f64::from(theirs == High),
            (Medium, false) => t > g || (t == g && theirs == Low),
            (High, false) => t >= g,
            (Low, true) => is_useful || t >= steep * g,
            (Medium, true) => is_useful || t > g || (t == g && theirs != Low),
            (High, true) => (is_useful && g <= steep * t) || t >= g,
        };
        let bluffs = match self.shown.reliability() {
            Low => true,
            Medium => self.is_desperate(),
            High => false,
        };
        self.deals(position) && suits && (bluffs || position.free.covers(deal.give))
    }

    /// Returns the offer of its turn. It never repeats one that the partner has refused in this turn.
    pub fn offer(&self, position: Position) -> Option<(Deal, Hints)> {
        let refused = || self.view.offered_to(self.partner);
        self.terms(position, refused().count()).filter(|(deal, _)| refused().all(|earlier| earlier != *deal))
    }

    fn terms(&self, position: Position, refusals: usize) -> Option<(Deal, Hints)> {
        let mut rate = self.rate(position, refusals)?;
        let hints = Hints::of(self.view, self.partner);
        if let Some(adaptation) = self.adaptation.filter(|_| position.needs.is_dependent()) {
            rate = adaptation.raised(rate, hints.refusals);
        }
        Some((hints.offer(self.partner, position, rate)?, hints))
    }

    fn ignores(&self) -> bool {
        self.view.may_counter() && self.shown.cooperation() == Low
    }

    /// Returns the values of accepting and of declining, or `None` if its gates forbid accepting.
    pub fn merits(&self, position: Position, offer: Offer) -> Option<[f64; 2]> {
        let deal = Some(Deal::of(offer, self.view.seat)).filter(|&deal| self.may_accept(position, deal))?;
        let cost = if self.shown.reliability() == Low { Chips::NONE } else { deal.give.common(position.free) };
        let change = prospect(self.view, position.hand.without(cost) + deal.get) - prospect(self.view, position.hand);
        let accepting = self.merit(Choice::Accept { has_the_chips: position.free.covers(deal.give) }, change);
        Some([accepting, self.merit(if self.ignores() { Choice::Ignore } else { Choice::Refuse }, 0.0)])
    }

    pub fn answer(&self, position: Position, offer: Offer) -> Action {
        let accepts = self.merits(position, offer).is_some_and(|[accepting, declining]| accepting > declining);
        let to = offer.by;
        let offer = offer.number;
        if accepts {
            return Action::Accept { to, offer };
        }
        let counter = if self.view.may_counter() { self.terms(position, 0) } else { None };
        match counter {
            Some((Deal { give, get, .. }, _)) => Action::Counter { to, offer, give, get },
            None if self.ignores() => Action::Ignore { to, offer },
            None => Action::Reject { to, offer },
        }
    }

    /// `owed` is the spare chips among those promised.
    pub fn send(&self, owed: Chips, is_dependent: bool, rng: &mut Rng) -> Chips {
        let numbers = self.numbers;
        let hand = self.view.hand();
        let chance = numbers.keep_chance
            + numbers.keep_for_reliability * (self.traits.reliability - numbers.prior_reliability)
            + numbers.keep_for_cooperation * (self.traits.cooperation - numbers.prior_cooperation)
            + numbers.keep_if_dependent * f64::from(is_dependent);
        match self.shown.reliability() {
            High => owed,
            Low => Chips::NONE,
            Medium if rng.random_bool(chance.max(numbers.keep_least).min(numbers.keep_most)) => owed,
            Medium => {
                let part = share(owed, numbers.part, Chips::NONE);
                let change = prospect(self.view, hand.without(part)) - prospect(self.view, hand);
                if self.merit(Choice::SendPart, change) > self.merit(Choice::SendNothing, 0.0) {
                    part
                } else {
                    Chips::NONE
                }
            }
        }
    }
}
