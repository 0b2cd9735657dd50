//! The figures of a debrief.

use counteroffer_engine::GameKind;
use counteroffer_stats::statistics::mean;
use counteroffer_study::code::{GameResult, ResultCode};
use counteroffer_study::design::{Study, Subjects};

use super::{GameBenchmark, Reference};

/// The results must be ones that the reference allows.
#[derive(Clone, Debug, PartialEq)]
pub struct Debrief {
    /// Each condition of the study is a group.
    pub groups: Vec<String>,
    /// Every student is in every group, one after another.
    pub is_within_subjects: bool,
    pub slips: Vec<ResultCode>,
    pub reference: Reference,
}

pub struct ScenarioResults<'a> {
    /// Games are counted from 1.
    pub number: usize,
    pub field: &'a GameBenchmark,
    /// Each result comes with the place of its group, or with 0 if `field` is outside the groups.
    pub results: Vec<(usize, &'a GameResult)>,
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
        let names = Vec::from_iter(study.design.conditions.iter().map(|condition| condition.name.clone()));
        Self {
            groups: if names.is_empty() { vec!["everyone".into()] } else { names },
            is_within_subjects: study.design.design == Subjects::Within,
            slips: results.iter().filter(|result| reference.allows(result)).cloned().collect(),
            reference,
        }
    }

    /// Gives the group that a student played a game in. A within-subject lesson may have games outside its groups.
    pub(crate) fn group_of(&self, result: &ResultCode, benchmark: &GameBenchmark) -> Option<usize> {
        if self.is_within_subjects { benchmark.condition } else { Some(result.arm.into()) }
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
                scenarios[place].results.push((self.group_of(result, benchmark).unwrap_or(0), game));
            }
        }
        scenarios.sort_by_key(|scenario| scenario.number);
        scenarios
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
}

impl GameBenchmark {
    /// There is no answer without a deal, or with more than two seats.
    pub fn is_optimal(&self, game: &GameResult) -> Option<bool> {
        let frontier = &self.space.as_ref()?.frontier;
        game.is_deal.then(|| frontier.binary_search(&self.payoffs(game.gains)).is_ok())
    }
}
