//! An agent that tries one simple trick, to show how far the others can be exploited.

use counteroffer_engine::promises::{Action, Deal, Event, MOST_PROMISED, Offer, View};
use counteroffer_engine::trails::{COLORS, Chips};
use counteroffer_engine::{Rng, Seat, vocabulary};
use serde::{Deserialize, Serialize};

use super::Declaration;
use crate::parameter::parameters;
use crate::promises::bargaining::{Hints, Position};
use crate::promises::player::{Opinion, Player, Strategy};
use crate::{Parameter, Profile, Reason, Reasoning};

vocabulary! {
    Trick {
        None = "none",
        Wait = "wait",
        Insist = "insist",
        Lie = "lie",
        NeverPay = "never-pay",
    }
}

const TRICK: Parameter = Parameter::word(
    "trick",
    "never-pay",
    Trick::IDS,
    "never-pay, insist on two more chips than it gives, wait for its last pass and then insist, lie that everyone is a \
     liar, or none",
);
/// When it insists, it asks for this many more chips than it gives.
const SURPLUS: u16 = 2;

pub const AGENTS: &[Declaration] = &[Declaration {
    profile: Profile::trickster("Plays either form. Trades evenly for what it lacks, but for one trick.")
        .with_parameters(parameters!(&[TRICK])),
    build: |config, _| Box::new(Player::new(config.choice(&TRICK, Trick::ALL))),
}];

impl Trick {
    fn position(self, view: &View) -> Position {
        Position::of(view, |_| self != Self::NeverPay)
    }

    fn surplus(self) -> u16 {
        if matches!(self, Self::Wait | Self::Insist) { SURPLUS } else { 0 }
    }

    fn is_waiting(self, view: &View) -> bool {
        self == Self::Wait && !view.is_last_pass()
    }

    /// Where it sees the partner's hand, it offers what that lacks and asks only for chips that are there.
    fn offer_to(self, partner: Seat, view: &View) -> Option<Deal> {
        let position = self.position(view);
        let need = position.needs.need;
        let Some(theirs) = view.hands[partner.index()] else {
            let deal = Hints::of(view, partner).offer(partner, position, (1, 1 + self.surplus()));
            return deal.filter(|_| !need.is_empty());
        };
        let their_needs = view.needs(partner, theirs);
        let give = their_needs.need.common(position.free);
        let further = their_needs.spare.without(need).each().filter(|&color| give[color] == 0);
        let count = (give.total() + self.surplus()).saturating_sub(need.total());
        let get = need + further.take(count.into()).collect();
        let most = Chips([MOST_PROMISED; COLORS]);
        (!get.is_empty()).then(|| Deal { partner, give: give.common(most), get: get.common(most) })
    }
}

impl Strategy for Trick {
    type Memory = ();

    fn first_memory(&self, _: u8) {}

    fn forgets_between_games(&self) -> bool {
        true
    }

    fn learn(&self, _: &mut [()], _: &View, _: &Event) {}

    fn opinion(&self, _: &[()], _: &View, of: Seat) -> Opinion {
        Opinion::of_traits(of, None, 1.0)
    }

    fn speak(&self, _: &[()], view: &View, _: &mut Rng) -> Vec<Action> {
        let pairs = view.partners().flat_map(|to| view.partners().map(move |liar| (to, liar)));
        let accusations = pairs.filter(|&(to, liar)| *self == Self::Lie && view.may_accuse(to, liar));
        let mut untried = view.approachable().filter(|partner| !view.approached.contains(partner));
        let deal = untried.find_map(|partner| self.offer_to(partner, view)).filter(|_| !self.is_waiting(view));
        let accusations = accusations.map(|(to, liar)| Action::Accuse { to, liar });
        accusations.chain([deal.map_or(Action::Done, Deal::offer)]).collect()
    }

    fn answer(&self, _: &[()], view: &View, offer: Offer, _: &mut Rng) -> Action {
        let position = self.position(view);
        let deal = Deal::of(offer, view.seat);
        let is_enough = deal.get.total() >= deal.give.total() + self.surplus();
        let suits = match self {
            Self::NeverPay => !deal.get.is_empty(),
            Self::Wait | Self::Insist => position.free.covers(deal.give) && is_enough && !self.is_waiting(view),
            Self::None | Self::Lie => position.free.covers(deal.give) && (is_enough || position.useful(deal) > 0),
        };
        let (to, offer) = (offer.by, offer.number);
        if suits { Action::Accept { to, offer } } else { Action::Reject { to, offer } }
    }

    fn send(&self, _: &[()], view: &View, _: &mut Rng) -> Vec<Chips> {
        view.parcels(view.hand(), |deal, _| if *self == Self::NeverPay { Chips::NONE } else { deal.give })
    }

    fn justify(&self, _: &[()], _: &View, _: &Action) -> Reasoning<Action> {
        Reason::new("why-trickster", &[]).alone()
    }
}
