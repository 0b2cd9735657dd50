//! The keys under which a game's record keeps what a person wrote down before bargaining. Each may be missing.

/// This is the score that the person aims for, in the scenario's integer points. A price is kept as its points.
pub const TARGET: &str = "target";
/// This is the worst score that the person means to take, in the same form.
pub const LIMIT: &str = "limit";
/// This is the person's guess of the issue that matters most to the other side, as its place from 0.
pub const THEIR_TOP_ISSUE: &str = "their-top-issue";
