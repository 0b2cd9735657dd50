//! How a bargain between two ended.

use counteroffer_engine::{Ending, Seat};

use crate::widgets::Side;

/// `name` is the partner's.
pub fn in_words(ending: Ending, by: Option<Seat>, me: Seat, name: String) -> String {
    match (ending, by.map(|by| Side::of(by, me))) {
        (Ending::Agreement, _) => t!("have-a-deal"),
        (Ending::Limit, _) => t!("time-ran-out"),
        (_, Some(Side::You)) => t!("you-walked-away"),
        (_, _) => t!("they-walked-away", name = name),
    }
}
