//! Statistics, and plots as SVG. The page and the command line give the same results.

pub mod plot;
pub mod spotting;
pub mod statistics;
