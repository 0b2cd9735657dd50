//! Multi-Issue: dividing several goods against the clock, with no turns.
//!
//! The game of the 2019 Human-Agent League (Xu, Hale, Pritchard and Sen 2020), with the protocol of
//! IAGO (Mell and Gratch 2016): offers may be partial, accepting binds nobody, and a deal needs
//! both sides' signatures.

mod analysis;
mod division;
pub mod payoff_table;
mod request;
mod rules;
mod scenario;
mod settings;
mod speech;
mod view;

pub use analysis::{Analysis, Deal};
pub use division::Division;
pub use request::Request;
pub use rules::{Action, Event, MultiIssue, Offer, WARNING};
pub use scenario::{Brief, Good, Issue, MAX_ISSUES, Scenario};
pub use settings::{DEFAULT_SECONDS, SERIES, Settings};
pub use speech::{Favor, Preference, Relation};
pub use view::View;

pub use crate::talk::Remark;

#[doc(hidden)]
pub use crate::released::table;
