//! The way that a player would take to the goal, and the chips that it lacks for it.

use std::cell::RefCell;

use super::{Condition, Needs, Piece, Setup};
use crate::trails::{Board, Chips, PathRanker, Plan, Square};

/// This is enough for each of four seats to ask about a few hands in a round.
const REMEMBERED: usize = 16;

thread_local! {
    /// Agents ask for the same few plans at every turn of a round. A plan is a function of what it is kept under, so
    /// this changes no result.
    static LATEST: RefCell<Option<Planner>> = const { RefCell::new(None) };
}

/// Makes plans on one board, and keeps the latest.
struct Planner {
    board: Board,
    goal: Square,
    detour: u16,
    ranker: PathRanker,
    /// Each plan is kept with the start and the chips that it was made for.
    plans: Vec<((Square, Chips), Plan)>,
    made: usize,
}

impl Planner {
    fn new(setup: &Setup) -> Self {
        let Setup { board, goal, terms } = setup.clone();
        let ranker = PathRanker::new(&board, goal);
        Self { board, goal, detour: terms.detour, ranker, plans: Vec::with_capacity(REMEMBERED), made: 0 }
    }

    fn is_for(&self, setup: &Setup) -> bool {
        (self.goal, self.detour) == (setup.goal, setup.terms.detour) && self.board == setup.board
    }

    fn plan(&mut self, setup: &Setup, from: Square, chips: Chips) -> &Plan {
        if let Some(place) = self.plans.iter().position(|(asked, _)| *asked == (from, chips)) {
            return &self.plans[place].1;
        }
        let within_detour = self.ranker.ranked_plans(from, chips, self.detour, 1).pop();
        let plan = within_detour.or_else(|| setup.trip(from).plan(chips));
        let plan = plan.unwrap_or_else(|| Plan { squares: vec![from], missing: Chips::NONE, spare: chips });
        let place = self.made % REMEMBERED;
        self.made = place + 1;
        match self.plans.get_mut(place) {
            Some(oldest) => *oldest = ((from, chips), plan),
            None => self.plans.push(((from, chips), plan)),
        }
        &self.plans[place].1
    }
}

impl Setup {
    /// Returns the path that lacks the fewest chips, among those within the detour if there are any. A piece that has
    /// walled itself in plans to stay.
    pub fn plan(&self, from: Square, chips: Chips) -> Plan {
        self.read_plan(from, chips, Plan::clone)
    }

    pub(super) fn read_plan<T>(&self, from: Square, chips: Chips, read: fn(&Plan) -> T) -> T {
        LATEST.with_borrow_mut(|latest| {
            latest.take_if(|planner| !planner.is_for(self));
            read(latest.get_or_insert_with(|| Planner::new(self)).plan(self, from, chips))
        })
    }

    /// Returns what a piece's plan would lack and leave over with these chips.
    pub(super) fn needs(&self, piece: Piece, chips: Chips) -> Needs {
        if self.is_stopped(piece) {
            return Needs { need: Chips::NONE, spare: chips, steps: 0 };
        }
        self.read_plan(piece.square, chips, |plan| Needs {
            need: plan.missing,
            spare: plan.spare,
            steps: plan.squares.len() as u16 - 1,
        })
    }

    /// The lists are by seat.
    pub(super) fn conditions(&self, starts: &[Square], hands: &[Chips]) -> Vec<Condition> {
        let plans = Vec::from_iter(starts.iter().zip(hands).map(|(&start, &chips)| self.plan(start, chips)));
        let spare: Chips = plans.iter().map(|plan| plan.spare).sum();
        let condition = |plan: &Plan| match plan.missing {
            Chips::NONE => Condition::Independent,
            need if spare.without(plan.spare).covers(need) => Condition::Helpable,
            _ => Condition::Unhelpable,
        };
        plans.iter().map(condition).collect()
    }
}
