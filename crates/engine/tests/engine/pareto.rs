use std::collections::BTreeSet;

use counteroffer_engine::pareto::{dominates, frontier};
use proptest::prelude::*;

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn the_frontier_matches_brute_force(deals in prop::collection::vec([-5..6, -5..6], 0..40)) {
        let undominated: BTreeSet<_> = deals.iter().copied().filter(|&deal| !deals.iter().any(|&other| dominates(other, deal))).collect();
        prop_assert_eq!(frontier(deals), Vec::from_iter(undominated));
    }
}

#[test]
fn a_tie_for_one_and_more_for_the_other_dominates() {
    assert!(dominates([3, 2], [3, 1]));
    assert!(!dominates([3, 1], [3, 1]));
    assert!(!dominates([9, 0], [3, 1]));
}
