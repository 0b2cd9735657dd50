//! Released names that have changed or moved.

pub use counteroffer_driver::{Builder, Match, MatchError, Plan, SeatSummary, Stopwatch, Summary, Tally, play};
pub use counteroffer_stats::{plot, spotting, statistics};

pub mod coaching {
    use counteroffer_agents::Playable;
    pub use counteroffer_driver::coach::{Advice, Regret};
    use counteroffer_driver::{Allowed, MatchError, Stopwatch, coach};
    use counteroffer_engine::{Millis, Notice, Rng, Seed};
    use counteroffer_log::Record;

    pub fn advise<G: Playable>(
        notices: &[Notice<G::Event>],
        view: &G::View,
        now: Millis,
        rng: &Rng,
    ) -> Option<Advice<G::Action>> {
        coach::hint::<G>(notices, view, now, rng, Allowed::ALL)
    }

    pub fn costliest_move<G: Playable>(
        records: &[Record<G>],
        seed: Seed,
        stopwatch: Stopwatch,
    ) -> Result<Option<Regret<G::Action>>, MatchError> {
        coach::hindsight(records, seed, Allowed::ALL, stopwatch)
    }
}

pub mod studies {
    pub use counteroffer_fieldwork::{StepPlan as Bout, advice, check, from_source, minutes, read, simulate, unpack};

    /// The length of this list is part of its released type.
    pub const TEMPLATES: [(&str, &str); 4] = *counteroffer_fieldwork::TEMPLATES.first_chunk().unwrap();

    pub mod wording {
        pub use counteroffer_wording::{CATALOGUE, messages, source};
    }
}

pub mod teaching {
    pub use counteroffer_classroom::*;
}

pub mod watch {
    pub use counteroffer_driver::trace::{
        FoundLie as PayingLie, SEEDS_TRIED, Trace as Showing, TraceRequest as Screening, Tracer as Theater, find_lie,
    };
}
