//! Released names that have changed or moved.

pub use counteroffer_driver::{Builder, Match, MatchError, Plan, SeatSummary, Stopwatch, Summary, Tally, play};
pub use counteroffer_stats::{plot, spotting, statistics};

pub mod coaching {
    pub use counteroffer_driver::coach::{Advice, Regret, advise, costliest_move};
}

pub mod studies {
    pub use counteroffer_fieldwork::{
        StepPlan as Bout, TEMPLATES, advice, check, from_source, minutes, read, simulate, unpack,
    };

    pub mod wording {
        pub use counteroffer_wording::{CATALOGUE, messages, source};
    }
}

pub mod teaching {
    pub use counteroffer_classroom::*;
}

pub mod watch {
    pub use counteroffer_driver::trace::{
        PayingLie, SEEDS_TRIED, Trace as Showing, TraceRequest as Screening, Tracer as Theater, find_lie,
    };
}
