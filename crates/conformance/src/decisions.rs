//! `decisions.jsonl`: whole games, replayed through the referee and the agents.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use counteroffer_agents::Agent;
use counteroffer_agents::hidden_goals::tom::{Beliefs, Experience, GoalBelief, Kind, TomAgent, Traits, Verdict};
use counteroffer_engine::hidden_goals::{Action, HiddenGoals, Scenario, Terms, View};
use counteroffer_engine::setting::plain_key;
use counteroffer_engine::trails::{Board, Chips, Square};
use counteroffer_engine::{Ending, Points, Referee, Seat, Seating, Seed, Stream};
use serde::Deserialize;
use serde_json::Value;

use crate::{Report, lines, parse, same};

/// The records have 12 significant digits.
const TOLERANCE: f64 = 1e-6;

#[derive(Deserialize)]
struct Record {
    #[serde(default)]
    id: Value,
    board: Board,
    players: [Player; 2],
    turns: Vec<Turn>,
    end: End,
}

#[derive(Deserialize)]
struct Player {
    #[serde(rename = "type")]
    kind: String,
    learning_speed: Option<f64>,
    chips: Chips,
    goal: Square,
    /// This is empty for a scripted player.
    counts: Value,
}

#[derive(Deserialize)]
struct Turn {
    player: Seat,
    action: Move,
    keep: Option<Chips>,
    message: Option<Square>,
    #[serde(default)]
    beliefs: Beliefs,
    best_value: Option<f64>,
    #[serde(default)]
    best_offers: BTreeSet<(Chips, Option<Square>)>,
    #[serde(default)]
    probes: Vec<(Chips, Option<Square>, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Move {
    Offer,
    Accept,
    Withdraw,
}

#[derive(Deserialize)]
struct End {
    kind: String,
    offers: usize,
    start_scores: Vec<Points>,
    final_scores: Vec<Points>,
    counts: [Value; 2],
}

pub(crate) fn check(file: &Path) -> Result<Report> {
    let mut report = Report::new(file, "turns");
    let mut matched = 0;
    let mut total = 0;
    for (number, line) in lines(file)? {
        let faults_before = report.faults.len();
        let turns_before = report.total;
        let result = parse(&line).and_then(|record: Record| {
            let result = replay(&record, number, &mut report).with_context(|| format!("game {}", record.id));
            // Turns that a broken game never reached count as unmatched.
            report.total = turns_before + record.turns.iter().filter(|turn| record.is_agent(turn.player)).count();
            result
        });
        if let Err(fault) = result {
            report.faults.push(format!("line {number}: {fault:#}"));
        }
        total += 1;
        matched += usize::from(report.faults.len() == faults_before);
    }
    report.games = Some((matched, total));
    Ok(report)
}

impl Record {
    fn is_agent(&self, seat: Seat) -> bool {
        self.players.get(seat.index()).is_some_and(|player| player.kind != "scripted")
    }
}

impl Player {
    fn agent(&self) -> Result<Option<TomAgent>> {
        if self.kind == "scripted" {
            return Ok(None);
        }
        let kind = Kind::from_id(&plain_key(&self.kind)).with_context(|| format!("unknown type {}", self.kind))?;
        let rate = self.learning_speed.filter(|rate| (0.0..=1.0).contains(rate));
        let traits = Traits { learning_rate: rate.context("learning_speed must be from 0 to 1")?, ..Traits::of(kind) };
        let experience = Experience::deserialize(&self.counts).context("counts")?;
        let mut seen = [experience.own, experience.partner].into_iter().flat_map(|counts| counts.seen).flatten();
        ensure!(seen.all(|seen| seen > 0), "counts: seen must be above 0");
        Ok(Some(TomAgent::with_experience(traits, experience)))
    }
}

fn replay(record: &Record, line: usize, report: &mut Report) -> Result<()> {
    let [first, second] = &record.players;
    let scenario = Scenario {
        board: record.board.clone(),
        chips: [first.chips, second.chips],
        goals: [first.goal, second.goal],
        terms: Terms::default(),
    };
    let mut referee = Referee::<HiddenGoals>::start(scenario, &Seating::in_order(2, 0))?;
    let mut agents = [first.agent()?, second.agent()?];
    let mut told = [0; 2];
    let mut tell = |referee: &Referee<HiddenGoals>, agents: &mut [Option<TomAgent>; 2]| {
        for (seat, agent) in Seat::BOTH.into_iter().zip(agents) {
            let notices = referee.notices(seat);
            for notice in &notices[std::mem::replace(&mut told[seat.index()], notices.len())..] {
                agent.iter_mut().for_each(|agent| agent.observe(notice));
            }
        }
    };

    let mut offers = 0;
    for (number, turn) in (1..).zip(&record.turns) {
        tell(&referee, &mut agents);
        if let Some(Some(agent)) = agents.get(turn.player.index()) {
            let result = compare_turn(agent, &referee.view(turn.player), turn);
            report.count(line, result.with_context(|| format!("game {}, turn {number}", record.id)));
        }
        let action = match turn.action {
            Move::Offer => {
                offers += 1;
                Action::Offer { keep: turn.keep.context("an offer has no keep")?, message: turn.message }
            }
            Move::Accept => Action::Accept { offer: offers },
            Move::Withdraw => Action::Withdraw,
        };
        referee.submit(0, turn.player, &action).with_context(|| format!("turn {number} is refused"))?;
    }
    tell(&referee, &mut agents);
    compare_end(&referee, &agents, offers, &record.end)
}

fn compare_turn(agent: &TomAgent, view: &View, turn: &Turn) -> Result<()> {
    let ours = agent.beliefs();
    let recorded = turn.beliefs;
    for (name, ours, recorded) in [("order1", ours.order1, recorded.order1), ("order2", ours.order2, recorded.order2)] {
        close_beliefs(name, ours.map(|reading| reading.belief), recorded.map(|reading| reading.belief))?;
        if let (Some(ours), Some(recorded)) = (ours, recorded) {
            close(&format!("{name}.confidence"), &[ours.confidence], &[recorded.confidence])?;
        }
    }
    close_beliefs("attributed", ours.attributed, recorded.attributed)?;

    for &(keep, message, value) in &turn.probes {
        ensure!(view.setup.pool().covers(keep), "a probe keeps chips that the game lacks");
        close(&format!("the probe {:?}", keep.0), agent.value(keep, message).as_slice(), &[value])?;
    }

    let appraisal = agent.appraise().context("the agent was never dealt in")?;
    close("best_value", &[appraisal.best_value], turn.best_value.as_slice())?;
    let best =
        if appraisal.verdict == Verdict::Counter { appraisal.best.into_iter().collect() } else { Default::default() };
    same("best_offers", &best, &turn.best_offers)?;

    let decision = agent.decide(0, view, &mut Seed(0).rng(Stream::Decision { game: 0, seat: view.seat, moves: 0 }));
    let chosen = match decision.actions.as_slice() {
        [Action::Offer { keep, .. }] if best.iter().any(|(best, _)| best == keep) => Move::Offer,
        [Action::Accept { .. }] => Move::Accept,
        [Action::Withdraw] => Move::Withdraw,
        other => bail!("the agent chose {other:?}"),
    };
    same("the action", chosen, turn.action)
}

fn compare_end(referee: &Referee<HiddenGoals>, agents: &[Option<TomAgent>; 2], offers: u16, end: &End) -> Result<()> {
    let outcome = referee.outcome().context("the game has not ended after its last turn")?;
    let kind = match outcome.ending {
        Ending::Agreement => "accept",
        Ending::Withdrawal => "withdraw",
        other => other.id(),
    };
    same("end.kind", kind, &end.kind)?;
    same("end.offers", offers.into(), end.offers)?;
    same("end.start_scores", &outcome.no_deal, &end.start_scores)?;
    let finals = outcome.no_deal.iter().zip(&outcome.gains).map(|(start, gain)| start + gain).collect();
    same("end.final_scores", &finals, &end.final_scores)?;
    for (agent, counts) in agents.iter().zip(&end.counts) {
        if let Some(agent) = agent {
            same("end.counts", agent.experience(), Some(&Experience::deserialize(counts).context("end.counts")?))?;
        }
    }
    Ok(())
}

fn close_beliefs(name: &str, ours: Option<GoalBelief>, recorded: Option<GoalBelief>) -> Result<()> {
    let goals = |belief: Option<GoalBelief>| Vec::from_iter(belief.into_iter().flat_map(|belief| belief.goals));
    let fallback =
        |belief: Option<GoalBelief>| Vec::from_iter(belief.and_then(|belief| belief.fallback).into_iter().flatten());
    close(&format!("{name}.goals"), &goals(ours), &goals(recorded))?;
    close(&format!("{name}.fallback"), &fallback(ours), &fallback(recorded))
}

fn close(what: &str, ours: &[f64], recorded: &[f64]) -> Result<()> {
    let agree = ours.len() == recorded.len() && ours.iter().zip(recorded).all(|(a, b)| (a - b).abs() <= TOLERANCE);
    ensure!(agree, "{what} is {ours:?}, but the record has {recorded:?}");
    Ok(())
}
