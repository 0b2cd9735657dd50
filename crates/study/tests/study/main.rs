//! Tests sessions, their delivery, and Markdown.

mod delivery;
mod domains;
mod markdown;
mod money;
mod questionnaires;
mod rewritten_sessions;
mod sessions;
mod typed_numbers;
