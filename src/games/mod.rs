//! Each game's screens, behind one trait, so that the pages are written once.

mod hidden_goals;
mod multi_issue;
mod verdict;

pub use hidden_goals::SampleBoard;

use counteroffer_agents::Playable;
use counteroffer_engine::{Millis, Outcome, Seat};
use counteroffer_study::Recorded;
use leptos::prelude::*;

use crate::persona::Partner;

pub trait Screens: Playable + Recorded {
    fn table(table: Table<Self>) -> AnyView;
    fn reveal(reveal: Reveal<Self>) -> AnyView;
    fn rules(view: &Self::View) -> AnyView;
}

/// A game in progress, from one seat.
pub struct Table<G: Playable> {
    pub view: Signal<G::View>,
    /// Game time.
    pub now: Signal<Millis>,
    pub partner: Partner,
    /// `None` in a replay.
    pub act: Option<Callback<G::Action>>,
    /// The tutorial's coach is beside the player.
    pub coached: bool,
}

/// A finished game, with nothing hidden.
pub struct Reveal<G: Playable> {
    pub game: G,
    pub outcome: Outcome,
    pub seat: Seat,
    pub partner: Partner,
    pub thoughts: Signal<Thoughts<G>>,
    /// What the player can do next.
    pub next: AnyView,
}

/// What the agent thought during a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Thoughts<G: Playable> {
    Pending,
    /// After each event that it heard. Empty for an agent that has nothing to explain.
    Known(Vec<(G::Event, G::Thought)>),
    Unavailable,
}
