//! What a class's results are set beside: each game's possible deals, and the agents' own results.

use counteroffer_driver::ForPeople;
use counteroffer_engine::pareto::Payoffs;
use counteroffer_engine::with_game;
use counteroffer_engine::{GameKind, Points, Seat, Seed};
use counteroffer_fieldwork::{StepPlan, simulate_as};
use counteroffer_log::{AnyRecord, DealSpace, Record, Recorded, Timestamp, with_record};
use counteroffer_stats::statistics::mean;
use counteroffer_study::code::{GameResult, ResultCode};
use counteroffer_study::design::{Arm, Study};
use serde::{Deserialize, Serialize};

use super::SeatedCase;

/// Each agent takes the student's seat this often in each group.
const TRIALS: u32 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reference {
    /// The benchmarks go by arm, and then by game.
    pub fields: Vec<Vec<GameBenchmark>>,
    /// Each agent's id comes with its mean gain in a game, by arm.
    pub agents: Vec<(String, Vec<f64>)>,
}

/// Says what one game allows. Each pair has the student's points, and then the partners' together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameBenchmark {
    pub game: GameKind,
    pub no_deal: Payoffs,
    /// A game with more than two seats has no deal space.
    pub space: Option<DealSpace>,
    pub presentation: Option<String>,
    pub greatest_bonus: Points,
    /// This is the place of the condition that the game is played under.
    #[serde(default)]
    pub condition: Option<usize>,
    /// Only a game of Contract has a case.
    #[serde(default)]
    pub case: Option<SeatedCase>,
}

impl GameBenchmark {
    pub(crate) fn of<G: Recorded>(record: &Record<G>, any: &AnyRecord, condition: Option<usize>) -> Option<Self> {
        let seat: Seat = record.person()?;
        let referee = record.replay().ok()?;
        let no_deal = referee.outcome()?.no_deal;
        Some(Self {
            game: any.kind(),
            condition,
            case: SeatedCase::of(any),
            greatest_bonus: G::greatest_bonus(&record.scenario),
            no_deal: [no_deal[seat.index()], no_deal.iter().sum::<Points>() - no_deal[seat.index()]],
            space: (no_deal.len() == 2).then(|| G::deal_space(&record.scenario, [seat, seat.other()])).flatten(),
            presentation: referee
                .finished()?
                .seat_facts()
                .get(seat.index())
                .and_then(|facts| facts.presentation.map(Into::into)),
        })
    }

    pub fn payoffs(&self, gains: Payoffs) -> Payoffs {
        [0, 1].map(|side| self.no_deal[side] + gains[side])
    }

    pub fn allows(&self, played: &GameResult) -> bool {
        if !self.case.as_ref().map_or(played.contract.is_none(), |case| case.allows(played)) {
            return false;
        }
        let payoffs = self.payoffs(played.gains);
        played.score <= payoffs[0] + self.greatest_bonus
            && (played.gains == [0; 2] || self.space.as_ref().is_none_or(|space| space.allows(payoffs)))
    }
}

/// The agents that can take the student's seat.
fn contenders(step_plan: &StepPlan) -> &'static [&'static str] {
    with_game!(step_plan.game, G => G::benchmarks(&step_plan.series(Seed(0), 0)))
}

/// Gives the place of the condition that each of an arm's counted games is played under.
pub(crate) fn conditions_of_games(study: &Study, arm: &Arm) -> Vec<Option<usize>> {
    let mut conditions = Vec::new();
    for scheduled in study.design.schedule(arm) {
        if let Some(Ok(step_plan)) = StepPlan::at(&scheduled)
            && scheduled.step.kind.step_type().counts_games()
        {
            conditions.extend((0..step_plan.count).map(|_| scheduled.condition.map(|(place, _)| place)));
        }
    }
    conditions
}

impl Reference {
    /// A lesson of several games, or forms of a game, is played only by the agents that can play them all.
    pub fn of(study: &Study) -> Result<Self, String> {
        let arms = study.design.arms();
        let schedule = Vec::from_iter(arms.iter().flat_map(|arm| study.design.schedule(arm)));
        let step_plans = Vec::from_iter(schedule.iter().filter_map(|scheduled| StepPlan::at(scheduled)?.ok()));
        let mut ids = step_plans.first().map_or(&[][..], contenders).to_vec();
        ids.retain(|id| step_plans.iter().all(|step_plan| contenders(step_plan).contains(id)));
        let play = |id: &'static str, trial: u32, arm: u32| {
            simulate_as(study, Seed(trial.into()), arm, Timestamp::default(), Some(id))
        };

        let fields = |arm: u32| {
            let session = play("random", 0, arm)?;
            let benchmark = |((_, any), condition): ((usize, &AnyRecord), Option<usize>)| with_record!(any, record => GameBenchmark::of(record, any, condition));
            let conditions = conditions_of_games(study, &arms[arm as usize]);
            Ok(session.counted_games().zip(conditions).filter_map(benchmark).collect())
        };
        let mean_gain = |id, arm: u32| {
            let results =
                (0..TRIALS).map(|trial| ResultCode::of(&play(id, trial, arm)?)).collect::<Result<Vec<_>, String>>()?;
            Ok(mean(&Vec::from_iter(results.iter().flat_map(|result| &result.games).map(|game| game.gains[0].into())))
                .unwrap_or(0.0))
        };
        let by_arm = || 0..arms.len() as u32;
        let agent =
            |id: &'static str| Ok((id.into(), by_arm().map(|arm| mean_gain(id, arm)).collect::<Result<_, String>>()?));
        Ok(Self {
            fields: by_arm().map(fields).collect::<Result<_, String>>()?,
            agents: ids.into_iter().map(agent).collect::<Result<_, String>>()?,
        })
    }

    /// Says whether the lesson's games could have ended so.
    pub fn allows(&self, result: &ResultCode) -> bool {
        let fields = self.fields.get(usize::from(result.arm)).filter(|fields| fields.len() == result.games.len());
        fields
            .is_some_and(|fields| fields.iter().zip(&result.games).all(|(benchmark, played)| benchmark.allows(played)))
    }
}
