//! The threads on which agents think. An agent cannot move between threads, so each group keeps to one.

use std::collections::BTreeMap;
use std::sync::mpsc;
use std::thread;

use counteroffer_worker::AgentHost;

/// There are more threads than cores, so that one group's long search seldom holds up another's move.
const THREADS_A_CORE: usize = 4;

/// Names one group by its room's task and its own number.
pub type GroupId = (u64, u32);
type Agents = BTreeMap<GroupId, AgentHost>;
type Work = Box<dyn FnOnce(&mut Agents) + Send>;

pub struct AgentThreads(Vec<mpsc::Sender<Work>>);

impl AgentThreads {
    pub fn start() -> Self {
        let thread = |_| {
            let (sender, received) = mpsc::channel::<Work>();
            thread::spawn(move || {
                let mut agents = Agents::new();
                received.into_iter().for_each(|work| work(&mut agents));
            });
            sender
        };
        Self((0..THREADS_A_CORE * thread::available_parallelism().map_or(1, usize::from)).map(thread).collect())
    }

    fn send(&self, (task, group): GroupId, work: Work) {
        let _ = self.0[(task as usize).wrapping_add(group as usize) % self.0.len()].send(work);
    }

    pub fn think(&self, group: GroupId, work: impl FnOnce(&mut AgentHost) + Send + 'static) {
        self.send(group, Box::new(move |agents| work(agents.entry(group).or_default())));
    }

    pub fn forget(&self, group: GroupId) {
        self.send(group, Box::new(move |agents| drop(agents.remove(&group))));
    }
}
