//! The columns of `games.csv`, which has a row for each seat of each scored game.

use counteroffer_driver::Accuracy;
use counteroffer_engine::promises::Exchanges;
use counteroffer_engine::{Ending, Millis, Outcome, Seat};
use counteroffer_log::{CaseFacts, SeatFacts};

/// Rows can be grouped by these, beside the grid's keys. `docs/experiments.md` says what each column means.
pub const FACTORS: [&str; 9] =
    ["pairing", "game", "seat", "player", "role", "agent", "partners", "dependency", "ending"];

/// A row's numbers all come from this.
pub(super) struct SeatResult<'a> {
    pub outcome: &'a Outcome,
    pub seat: Seat,
    pub is_pareto_optimal: Option<bool>,
    pub game_offers: u32,
    pub own: ActionCounts,
    pub facts: SeatFacts,
    pub case: Option<CaseFacts>,
    pub accuracy: Accuracy,
    pub clock: Millis,
    /// This is the seat of player 0, if it is in the game.
    pub first_players_seat: Option<Seat>,
}

impl SeatResult<'_> {
    fn with_first_player(&self) -> Option<Exchanges> {
        Some(self.facts.exchanges?[self.first_players_seat.filter(|&seat| seat != self.seat)?.index()])
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct ActionCounts {
    pub offers: u32,
    pub messages: u32,
    pub lies: u32,
}

pub struct Column {
    pub name: &'static str,
    pub(super) read: fn(&SeatResult) -> Option<f64>,
}

const fn column(name: &'static str, read: fn(&SeatResult) -> Option<f64>) -> Column {
    Column { name, read }
}

/// Every experiment has these.
pub const COLUMNS: &[Column] = &[
    column("score", |row| Some(row.outcome.scores[row.seat.index()].into())),
    column("gain", |row| Some(row.outcome.gains[row.seat.index()].into())),
    column("joint-gain", |row| Some(row.outcome.gains.iter().copied().map(f64::from).sum())),
    column("deal", |row| Some((row.outcome.ending == Ending::Agreement).into())),
    column("pareto", |row| row.is_pareto_optimal.map(f64::from)),
    column("game-offers", |row| Some(row.game_offers.into())),
    column("no-offer", |row| Some((row.game_offers == 0 && row.outcome.ending == Ending::Withdrawal).into())),
    column("accepted", |row| (row.game_offers > 0).then(|| (row.outcome.ending == Ending::Agreement).into())),
    column("offers", |row| Some(row.own.offers.into())),
    column("messages", |row| Some(row.own.messages.into())),
    column("lies", |row| Some(row.own.lies.into())),
    column("promises", |row| row.facts.promises.map(|(made, _)| made.into())),
    column("kept", |row| row.facts.promises.map(|(_, kept)| kept.into())),
    column("brier", |row| row.accuracy.brier),
    column("traits-right", |row| row.accuracy.traits_right),
    column("forfeit", |row| {
        Some((row.outcome.ending == Ending::Forfeit && row.outcome.ended_by == Some(row.seat)).into())
    }),
];

/// An experiment has those of these that its comparisons need. So an experiment of version 1 keeps its header, and its
/// folders can still be resumed and merged.
pub const FURTHER_COLUMNS: &[Column] = &[
    column("lead", |row| row.outcome.lead(row.seat)),
    column("seconds", |row| Some(row.clock as f64 / 1000.0)),
    column("goal", |row| row.facts.reached_goal.map(f64::from)),
    column("traits-wrong", |row| row.accuracy.traits_wrong),
    column("traits-unknown", |row| row.accuracy.traits_unknown),
    column("read-round", |row| row.accuracy.read_round),
    column("offers-heard", |row| Some(row.facts.all_exchanges()?.offers_heard.into())),
    column("offers-accepted", |row| Some(row.facts.all_exchanges()?.offers_accepted.into())),
    column("talks", |row| Some(row.facts.all_exchanges()?.rounds.into())),
    column("exchanges", |row| row.facts.all_exchanges().map(|all| (all.rounds - all.idle).into())),
    column("gave", |row| Some(row.facts.all_exchanges()?.gave.into())),
    column("first-talks", |row| Some(row.with_first_player()?.rounds.into())),
    column("first-two-way", |row| Some(row.with_first_player()?.two_way.into())),
    column("first-idle", |row| Some(row.with_first_player()?.idle.into())),
    column("own-benefits", |row| Some(row.facts.benefits?.own.into())),
    column("other-benefits", |row| Some(row.facts.benefits?.other.into())),
    column("score-promised", |row| Some(row.facts.benefits?.score_promised.into())),
    column("score-delivered", |row| Some(row.facts.benefits?.score_delivered.into())),
    column("zone", |row| Some(row.case.as_ref()?.has_zone.into())),
    column("zone-deal", |row| row.case.as_ref()?.has_zone.then(|| (row.outcome.ending == Ending::Agreement).into())),
    column("frontier-distance", |row| row.case.as_ref()?.frontier_distance),
];
