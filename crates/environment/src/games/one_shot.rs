//! One Shot in numbers. An offer is named by the chips that the proposer would hold.

use counteroffer_engine::one_shot::{Action, OneShot, PROPOSER, View};
use counteroffer_engine::trails::Chips;
use counteroffer_engine::{Millis, Seat};

use super::trails::{Grid, bundles, scaled};
use crate::features::share;
use crate::{Encoding, Features, Learnable};

const ANSWERS: [(&str, Action); 3] =
    [("accept", Action::Accept), ("reject", Action::Reject), ("withdraw", Action::Withdraw)];

pub struct Numbers {
    grid: Grid,
    /// No game has more chips than this.
    pool: u16,
    bundles: Vec<Chips>,
}

impl Learnable for OneShot {
    type Encoding = Numbers;
}

impl Encoding<OneShot> for Numbers {
    type Draft = ();

    fn fitting(views: &[View]) -> Self {
        let pool = views.iter().map(|view| view.scenario.pool().total()).max().unwrap_or(0);
        Self { grid: Grid::fitting(views.iter().map(|view| &view.scenario.board)), pool, bundles: bundles(pool) }
    }

    fn fits(&self, view: &View) -> bool {
        self.grid.fits(&view.scenario.board) && view.scenario.pool().total() <= self.pool
    }

    fn choice_names(&self) -> Vec<String> {
        let offers = self.bundles.iter().map(|chips| format!("offer to keep {:?}", chips.0));
        ANSWERS.iter().map(|&(name, _)| name.into()).chain(offers).collect()
    }

    fn allow(&self, view: &View, (): &(), mask: &mut [bool]) {
        let (answers, offers) = mask.split_at_mut(ANSWERS.len());
        let proposes = view.seat == PROPOSER;
        answers.copy_from_slice(&ANSWERS.map(|(_, action)| (action == Action::Withdraw) == proposes));
        let (pool, own) = (view.scenario.pool(), view.scenario.chips[PROPOSER.index()]);
        for (allowed, &keep) in offers.iter_mut().zip(&self.bundles) {
            *allowed = proposes && pool.covers(keep) && keep != own;
        }
    }

    fn choose(&self, view: &View, (): &mut (), choice: usize) -> Option<Action> {
        Some(match ANSWERS.get(choice) {
            Some(&(_, action)) => action,
            None => view.scenario.trade_to(self.bundles[choice - ANSWERS.len()]).into(),
        })
    }

    fn observe(&self, view: &View, _: Millis, (): &(), out: &mut Features) {
        let (scenario, grid) = (&view.scenario, self.grid);
        let [me, partner] = [view.seat, view.seat.other()].map(Seat::index);
        let most = f64::from(scenario.terms.goal_points) + f64::from(scenario.terms.chip_points) * f64::from(self.pool);
        let worths = |payoffs: [i32; 2]| [me, partner].map(|seat| share(payoffs[seat], most));
        let offered = view.offer.map(|trade| scenario.hands(trade)[me]).unwrap_or_default();

        out.flags("seat", "The seat is the responder's", [view.seat != PROPOSER]);
        grid.observe(&scenario.board, out);
        out.marks("goal", "The goal's square", grid.squares(), [grid.number(scenario.goal)]);
        out.marks("start", "Its own square", grid.squares(), [grid.number(scenario.starts[me])]);
        out.marks("partners_start", "The partner's square", grid.squares(), [grid.number(scenario.starts[partner])]);
        out.numbers("chips", "Its chips of each color, over all chips", scaled(scenario.chips[me], self.pool));
        out.numbers("partners_chips", "The same for the partner", scaled(scenario.chips[partner], self.pool));
        out.numbers("offer", "The chips that it would hold under the offer", scaled(offered, self.pool));
        out.numbers(
            "no_deal",
            "Its score and the partner's with no deal, over a bound on all scores",
            worths(scenario.no_deal()),
        );
        out.numbers(
            "worths",
            "The same under the offer",
            view.offer.map_or([0.0; 2], |it| worths(scenario.payoffs(it))),
        );
    }
}
