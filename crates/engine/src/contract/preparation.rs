//! The keys under which a game's record keeps what a person wrote down before bargaining. Each may be missing.

/// This is the score that the person aims for, in points. A price is kept as the points that it gives.
pub const TARGET: &str = "target";
/// This is the worst score that the person means to take, in the same form.
pub const LIMIT: &str = "limit";
/// This is the person's guess of the issue that matters most to the other side, by its place from 0.
pub const THEIR_TOP_ISSUE: &str = "their-top-issue";

/// Two people on one device share a record, so the keys of the one in the second seat have an ending.
pub fn key(question: &str, is_second_person: bool) -> String {
    format!("{question}{}", if is_second_person { "-of-second-seat" } else { "" })
}
