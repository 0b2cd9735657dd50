//! Promises, for outside programs.

use counteroffer_engine::promises::{Action, Offer, Phase, Promises, View};
use counteroffer_engine::trails::{Chips, Color};
use schemars::JsonSchema;
use serde::Serialize;

use super::{ForPrograms, MOST_LEGAL_MOVES};

#[derive(Serialize, JsonSchema)]
pub struct Aids {
    /// The seat's best way to the goal lacks these chips.
    need: Chips,
    /// That way leaves these chips over.
    spare: Chips,
    /// This is what the seat has promised in this round, by seat, as far as its hand goes.
    promised: Vec<Chips>,
    /// This is a step along that way if the seat can pay for it, and otherwise a pass.
    planned_move: Action,
}

impl ForPrograms for Promises {
    type Aids = Aids;

    fn is_awaited(view: &View) -> bool {
        view.is_awaited()
    }

    fn aids(view: &View) -> Aids {
        let needs = view.needs(view.seat, view.hand());
        Aids {
            need: needs.need,
            spare: needs.spare,
            promised: view.promised_parcels(),
            planned_move: view.planned_move(),
        }
    }

    /// An offer may name chips that nobody has, so there are always too many offers to list.
    fn legal_moves(view: &View) -> Option<Vec<Action>> {
        match (view.phase, view.to_answer()) {
            (Phase::Transfer, _) => transfers(view),
            (Phase::Move, _) => {
                Some(view.steps(view.hand()).map(|square| Action::Step { square }).chain([Action::Pass]).collect())
            }
            (_, Some(Offer { by: to, number: offer, .. })) => {
                (!view.may_counter()).then(|| vec![Action::Accept { to, offer }, Action::Reject { to, offer }])
            }
            (_, None) => view.approachable().next().is_none().then(|| vec![Action::Done]),
        }
    }
}

fn transfers(view: &View) -> Option<Vec<Action>> {
    let mut all = vec![vec![Chips::NONE; view.pieces.len()]];
    for (partner, color) in view.partners().flat_map(|partner| Color::ALL.map(|color| (partner, color))) {
        let with_each_count = |parcels: Vec<Chips>| {
            let left = view.hand()[color] - parcels.iter().map(|parcel| parcel[color]).sum::<u8>();
            (0..=left).map(move |count| {
                let mut parcels = parcels.clone();
                parcels[partner.index()][color] = count;
                parcels
            })
        };
        all = all.into_iter().flat_map(with_each_count).take(MOST_LEGAL_MOVES + 1).collect();
    }
    (all.len() <= MOST_LEGAL_MOVES).then(|| all.into_iter().map(|chips| Action::Send { chips }).collect())
}
