//! What an exchange is worth to PURB, and which it would propose.

use std::cmp::{Ordering, Reverse};

use counteroffer_engine::promises::{Deal, View};
use counteroffer_engine::trails::{Chips, Splits};
use counteroffer_engine::{Points, Seat};

use super::{PurbNumbers, Regard};
use crate::promises::personality::Level;

pub struct Appraiser<'a> {
    view: &'a View,
    numbers: &'a PurbNumbers,
    partner: Regard,
    /// PURB's side comes first, and the partner's second.
    sides: [Side; 2],
}

struct Side {
    seat: Seat,
    hand: Chips,
    /// This is the other player's reliability.
    trust: f64,
    /// This holds the cost of each walk that the two hands together could pay for, and how far from the goal it ends.
    /// The best-scoring walks come first.
    walks: Vec<(Chips, u16)>,
}

impl<'a> Appraiser<'a> {
    pub fn new(view: &'a View, own: Regard, partner: Regard, numbers: &'a PurbNumbers) -> Self {
        let setup = &view.setup;
        let pool = view.hands.iter().flatten().copied().sum();
        let side = |seat: Seat, trust: f64| {
            let reach = setup.trip(view.pieces[seat.index()].square).reach(pool);
            let mut walks = Vec::from_iter(reach.into_iter().map(|(end, cost)| (cost, end.distance(setup.goal))));
            let points = |weight: u16, count: u16| Points::from(weight) * Points::from(count);
            walks.sort_by_key(|&(cost, distance)| {
                let gained = points(setup.terms.goal_points, (distance == 0).into());
                (
                    Reverse(
                        gained
                            - points(setup.terms.chip_points, cost.total())
                            - points(setup.terms.distance_cost, distance),
                    ),
                    distance,
                )
            });
            Side { seat, hand: view.hands[seat.index()].unwrap_or_default(), trust, walks }
        };
        let sides = [side(view.seat, partner.reliability), side(view.seat.other(), own.reliability)];
        Self { view, numbers, partner, sides }
    }

    fn lacks(&self, side: &Side, hand: Chips) -> u16 {
        self.view.needs(side.seat, hand).need.total()
    }

    /// Returns the paper's expected score. `lacks_between` is what the side lacks after giving, before it gets.
    fn expected(&self, side: &Side, give: Chips, get: Chips, lacks_between: u16) -> f64 {
        let terms = self.view.setup.terms;
        let hand = side.hand.without(give) + get;
        let chance = match lacks_between {
            0 => 1.0,
            lacks => side.trust * f64::from(lacks.saturating_sub(self.lacks(side, hand))) / f64::from(lacks),
        };
        let (cost, distance) = side.walks.iter().copied().find(|&(cost, _)| hand.covers(cost)).unwrap_or_default();
        f64::from(terms.goal_points) * chance - (1.0 - chance) * f64::from(terms.distance_cost) * f64::from(distance)
            + f64::from(terms.chip_points) * f64::from(hand.without(cost).total())
    }

    fn weigh(&self, give: Chips, get: Chips, lacks_between: [u16; 2]) -> f64 {
        let PurbNumbers { care_low, care_medium, care_high, .. } = *self.numbers;
        let care = [care_low, care_medium, care_high][self.partner.cooperativeness() as usize];
        let [mine, theirs] = &self.sides;
        self.expected(mine, give, get, lacks_between[0]) + care * self.expected(theirs, get, give, lacks_between[1])
    }

    /// Chips that the partner promises and does not have count for nothing.
    pub fn utility(&self, give: Chips, get: Chips) -> f64 {
        let [mine, theirs] = &self.sides;
        let get = get.common(theirs.hand);
        self.weigh(give, get, [self.lacks(mine, mine.hand.without(give)), self.lacks(theirs, theirs.hand.without(get))])
    }

    /// Returns the offers that its rules allow, each with its utility. There are none if no offer beats doing nothing.
    pub fn candidates(&self) -> Vec<(Deal, f64)> {
        let [mine, theirs] = self.sides.each_ref().map(|side| self.lacks(side, side.hand));
        // A rate sets chips given against chips asked. The stronger player lacks fewer, and asks for more.
        let by_strength = mine.cmp(&theirs);
        let allowed: &[Ordering] = match (mine, theirs) {
            (0, 0) => return Vec::new(),
            (1.., 1..) => &[Ordering::Equal, by_strength],
            _ if self.partner.cooperativeness() == Level::Low => &[Ordering::Less],
            _ => &[by_strength],
        };
        let most = self.numbers.most_chips as u8;
        let [gives, gets] = self.sides.each_ref().map(|side| {
            let splits = Splits::of(side.hand.common(Chips([most; 5])));
            let bundles = splits.bundles().iter().filter(|bundle| (1..=most.into()).contains(&bundle.total()));
            Vec::from_iter(bundles.map(|&bundle| (bundle, self.lacks(side, side.hand.without(bundle)))))
        });
        let mut candidates = Vec::new();
        for &(give, i_lack) in &gives {
            for &(get, they_lack) in &gets {
                if give.common(get).is_empty() && allowed.contains(&give.total().cmp(&get.total())) {
                    let deal = Deal { partner: self.sides[1].seat, give, get };
                    candidates.push((deal, self.weigh(give, get, [i_lack, they_lack])));
                }
            }
        }
        let idle = self.utility(Chips::NONE, Chips::NONE);
        if candidates.iter().any(|&(_, utility)| utility > idle) { candidates } else { Vec::new() }
    }

    /// Returns the paper's U*.
    pub fn best(&self, candidates: &[(Deal, f64)]) -> f64 {
        candidates.iter().map(|&(_, utility)| utility).fold(self.utility(Chips::NONE, Chips::NONE), f64::max)
    }
}
