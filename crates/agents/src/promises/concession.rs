//! What the coach advises in place of an offer that has been refused.

use counteroffer_engine::promises::{Action, Answer, Deal, Event, MOST_PROMISED, Promises, View};
use counteroffer_engine::trails::Chips;

use super::bargaining::Position;
use crate::conceding::{Concedes, Revision};
use crate::{Agent, Reason};

impl Concedes for Promises {
    /// It takes the agent's next best offer, or else adds spare chips to the refused one. Failing that, it stops talking.
    fn revise(view: &View, planned: &Action, agent: &dyn Agent<Self>) -> Revision<Action> {
        let refused = refused_deals(view);
        let Some(deal) = terms_of(planned).filter(|deal| refused.contains(deal)) else { return Revision::Keep };

        let position = Position::of(view, |_| true);
        let is_worth_trying =
            |deal: &Deal| !refused.contains(deal) && view.worth(deal.kept(position.hand)) > view.worth(position.hand);
        let options = agent.justify(view, planned).map(|reasoning| reasoning.options).unwrap_or_default();
        let next_best = options.iter().map_while(|(action, _)| terms_of(action));
        let other = next_best.chain(more_generous(deal, position.free)).find(is_worth_trying);
        let give_up = |action| Revision::Replace(action, Reason::new("hint-stop-offering", &[]));
        match (planned, other) {
            (&Action::Counter { to, offer, .. }, Some(Deal { give, get, .. })) => {
                Revision::concede(Action::Counter { to, offer, give, get })
            }
            (&Action::Counter { to, offer, .. }, None) => give_up(Action::Reject { to, offer }),
            (_, Some(deal)) => Revision::concede(deal.offer()),
            (_, None) => give_up(Action::Done),
        }
    }
}

fn terms_of(action: &Action) -> Option<Deal> {
    match *action {
        Action::Offer { to, give, get } | Action::Counter { to, give, get, .. } => {
            Some(Deal { partner: to, give, get })
        }
        _ => None,
    }
}

/// The seat's own offers that were rejected, ignored or countered.
fn refused_deals(view: &View) -> Vec<Deal> {
    let own_offers = view.history.iter().filter_map(|event| match *event {
        Event::Offered(offer) if offer.by == view.seat => Some(offer),
        _ => None,
    });
    let refused =
        own_offers.filter(|&offer| !view.history.contains(&Event::Answered { offer, answer: Answer::Accepted }));
    refused.map(|offer| Deal::of(offer, view.seat)).collect()
}

/// The same deal with one more of the `free` chips, then with two more, and so on.
fn more_generous(deal: Deal, free: Chips) -> impl Iterator<Item = Deal> {
    let extras = free.without(deal.give).each().filter(move |&color| deal.get[color] == 0);
    let deals = extras.scan(deal, |deal, color| {
        deal.give[color] += 1;
        Some(*deal)
    });
    deals.take_while(|deal| deal.give.total() <= MOST_PROMISED.into())
}
