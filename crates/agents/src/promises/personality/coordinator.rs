//! The whole agent: it keeps the estimates, and shares one hand among its negotiators (Talman's
//! section 2.4.3). It sends the best offer, counts on the deals made, and rebuilds the rest.

use std::collections::BTreeSet;

use counteroffer_engine::promises::{Action, Deal, Event, Offer, Phase, View};
use counteroffer_engine::trails::Chips;
use counteroffer_engine::{Rng, Seat};

use super::adaptation::{Adaptation, Credit, Earnings};
use super::learning::{Estimate, FirstRounds, Traits, with_testimony};
use super::negotiator::Negotiator;
use super::{Level, Numbers, Personality, PersonalityRule, Readings};
use crate::promises::bargaining::Position;
use crate::promises::player::{Opinion, Strategy};
use crate::{Reason, Reasoning};

pub(crate) struct Coordinator {
    pub personality_rule: PersonalityRule,
    pub numbers: Numbers,
    pub readings: Readings,
    pub accuses: bool,
    pub forgets: bool,
    /// With an adaptation, what the agent has learned takes the place of the rule.
    pub adaptation: Option<Adaptation>,
}

#[derive(Clone)]
pub(crate) struct Memory {
    player: u8,
    cooperation: Estimate,
    reliability: Estimate,
    /// The agent shows this personality in this round.
    shown: Personality,
    first_rounds: FirstRounds,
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
fn keep_accounts(memories: &mut [Memory], view: &View, event: &Event, adaptation: &Adaptation) {
    let Event::Delivered { receipts, .. } = event else { return };
    for seat in view.partners() {
        let memory = &mut memories[seat.index()];
        if memory.has_talked {
            memory.credit.note(memory.read_as, memory.shown, adaptation);
            let receipt = receipts.iter().find(|receipt| receipt.partner == seat);
            let earned = receipt.map_or(0, |receipt| {
                view.worth(view.hand()) - view.worth((view.hand() + receipt.mine.sent).without(receipt.theirs.sent))
            });
            let credit = memory.credit.clone();
            memories[view.seat.index()].earnings.add(earned.into(), &credit);
        }
    }
}

impl Coordinator {
    fn traits(&self, memories: &[Memory], view: &View, of: Seat) -> Traits {
        let subject = &memories[of.index()];
        let witnesses = view.partners().filter(|&seat| seat != of).map(|seat| &memories[seat.index()]);
        let testimony =
            witnesses.map(|witness| (witness.reliability.value(), witness.accused.contains(&subject.player)));
        Traits {
            cooperation: subject.cooperation.value(),
            reliability: with_testimony(subject.reliability.value(), testimony, &self.numbers),
        }
    }

    fn negotiator<'a>(&'a self, memories: &[Memory], view: &'a View, partner: Seat) -> Negotiator<'a> {
        let traits = self.traits(memories, view, partner);
        let Memory { shown, reliability, .. } = memories[partner.index()];
        let is_reliability_observed = reliability.is_observed();
        Negotiator {
            view,
            numbers: &self.numbers,
            readings: self.readings,
            adaptation: self.adaptation.as_ref(),
            partner,
            traits,
            is_reliability_observed,
            shown,
        }
    }

    fn position(&self, memories: &[Memory], view: &View) -> Position {
        let will_pay = |partner: Seat| memories[partner.index()].shown.reliability() != Level::Low;
        let will_be_paid = |partner: Seat| {
            self.adaptation
                .is_none_or(|adaptation| self.traits(memories, view, partner).reliability >= adaptation.sure_of)
        };
        Position::counting_on(view, will_pay, will_be_paid)
    }

    /// Returns each negotiator's offer, with its gain.
    fn offers(&self, memories: &[Memory], view: &View) -> Vec<(f64, Deal)> {
        let position = self.position(memories, view);
        let offer = |partner: Seat| {
            let negotiator = self.negotiator(memories, view, partner);
            let (deal, hints) = negotiator.offer(position)?;
            let refused = deal.get.each().map(|color| hints.refused[color]).min()?;
            Some((
                gain(deal, position.needs.need, position.free, negotiator.traits.reliability, refused, &self.numbers),
                deal,
            ))
        };
        view.approachable().filter_map(offer).collect()
    }

    fn warnings(&self, memories: &[Memory], view: &View) -> Vec<Action> {
        if !self.accuses {
            return Vec::new();
        }
        let is_due = |&(to, liar): &(Seat, Seat)| {
            let listener = &memories[to.index()];
            let subject = &memories[liar.index()];
            Level::of_reliability(subject.reliability.value()) == Level::Low
                && listener.shown.reliability() != Level::Low
                && !listener.warned_of.contains(&subject.player)
                && view.may_accuse(to, liar)
        };
        let pairs = view.partners().flat_map(|to| view.partners().map(move |liar| (to, liar)));
        pairs.filter(is_due).map(|(to, liar)| Action::Accuse { to, liar }).collect()
    }
}

impl Strategy for Coordinator {
    type Memory = Memory;

