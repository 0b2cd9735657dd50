//! Released names that have changed or moved.

pub use counteroffer_log::SeatChoice;

pub use super::{ExitReason as Parting, ScheduledStep as Stop};

impl super::Design {
    #[doc(hidden)]
    pub fn itinerary(&self, arm: &super::Arm) -> Vec<Stop<'_>> {
        self.schedule(arm)
    }
}

impl super::StepKind {
    #[doc(hidden)]
    pub fn tag(&self) -> &'static str {
        self.step_type().id()
    }
}

impl super::Endings {
    #[doc(hidden)]
    pub fn all(&self) -> [(&'static str, &super::Exit); 5] {
        std::array::from_fn(|place| self.list()[place])
    }
}
