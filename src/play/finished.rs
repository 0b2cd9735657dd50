//! A finished game with its type erased, so that the screens of its result are downloaded once.

use std::collections::BTreeMap;
use std::sync::Arc;

use counteroffer_driver::PlayLink;
use counteroffer_engine::pareto::Payoffs;
use counteroffer_engine::{Ending, GameKind, Points};
use counteroffer_log::Candor;
use counteroffer_study::Session;
use counteroffer_worker::{Request, Response};
use futures::FutureExt;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;

use super::costliest_move::{self, Hindsight};
use super::screens::banner;
use super::state::State;
use super::{LiveSession, Onward, reveal};
use crate::games::{Bet, Screens};
use crate::persona::Partner;
use crate::wording::Notation;

pub type ResultScreens = Callback<FinishedGame, AnyView>;

#[derive(Clone)]
pub struct FinishedGame {
    pub session: String,
    /// It counts from 0 in the series.
    pub number: u32,
    pub kind: GameKind,
    /// In free play, this link begins with the same scenario.
    pub board: Option<PlayLink>,
    pub partners: Vec<Partner>,
    pub is_deal: bool,
    pub score: Points,
    pub gain: Points,
    /// This is what making offers took off the score, and not off the gain.
    pub cost_of_offers: Points,
    /// The partner ended the game before the person could move.
    pub was_left_no_move: bool,
    /// This is the most that the person can gain from a deal that gives their one partner something too.
    pub best_gain: Option<Points>,
    /// This is the first partner's.
    pub partners_gain: Points,
    /// This is the two scores' sum, in percent of the most that any deal gives.
    pub joint_percent: Option<Points>,
    pub has_promised: bool,
    /// The person made a false claim, or broke a promise.
    pub has_deceived: bool,
    pub notation: Notation,
    pub bet: Option<Bet>,
    /// For each move before the last, this says whether it was the person's.
    pub moves: Vec<bool>,
    /// These are the answers that the game's record keeps, by question.
    pub answers: BTreeMap<String, String>,
    pub live: Arc<dyn AfterGame>,
}

/// What the result's screens can ask of the session.
pub trait AfterGame: Send + Sync {
    /// The answer comes even if the next game has begun. It is `None` if the coach cannot be reached.
    fn find_par(&self) -> LocalBoxFuture<'static, Option<Points>>;
    /// Starts the search for the costliest move.
    fn look_back(&self);
    /// Gives what the costliest move cost. It is tracked, and `None` until that search has found one.
    fn greatest_cost(&self) -> Option<Points>;
    fn costliest_move(&self) -> AnyView;
    /// The session as it stood just before the costliest move.
    fn before_costliest_move(&self) -> Option<Session>;
    /// See [`Screens::exchange`].
    fn exchange(&self) -> Option<[AnyView; 2]>;
    /// See [`Screens::secret`].
    fn secret(&self) -> Option<AnyView>;
    fn note_answer(&self, question: &str, answer: &str);
    fn banner(&self) -> AnyView;
    fn next_steps(&self) -> AnyView;
    /// `tools` go into its bar.
    fn reveal(&self, tools: AnyView) -> AnyView;
}

struct After<G: Screens> {
    live: LiveSession<G>,
    onward: Onward,
    found: Hindsight<G>,
}

impl FinishedGame {
    pub fn has_broken_a_promise(&self) -> bool {
        self.has_promised && self.has_deceived
    }

