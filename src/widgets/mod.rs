//! The pieces that every screen is built from. None knows any rules.

mod board;
mod chat;
mod chips;
mod controls;
mod dialog;
mod face;
mod frame;
mod trays;

pub use board::{BoardView, Flag, Trail};
pub use chat::{Bubble, ChatStrip, Side, TalkBubble};
pub use chips::{ChipCounter, ChipRow, Trade};
pub use controls::{Button, Choice, Figure, Stepper};
pub use dialog::Dialog;
pub use face::Face;
pub use frame::{Frame, Problem, bring_into_view};
pub use trays::{Held, Trays};
