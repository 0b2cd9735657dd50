//! Contract: two roles take turns to offer one value for each of several issues, such as a price or a start date.
//!
//! ```
//! use counteroffer_engine::contract::{Analysis, Case, Package};
//!
//! let scenario = Case::UsedCar.scenario().expect("it is a written case");
//! let price = &scenario.issues[0].values;
//! let zone = scenario.zone(0, &Package::lowest(1)).agreement().expect("the limits overlap");
//! assert_eq!([price.label(*zone.start()), price.label(*zone.end())], ["$8,300", "$10,400"]);
//! assert_eq!(Analysis::of(&scenario).nash().unwrap().payoffs, [1_050, 1_050]);
//! ```

mod analysis;
pub mod case_table;
mod check;
pub mod format;
mod frontier;
mod package;
pub mod preparation;
mod random;
mod reveal;
mod rules;
mod scenario;
mod settings;
mod sheet;
mod speech;
mod values;
mod view;

pub use analysis::{Analysis, Deal};
pub use check::{BadCase, MAX_BRIEF, MAX_DECIMALS, MAX_ISSUES, MAX_NAME, MAX_POINTS, MAX_STEPS, MAX_UNIT, OPTIONS};
pub use frontier::Frontier;
pub use package::Package;
pub use reveal::{Compatible, Trade, Zone};
pub use rules::{Action, Contract, Event, Offer};
pub use scenario::{Issue, Role, Scenario};
pub use settings::{Case, DEFAULT_ROUNDS, Settings};
pub use sheet::{Sheet, SheetIssue};
pub use speech::{Question, Statement};
pub use values::{Scale, Values};
pub use view::View;
