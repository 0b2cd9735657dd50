//! Plain forms of text that studies and sessions are made of, or carried in.

pub mod address;
pub mod domains;
pub mod markdown;
pub mod packed;
pub mod questionnaire;
pub mod scenario_file;
pub mod text;
pub mod typed_number;
