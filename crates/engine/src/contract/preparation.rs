//! The keys under which a game's record keeps what a person wrote down before bargaining. Each may be missing.

/// This is the result that the person aims for.
pub const TARGET: &str = "target";
/// This is the worst result that the person means to take.
pub const LIMIT: &str = "limit";
/// This is the person's guess of the issue that matters most to the other side.
pub const THEIR_TOP_ISSUE: &str = "their-top-issue";
