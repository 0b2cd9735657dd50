//! The story's scenes. Each is one game on the real rules and agents, and its seed is chosen to show one idea.

use counteroffer_driver::PlayLink;
use counteroffer_engine::GameKind;

use crate::saving::story::SCENES;

pub const CHAPTERS: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Trade,
    Lopsided,
    Offer,
    HiddenGoal,
    Lie,
    Promise,
    Pie,
}

impl Scene {
    pub const ALL: [Self; SCENES] =
        [Self::Trade, Self::Lopsided, Self::Offer, Self::HiddenGoal, Self::Lie, Self::Promise, Self::Pie];

    /// The story's messages choose their words by it.
    pub fn id(self) -> &'static str {
        ["trade", "lopsided", "offer", "hidden-goal", "lie", "promise", "pie"][self as usize]
    }

    pub fn chapter(self) -> u8 {
        [1, 2, 2, 3, 4, 5, 6][self as usize]
    }

    pub fn title(self) -> String {
        t!("chapter-title", number = self.chapter())
    }

    pub fn link(self) -> PlayLink {
        let (game, query) = match self {
            Self::Trade => (GameKind::OneShot, "agent=nash-bargaining&seed=143&seat=responder&seconds=0&delay=500"),
            Self::Lopsided => (GameKind::OneShot, "agent=nash-equilibrium&seed=12&seat=responder&seconds=0&delay=500"),
            Self::Offer => (GameKind::OneShot, "agent=social&seed=201&seconds=0"),
            Self::HiddenGoal => (GameKind::HiddenGoals, "agent=tom1-honest&seed=33&offer-limit=13"),
            Self::Lie => (GameKind::HiddenGoals, "agent=tom2-lying&seed=5&seat=second&screened=0&offer-limit=13"),
            Self::Promise => (GameKind::Promises, "agent=purb&seed=1&first=0"),
            Self::Pie => (GameKind::MultiIssue, "agent=builder:patience=7200&seed=841&series=camping&seconds=0"),
        };
        PlayLink { games: Some(1), ..PlayLink::parse(game.id(), query).expect("the story's links are tested") }
    }

    /// It is a choice among buttons, which needs no introduction.
    pub fn is_a_choice(self) -> bool {
        matches!(self, Self::Trade | Self::Lopsided | Self::Offer)
    }
}
