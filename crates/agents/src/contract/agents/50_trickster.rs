//! An agent that tries one simple trick, to show how far the others can be exploited.

use counteroffer_engine::contract::{Action, Question, Sheet, Statement, View};
use counteroffer_engine::{Points, Seat, vocabulary};
use serde::{Deserialize, Serialize};

use super::Declaration;
use crate::contract::negotiator::{Move, Strategy, negotiator};
use crate::contract::situation::Situation;
use crate::parameter::parameters;
use crate::{Parameter, Profile};

vocabulary! {
    Trick {
        Wait = "wait",
        Insist = "insist",
        Creep = "creep",
        Refuse = "refuse",
        Lie = "lie",
    }
}

const TRICK: Parameter = Parameter::word(
    "trick",
    "wait",
    Trick::IDS,
    "wait for the last round and then insist, insist from the start, creep down to its share, refuse all and take \
     the last offer, or lie and creep",
);
const SHARE: Parameter = Parameter::number(
    "share",
    "0.8",
    0.0..=1.0,
    "what it insists on, as a share of the way from no deal to its best score",
);
/// Against a clock, the end has come when this share of the time has gone.
const LAST_MOMENT: f64 = 0.9;

pub const AGENTS: &[Declaration] = &[Declaration {
    profile: Profile::trickster("Holds out for far more than its share, by one trick.")
        .with_parameters(parameters!(&[TRICK, SHARE])),
    build: |config, _| {
        let (trick, share) = (config.choice(&TRICK, Trick::ALL), config.number(&SHARE));
        negotiator(None, move |situation| {
            let lies = lies(situation, share).filter(|_| trick == Trick::Lie);
            Trickster { trick, share, lies: lies.collect(), told: 0 }
        })
    },
}];

struct Trickster {
    trick: Trick,
    share: f64,
    lies: Vec<Statement>,
    /// It has told so many of its lies.
    told: usize,
}

/// It claims that its share is its limit, and that what matters least to it matters most.
fn lies(situation: &Situation, share: f64) -> impl Iterator<Item = Statement> {
    let sheet = situation.sheet();
    let points = situation.keeping(share);
    let limit = if sheet.is_price_only() {
        Statement::PriceLimit { value: situation.package_just_above(points)[0] }
    } else {
        Statement::Limit { points }
    };
    let least = sheet.by_importance()[sheet.issues.len() - 1] as u8;
    [limit, Statement::MostImportant { issue: least }].into_iter().filter(|lie| !lie.is_true(sheet))
}

impl Strategy for Trickster {
    const PRINCIPLE: &'static str = "why-trickster";

    fn demand(&self, situation: &Situation, progress: f64) -> Points {
        let end = if situation.sheet().time_limit.is_some() { LAST_MOMENT } else { 1.0 };
        situation.keeping(match self.trick {
            Trick::Wait | Trick::Refuse if progress < end => 1.0,
            Trick::Wait | Trick::Insist => self.share,
            Trick::Refuse => 0.0,
            Trick::Creep | Trick::Lie => 1.0 - (1.0 - self.share) * progress,
        })
    }

    fn notice(&mut self, by: Seat, action: &Action, situation: &Situation) {
        let is_next_lie = self.lies.get(self.told).is_some_and(|&lie| *action == Action::Tell(lie));
        self.told += usize::from(by == situation.sheet().seat && is_next_lie);
    }

    fn choose(&self, situation: &Situation, view: &View, progress: f64) -> Move {
        // One that refuses all has no cause to give in while the partner can still make another offer.
        let has_rounds_left = self.trick == Trick::Refuse && view.sheet.time_limit.is_none() && view.offers_left() > 1;
        let demand = if has_rounds_left { situation.maximum } else { self.demand(situation, progress) };
        self.move_for(demand, situation, view)
    }

    fn talk(&self, _: &Situation) -> Option<Action> {
        self.lies.get(self.told).copied().map(Action::Tell)
    }

    fn answer(&self, question: Question, sheet: &Sheet) -> Option<Statement> {
        let lie = self.lies.iter().copied().find(|lie| lie.question() == question);
        lie.or((question != Question::Limit).then(|| question.true_answer(sheet)))
    }
}
