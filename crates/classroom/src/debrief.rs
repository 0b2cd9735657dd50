//! The figures of a debrief.

use std::cmp::Reverse;

use counteroffer_engine::{GameKind, Points};
use counteroffer_stats::statistics::mean;
use counteroffer_study::code::{GameResult, ResultCode};
use counteroffer_study::design::Study;

use super::{GameBenchmark, Reference};

/// The results must be ones that the reference allows.
#[derive(Clone, Debug, PartialEq)]
pub struct Debrief {
    /// Each arm of the study is a group.
    pub groups: Vec<String>,
    pub slips: Vec<ResultCode>,
    pub reference: Reference,
}

pub struct ScenarioResults<'a> {
    /// Games are counted from 1.
    pub number: usize,
    pub field: &'a GameBenchmark,
    /// Each result comes with the student's arm.
    pub results: Vec<(usize, &'a GameResult)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeaderboardRow {
    /// Students who tie share a rank.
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
    /// These students disbelieved the agent in some game in which it lied to them.
    pub noticers: usize,
    /// This counts the answered games in which the agent lied, and those of them that the student disbelieved.
    pub lies: [usize; 2],
    /// This counts the answered games in which all that it said was true, and those that the student believed.
    pub truths: [usize; 2],
}

impl Debrief {
    pub fn new(study: &Study, results: &[ResultCode], reference: Reference) -> Self {
        let name = |name: String| if name.is_empty() { "everyone".into() } else { name };
        Self {
            groups: study.design.arms().into_iter().map(|arm| name(arm.name)).collect(),
            slips: results.iter().filter(|result| reference.allows(result)).cloned().collect(),
            reference,
        }
    }

    /// Says which game the lesson plays first.
    pub fn game(&self) -> GameKind {
        self.reference.fields.iter().flatten().next().map_or(GameKind::HiddenGoals, |benchmark| benchmark.game)
    }

    /// Lists every game of every student.
    pub fn games(&self) -> impl Iterator<Item = (&ResultCode, &GameBenchmark, &GameResult)> {
        self.slips.iter().flat_map(|result| {
            self.reference.fields[usize::from(result.arm)]
                .iter()
                .zip(&result.games)
                .map(move |(benchmark, game)| (result, benchmark, game))
        })
    }

    /// Takes the mean over the games that have a value.
    pub fn mean(&self, value: impl Fn(&GameBenchmark, &GameResult) -> Option<f64>) -> Option<f64> {
        mean(&Vec::from_iter(self.games().filter_map(|(_, benchmark, game)| value(benchmark, game))))
    }

    pub fn deal_rate(&self) -> Option<f64> {
        self.mean(|_, game| Some(game.is_deal.into()))
    }

    pub fn mean_gain(&self) -> Option<f64> {
        self.mean(|_, game| Some(game.gains[0].into()))
    }

    /// Gives the share of deals that are Pareto optimal.
    pub fn pareto_rate(&self) -> Option<f64> {
        self.mean(|benchmark, game| benchmark.is_optimal(game).map(f64::from))
    }

    /// Groups the results by the scenario that they were played on, in the order of play.
    pub fn by_scenario(&self) -> Vec<ScenarioResults<'_>> {
        let mut scenarios: Vec<ScenarioResults> = Vec::new();
        for result in &self.slips {
            for ((number, benchmark), game) in
                (1..).zip(&self.reference.fields[usize::from(result.arm)]).zip(&result.games)
            {
                let is_same = |known: &ScenarioResults| {
                    (known.number, known.field.no_deal, &known.field.space)
                        == (number, benchmark.no_deal, &benchmark.space)
                };
                let place = scenarios.iter().position(is_same).unwrap_or_else(|| {
                    scenarios.push(ScenarioResults { number, field: benchmark, results: Vec::new() });
                    scenarios.len() - 1
                });
                scenarios[place].results.push((result.arm.into(), game));
            }
        }
        scenarios.sort_by_key(|scenario| scenario.number);
        scenarios
    }

    /// Names what the groups are compared on, and gives each student's mean of it, by arm.
    pub fn contrast(&self) -> (&'static str, Vec<Vec<f64>>) {
        let has_offers = self.games().any(|(.., game)| game.offered.is_some());
        let value =
            |game: &GameResult| if has_offers { game.offered.map(|[_, theirs]| theirs) } else { Some(game.gains[0]) };
        let of_student =
            |result: &ResultCode| mean(&Vec::from_iter(result.games.iter().filter_map(value).map(f64::from)));
        let of_arm = |arm: usize| {
            self.slips.iter().filter(|result| usize::from(result.arm) == arm).filter_map(of_student).collect()
        };
        let title = if has_offers { "Gain offered to the responder" } else { "Gain in a game" };
        (title, (0..self.groups.len()).map(of_arm).collect())
    }

    pub fn deceit(&self) -> Deceit {
        let students =
            |holds: fn(&GameResult) -> bool| self.slips.iter().filter(|result| result.games.iter().any(holds)).count();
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

    /// Gives each agent's mean gain in a game, had it met the groups' opponents as often as the class did.
    pub fn agents(&self) -> Vec<(&str, f64)> {
        let weighted =
            |by_arm: &[f64]| mean(&Vec::from_iter(self.games().map(|(result, ..)| by_arm[usize::from(result.arm)])));
        self.reference.agents.iter().filter_map(|(id, by_arm)| Some((id.as_str(), weighted(by_arm)?))).collect()
    }

    /// Ranks the students by total score, the best first.
    pub fn leaderboard(&self) -> Vec<LeaderboardRow> {
        let total = |result: &ResultCode| result.games.iter().map(|game| game.score).sum::<Points>();
        let mut results = Vec::from_iter(&self.slips);
        results.sort_by_key(|result| Reverse(total(result)));
        let row = |result: &&ResultCode| LeaderboardRow {
            rank: 1 + results.partition_point(|other| total(other) > total(result)),
            nickname: result.nickname.clone(),
            arm: result.arm.into(),
            score: total(result),
        };
        results.iter().map(row).collect()
    }
}

impl GameBenchmark {
    /// There is no answer without a deal, or with more than two seats.
    pub fn is_optimal(&self, game: &GameResult) -> Option<bool> {
        let frontier = &self.space.as_ref()?.frontier;
        game.is_deal.then(|| frontier.binary_search(&self.payoffs(game.gains)).is_ok())
    }
}
