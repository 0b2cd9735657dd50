//! What enters and leaves the browser: links into a study, packed sites, files for sinks, and the way back to the
//! recruiter.

mod links;
pub mod pack;
mod return_links;
mod sinks;
mod survey;

pub(crate) use links::is_neighbor;
pub use links::{Carrier, is_file_name, link, usable_id};
pub use sinks::{Posting, Undelivered};
pub use survey::{LOG_PIECE, SURVEY_BYTES, logs_in};
