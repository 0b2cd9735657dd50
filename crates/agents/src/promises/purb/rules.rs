//! Proposing, answering and sending.

use counteroffer_engine::promises::{Action, Deal, Event, Offer, View};
use counteroffer_engine::trails::{Chips, Splits};
use counteroffer_engine::{Rng, Seat};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Appraiser, Conduct, PurbNumbers, Regard};
use crate::promises::bargaining::share;
use crate::promises::personality::Level;
use crate::promises::player::{Opinion, Strategy};
use crate::{Reason, Reasoning};

pub(crate) struct Purb {
    pub numbers: PurbNumbers,
    pub forgets: bool,
}

/// What PURB knows of one player, who may be itself.
#[derive(Clone, Copy, Default)]
pub(crate) struct Memory {
    so_far: Conduct,
    /// PURB goes by this, since it updates its measures only when a deal's chips are sent (section 5.3).
    at_last_transfer: Conduct,
}

impl Purb {
    fn regard(&self, memories: &[Memory], seat: Seat) -> Regard {
        memories[seat.index()].at_last_transfer.regard(&self.numbers)
    }

    fn appraiser<'a>(&'a self, memories: &[Memory], view: &'a View) -> Appraiser<'a> {
        Appraiser::new(view, self.regard(memories, view.seat), self.regard(memories, view.seat.other()), &self.numbers)
    }

    /// Returns the offers among which it draws, each with its utility.
    fn near_best(&self, appraiser: &Appraiser) -> Vec<(Deal, f64)> {
        let mut candidates = appraiser.candidates();
        let least = appraiser.best(&candidates) - self.numbers.epsilon;
        candidates.retain(|&(_, utility)| utility >= least);
        candidates
    }
}

/// Returns what PURB sends of a deal, to a partner whom it regards so.
pub fn parcel(view: &View, deal: Deal, partner: Regard, numbers: &PurbNumbers, rng: &mut Rng) -> Chips {
    let theirs = view.hands[deal.partner.index()].unwrap_or_default();
    let their_need = |sent: Chips| view.needs(deal.partner, theirs.without(deal.get) + sent).need;
    let frees_them = view.needs(deal.partner, theirs).is_dependent() && their_need(deal.give).is_empty();
    let frees_me = view.needs(view.seat, view.hand()).is_dependent()
        && !view.needs(view.seat, deal.kept(view.hand())).is_dependent();
    let part = |fraction: f64| share(deal.give, fraction, their_need(Chips::NONE));
    match (partner.reliability_level(), frees_me, frees_them) {
        (Level::Low, true, true) if rng.random_bool(numbers.gamble_chance) => part(numbers.gamble_part),
        (Level::Low, ..) => Chips::NONE,
        (Level::Medium, false, true) => {
            let parts = Splits::of(deal.give.common(view.hand()));
            let leaving_it_dependent = parts.bundles().iter().filter(|&&sent| !their_need(sent).is_empty());
            leaving_it_dependent.max_by_key(|sent| sent.total()).copied().unwrap_or_default()
        }
        (Level::Medium, true, false) if f64::from(partner.promises) < numbers.confident_after => {
            part(numbers.unsure_part)
        }
        _ => deal.give,
    }
}

impl Strategy for Purb {
    type Memory = Memory;

    fn first_memory(&self, _: u8) -> Memory {
        Memory::default()
    }

    fn forgets_between_games(&self) -> bool {
        self.forgets
    }

    fn learn(&self, memories: &mut [Memory], view: &View, event: &Event) {
        if let Event::Offered(offer) = *event {
            memories[offer.by.index()].so_far.note_offer(offer);
        }
        for receipt in event.receipts().iter().filter(|_| !view.deals.is_empty()) {
            for (seat, pledge) in [(view.seat, receipt.mine), (receipt.partner, receipt.theirs)] {
                let memory = &mut memories[seat.index()];
                memory.so_far.note_pledge(pledge);
                memory.at_last_transfer = memory.so_far;
            }
        }
    }

    fn opinion(&self, memories: &[Memory], _: &View, of: Seat) -> Opinion {
        let Regard { helpfulness, reliability, .. } = self.regard(memories, of);
        Opinion::of_traits(of, Some(helpfulness), reliability)
    }

    fn speak(&self, memories: &[Memory], view: &View, rng: &mut Rng) -> Vec<Action> {
        let mut offers = self.near_best(&self.appraiser(memories, view));
        offers.retain(|(deal, _)| view.offered_to(deal.partner).all(|refused| refused != *deal));
        vec![offers.choose(rng).map_or(Action::Done, |(deal, _)| deal.offer())]
    }

    /// It compares the offer with one that it draws as if it were the proposer (section 5.4, rule b).
    fn answer(&self, memories: &[Memory], view: &View, offer: Offer, rng: &mut Rng) -> Action {
        let appraiser = self.appraiser(memories, view);
        let deal = Deal::of(offer, view.seat);
        let hand = view.hand();
        let mut is_good_enough = || {
            let idle = appraiser.utility(Chips::NONE, Chips::NONE);
            let own = self.near_best(&appraiser).choose(rng).map_or(idle, |&(_, utility)| utility);
            appraiser.utility(deal.give, deal.get) >= own.max(idle)
        };
        let is_last_chance =
            view.is_last_pass() && view.planned_step(hand).is_none() && view.planned_step(deal.kept(hand)).is_some();
        if hand.covers(deal.give) && (is_last_chance || is_good_enough()) {
            Action::Accept { to: offer.by, offer: offer.number }
        } else {
            Action::Reject { to: offer.by, offer: offer.number }
        }
    }

    fn justify(&self, memories: &[Memory], view: &View, chosen: &Action) -> Reasoning<Action> {
        let appraiser = self.appraiser(memories, view);
        let candidates = appraiser.candidates();
        let margin = ("margin", self.numbers.epsilon);
        let Some(offer) = view.to_answer() else {
            let idle = (Action::Done, appraiser.utility(Chips::NONE, Chips::NONE));
            let options = candidates.iter().map(|&(deal, utility)| (deal.offer(), utility)).chain([idle]);
            let id = if *chosen == Action::Done { "why-purb-silence" } else { "why-purb-offer" };
            return Reason::new(id, &[margin]).among(options.collect(), chosen);
        };
        let deal = Deal::of(offer, view.seat);
        let to = offer.by;
        let offer = offer.number;
        let options = [
            (Action::Accept { to, offer }, appraiser.utility(deal.give, deal.get)),
            (Action::Reject { to, offer }, appraiser.best(&candidates)),
        ];
        Reason::new("why-purb-answer", &[margin]).among(options.into(), chosen)
    }

    fn send(&self, memories: &[Memory], view: &View, rng: &mut Rng) -> Vec<Chips> {
        view.parcels(view.hand(), |deal, _| parcel(view, deal, self.regard(memories, deal.partner), &self.numbers, rng))
    }
}
