//! Plain forms of text that studies and sessions are made of, or carried in.

pub mod address;
pub mod markdown;
pub mod packed;
pub mod text;
