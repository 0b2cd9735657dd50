//! Runs a study: checks it, advises on it, simulates it, and takes a participant through it. It does no I/O.

mod advice;
mod careless;
mod check;
mod message_table;
pub mod power;
mod released;
mod run;
mod script;
mod script_case;
mod simulate;
mod step_plan;
mod uploads;
mod used_messages;

pub use advice::{advice, minutes};
pub use careless::Careless;
pub use check::{check, check_with_catalogue, from_source, read, unpack};
pub use message_table::{LoadedMessages, MessageTable};
pub use run::{Counter, Effect, JatosEnding, LastScreen, LinkChoices, MILLIS_A_PART, Screen, StudyRun, SurveyMessages};
pub use script::script_text;
pub use script_case::ScriptCase;
pub use simulate::{simulate, simulate_as};
pub use step_plan::StepPlan;
pub use uploads::{Attempt, Upload, UploadQueue};
pub use used_messages::used_messages;

/// Studies that work as they stand, each with its name.
pub const TEMPLATES: [(&str, &str); 9] = [
    ("lying", include_str!("../../../examples/studies/lying.json")),
    ("task-or-table", include_str!("../../../examples/studies/task-or-table.json")),
    ("purb", include_str!("../../../examples/studies/purb.json")),
    ("likeability", include_str!("../../../examples/studies/likeability.json")),
    ("scripted", include_str!("../../../examples/studies/scripted.json")),
    ("emotion", include_str!("../../../examples/studies/emotion.json")),
    ("theory-of-mind", include_str!("../../../examples/studies/theory-of-mind.json")),
    ("proposers", include_str!("../../../examples/studies/proposers.json")),
    ("people-or-agents", include_str!("../../../examples/studies/people-or-agents.json")),
];

/// Matrix questions that we wrote, each with its title. They are not validated.
pub const QUESTIONNAIRES: [(&str, &str); 2] = [
    ("Trust in the partner", include_str!("../../../examples/questionnaires/trust.json")),
    ("Satisfaction with the outcome", include_str!("../../../examples/questionnaires/satisfaction.json")),
];
