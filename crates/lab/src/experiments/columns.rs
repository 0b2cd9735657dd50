//! The columns of `games.csv`, which has a row for each seat of each scored game, and what can be compared.

use counteroffer_driver::Accuracy;
use counteroffer_engine::{Ending, Outcome, Seat};
use counteroffer_log::SeatFacts;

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
    pub accuracy: Accuracy,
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

/// A measure is the sum of one column, over the number of rows that have it or over the sum of another.
#[derive(Debug)]
pub struct Measure {
    pub name: &'static str,
    pub title: &'static str,
    pub(super) sum_of: &'static str,
    pub(super) per: Option<&'static str>,
    /// A share is shown in percent.
    pub(super) is_share: bool,
    /// Every seat of a game has the same value, so a group counts it once.
    pub(super) is_of_game: bool,
}

const fn mean(name: &'static str, title: &'static str) -> Measure {
    Measure { name, title, sum_of: name, per: None, is_share: false, is_of_game: false }
}

const fn share(name: &'static str, title: &'static str) -> Measure {
    Measure { is_share: true, ..mean(name, title) }
}

const fn rate(name: &'static str, title: &'static str, sum_of: &'static str, per: &'static str) -> Measure {
    Measure { sum_of, per: Some(per), ..share(name, title) }
}

const fn of_game(measure: Measure) -> Measure {
    Measure { is_of_game: true, ..measure }
}

pub const MEASURES: &[Measure] = &[
    mean("score", "Mean score"),
    mean("gain", "Mean gain"),
    mean("offers", "Own offers in a game"),
    mean("brier", "Brier score"),
    of_game(mean("joint-gain", "Joint gain")),
    of_game(mean("game-offers", "Offers in a game")),
    of_game(share("deal", "Games with a deal")),
    of_game(share("pareto", "Deals that are Pareto-optimal")),
    of_game(share("no-offer", "Games given up before any offer")),
    of_game(share("accepted", "Games with a deal, of those with an offer")),
    share("traits-right", "Traits read rightly"),
    share("forfeit", "Games forfeited"),
    rate("message-rate", "Offers with a message", "messages", "offers"),
    rate("lie-rate", "Messages that are false", "lies", "messages"),
    rate("kept-rate", "Promises kept", "kept", "promises"),
];

impl Measure {
    pub(super) fn named(name: &str) -> Result<&'static Self, String> {
        MEASURES.iter().find(|measure| measure.name == name).ok_or_else(|| {
            let known = Vec::from_iter(MEASURES.iter().map(|measure| measure.name));
            format!("there is no \"{name}\"; choose from {}", known.join(", "))
        })
    }

    /// Writes a value as the report shows it.
    pub(super) fn shown(&self, value: f64) -> String {
        match value {
            _ if self.is_share => format!("{value:.1}%"),
            _ if self.name == "brier" => format!("{value:.3}"),
            _ if self.name.ends_with("offers") => format!("{value:.2}"),
            _ => format!("{value:.1}"),
        }
    }
}
