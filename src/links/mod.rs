//! The links within the site, as plain data.

mod route;
mod study;

pub use route::{Route, Source};
pub use study::StudyLink;
