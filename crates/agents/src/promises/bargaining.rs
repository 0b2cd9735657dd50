//! Building offers for hidden hands, as the personality agents and the peers both do.

use std::cmp::Reverse;

use counteroffer_engine::Seat;
use counteroffer_engine::promises::{Answer, Deal, Event, MOST_PROMISED, Needs, View};
use counteroffer_engine::trails::{Chips, Color};

/// A rate is the number of chips given, and the number got.
pub(super) type Rate = (u16, u16);

/// An agent's position in mid-round, as if the deals that it has made will be kept.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    pub hand: Chips,
    pub needs: Needs,
    /// These chips were spare at the start of the round, are spare still, and are promised to nobody. So no chip is
    /// promised twice.
    pub free: Chips,
}

impl Position {
    /// `will_pay` says whether the agent means to send that partner anything.
    pub fn of(view: &View, will_pay: impl Fn(Seat) -> bool) -> Self {
        Self::counting_on(view, will_pay, |_| true)
    }

    /// Leaves out the chips that some partners have promised.
    pub fn counting_on(view: &View, will_pay: impl Fn(Seat) -> bool, will_be_paid: impl Fn(Seat) -> bool) -> Self {
        let mut hand = view.hand();
        let mut free = view.needs(view.seat, hand).spare;
        for deal in &view.deals {
            let cost = if will_pay(deal.partner) { deal.give.common(free) } else { Chips::NONE };
            hand = hand.without(cost) + if will_be_paid(deal.partner) { deal.get } else { Chips::NONE };
            free = free.without(deal.give);
        }
        let needs = view.needs(view.seat, hand);
        Self { hand, needs, free: free.common(needs.spare) }
    }

    /// Returns how many needed chips a deal brings.
    pub fn useful(self, deal: Deal) -> u16 {
        deal.get.common(self.needs.need).total()
    }
}

/// What one opponent has shown of its hand and wishes in this game.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hints {
    /// This counts how often the opponent has turned down an offer that asked for each color.
    pub refused: Chips,
    pub refusals: u16,
    last_offered: Chips,
    last_asked: Chips,
}

impl Hints {
    pub fn of(view: &View, partner: Seat) -> Self {
        let mut hints = Self::default();
        let mut asked = Chips::NONE;
        for event in &view.history {
            let is_refusal = match *event {
                Event::Offered(offer) if offer.by == partner => {
                    hints.last_offered = offer.give;
                    hints.last_asked = offer.get;
                    offer.is_counter
                }
                Event::Offered(offer) if offer.to == partner => {
                    asked = offer.get;
                    false
                }
                Event::Answered { offer, answer } => offer.to == partner && answer != Answer::Accepted,
                _ => false,
            };
            if is_refusal {
                hints.refused = hints.refused + asked.common(Chips([1; 5]));
                hints.refusals += 1;
            }
        }
        hints
    }

    /// It gives fewer chips than the rate if it has too few. With none to give, a dependent agent
    /// requests one chip and an independent one stays silent.
    pub fn offer(self, partner: Seat, position: Position, (gives, gets): Rate) -> Option<Deal> {
        let mut wanted = Vec::from_iter(position.needs.need.each());
        wanted.sort_by_key(|&color| self.refused[color]);
        let least_refused = Color::ALL.into_iter().min_by_key(|&color| self.refused[color]);
        let first = wanted.first().copied().or(self.last_offered.each().next()).or(least_refused)?;
        let get: Chips =
            wanted.into_iter().chain(std::iter::repeat(first)).take(gets.min(MOST_PROMISED.into()).into()).collect();

        let mut give = Chips::NONE;
        for _ in 0..gives.min(MOST_PROMISED.into()) {
            let left = position.free.without(give);
            let asked = self.last_asked.without(give);
            let choices = Color::ALL.into_iter().filter(|&color| left[color] > 0 && get[color] == 0);
            give = give + choices.min_by_key(|&color| (asked[color] == 0, Reverse(left[color]))).into_iter().collect();
        }
        match give {
            Chips::NONE => position.needs.is_dependent().then_some(Deal { partner, give, get: first.into() }),
            _ => Some(Deal { partner, give, get }),
        }
    }
}

/// Returns whether the piece has passed this often in a row, and can still move.
pub(super) fn is_desperate(view: &View, passes: f64) -> bool {
    f64::from(view.piece().passes) >= passes && !view.setup.is_frozen(view.piece())
}

/// Returns part of a bundle, rounded down. The chips in `withheld_first` are the last to be included.
pub(super) fn share(chips: Chips, fraction: f64, withheld_first: Chips) -> Chips {
    // The margin keeps two thirds of three from rounding down to one.
    let count = (f64::from(chips.total()) * fraction + 1e-3) as usize;
    chips.without(withheld_first).each().chain(chips.common(withheld_first).each()).take(count).collect()
}