    fn first_memory(&self, player: u8) -> Memory {
        Memory {
            player,
            cooperation: Estimate::new(self.numbers.prior_cooperation),
            reliability: Estimate::new(self.numbers.prior_reliability),
            shown: Personality::MM,
            first_rounds: FirstRounds::default(),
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

    fn learn(&self, memories: &mut [Memory], view: &View, event: &Event) {
        if let Some(adaptation) = &self.adaptation {
            keep_accounts(memories, view, event, adaptation);
        }
        match *event {
            _ if view.is_between_rounds() => {
                for seat in view.partners() {
                    let traits = self.traits(memories, view, seat);
                    let read_as = traits.personality();
                    let shown = match &self.adaptation {
                        Some(adaptation) => memories[view.seat.index()].earnings.toward(read_as, adaptation),
                        None => self.personality_rule.toward(read_as),
                    };
                    let memory = &mut memories[seat.index()];
                    memory.read_as = read_as;
                    memory.shown = shown;
                    memory.has_talked = false;
                    // What the last round showed would count from the round after it.
                    let round = view.round + u16::from(view.phase == Phase::Over);
                    memory.first_rounds.note(
                        round,
                        traits,
                        [memory.cooperation, memory.reliability].map(Estimate::is_observed),
                    );
                }
            }
            Event::Dealt { .. } => memories.iter_mut().for_each(|memory| memory.first_rounds = FirstRounds::default()),
            Event::Offered(offer) => memories[Deal::of(offer, view.seat).partner.index()].has_talked = true,
            Event::Accused { by, to, liar } => {
                let liar = memories[liar.index()].player;
                let told = if by == view.seat {
                    &mut memories[to.index()].warned_of
                } else {
                    &mut memories[by.index()].accused
                };
                told.insert(liar);
            }
            Event::Delivered { ref receipts, .. } => {
                for seat in view.partners() {
                    let memory = &mut memories[seat.index()];
                    let theirs = receipts.iter().find(|receipt| receipt.partner == seat).map(|receipt| receipt.theirs);
                    if let Some(is_kept) = theirs.and_then(|pledge| pledge.is_kept()) {
                        memory.reliability.observe(is_kept, &self.numbers);
                    }
                    // A negotiation that fails counts as idleness (equation 2 and section 5.1).
                    if memory.has_talked {
                        memory.cooperation.observe(theirs.is_some_and(|pledge| !pledge.sent.is_empty()), &self.numbers);
                    }
                }
            }
            _ => {}
        }
    }

    fn opinion(&self, memories: &[Memory], view: &View, of: Seat) -> Opinion {
        let traits = self.traits(memories, view, of);
        Opinion {
            of,
            cooperation: Some(traits.cooperation),
            reliability: traits.reliability,
            read_as: Some(traits.personality()),
            shown: Some(memories[of.index()].shown),
            first_rounds: Some(memories[of.index()].first_rounds),
        }
    }

    fn speak(&self, memories: &[Memory], view: &View, _: &mut Rng) -> Vec<Action> {
        let best = self.offers(memories, view).into_iter().min_by(|a, b| b.0.total_cmp(&a.0));
        let mut actions = self.warnings(memories, view);
        actions.push(best.map_or(Action::Done, |(_, deal)| deal.offer()));
        actions
    }

    fn answer(&self, memories: &[Memory], view: &View, offer: Offer, _: &mut Rng) -> Action {
        self.negotiator(memories, view, offer.by).answer(self.position(memories, view), offer)
    }

    fn justify(&self, memories: &[Memory], view: &View, chosen: &Action) -> Reasoning<Action> {
        let position = self.position(memories, view);
        match view.to_answer() {
            _ if matches!(chosen, Action::Accuse { .. }) => Reason::new("why-accuse", &[]).alone(),
            Some(offer) => match self.negotiator(memories, view, offer.by).merits(position, offer) {
                Some([accepting, declining]) => {
                    let to = offer.by;
                    let offer = offer.number;
                    let accept = Action::Accept { to, offer };
                    let decline = if *chosen == accept { Action::Reject { to, offer } } else { chosen.clone() };
                    Reason::new("why-personality-answer", &[])
                        .among(vec![(accept, accepting), (decline, declining)], chosen)
                }
                None => Reason::new("why-personality-gate", &[]).alone(),
            },
            None if *chosen == Action::Done => {
                Reason::new("why-silence", &[("need", position.needs.need.total().into())]).alone()
            }
            None => {
                let options = self.offers(memories, view).into_iter().map(|(gain, deal)| (deal.offer(), gain));
                Reason::new("why-personality-offer", &[]).among(options.collect(), chosen)
            }
        }
    }

    fn send(&self, memories: &[Memory], view: &View, rng: &mut Rng) -> Vec<Chips> {
        let needs = view.needs(view.seat, view.hand());
        view.parcels(needs.spare, |deal, left| {
            self.negotiator(memories, view, deal.partner).send(deal.give.common(left), needs.is_dependent(), rng)
        })
    }
}
