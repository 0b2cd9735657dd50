//! What a connection has yet to be sent. Newer news takes in the older, so a slow client's outbox cannot grow.

use std::collections::VecDeque;
use std::sync::Mutex;

use counteroffer_messages::organizer::Monitor;
use counteroffer_messages::player::Update;
use counteroffer_messages::program::ToProgram;
use counteroffer_messages::{FromHost, Goodbye};
use serde::Serialize;
use tokio::sync::Notify;

use crate::locked;

/// A connected agent that is this far behind is cut off.
const MOST_TASKS: usize = 10_000;

pub trait News: Serialize + Send + Sized + 'static {
    /// Adds itself to what is waiting, and says whether it could.
    fn add_to(self, waiting: &mut VecDeque<Self>) -> bool;
}

impl News for Box<Update> {
    fn add_to(self, waiting: &mut VecDeque<Self>) -> bool {
        let whole = match waiting.pop_back() {
            Some(earlier) => Self::new(self.after(*earlier)),
            None => self,
        };
        waiting.push_back(whole);
        true
    }
}

impl News for Box<Monitor> {
    fn add_to(self, waiting: &mut VecDeque<Self>) -> bool {
        *waiting = [self].into();
        true
    }
}

impl News for ToProgram {
    fn add_to(self, waiting: &mut VecDeque<Self>) -> bool {
        let fits = waiting.len() < MOST_TASKS;
        waiting.extend(fits.then_some(self));
        fits
    }
}

pub struct Outbox<T> {
    waiting: Mutex<Waiting<T>>,
    has_any: Notify,
}

struct Waiting<T> {
    news: VecDeque<T>,
    cannot_save: bool,
    goodbye: Option<Goodbye>,
}

impl<T: News> Outbox<T> {
    pub fn new() -> Self {
        Self {
            waiting: Waiting { news: VecDeque::new(), cannot_save: false, goodbye: None }.into(),
            has_any: Notify::new(),
        }
    }

    fn change(&self, change: impl FnOnce(&mut Waiting<T>)) {
        change(&mut locked(&self.waiting));
        self.has_any.notify_one();
    }

    pub fn send(&self, news: T) {
        self.change(|waiting| {
            waiting.cannot_save = false;
            if !news.add_to(&mut waiting.news) {
                waiting.goodbye = Some(Goodbye::Busy);
            }
        });
    }

    pub fn cannot_save(&self) {
        self.change(|waiting| waiting.cannot_save = true);
    }

    pub fn goodbye(&self, goodbye: Goodbye) {
        self.change(|waiting| _ = waiting.goodbye.get_or_insert(goodbye));
    }

    /// Nothing is lost if the wait is given up.
    pub async fn next(&self) -> FromHost<T> {
        loop {
            if let Some(message) = self.take() {
                return message;
            }
            self.has_any.notified().await;
        }
    }

    fn take(&self) -> Option<FromHost<T>> {
        let mut waiting = locked(&self.waiting);
        let news =
            waiting.goodbye.take().map(FromHost::Goodbye).or_else(|| waiting.news.pop_front().map(FromHost::News));
        news.or_else(|| std::mem::take(&mut waiting.cannot_save).then_some(FromHost::CannotSave))
    }
}

#[cfg(test)]
mod tests {
    use counteroffer_messages::player::{SeatView, Status};

    use super::*;

    #[test]
    fn a_player_who_reads_nothing_is_owed_one_update_with_the_latest_of_everything() {
        let outbox = Outbox::<Box<Update>>::new();
        outbox.send(Update { lines: Some(Vec::new()), ..Update::default() }.into());
        for heard in 0..1_000 {
            let status = Status { taken: heard as u64, ..Status::default() };
            outbox.send(
                Update { view: Some(SeatView { heard, view: heard.into() }), status, ..Update::default() }.into(),
            );
        }
        let Some(FromHost::News(update)) = outbox.take() else { panic!("there is news") };
        assert_eq!((update.status.taken, update.view.unwrap().heard, update.lines), (999, 999, Some(Vec::new())));
        assert!(outbox.take().is_none());
    }
}
