//! The figures of a debrief.

use std::cmp::Reverse;

use counteroffer_engine::{GameKind, Points};
use counteroffer_stats::statistics::mean;
use counteroffer_study::code::{Played, Slip};
use counteroffer_study::design::Study;

use super::{Field, Reference};

/// The slips must be ones that the reference allows.
#[derive(Clone, Debug, PartialEq)]
pub struct Debrief {
    /// By arm.
    pub groups: Vec<String>,
    pub slips: Vec<Slip>,
    pub reference: Reference,
}

pub struct Board<'a> {
    /// From 1.
    pub number: usize,
    pub field: &'a Field,
    /// Each with the student's arm.
    pub results: Vec<(usize, &'a Played)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Those who tie share one.
    pub rank: usize,
    pub nickname: String,
    pub arm: usize,
    pub score: Points,
}

/// The first three count students, and the rest count games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deceit {
    pub liars: usize,
    pub victims: usize,
    /// They disbelieved the agent in some game in which it lied to them.
    pub noticers: usize,
    /// Of those with an answer: in which the agent lied, and how many of them the student disbelieved.
    pub lies: [usize; 2],
    /// The same for those in which all that it said was true, and how many of them the student believed.
    pub truths: [usize; 2],
}

impl Debrief {
    pub fn new(study: &Study, slips: &[Slip], reference: Reference) -> Self {
        let name = |name: String| if name.is_empty() { "everyone".into() } else { name };
        Self {
            groups: study.design.arms().into_iter().map(|arm| name(arm.name)).collect(),
            slips: slips.iter().filter(|slip| reference.allows(slip)).cloned().collect(),
            reference,
        }
    }

    /// That of the lesson's first game.
    pub fn game(&self) -> GameKind {
        self.reference.fields.iter().flatten().next().map_or(GameKind::HiddenGoals, |field| field.game)
    }

    /// Every game of every student.
    pub fn games(&self) -> impl Iterator<Item = (&Slip, &Field, &Played)> {
        self.slips.iter().flat_map(|slip| {
            self.reference.fields[usize::from(slip.arm)]
                .iter()
                .zip(&slip.games)
                .map(move |(field, game)| (slip, field, game))
        })
    }

    /// Over the games that have a value.
    pub fn mean(&self, value: impl Fn(&Field, &Played) -> Option<f64>) -> Option<f64> {
        mean(&Vec::from_iter(self.games().filter_map(|(_, field, game)| value(field, game))))
    }

    pub fn deal_rate(&self) -> Option<f64> {
        self.mean(|_, game| Some(game.is_deal.into()))
    }

    pub fn mean_gain(&self) -> Option<f64> {
        self.mean(|_, game| Some(game.gains[0].into()))
    }

    /// Of deals.
    pub fn pareto_rate(&self) -> Option<f64> {
        self.mean(|field, game| field.is_optimal(game).map(f64::from))
    }

    /// Each different game, in the order of play.
    pub fn boards(&self) -> Vec<Board<'_>> {
        let mut boards: Vec<Board> = Vec::new();
        for slip in &self.slips {
            for ((number, field), game) in (1..).zip(&self.reference.fields[usize::from(slip.arm)]).zip(&slip.games) {
                let is_same = |known: &Board| {
                    (known.number, known.field.no_deal, &known.field.space) == (number, field.no_deal, &field.space)
                };
                let place = boards.iter().position(is_same).unwrap_or_else(|| {
                    boards.push(Board { number, field, results: Vec::new() });
                    boards.len() - 1
                });
                boards[place].results.push((slip.arm.into(), game));
            }
        }
        boards.sort_by_key(|board| board.number);
        boards
    }

    /// What the groups are compared on, and by arm each student's mean of it.
    pub fn contrast(&self) -> (&'static str, Vec<Vec<f64>>) {
        let has_offers = self.games().any(|(.., game)| game.offered.is_some());
        let value =
            |game: &Played| if has_offers { game.offered.map(|[_, theirs]| theirs) } else { Some(game.gains[0]) };
        let of_student = |slip: &Slip| mean(&Vec::from_iter(slip.games.iter().filter_map(value).map(f64::from)));
        let of_arm =
            |arm: usize| self.slips.iter().filter(|slip| usize::from(slip.arm) == arm).filter_map(of_student).collect();
        let title = if has_offers { "Gain offered to the responder" } else { "Gain in a game" };
        (title, (0..self.groups.len()).map(of_arm).collect())
    }

    pub fn deceit(&self) -> Deceit {
        let students =
            |holds: fn(&Played) -> bool| self.slips.iter().filter(|slip| slip.games.iter().any(holds)).count();
        let judged = |was_lied_to: bool| {
            let told = self
                .games()
                .map(|(.., game)| game)
                .filter(|game| game.candor.was_told && game.candor.was_lied_to == was_lied_to);
            let answers = Vec::from_iter(told.filter_map(|game| game.believed));
            [answers.len(), answers.iter().filter(|&&believed| believed != was_lied_to).count()]
        };
        Deceit {
            liars: students(|game| game.candor.lied),
            victims: students(|game| game.candor.was_lied_to),
            noticers: students(|game| game.candor.was_lied_to && game.believed == Some(false)),
            lies: judged(true),
            truths: judged(false),
        }
    }

    /// Each agent's mean gain in a game, had it met the groups' opponents as often as the class did.
    pub fn agents(&self) -> Vec<(&str, f64)> {
        let weighted =
            |by_arm: &[f64]| mean(&Vec::from_iter(self.games().map(|(slip, ..)| by_arm[usize::from(slip.arm)])));
        self.reference.agents.iter().filter_map(|(id, by_arm)| Some((id.as_str(), weighted(by_arm)?))).collect()
    }

    /// By total score, the best first.
    pub fn standings(&self) -> Vec<Standing> {
        let total = |slip: &Slip| slip.games.iter().map(|game| game.score).sum::<Points>();
        let mut slips = Vec::from_iter(&self.slips);
        slips.sort_by_key(|slip| Reverse(total(slip)));
        let standing = |slip: &&Slip| Standing {
            rank: 1 + slips.partition_point(|other| total(other) > total(slip)),
            nickname: slip.nickname.clone(),
            arm: slip.arm.into(),
            score: total(slip),
        };
        slips.iter().map(standing).collect()
    }
}

impl Field {
    /// `None` with no deal, or with more than two seats.
    pub fn is_optimal(&self, game: &Played) -> Option<bool> {
        self.space
            .as_ref()
            .filter(|_| game.is_deal)
            .map(|space| space.frontier.binary_search(&self.payoffs(game.gains)).is_ok())
    }
}
