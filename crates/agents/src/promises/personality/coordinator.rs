//! The whole agent: it keeps the estimates, and shares one hand among its negotiators (Talman's
//! section 2.4.3). It sends the best offer, counts on the deals made, and rebuilds the rest.

use std::collections::BTreeSet;

use counteroffer_engine::promises::{Action, Deal, Event, Offer, View};
use counteroffer_engine::trails::Chips;
use counteroffer_engine::{Rng, Seat};

use super::adaptation::{Adaptation, Credit, Earnings};
use super::learning::{Estimate, Traits, with_testimony};
use super::negotiator::Negotiator;
use super::{Level, Numbers, Personality, Temper};
use crate::promises::bargaining::Stock;
use crate::promises::player::{Opinion, Strategy};
use crate::{Reason, Reasoning};

pub(crate) struct Coordinator {
    pub temper: Temper,
    pub numbers: Numbers,
    pub accuses: bool,
    pub forgets: bool,
    /// With an adaptation, what the agent has learned takes the place of the temper.
    pub adaptation: Option<Adaptation>,
}

#[derive(Clone)]
pub(crate) struct Dossier {
    player: u8,
    cooperation: Estimate,
    reliability: Estimate,
    /// The agent shows this personality in this round.
    shown: Personality,
    /// This round the agent made it an offer while dependent.
    was_asked: bool,
    /// The opponent has accused the first set of players, and the agent has warned it about the second.
    accused: BTreeSet<u8>,
    warned_of: BTreeSet<u8>,
    /// These two hold the opponent's type in this round, and whether either side made the other an offer in it.
    read_as: Personality,
    has_talked: bool,
    credit: Credit,
    /// Earnings are kept only in the agent's record of itself.
    earnings: Earnings,
}

/// Returns what the coordinator ranks offers by. `refused` counts the partner's refusals of the color asked.
pub fn gain(deal: Deal, need: Chips, spare: Chips, reliability: f64, refused: u8, numbers: &Numbers) -> f64 {
    let power = |chips: Chips| chips.each().map(|_| numbers.need_factor).product::<f64>();
    let rate = f64::from(deal.get.total()) / f64::from(deal.give.total().max(1));
    rate * power(deal.get.common(need)) / power(deal.give.without(spare)) * reliability / (1.0 + f64::from(refused))
}

/// A partner has earned the agent what its hand would be worth less without their transfers.
fn keep_accounts(dossiers: &mut [Dossier], view: &View, event: &Event, adaptation: &Adaptation) {
    match event {
        Event::Offered(offer) => [offer.by, offer.to].iter().for_each(|seat| dossiers[seat.index()].has_talked = true),
        Event::Delivered { receipts, .. } => {
            for seat in view.partners() {
                let dossier = &mut dossiers[seat.index()];
                if std::mem::take(&mut dossier.has_talked) {
                    dossier.credit.note(dossier.read_as, dossier.shown, adaptation);
                    let receipt = receipts.iter().find(|receipt| receipt.partner == seat);
                    let without = receipt
                        .map_or(view.hand(), |receipt| (view.hand() + receipt.mine.sent).without(receipt.theirs.sent));
                    let credit = dossier.credit.clone();
                    dossiers[view.seat.index()]
                        .earnings
                        .add((view.worth(view.hand()) - view.worth(without)).into(), &credit);
                }
            }
        }
        _ => {}
    }
}

impl Coordinator {
    fn traits(&self, dossiers: &[Dossier], view: &View, of: Seat) -> Traits {
        let subject = &dossiers[of.index()];
        let witnesses = view.partners().filter(|&seat| seat != of).map(|seat| &dossiers[seat.index()]);
        let testimony =
            witnesses.map(|witness| (witness.reliability.value(), witness.accused.contains(&subject.player)));
        Traits {
            cooperation: subject.cooperation.value(),
            reliability: with_testimony(subject.reliability.value(), testimony, &self.numbers),
        }
    }

    fn negotiator<'a>(&'a self, dossiers: &[Dossier], view: &'a View, partner: Seat) -> Negotiator<'a> {
        let (traits, shown) = (self.traits(dossiers, view, partner), dossiers[partner.index()].shown);
        Negotiator { view, numbers: &self.numbers, partner, traits, shown }
    }

    fn stock(dossiers: &[Dossier], view: &View) -> Stock {
        Stock::of(view, |partner| dossiers[partner.index()].shown.reliability() != Level::Low)
    }

    /// Returns each negotiator's offer, with its gain.
    fn offers(&self, dossiers: &[Dossier], view: &View) -> Vec<(f64, Deal)> {
        let stock = Self::stock(dossiers, view);
        let offer = |partner: Seat| {
            let negotiator = self.negotiator(dossiers, view, partner);
            let (deal, hints) = negotiator.offer(stock)?;
            let refused = deal.get.each().map(|color| hints.refused[color]).min()?;
            Some((
                gain(deal, stock.needs.need, stock.free, negotiator.traits.reliability, refused, &self.numbers),
                deal,
            ))
        };
        view.approachable().filter_map(offer).collect()
    }

