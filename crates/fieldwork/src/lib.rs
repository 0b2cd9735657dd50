//! The parts of running a study that need the agents: checking it, advising on it, and simulating it.

mod advice;
mod check;
mod simulate;
mod step_plan;

pub use advice::{advice, minutes};
pub use check::{check, from_source, read, unpack};
pub use simulate::simulate;
pub use simulate::simulate_as;
pub use step_plan::StepPlan;

/// Each with its name. They work as they stand.
pub const TEMPLATES: [(&str, &str); 4] = [
    ("lying", include_str!("../../../examples/studies/lying.json")),
    ("task-or-table", include_str!("../../../examples/studies/task-or-table.json")),
    ("purb", include_str!("../../../examples/studies/purb.json")),
    ("likeability", include_str!("../../../examples/studies/likeability.json")),
];
