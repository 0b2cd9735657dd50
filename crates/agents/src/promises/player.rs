//! What all these agents share: following the game, and stepping along a plan.

use std::collections::BTreeMap;

use counteroffer_engine::promises::{Action, Deal, Event, Offer, Phase, Promises, View};
use counteroffer_engine::trails::Chips;
use counteroffer_engine::{Millis, News, Notice, Rng, Seat};
use serde::{Deserialize, Serialize};

use super::personality::Personality;
use super::personality::learning::FirstRounds;
use crate::{Agent, Decision, Reason, Reasoning};

/// What an agent makes of one opponent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opinion {
    pub of: Seat,
    /// Cooperation is from 0 to 1, if the agent tracks it.
    pub cooperation: Option<f64>,
    pub reliability: f64,
    /// The agent takes the opponent to be of this type.
    pub read_as: Option<Personality>,
    /// The agent shows this personality in return.
    pub shown: Option<Personality>,
    /// Only an agent that reads types has this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_rounds: Option<FirstRounds>,
}

impl Opinion {
    /// Makes the opinion of an agent that reads no types.
    pub(super) fn of_traits(of: Seat, cooperation: Option<f64>, reliability: f64) -> Self {
        Self { of, cooperation, reliability, read_as: None, shown: None, first_rounds: None }
    }
}

pub(crate) trait Strategy {
    /// The agent keeps one of these about each opponent.
    type Memory: Clone;

    fn first_memory(&self, player: u8) -> Self::Memory;
    fn forgets_between_games(&self) -> bool;
    /// `view` includes the event. Here and below, `memories` are by seat.
    fn learn(&self, memories: &mut [Self::Memory], view: &View, event: &Event);
    fn opinion(&self, memories: &[Self::Memory], view: &View, of: Seat) -> Opinion;

    /// Returns the actions of its turn: any remarks, and then an offer or the end of the turn.
    fn speak(&self, memories: &[Self::Memory], view: &View, rng: &mut Rng) -> Vec<Action>;
    fn answer(&self, memories: &[Self::Memory], view: &View, offer: Offer, rng: &mut Rng) -> Action;
    fn send(&self, memories: &[Self::Memory], view: &View, rng: &mut Rng) -> Vec<Chips>;

    /// Justifies an offer, an answer or the end of its turn.
    fn justify(&self, memories: &[Self::Memory], view: &View, chosen: &Action) -> Reasoning<Action>;
}

pub(crate) struct Player<S: Strategy> {
    strategy: S,
    /// This holds the player in each seat, since seats change through a series and players do not.
    players: Vec<u8>,
    memories: Vec<S::Memory>,
    /// In a population, this holds what it knows of the players who are not in this game.
    absent: BTreeMap<u8, S::Memory>,
    view: Option<View>,
}

impl<S: Strategy> Player<S> {
    pub fn new(strategy: S) -> Self {
        Self { strategy, players: Vec::new(), memories: Vec::new(), absent: BTreeMap::new(), view: None }
    }
}

impl<S: Strategy> Agent<Promises> for Player<S> {
    fn observe(&mut self, notice: &Notice<Event>) {
        match &notice.news {
            News::Seated { seating, .. } => {
                if !self.strategy.forgets_between_games() {
                    self.absent.extend(self.players.drain(..).zip(self.memories.drain(..)));
                }
                let memory =
                    |player: &u8| self.absent.remove(player).unwrap_or_else(|| self.strategy.first_memory(*player));
                self.memories = seating.players.iter().map(memory).collect();
                self.players.clone_from(&seating.players);
                self.view = None;
            }
            News::Event(event) => {
                match &mut self.view {
                    Some(view) => view.follow(event),
                    None => self.view = View::dealt(event),
                }
                if let Some(view) = &self.view {
                    self.strategy.learn(&mut self.memories, view, event);
                }
            }
        }
    }

    fn decide(&self, _: Millis, view: &View, rng: &mut Rng) -> Decision<Action> {
        let Self { strategy, memories, .. } = self;
        Decision::of(match (view.phase, view.to_answer()) {
            _ if !view.is_awaited() => Vec::new(),
            (_, Some(offer)) => vec![strategy.answer(memories, view, offer, rng)],
            (Phase::Talk { .. }, None) => strategy.speak(memories, view, rng),
            (Phase::Transfer, None) => vec![Action::Send { chips: strategy.send(memories, view, rng) }],
            (Phase::Move | Phase::Over, None) => vec![view.planned_move()],
        })
    }

    fn justify(&self, view: &View, chosen: &Action) -> Option<Reasoning<Action>> {
        let reason = match chosen {
            Action::Mood { .. } => return None,
            Action::Step { .. } => Reason::new("why-step", &[]),
            Action::Pass => Reason::new("why-pass", &[]),
            Action::Send { chips } => {
                let owed = Vec::from_iter(view.deals.iter().filter(|deal| !deal.give.is_empty()));
                let trust = |deal: &&Deal| self.strategy.opinion(&self.memories, view, deal.partner).reliability;
                let count = |chips: Chips| f64::from(chips.total());
                let numbers = [
                    ("promised", count(owed.iter().map(|deal| deal.give).sum())),
                    ("sent", count(chips.iter().copied().sum())),
                    ("percent", 100.0 * owed.iter().map(trust).fold(1.0, f64::min)),
                ];
                Reason::new(if owed.is_empty() { "why-nothing-owed" } else { "why-send" }, &numbers)
            }
            _ => return Some(self.strategy.justify(&self.memories, view, chosen)),
        };
        Some(reason.alone())
    }

    /// Its opinions count at the start of a round, and are told then and at the end.
    fn explain(&self) -> Option<Vec<Opinion>> {
        let view = self.view.as_ref().filter(|view| view.is_between_rounds())?;
        Some(view.partners().map(|of| self.strategy.opinion(&self.memories, view, of)).collect())
    }
}
