//! Promises: Colored Trails in rounds of talk, transfer and move, where a deal binds nobody.
//!
//! The duel is from section 5 of Gal, Grosz, Kraus, Pfeffer and Shieber (2010). The group form is
//! from their section 6 and Talman's thesis on the Multi-personality agent. The order of turns, the
//! boards and every default that those leave open are our reading.

mod boards;
mod conduct;
mod deal;
mod efficiency;
mod ledger;
mod planning;
mod protocol;
mod rules;
mod scenario;
mod settings;
mod social_weight;
mod talman_scenarios;
mod view;

pub use boards::{FixedBoard, PALETTE};
pub use conduct::{Benefits, Exchanges};
pub use ledger::{Account, Pledge, Receipt};
pub use protocol::{Action, Answer, Event, MOST_PROMISED, Offer, Phase, Piece};
pub use rules::Promises;
pub use scenario::{Condition, Scenario, Setup};
pub use settings::{Form, Formula, Settings, Terms};
pub use social_weight::SocialWeight;
pub use view::{Deal, Needs, View};
