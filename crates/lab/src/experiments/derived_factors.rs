//! Factors that are no columns of `games.csv`, and are worked out from its rows.

use counteroffer_agents::AgentSpec;

/// `parameter-KEY` is one too, for any key.
pub const DERIVED_FACTORS: [&str; 4] = ["id", PARTNER, CONDUCT, PARTNERS_CONDUCT];
const PARAMETER_PREFIX: &str = "parameter-";
const PARTNER: &str = "partner";
const CONDUCT: &str = "conduct";
const PARTNERS_CONDUCT: &str = "partner-conduct";
/// An agent's conduct is judged from the sums of these columns.
pub(super) const CONDUCT_COLUMNS: [&str; 4] = ["exchanges", "gave", "promises", "kept"];

pub(super) fn is_derived(factor: &str) -> bool {
    DERIVED_FACTORS.contains(&factor) || factor.starts_with(PARAMETER_PREFIX)
}

/// With such a factor a row counts once for each other agent at its table.
pub(super) fn is_of_partner(factor: &str) -> bool {
    [PARTNER, PARTNERS_CONDUCT].contains(&factor)
}

/// Such a factor's value is known only when all rows are in. Until then, the agent's name stands for it.
pub(super) fn is_conduct(factor: &str) -> bool {
    [CONDUCT, PARTNERS_CONDUCT].contains(&factor)
}

pub(super) fn value(factor: &str, agent: &str, partner: &str) -> String {
    let spec = || agent.parse().unwrap_or_else(|_| AgentSpec::plain(agent));
    match factor.strip_prefix(PARAMETER_PREFIX) {
        Some(key) => spec().value(key).unwrap_or("not given").into(),
        None if is_of_partner(factor) => partner.into(),
        None if is_conduct(factor) => agent.into(),
        None => spec().id,
    }
}

/// Classes an agent as section 6.1 of Gal et al. (2010) does: it is cooperative if it is helpful in more than half of its
/// exchanges, and breaks fewer than a fifth of its promises.
pub(super) fn conduct([exchanges, gave, promises, kept]: [f64; 4]) -> &'static str {
    if gave > 0.5 * exchanges && promises - kept < 0.2 * promises { "cooperative" } else { "uncooperative" }
}
