//! One Shot: Colored Trails with a single offer, in which both players see everything.
//!
//! From sections 2 to 4 of Gal, Grosz, Kraus, Pfeffer and Shieber (2010). The palette, the dealing and
//! the order of ties are our reading.

mod deal;
mod menu;
mod rules;
mod scenario;
mod settings;

pub use menu::{Menu, Offer, Trade};
pub use rules::{Action, Event, OneShot, PROPOSER, RESPONDER, View};
pub use scenario::{Dependency, Scenario};
pub use settings::{Presentation, Settings, Terms};
