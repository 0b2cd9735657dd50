//! What each game shows on the Watch page.

mod hidden_goals;
mod multi_issue;
mod one_shot;
mod promises;