    fn warnings(&self, dossiers: &[Dossier], view: &View) -> Vec<Action> {
        let is_due = |&(to, liar): &(Seat, Seat)| {
            let (listener, subject) = (&dossiers[to.index()], &dossiers[liar.index()]);
            Level::of_reliability(subject.reliability.value()) == Level::Low
                && listener.shown.reliability() != Level::Low
                && !listener.warned_of.contains(&subject.player)
                && view.may_accuse(to, liar)
        };
        let pairs = view.partners().flat_map(|to| view.partners().map(move |liar| (to, liar)));
        pairs.filter(|_| self.accuses).filter(is_due).map(|(to, liar)| Action::Accuse { to, liar }).collect()
    }
}

impl Strategy for Coordinator {
    type Dossier = Dossier;

    fn stranger(&self, player: u8) -> Dossier {
        Dossier {
            player,
            cooperation: Estimate::new(self.numbers.prior_cooperation),
            reliability: Estimate::new(self.numbers.prior_reliability),
            shown: Personality::MM,
            was_asked: false,
            accused: BTreeSet::new(),
            warned_of: BTreeSet::new(),
            read_as: Personality::MM,
            has_talked: false,
            credit: Credit::default(),
            earnings: Earnings::default(),
        }
    }

    fn forgets_between_games(&self) -> bool {
        self.forgets
    }

    fn learn(&self, dossiers: &mut [Dossier], view: &View, event: &Event) {
        if let Some(adaptation) = &self.adaptation {
            keep_accounts(dossiers, view, event, adaptation);
        }
        match *event {
            _ if view.is_between_rounds() => {
                for seat in view.partners() {
                    let read_as = self.traits(dossiers, view, seat).personality();
                    let shown = match &self.adaptation {
                        Some(adaptation) => dossiers[view.seat.index()].earnings.toward(read_as, adaptation),
                        None => self.temper.toward(read_as),
                    };
                    let dossier = &mut dossiers[seat.index()];
                    (dossier.read_as, dossier.shown, dossier.was_asked) = (read_as, shown, false);
                }
            }
            Event::Offered(offer) if offer.by == view.seat => {
                dossiers[offer.to.index()].was_asked |= Self::stock(dossiers, view).needs.is_dependent();
            }
            Event::Accused { by, to, liar } => {
                let liar = dossiers[liar.index()].player;
                let told = if by == view.seat {
                    &mut dossiers[to.index()].warned_of
                } else {
                    &mut dossiers[by.index()].accused
                };
                told.insert(liar);
            }
            Event::Delivered { ref receipts, .. } => {
                for seat in view.partners() {
                    let dossier = &mut dossiers[seat.index()];
                    let theirs = receipts.iter().find(|receipt| receipt.partner == seat).map(|receipt| receipt.theirs);
                    if let Some(is_kept) = theirs.and_then(|pledge| pledge.is_kept()) {
                        dossier.reliability.observe(is_kept, &self.numbers);
                    }
                    if dossier.was_asked || view.deal_with(seat).is_some() {
                        dossier
                            .cooperation
                            .observe(theirs.is_some_and(|pledge| !pledge.sent.is_empty()), &self.numbers);
                    }
                }
            }
            _ => {}
        }
    }

    fn opinion(&self, dossiers: &[Dossier], view: &View, of: Seat) -> Opinion {
        let traits = self.traits(dossiers, view, of);
        Opinion {
            of,
            cooperation: Some(traits.cooperation),
            reliability: traits.reliability,
            read_as: Some(traits.personality()),
            shown: Some(dossiers[of.index()].shown),
        }
    }

    fn speak(&self, dossiers: &[Dossier], view: &View, _: &mut Rng) -> Vec<Action> {
        let best = self.offers(dossiers, view).into_iter().min_by(|a, b| b.0.total_cmp(&a.0));
        let mut actions = self.warnings(dossiers, view);
        actions.push(best.map_or(Action::Done, |(_, deal)| deal.offer()));
        actions
    }

    fn answer(&self, dossiers: &[Dossier], view: &View, offer: Offer) -> Action {
        self.negotiator(dossiers, view, offer.by).answer(Self::stock(dossiers, view), offer)
    }

    fn justify(&self, dossiers: &[Dossier], view: &View, chosen: &Action) -> Reasoning<Action> {
        let stock = Self::stock(dossiers, view);
        match view.to_answer() {
            Some(offer) => match self.negotiator(dossiers, view, offer.by).merits(stock, offer) {
                Some([accepting, declining]) => {
                    let (to, offer) = (offer.by, offer.number);
                    let accept = Action::Accept { to, offer };
                    let decline = if *chosen == accept { Action::Reject { to, offer } } else { chosen.clone() };
                    Reason::new("why-personality-answer", &[])
                        .among(vec![(accept, accepting), (decline, declining)], chosen)
                }
                None => Reason::new("why-personality-gate", &[]).alone(),
            },
            None if *chosen == Action::Done => {
                Reason::new("why-silence", &[("need", stock.needs.need.total().into())]).alone()
            }
            None => {
                let options = self.offers(dossiers, view).into_iter().map(|(gain, deal)| (deal.offer(), gain));
                Reason::new("why-personality-offer", &[]).among(options.collect(), chosen)
            }
        }
    }

    fn send(&self, dossiers: &[Dossier], view: &View, rng: &mut Rng) -> Vec<Chips> {
        let needs = view.needs(view.seat, view.hand());
        view.parcels(needs.spare, |deal, left| {
            self.negotiator(dossiers, view, deal.partner).send(deal.give.common(left), needs.is_dependent(), rng)
        })
    }
}
