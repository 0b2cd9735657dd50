//! The work that a room hands out, because it is slow or is another process's.

use std::any::Any;

use counteroffer_messages::program::{Reply, Task};
use counteroffer_worker::AgentHost;

/// Each job is for one group, and a group's jobs must be started in order.
pub enum Job {
    /// Call this with the agents that are kept for the group, and give its result to [`crate::Room::finish`].
    Think(Box<dyn FnOnce(&mut AgentHost) -> Done + Send>),
    /// The group's agents will not be needed again.
    Forget,
    /// Send the task to the agent that is connected under this name. With a ticket, its last line is a question, and
    /// the room must be given a [`Done::Program`] in any case.
    Program { name: String, task: Task, ticket: Option<Ticket> },
}

/// Names one question to one player's agent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub(crate) player: u8,
    pub(crate) number: u64,
}

pub enum Done {
    /// Only the series that asked knows the type inside.
    Thought(Box<dyn Any + Send>),
    Program(Ticket, Reply),
}
