//! PURB, the Personality, Utility and Rule Based agent of Gal et al. (2010), sections 5.2 to 5.4.

mod rules;
mod traits;
mod utility;

pub(crate) use rules::Purb;
pub use rules::parcel;
pub use traits::{Conduct, Regard};
pub use utility::Appraiser;

use crate::parameter::numeric_parameters;

numeric_parameters! {
    /// The numbers that the paper leaves open, with our reading of each.
    PurbNumbers {
        prior_helpfulness "prior-helpfulness" = 0.5 in 0.0..=1.0, "a player's helpfulness before its first offer";
        prior_reliability "prior-reliability" = 1 in 0.0..=1.0, "a player's reliability before its first promise";
        care_low "care-low" = 0.1 in -10.0..=10.0, "the weight on the score of a partner of low cooperativeness (lambda)";
        care_medium "care-medium" = 0.3 in -10.0..=10.0, "the same for medium";
        care_high "care-high" = 0.5 in -10.0..=10.0, "the same for high";
        partner_conduct "partner-conduct" = 10 in -1000.0..=1000.0, "points for the partner's cooperativeness after an exchange, from 0 to 1";
        own_conduct "own-conduct" = 10 in -1000.0..=1000.0, "the same for its own, as the partner would see it";
        epsilon "epsilon" = 5 in 0.0..=1000.0, "how far below the best utility an offer may be";
        most_chips "most-chips" = 4 in 1.0..=6.0, "the most chips on either side of its offers";
        gamble_chance "gamble-chance" = 0.5 in 0.0..=1.0, "the chance that it pays an unreliable partner in part, when a deal frees both";
        gamble_part "gamble-part" = 0.5 in 0.0..=1.0, "that part";
        confident_after "confident-after" = 2 in 0.0..=100.0, "deals after which it is confident of a medium rating";
        unsure_part "unsure-part" = 0.6667 in 0.0..=1.0, "what it pays until then, when a deal frees only itself";
    }
}
