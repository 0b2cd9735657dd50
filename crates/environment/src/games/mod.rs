//! How each game is put into numbers.

mod contract;
mod hidden_goals;
mod multi_issue;
mod offers;
mod one_shot;
mod promises;
mod trails;
