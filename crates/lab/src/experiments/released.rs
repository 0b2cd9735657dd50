//! Released names that have changed or moved.

pub use counteroffer_driver::Measured;
