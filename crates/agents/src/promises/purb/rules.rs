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

impl Purb {
    fn appraiser<'a>(&'a self, conduct: &[Conduct], view: &'a View) -> Appraiser<'a> {
        let [own, partner] = [view.seat, view.seat.other()].map(|seat| conduct[seat.index()].regard(&self.numbers));
        Appraiser::new(view, own, partner, &self.numbers)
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
    type Memory = Conduct;

    fn first_memory(&self, _: u8) -> Conduct {
        Conduct::default()
    }

    fn forgets_between_games(&self) -> bool {
        self.forgets
    }

    /// An offer counts toward helpfulness once it is answered, so it does not color its own answer.
    fn learn(&self, conduct: &mut [Conduct], view: &View, event: &Event) {
        if let Event::Answered { offer, .. } = *event {
            conduct[offer.by.index()].note_offer(offer);
        }
        for receipt in event.receipts() {
            conduct[view.seat.index()].note_pledge(receipt.mine);
            conduct[receipt.partner.index()].note_pledge(receipt.theirs);
        }
    }

    fn opinion(&self, conduct: &[Conduct], _: &View, of: Seat) -> Opinion {
        let Regard { helpfulness, reliability, .. } = conduct[of.index()].regard(&self.numbers);
        Opinion { of, cooperation: Some(helpfulness), reliability, read_as: None, shown: None }
    }

    fn speak(&self, conduct: &[Conduct], view: &View, rng: &mut Rng) -> Vec<Action> {
        let appraiser = self.appraiser(conduct, view);
        let mut candidates = appraiser.candidates();
        let least = appraiser.best(&candidates) - self.numbers.epsilon;
        candidates.retain(|&(_, utility)| utility >= least);
        vec![candidates.choose(rng).map_or(Action::Done, |(deal, _)| deal.offer())]
    }

    fn answer(&self, conduct: &[Conduct], view: &View, offer: Offer) -> Action {
        let appraiser = self.appraiser(conduct, view);
        let deal = Deal::of(offer, view.seat);
        let hand = view.hand();
        let is_good_enough = || {
            let least = appraiser.best(&appraiser.candidates()) - self.numbers.epsilon;
            appraiser.utility(deal.give, deal.get) >= least.max(appraiser.utility(Chips::NONE, Chips::NONE))
        };
        let is_last_chance =
            view.is_last_pass() && view.planned_step(hand).is_none() && view.planned_step(deal.kept(hand)).is_some();
        if hand.covers(deal.give) && (is_last_chance || is_good_enough()) {
            Action::Accept { to: offer.by, offer: offer.number }
        } else {
            Action::Reject { to: offer.by, offer: offer.number }
        }
    }

    fn justify(&self, conduct: &[Conduct], view: &View, chosen: &Action) -> Reasoning<Action> {
        let appraiser = self.appraiser(conduct, view);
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

    fn send(&self, conduct: &[Conduct], view: &View, rng: &mut Rng) -> Vec<Chips> {
        view.parcels(view.hand(), |deal, _| {
            parcel(view, deal, conduct[deal.partner.index()].regard(&self.numbers), &self.numbers, rng)
        })
    }
}
