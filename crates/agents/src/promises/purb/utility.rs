//! What an exchange is worth to PURB, and which it would propose.

use std::cmp::Ordering;

use counteroffer_engine::Seat;
use counteroffer_engine::promises::{Deal, Piece, View};
use counteroffer_engine::trails::{COLORS, Chips, Scoring, Splits, Stop};

use super::{PurbNumbers, Regard};
use crate::promises::personality::Level;

pub struct Appraiser<'a> {
    view: &'a View,
    numbers: &'a PurbNumbers,
    /// PURB's side comes first, and the partner's second.
    sides: [Side; 2],
}

struct Side {
    seat: Seat,
    piece: Piece,
    hand: Chips,
    regard: Regard,
}

/// What an exchange does to one side.
#[derive(Clone, Copy)]
struct Effect {
    give: Chips,
    get: Chips,
    /// The side lacks this many chips after it gives, and before it gets.
    lacks_between: u16,
    /// This is the end of its best walk after both.
    stop: Stop,
}

impl<'a> Appraiser<'a> {
    pub fn new(view: &'a View, own: Regard, partner: Regard, numbers: &'a PurbNumbers) -> Self {
        let side = |seat: Seat, regard: Regard| Side {
            seat,
            piece: view.pieces[seat.index()],
            hand: view.hands[seat.index()].unwrap_or_default(),
            regard,
        };
        let sides = [side(view.seat, own), side(view.seat.other(), partner)];
        Self { view, numbers, sides }
    }

    fn lacks(&self, side: &Side, hand: Chips) -> u16 {
        self.view.needs(side.seat, hand).need.total()
    }

    /// PURB scores a walk by Gal's formula, whichever the game has.
    fn scoring(&self) -> Scoring {
        let terms = self.view.setup.terms;
        Scoring {
            per_step_nearer: 0,
            per_step_short: terms.distance_cost,
            goal: terms.goal_points,
            per_chip: terms.chip_points,
        }
    }

    /// Returns the paper's expected score of a side. `trust` is the other side's reliability.
    fn expected(&self, side: &Side, Effect { give, get, lacks_between, stop }: Effect, trust: f64) -> f64 {
        let terms = self.view.setup.terms;
        let hand = side.hand.without(give) + get;
        let chance = match lacks_between {
            0 => 1.0,
            lacks => trust * f64::from(lacks.saturating_sub(self.lacks(side, hand))) / f64::from(lacks),
        };
        f64::from(terms.goal_points) * chance
            - (1.0 - chance) * f64::from(terms.distance_cost) * f64::from(stop.steps_short)
            + f64::from(terms.chip_points) * f64::from(hand.total() - stop.steps)
    }

    /// Adds up the four terms of the paper's section 5.3.
    fn weigh(&self, [on_me, on_them]: [Effect; 2]) -> f64 {
        let PurbNumbers { care_low, care_medium, care_high, partner_conduct, own_conduct, .. } = *self.numbers;
        let [me, them] = &self.sides;
        let care = [care_low, care_medium, care_high][them.regard.cooperativeness() as usize];
        self.expected(me, on_me, them.regard.reliability)
            + care * self.expected(them, on_them, me.regard.reliability)
            + partner_conduct * them.regard.after_exchange(on_them.give, on_them.get)
            + own_conduct * me.regard.after_exchange(on_me.give, on_me.get)
    }

    /// Chips that the partner promises and does not have count for nothing.
    pub fn utility(&self, give: Chips, get: Chips) -> f64 {
        let [me, them] = &self.sides;
        let get = get.common(them.hand);
        let effect = |side: &Side, give: Chips, get: Chips| {
            let between = side.hand.without(give);
            let walk = self.view.setup.trip(side.piece.square).best_walk(between + get, self.scoring());
            let stop = Stop { steps_short: walk.score.steps_short, steps: walk.squares.len() as u16 - 1 };
            Effect { give, get, lacks_between: self.lacks(side, between), stop }
        };
        self.weigh([effect(me, give, get), effect(them, get, give)])
    }

    /// Returns a function that looks up a side's best walk, for any part of its hand and these further chips.
    fn stops(&self, side: &Side, further: Chips) -> impl Fn(Chips) -> Stop + use<> {
        let setup = &self.view.setup;
        // No best walk enters a square twice, so further chips of a color change nothing.
        let enterable = setup.board.squares().flat_map(|square| setup.board.entry_color(square)).collect();
        let usable = (side.hand + further).common(enterable);
        let splits = Splits::of(usable);
        let stops = splits.stops(setup.trip(side.piece.square), self.scoring());
        move |hand| stops[splits.number(hand.common(usable))]
    }

    /// Returns the offers that its rules allow, each with its utility. There are none if no offer beats doing nothing.
    pub fn candidates(&self) -> Vec<(Deal, f64)> {
        let [mine, theirs] = self.sides.each_ref().map(|side| self.lacks(side, side.hand));
        // A rate sets chips given against chips asked. The stronger player lacks fewer, and asks for more.
        let by_strength = mine.cmp(&theirs);
        let allowed: &[Ordering] = match (mine, theirs) {
            (0, 0) => return Vec::new(),
            (1.., 1..) => &[Ordering::Equal, by_strength],
            _ if self.sides[1].regard.cooperativeness() == Level::Low => &[Ordering::Less],
            _ => &[by_strength],
        };
        let most = self.numbers.most_chips as u8;
        let givable = |side: &Side| side.hand.common(Chips([most; COLORS]));
        let [gives, gets] = self.sides.each_ref().map(|side| {
            let splits = Splits::of(givable(side));
            let bundles = splits.bundles().iter().filter(|bundle| (1..=most.into()).contains(&bundle.total()));
            Vec::from_iter(bundles.map(|&bundle| (bundle, self.lacks(side, side.hand.without(bundle)))))
        });
        let [me, them] = &self.sides;
        let [my_stop, their_stop] = [self.stops(me, givable(them)), self.stops(them, givable(me))];
        let mut candidates = Vec::new();
        for &(give, i_lack) in &gives {
            for &(get, they_lack) in &gets {
                if give.common(get).is_empty() && allowed.contains(&give.total().cmp(&get.total())) {
                    let on_me = Effect { give, get, lacks_between: i_lack, stop: my_stop(me.hand.without(give) + get) };
                    let stop = their_stop(them.hand.without(get) + give);
                    let on_them = Effect { give: get, get: give, lacks_between: they_lack, stop };
                    candidates.push((Deal { partner: them.seat, give, get }, self.weigh([on_me, on_them])));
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
