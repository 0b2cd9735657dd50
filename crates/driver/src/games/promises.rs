//! Promises, for people and experiments.

use counteroffer_agents::Playable;
use counteroffer_agents::promises::Opinion;
use counteroffer_agents::promises::personality::{Level, Personality};
use counteroffer_engine::promises::{Account, Form, Promises};
use counteroffer_engine::{Game, Referee, Seat, Seed};
use counteroffer_log::Record;
use counteroffer_stats::statistics::mean;

use super::{Accuracy, ForPeople, Measured, Preset};
use crate::SeriesPlan;

/// The form that the plan's agents are limited to, if any is.
fn only_form(plan: &SeriesPlan) -> Option<Form> {
    plan.lineup.agents.iter().find_map(|spec| Promises::profile(spec)?.only_form)
}

impl ForPeople for Promises {
    const PLAY_NOW: Preset = Preset::against("purb");
    const LADDER: &'static [&'static str] = &["purb", "personality-hh", "personality-lm", "multi-personality"];
    const TUTORIAL: Preset = Preset { seed: Some(Seed(1)), settings: &[("first", "0")], ..Self::PLAY_NOW };
    const SETTINGS_WITHOUT_AGENTS: &'static [(&'static str, &'static str)] = &[("form", "duel")];
    const HOST_STAND_INS: &'static [&'static str] = &["purb", "personality-hh", "random"];

    fn minutes(seats: usize) -> f64 {
        1.5 * seats as f64
    }

    fn stand_ins(plan: &SeriesPlan) -> &'static [&'static str] {
        match only_form(plan) {
            Some(Form::Group) => &["personality-hh", "personality-mm", "personality-lm"],
            Some(Form::Duel) => &["purb", "purb", "random"],
            None => &["random"],
        }
    }

    fn benchmarks(plan: &SeriesPlan) -> &'static [&'static str] {
        match only_form(plan) {
            Some(Form::Group) => &["personality-ll", "personality-hh", "multi-personality"],
            Some(Form::Duel) => &["random", "purb"],
            None => &["random"],
        }
    }
}

/// How one trait of one opponent was read.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Right { round: u16 },
    Wrong,
    Unknown,
}

impl Mark {
    fn of(first_rounds: [Option<u16>; 3], truth: Option<Level>) -> Self {
        match truth.and_then(|level| first_rounds[level as usize]) {
            Some(round) => Self::Right { round },
            None if truth.is_some() && first_rounds != [None; 3] => Self::Wrong,
            None => Self::Unknown,
        }
    }
}

/// Returns an opponent's cooperation and reliability. Only a one-personality agent declares them. For any other they are
/// what the log shows of its conduct toward the observer, as in section 5.1 of Talman's thesis.
fn true_levels(record: &Record<Promises>, game: &Promises, opponent: Seat, observer: Seat) -> [Option<Level>; 2] {
    let id = record.seats[opponent.index()].agent.as_deref().map(counteroffer_agents::id_of);
    if let Some(personality) = id.and_then(Personality::of_agent) {
        return [Some(personality.cooperation()), Some(personality.reliability())];
    }
    let view = game.borrow_view(opponent);
    let exchanges = view.exchanges_with(observer);
    let to_observer = view.receipts().filter(|receipt| receipt.partner == observer);
    let account: Account = to_observer.map(|receipt| receipt.mine).collect();
    let share = |part: u32, whole: u32| (whole > 0).then(|| f64::from(part) / f64::from(whole));
    [
        share(exchanges.gave, exchanges.rounds).map(Level::of_cooperation),
        share(account.kept, account.promises).map(Level::of_reliability),
    ]
}

impl Measured for Promises {
    /// Talman's Table 6 marks each trait apart, and the default type earns nothing.
    fn accuracy(record: &Record<Self>, seat: Seat, opinions: &Vec<Opinion>) -> Accuracy {
        record.replay().map(|referee| Self::accuracy_in(record, &referee, seat, opinions)).unwrap_or_default()
    }

    fn accuracy_in(record: &Record<Self>, referee: &Referee<Self>, seat: Seat, opinions: &Vec<Opinion>) -> Accuracy {
        let of_opponent = |opinion: &Opinion| {
            let first_rounds = opinion.first_rounds?;
            let [cooperation, reliability] = true_levels(record, referee.finished()?, opinion.of, seat);
            Some([Mark::of(first_rounds.cooperation, cooperation), Mark::of(first_rounds.reliability, reliability)])
        };
        let marks = Vec::from_iter(opinions.iter().filter_map(of_opponent).flatten());
        let mean_of = |value: fn(Mark) -> Option<f64>| mean(&Vec::from_iter(marks.iter().copied().filter_map(value)));
        Accuracy {
            brier: None,
            traits_right: mean_of(|mark| Some(matches!(mark, Mark::Right { .. }).into())),
            traits_wrong: mean_of(|mark| Some((mark == Mark::Wrong).into())),
            traits_unknown: mean_of(|mark| Some((mark == Mark::Unknown).into())),
            read_round: mean_of(|mark| if let Mark::Right { round } = mark { Some(round.into()) } else { None }),
        }
    }
}
