//! What a game must supply to be played and revealed, so that the pages are written once.

use std::collections::BTreeMap;

use counteroffer_agents::Playable;
use counteroffer_driver::{Allowed, ForPeople};
use counteroffer_engine::{Millis, Notice, Outcome, Points, Seat};
use counteroffer_log::{Candor, Record};
use leptos::prelude::*;

use super::{Bet, Unsent};
use crate::persona::Partner;
use crate::wording::Notation;

pub trait Screens: ForPeople {
    fn game_screen(game: GameInPlay<Self>) -> AnyView;
    fn reveal(reveal: Reveal<Self>) -> AnyView;
    /// A move of the view's seat, in that seat's voice. `name` gives the others' names.
    fn words(view: &Self::View, action: &Self::Action, name: &dyn Fn(Seat) -> String) -> AnyView;
    /// A few words that place a moment in the game.
    fn when(_view: &Self::View) -> Option<String> {
        None
    }
    /// The rules, in a sentence or two each.
    fn rules(view: &Self::View) -> Vec<String>;
    fn notation(_view: &Self::View) -> Notation {
        Notation::default()
    }
    /// What a player may bet on in a finished game. `candor` is that of their own seat.
    fn bet(_record: &Record<Self>, _candor: Candor, _partner: &Partner) -> Option<Bet> {
        None
    }
    /// What making offers took off a seat's score, and not off its gain.
    fn cost_of_offers(_outcome: &Outcome, _seat: Seat) -> Points {
        0
    }
    /// Pictures what went to the partner in a deal, and what came to this seat.
    fn exchange(_finished: &Self, _seat: Seat) -> Option<[AnyView; 2]> {
        None
    }
    /// Pictures what the partner had been hiding.
    fn secret(_finished: &Self, _partner: &Partner) -> Option<AnyView> {
        None
    }
    /// A brief that free play opens from the bar. Studies leave it out, so that released ones show nothing new.
    fn brief_in_free_play(_view: &Self::View) -> Option<AnyView> {
        None
    }
}

/// A game in progress, from one seat.
pub struct GameInPlay<G: Playable> {
    pub view: Signal<G::View>,
    /// Game time.
    pub now: Signal<Millis>,
    /// There is at least one partner.
    pub partners: Vec<Partner>,
    /// What this player was told in the series' earlier games.
    pub earlier: Vec<Notice<G::Event>>,
    /// Takes an action of this seat. It is `None` in a replay.
    pub act: Option<Callback<G::Action>>,
    /// Takes an action that a shortcut chose for this seat. It too is `None` in a replay.
    pub act_by_shortcut: Option<Callback<G::Action>>,
    /// An aid that is switched off is left out of the page.
    pub allowed: Allowed,
    /// The tutorial's guide is beside the player.
    pub is_tutorial: bool,
    pub unsent: Unsent<G>,
    /// What the people of this game had answered when the screen opened, by question.
    pub answers: BTreeMap<String, String>,
    /// Logs a question with its answer. It is `None` in a replay.
    pub answer: Option<Callback<(String, String)>>,
}

/// A finished game, with nothing hidden.
pub struct Reveal<G: Playable> {
    pub game: G,
    pub outcome: Outcome,
    pub seat: Seat,
    pub partners: Vec<Partner>,
    /// The thoughts of each partner, in the same order.
    pub thoughts: Vec<Signal<Thoughts<G>>>,
    /// The series' games before this one.
    pub earlier: Vec<Record<G>>,
    /// Published figures may be shown, because no later game could be swayed by them.
    pub may_compare: bool,
    /// What the people of this game have answered, by question.
    pub answers: BTreeMap<String, String>,
    /// Logs a question with its answer. It is `None` in a replay.
    pub answer: Option<Callback<(String, String)>>,
    pub is_free_play: bool,
    /// The coach's word on the player's moves.
    pub hindsight: AnyView,
    /// What the player can do next.
    pub next: AnyView,
}

/// What the agent thought during a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Thoughts<G: Playable> {
    Pending,
    /// Its thought after each event that it heard. The list is empty for an agent that has nothing to explain.
    Known(Vec<(G::Event, G::Thought)>),
    Unavailable,
}
