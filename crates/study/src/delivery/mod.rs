//! What enters and leaves the browser: links into a study, packed sites, files for sinks, and the way back to the
//! recruiter.

mod links;
pub mod pack;
mod return_links;
mod sinks;
mod survey;

pub use links::{
    Carrier, MOST_ID_LETTERS, MOST_NICKNAME_LETTERS, is_file_name, is_neighbor, link, link_parameter, usable_id,
};
pub use sinks::{Posting, Undelivered};
pub use survey::{LOG_PIECE, SURVEY_BYTES, logs_in};
