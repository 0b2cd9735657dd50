//! Hidden Goals in numbers. An offer is one action, and a claim is another before it.

use counteroffer_engine::hidden_goals::{Action, Event, GOALS, HAND, HiddenGoals, View, goal_number};
use counteroffer_engine::trails::{Chips, Square};
use counteroffer_engine::{Millis, Seat};

use super::trails::{Grid, bundles, scaled};
use crate::features::share;
use crate::{Encoding, Features, Learnable};

const POOL: u16 = 2 * HAND;
/// No goal is further than this from the start.
const MOST_STEPS: f64 = 4.0;

#[derive(Clone, Copy)]
enum Choice {
    Accept,
    Withdraw,
    CallOut,
    Claim(Square),
    Keep(Chips),
}

pub struct Numbers {
    grid: Grid,
    choices: Vec<Choice>,
}

impl Learnable for HiddenGoals {
    type Encoding = Numbers;
}

impl Encoding<HiddenGoals> for Numbers {
    /// The next offer is to claim this goal.
    type Draft = Option<Square>;

    fn fitting(views: &[View]) -> Self {
        let moves = [Choice::Accept, Choice::Withdraw, Choice::CallOut].into_iter().chain(GOALS.map(Choice::Claim));
        Self {
            grid: Grid::fitting(views.iter().map(|view| &view.setup.board)),
            choices: moves.chain(bundles(POOL).into_iter().map(Choice::Keep)).collect(),
        }
    }

    fn fits(&self, view: &View) -> bool {
        self.grid.fits(&view.setup.board)
    }

    fn choice_names(&self) -> Vec<String> {
        let name = |choice: &Choice| match choice {
            Choice::Accept => "accept".into(),
            Choice::Withdraw => "withdraw".into(),
            Choice::CallOut => "call out".into(),
            Choice::Claim(goal) => format!("claim {goal}"),
            Choice::Keep(chips) => format!("offer to keep {:?}", chips.0),
        };
        self.choices.iter().map(name).collect()
    }

    fn allow(&self, view: &View, claim: &Option<Square>, mask: &mut [bool]) {
        let pool = view.setup.pool();
        for (allowed, choice) in mask.iter_mut().zip(&self.choices) {
            *allowed = match *choice {
                Choice::Keep(chips) => pool.covers(chips),
                _ if claim.is_some() => false,
                Choice::Accept => view.standing_offer().is_some(),
                Choice::CallOut => view.claim_to_call_out().is_some(),
                Choice::Withdraw | Choice::Claim(_) => true,
            };
        }
    }

    fn choose(&self, view: &View, claim: &mut Option<Square>, choice: usize) -> Option<Action> {
        Some(match self.choices[choice] {
            Choice::Accept => Action::Accept { offer: view.standing_offer()?.number },
            Choice::Withdraw => Action::Withdraw,
            Choice::CallOut => Action::CallOut,
            Choice::Keep(keep) => Action::Offer { keep, message: *claim },
            Choice::Claim(goal) => {
                *claim = Some(goal);
                return None;
            }
        })
    }

    fn observe(&self, view: &View, _: Millis, claim: &Option<Square>, out: &mut Features) {
        let (me, partner, terms) = (view.seat, view.seat.other(), view.setup.terms);
        let [step, goal, chip] = [terms.step_points, terms.goal_points, terms.chip_points].map(f64::from);
        let worth = |chips: Chips| share(view.worth(chips), MOST_STEPS * step + goal + f64::from(POOL) * chip);
        let latest = |by: Seat| view.offers().rfind(|offer| offer.by == by).map(|offer| view.my_share(offer));
        let (mine, theirs) = (latest(me), latest(partner));
        let has_called_out =
            |seat| view.history.iter().any(|it| matches!(it, Event::CalledOut { by, .. } if *by == seat));
        let chips = |chips: Option<Chips>| scaled(chips.unwrap_or_default(), POOL);
        let goal = |square: Option<Square>| square.and_then(goal_number);

        out.flags("seat", "The seat is the second", [me == Seat::SECOND]);
        self.grid.observe(&view.setup.board, out);
        out.marks("goal", "Its goal, as one of the twelve", GOALS.len(), goal(Some(view.goal)));
        out.numbers("chips", "Its chips of each color, over 8", chips(Some(view.my_chips())));
        out.numbers("partners_chips", "The same for the partner", chips(Some(view.setup.chips[partner.index()])));
        out.flags("has_offered", "It has made an offer; the partner has", [mine.is_some(), theirs.is_some()]);
        out.numbers("own_offer", "The chips that it would hold under its latest offer", chips(mine));
        out.numbers("partners_offer", "The same under the partner's latest", chips(theirs));
        let worths = [Some(view.my_chips()), mine, theirs].map(|chips| chips.map_or(0.0, worth));
        out.numbers("worths", "What no deal and those two offers are worth to it, over a bound on all scores", worths);
        out.marks("own_claim", "The goal that it claimed last", GOALS.len(), goal(view.claim_of(me)));
        out.marks(
            "partners_claim",
            "The goal that the partner claimed last",
            GOALS.len(),
            goal(view.claim_of(partner)),
        );
        out.flags("has_called_out", "It has called out a claim; the partner has", [me, partner].map(has_called_out));
        out.numbers(
            "progress",
            "The offers so far, over their limit",
            [share(view.offers().count() as u32, terms.offer_limit)],
        );
        out.marks("draft", "The goal that its next offer is to claim", GOALS.len(), goal(*claim));
    }
}
