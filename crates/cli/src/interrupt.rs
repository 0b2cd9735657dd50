//! Cleans up after Ctrl-C or a request to terminate, which end a process without running its destructors.

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};

/// A signal's handler may do no more than set a flag, so a thread looks at that flag this often.
const LOOK_EVERY: Duration = Duration::from_millis(20);

static PENDING: Mutex<Pending> = Mutex::new(Pending { tasks: BTreeMap::new(), made: 0, owns_signals: false });

struct Pending {
    tasks: BTreeMap<u64, Box<dyn FnOnce() + Send>>,
    /// The number of tasks so far, which is the key of the next.
    made: u64,
    owns_signals: bool,
}

/// Only the command does this. Python takes Ctrl-C for an exception, after which the destructors do run.
pub fn clean_up_after_signals() {
    pending().owns_signals = true;
}

fn pending() -> MutexGuard<'static, Pending> {
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A task that runs when this value is dropped, or when the command is interrupted.
pub struct Cleanup(u64);

impl Cleanup {
    /// `make` gives something and the task that cleans up after it. No interruption comes between the two.
    pub fn after<T, Task: FnOnce() + Send + 'static>(
        make: impl FnOnce() -> io::Result<(T, Task)>,
    ) -> io::Result<(T, Self)> {
        let mut pending = pending();
        let key = pending.made;
        if key == 0 && pending.owns_signals {
            watch_signals()?;
        }
        pending.made += 1;
        let (made, task) = make()?;
        pending.tasks.insert(key, Box::new(task));
        Ok((made, Self(key)))
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        let mut pending = pending();
        if let Some(task) = pending.tasks.remove(&self.0) {
            task();
        }
    }
}

/// An interruption waits until this work is done. The work must not make or drop a [`Cleanup`].
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _lock = pending();
    work()
}

fn watch_signals() -> io::Result<()> {
    let received = Arc::new(AtomicUsize::new(0));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_usize(signal, Arc::clone(&received), signal as usize)?;
    }
    thread::spawn(move || {
        while received.load(Ordering::Relaxed) == 0 {
            thread::sleep(LOOK_EVERY);
        }
        // The lock is held until the process ends, so that no other thread starts anything new.
        let mut pending = pending();
        std::mem::take(&mut pending.tasks).into_values().for_each(|task| task());
        let _ = signal_hook::low_level::emulate_default_handler(received.load(Ordering::Relaxed) as i32);
    });
    Ok(())
}
