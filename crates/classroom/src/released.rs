//! Released names that have changed or moved.

pub use crate::{
    ClassResults as Roll, CollectionReport as Intake, GameBenchmark as Field, LeaderboardRow as Standing,
    PublishedFigure as Benchmark, RejectedCode as Reject, ScenarioResults as Board,
};

impl crate::Debrief {
    #[doc(hidden)]
    pub fn boards(&self) -> Vec<Board<'_>> {
        self.by_scenario()
    }

    #[doc(hidden)]
    pub fn standings(&self) -> Vec<Standing> {
        self.leaderboard()
    }

    #[doc(hidden)]
    pub fn benchmarks(&self) -> (Vec<Benchmark>, &'static str) {
        self.published_figures()
    }
}
