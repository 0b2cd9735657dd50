//! Statistics, and plots as SVG. The page and the command line give the same results.

pub mod anova;
pub mod plot;
pub mod power;
pub mod spotting;
pub mod statistics;
