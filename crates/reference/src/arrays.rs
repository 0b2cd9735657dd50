//! Writes the reference of the environments' observations.

use counteroffer_agents::AgentSpec;
use counteroffer_driver::Plan;
use counteroffer_engine::{GameKind, Seed, with_game};
use counteroffer_environment::{Field, LEARNER, Learnable, Setup};

const PREFACE: &str = "\
# The environments' observations

An observation is these fields in a row, with every value from -1 to 1. [Train an agent](learning.md) says how to use them. The
lengths here are for two players and the default settings, and an environment's `fields` has its own. `cargo xtask reference`
generates this page.
";

pub fn page() -> String {
    GameKind::ALL.into_iter().fold(PREFACE.into(), |page, game| page + &with_game!(game, G => section::<G>()))
}

fn section<G: Learnable>() -> String {
    let plan = Plan { agents: vec![AgentSpec::plain(LEARNER); 2], seed: Seed(0), warm_up: None, settings: Vec::new() };
    let encoder = Setup::<G>::new(plan, Vec::new(), false).expect("the defaults suit two players").encoder;
    let row = |Field { name, meaning, places }: &Field| format!("| `{name}` | {} | {meaning} |\n", places.len());
    let rows: String = encoder.fields().iter().map(row).collect();
    let actions = encoder.action_names().len();
    format!("\n## {}\n\nThere are {actions} actions.\n\n| Field | Length | Meaning |\n|---|---|---|\n{rows}", G::NAME)
}