    pub(super) fn of<G: Screens>(live: LiveSession<G>, onward: Onward, found: Hindsight<G>) -> Option<Self> {
        live.read(|state| {
            let (driver, seat) = state.viewers_seat()?;
            let (record, outcome, partners) = (driver.record(), driver.referee().outcome()?, state.partners()?);
            let finished = driver.referee().finished()?;
            let (candor, other) = (Candor::of(record, finished, seat), partners[0].seat);
            let deals = G::deal_space(&record.scenario, [seat, other]).filter(|_| partners.len() == 1);
            let frontier = deals.map(|deals| deals.frontier).unwrap_or_default();
            let of_both = |points: &[Points]| [seat, other].map(|seat| points[seat.index()]);
            let promises = finished.seat_facts().get(seat.index()).and_then(|facts| facts.promises);
            let mut moves = Vec::from_iter(record.moves().map(|entry| entry.seat == seat));
            let was_left_no_move = !moves.contains(&true) && outcome.ended_by == Some(other);
            let [score, gain] = [&outcome.scores, &outcome.gains].map(|it| it[seat.index()]);
            moves.pop();
            Some(Self {
                session: state.store.session_id().into(),
                number: record.number,
                kind: G::ID.parse().ok()?,
                board: if let Onward::FreePlay(link) = &onward {
                    Some(link.to_board::<G>(record.number))
                } else {
                    None
                },
                is_deal: outcome.ending == Ending::Agreement,
                score,
                gain,
                cost_of_offers: G::cost_of_offers(&outcome, seat),
                was_left_no_move,
                best_gain: best_gain(&frontier, of_both(&outcome.no_deal)),
                partners_gain: outcome.gains[other.index()],
                joint_percent: joint_percent(&frontier, of_both(&outcome.scores)),
                has_promised: promises.is_some_and(|(made, _)| made > 0),
                has_deceived: candor.lied,
                answers: record.answers.clone(),
                notation: state.notation(),
                bet: G::bet(record, candor, &partners[0]),
                moves,
                partners,
                live: Arc::new(After { live, onward, found }),
            })
        })?
    }
}

fn best_gain(frontier: &[Payoffs], no_deal: Payoffs) -> Option<Points> {
    let helpful = frontier.iter().filter(|[_, theirs]| *theirs > no_deal[1]);
    helpful.map(|[own, _]| own - no_deal[0]).max().filter(|&gain| gain > 0)
}

fn joint_percent(frontier: &[Payoffs], scores: Payoffs) -> Option<Points> {
    let sum = |&[own, theirs]: &Payoffs| i64::from(own) + i64::from(theirs);
    let most = frontier.iter().map(sum).max().filter(|&most| most > 0)?;
    (100 * sum(&scores) / most).try_into().ok()
}

impl<G: Screens> AfterGame for After<G> {
    fn find_par(&self) -> LocalBoxFuture<'static, Option<Points>> {
        let live = self.live;
        let games = live.read(|state| state.series.games_begun() as usize).unwrap_or(0);
        let request = move |State { series, .. }: &State<G>| {
            let (records, plan) = (series.records().take(games).cloned().collect(), series.plan());
            Some(Request::Par { records, seed: plan.agents_seed, allowed: plan.allowed })
        };
        async move { if let Response::Par(par) = live.ask_coach(request).await? { par } else { None } }.boxed_local()
    }

    fn look_back(&self) {
        costliest_move::look_back(self.live, self.found, true);
    }

    fn greatest_cost(&self) -> Option<Points> {
        Some(self.found.read().as_ref()?.as_ref()?.cost)
    }

    fn costliest_move(&self) -> AnyView {
        costliest_move::hindsight_card(self.live, self.found)
    }

    fn before_costliest_move(&self) -> Option<Session> {
        let place = self.found.get_untracked()??.place;
        self.live.read(|State { series, store, .. }| {
            let cut = series.driver()?.record().before_action(place);
            store.session(series.earlier().iter().cloned().chain([cut]).map(G::erase).collect())
        })?
    }

    fn exchange(&self) -> Option<[AnyView; 2]> {
        self.live.read(|state| {
            state.viewers_seat().and_then(|(driver, seat)| G::exchange(driver.referee().finished()?, seat))
        })?
    }

    fn secret(&self) -> Option<AnyView> {
        self.live.read(|state| G::secret(state.series.driver()?.referee().finished()?, state.partners()?.first()?))?
    }

    fn note_answer(&self, question: &str, answer: &str) {
        self.live.note_answer(question.into(), answer.into());
    }

    fn banner(&self) -> AnyView {
        banner(self.live)
    }

    fn next_steps(&self) -> AnyView {
        self.onward.clone().buttons(self.live, false)
    }

    fn reveal(&self, tools: AnyView) -> AnyView {
        reveal::page(self.live, self.onward.clone(), self.found, tools).into_any()
    }
}
