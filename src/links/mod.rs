//! The links within the site, as plain data.

mod play;
mod route;

pub use play::PlayLink;
pub use route::{Route, Source};
