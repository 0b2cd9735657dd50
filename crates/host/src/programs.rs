//! The agents that are connected, each under its name, and the questions that they have yet to answer.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use counteroffer_messages::Goodbye;
use counteroffer_messages::program::{Answer, DECISION_MS, Reply, Task, ToProgram};
use tokio::sync::oneshot;

use crate::locked;
use crate::outbox::Outbox;

/// `counteroffer connect` times its own processes. The host gives it this much longer, for the network.
const NETWORK_MS: u64 = 5_000;

#[derive(Default)]
pub struct Programs {
    by_name: Mutex<BTreeMap<String, Arc<Program>>>,
    questions: AtomicU64,
}

pub struct Program {
    pub outbox: Outbox<ToProgram>,
    unanswered: Mutex<BTreeMap<u64, oneshot::Sender<Reply>>>,
}

impl Programs {
    pub fn names(&self) -> Vec<String> {
        locked(&self.by_name).keys().cloned().collect()
    }

    /// The name goes to the newest connection, so that an author can restart without waiting.
    pub fn connect(&self, name: &str) -> Arc<Program> {
        let program = Arc::new(Program { outbox: Outbox::new(), unanswered: Mutex::default() });
        program.outbox.send(ToProgram::Connected);
        if let Some(earlier) = locked(&self.by_name).insert(name.into(), program.clone()) {
            earlier.outbox.goodbye(Goodbye::Elsewhere);
        }
        program
    }

    pub fn disconnect(&self, name: &str, program: &Arc<Program>) {
        locked(&self.by_name).retain(|own, known| own != name || !Arc::ptr_eq(known, program));
        locked(&program.unanswered).clear();
    }

    fn find(&self, name: &str) -> Option<Arc<Program>> {
        locked(&self.by_name).get(name).cloned()
    }

    pub fn tell(&self, name: &str, task: Task) {
        self.find(name).into_iter().for_each(|program| program.outbox.send(ToProgram::Task(task.clone())));
    }

    /// Sends the task at once, and gives the wait for its answer.
    pub fn ask(&self, name: &str, task: Task) -> impl Future<Output = Reply> + use<> {
        let question = self.questions.fetch_add(1, Ordering::Relaxed);
        let (sender, reply) = oneshot::channel();
        let program = self.find(name).inspect(|program| {
            locked(&program.unanswered).insert(question, sender);
            program.outbox.send(ToProgram::Task(Task { question: Some(question), ..task }));
        });
        async move {
            let Some(program) = program else { return Reply::Missing };
            let reply = tokio::time::timeout(Duration::from_millis(DECISION_MS + NETWORK_MS), reply).await;
            locked(&program.unanswered).remove(&question);
            match reply {
                Ok(reply) => reply.unwrap_or(Reply::Missing),
                Err(_) => Reply::Failed(format!("it did not answer within {} s", DECISION_MS / 1_000)),
            }
        }
    }
}

impl Program {
    /// An answer that comes too late is dropped.
    pub fn take(&self, Answer { question, reply }: Answer) {
        if let Some(asker) = locked(&self.unanswered).remove(&question) {
            drop(asker.send(reply));
        }
    }
}
