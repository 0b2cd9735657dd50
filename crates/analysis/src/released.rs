//! Released names that have changed or moved.

pub use crate::{ArmCounts as Tally, FlaggedSession as Member, Merger as Heap, ReplayedSession as Case};

pub mod intake {
    pub use crate::input::{
        InputChunk as Piece, NO_SESSION, UnreadableInput as Reject, chunks as pieces, is_candidate,
    };
}
