//! Traces a match for the Watch page: what each agent thought, and why it made each move.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use counteroffer_agents::{Agent, AgentSpec, Dealt, Decision, Playable, Reasoning, Start};
use counteroffer_engine::{Millis, News, Notice, Points, Rng, Seat, Seed};
use counteroffer_log::{Candor, Logged, Record, Recorded};
use serde::{Deserialize, Serialize};

use crate::{Match, MatchError, Plan};

/// How many seeds one search for a lie tries.
pub const SEEDS_TRIED: u64 = 400;

/// Which game to show. The agents have first played the plan's games before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct TraceRequest<G: Playable> {
    pub plan: Plan,
    /// The game is counted from 0.
    pub game: u32,
    /// This replaces the dealt scenario. No later game learns from it.
    pub scenario: Option<G::Scenario>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Trace<G: Playable> {
    pub record: Record<G>,
    /// What each seat's agent thought after each of its notices.
    pub thoughts: Vec<Vec<Option<G::Thought>>>,
    /// There is one for each of the record's actions.
    pub reasons: Vec<Option<Reasoning<G::Action>>>,
}

type Justified<Action> = (Action, Option<Reasoning<Action>>);

/// What one agent thought and did in its latest game.
struct Notes<G: Playable> {
    thoughts: Vec<Option<G::Thought>>,
    moves: VecDeque<Justified<G::Action>>,
}

struct TracedAgent<G: Playable> {
    agent: Box<dyn Agent<G>>,
    notes: Rc<RefCell<Notes<G>>>,
    is_watched: Rc<Cell<bool>>,
}

impl<G: Playable> Agent<G> for TracedAgent<G> {
    fn observe(&mut self, notice: &Notice<G::Event>) {
        self.agent.observe(notice);
        let mut notes = self.notes.borrow_mut();
        if matches!(notice.news, News::Seated { .. }) {
            // What it would say now is about the game before.
            *notes = Notes { thoughts: vec![None], moves: VecDeque::new() };
        } else if self.is_watched.get() {
            notes.thoughts.push(self.agent.explain());
        }
    }

    fn decide(&self, now: Millis, view: &G::View, rng: &mut Rng) -> Decision<G::Action> {
        let decision = self.agent.decide(now, view, rng);
        let justified = decision.actions.iter().map(|action| (action.clone(), self.agent.justify(view, action)));
        if self.is_watched.get() {
            self.notes.borrow_mut().moves.extend(justified);
        }
        decision
    }
}

struct TracedMatch<G: Playable> {
    plan: Plan,
    series: Match<G>,
    /// The notes are by seat.
    all_notes: Vec<Rc<RefCell<Notes<G>>>>,
    is_watched: Rc<Cell<bool>>,
}

impl<G: Playable> TracedMatch<G> {
    fn new(plan: Plan) -> Result<Self, MatchError> {
        let all_notes = RefCell::new(Vec::new());
        let is_watched = Rc::new(Cell::new(false));
        let build = |spec: &AgentSpec, start: Start| {
            let notes = Rc::new(RefCell::new(Notes { thoughts: Vec::new(), moves: VecDeque::new() }));
            all_notes.borrow_mut().push(notes.clone());
            Ok(Box::new(TracedAgent { agent: G::agent(spec, start)?, notes, is_watched: is_watched.clone() }) as _)
        };
        let series = Match::built_by(&build, &plan, || ())?;
        Ok(Self { plan, series, all_notes: all_notes.into_inner(), is_watched })
    }
}

/// It keeps its agents between games only to save time: a trace is a function of its request.
pub struct Tracer<G: Playable>(Option<TracedMatch<G>>);

impl<G: Playable> Default for Tracer<G> {
    fn default() -> Self {
        Self(None)
    }
}

impl<G: Playable> Tracer<G> {
    pub fn show(&mut self, TraceRequest { plan, game, scenario }: TraceRequest<G>) -> Result<Trace<G>, MatchError> {
        let known = self.0.take().filter(|traced| traced.plan == plan && traced.series.played() <= game);
        let mut traced = known.map_or_else(|| TracedMatch::new(plan), Ok)?;
        traced.is_watched.set(false);
        while traced.series.played() < game {
            traced.series.next_game(None)?;
        }
        traced.is_watched.set(true);
        let is_dealt = scenario.is_none();
        let played = match scenario {
            Some(scenario) => traced.series.play(Dealt { scenario, screened: false }, None),
            None => traced.series.next_game(None),
        };
        let record = played?.into_record();
        let reasons = record.actions.iter().map(|entry| {
            // The rules may have refused some asides, or ended the game before some moves.
            let moves = &mut traced.all_notes[entry.seat.index()].borrow_mut().moves;
            std::iter::from_fn(|| moves.pop_front()).find(|(action, _)| *action == entry.action)?.1
        });
        let reasons = reasons.collect();
        let thoughts = traced.all_notes.iter().map(|notes| notes.borrow().thoughts.clone()).collect();
        if is_dealt {
            self.0 = Some(traced);
        }
        Ok(Trace { record, thoughts, reasons })
    }
}

/// A game in which a seat deceives, beside the same game with its honest twin in its place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FoundLie {
    pub seed: Seed,
    pub seat: Seat,
    pub twin: AgentSpec,
    /// The liar's gain, and the twin's.
    pub gains: [Points; 2],
}

impl FoundLie {
    /// Says whether the liar gains, and gains more than its twin.
    pub fn pays(&self) -> bool {
        self.gains[0] > self.gains[1].max(0)
    }
}

fn deceives<G: Recorded>(game: &Logged<G>, seat: Seat) -> bool {
    game.referee().finished().is_some_and(|finished| Candor::of(game.record(), finished, seat).lied)
}

/// Tries the first game of each seed after the plan's. It stops at a lie that at least doubles the gain,
/// and otherwise gives the first that pays at all. Against some partners no lie pays, and it gives the first told.
pub fn find_lie<G: Playable + Recorded>(plan: &Plan) -> Result<Option<FoundLie>, MatchError> {
    let first_game = |plan: &Plan| Match::<G>::new(plan, || ())?.next_game(None);
    let mut first_paying = None;
    let mut first_told = None;
    for seed in (1..=SEEDS_TRIED).map(|step| Seed(plan.seed.0.wrapping_add(step))) {
        let plan = Plan { seed, ..plan.clone() };
        let game = first_game(&plan)?;
        for (seat, spec) in Seat::all(plan.agents.len()).zip(&plan.agents) {
            let Some(twin) = G::honest_twin(spec) else { continue };
            if !deceives(&game, seat) {
                continue;
            }
            let mut honest = plan.clone();
            honest.agents[seat.index()] = twin.clone();
            let gain =
                |game: &Logged<G>| game.record().outcome.as_ref().map_or(0, |outcome| outcome.gains[seat.index()]);
            let gains = [gain(&game), gain(&first_game(&honest)?)];
            let lie = FoundLie { seed, seat, twin, gains };
            if !lie.pays() {
                first_told.get_or_insert(lie);
            } else if gains[0] < 2 * gains[1] {
                first_paying.get_or_insert(lie);
            } else {
                return Ok(Some(lie));
            }
        }
    }
    Ok(first_paying.or(first_told))
}
