//! Study files and session files: writing, reading and sending them.

pub mod code;
pub mod delivery;
pub mod design;
mod formats;
mod money;
mod released;
mod session;

pub use delivery::pack;
pub use formats::{address, domains, markdown, packed, questionnaire, scenario_file, text, typed_number};
pub use money::Money;
#[doc(hidden)]
pub use released::*;
pub use session::participation::{self, Participation};
pub use session::{FORMAT as SESSION_FORMAT, Header, Origin, Session, SessionFault, asked_of, read};
