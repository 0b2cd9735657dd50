//! Two passages of the thesis that can be read in a second way.
//!
//! The second readings fit its tables better. They were chosen after seeing those tables, so they are not the defaults.

use crate::{Config, Parameter};

const GATES: Parameter = Parameter::word(
    "gates",
    "always",
    &["always", "observed"],
    "always, or observed to shun an opponent only once its reliability has been observed",
);
const UNEVEN_OFFER: Parameter = Parameter::word(
    "uneven-offer",
    "greedy",
    &["greedy", "generous"],
    "greedy or generous: what an independent high cooperator offers a low cooperator",
);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Readings {
    pub gates_wait_for_data: bool,
    pub uneven_offer_is_generous: bool,
}

impl Readings {
    pub const PARAMETERS: &[Parameter] = &[GATES, UNEVEN_OFFER];
}

impl From<&Config> for Readings {
    fn from(config: &Config) -> Self {
        Self {
            gates_wait_for_data: config.choice(&GATES, &[false, true]),
            uneven_offer_is_generous: config.choice(&UNEVEN_OFFER, &[false, true]),
        }
    }
}
