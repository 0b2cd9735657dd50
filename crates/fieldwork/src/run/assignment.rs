//! Which arm a participant gets. It is drawn once, after consent.

use counteroffer_engine::Stream;
use counteroffer_log::Timestamp;
use counteroffer_study::delivery::Posting;
use counteroffer_study::design::{Assignment, Sink};
use counteroffer_study::participation::{Assigned, Method, Mode};
use rand::RngExt;

use super::{Effect, Screen, StudyRun};

/// A service that counts participants. Every question advances the count, so a failed one is not repeated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Counter {
    Datapipe(Posting),
    Jatos,
    /// A host answers with the place of an arm.
    Host,
}

impl StudyRun {
    pub(super) fn assign(&mut self, now: Timestamp) {
        self.screen = Screen::Assigning;
        if self.participation().assignment.is_some() {
            return self.go_on_in_arm(now);
        }
        let arms = self.design().arms();
        let forced = arms.iter().position(|arm| Some(&arm.name) == self.choices.arm.as_ref());
        let drawn = self.session.header.seed.rng(Stream::Assignment).random_range(0..arms.len() as u32) as usize;
        let is_live = self.participation().mode == Mode::Live;
        if let Some(place) = forced {
            self.set_arm(place, Method::Link, now);
        } else if (self.design().assignment == Assignment::Random && !self.is_hosted) || !is_live || arms.len() == 1 {
            self.set_arm(drawn, Method::Random, now);
        } else {
            // This is saved before a counter is asked, so that a reload meanwhile does not ask again.
            self.set_arm(drawn, Method::Fallback, now);
            if let Some(counter) = self.counter() {
                return self.request(Effect::AskCounter(counter));
            }
        }
        self.go_on_in_arm(now);
    }

    fn counter(&self) -> Option<Counter> {
        let of_datapipe = |sink: &Sink| if let Sink::Datapipe(pipe) = sink { Some(pipe.counter()) } else { None };
        match self.design().assignment {
            _ if self.is_hosted => Some(Counter::Host),
            Assignment::Datapipe => self.design().sinks.iter().find_map(of_datapipe).map(Counter::Datapipe),
            Assignment::Jatos => Some(Counter::Jatos),
            Assignment::Link | Assignment::Random => None,
        }
    }

    /// Takes a counter's answer. With `None`, the arm that was drawn at random stands.
    pub fn counted(&mut self, counter: &Counter, count: Option<u64>, now: Timestamp) {
        if self.screen != Screen::Assigning {
            return;
        }
        if let Some(count) = count {
            let method = match counter {
                Counter::Datapipe(_) => Method::Datapipe,
                Counter::Jatos => Method::Jatos,
                Counter::Host => Method::Host,
            };
            self.set_arm((count % self.design().arms().len() as u64) as usize, method, now);
        }
        self.go_on_in_arm(now);
    }

    fn set_arm(&mut self, place: usize, method: Method, now: Timestamp) {
        let arm = self.design().arms().swap_remove(place).name;
        self.change(now, |participation| participation.assignment = Some(Assigned { arm, method }));
    }

    /// Goes to the step after consent, or else to the first step or the one that a preview names.
    fn go_on_in_arm(&mut self, now: Timestamp) {
        let wanted = self.choices.step.as_ref();
        let number = match self.participation().steps.last() {
            Some(consent) => consent.number + 1,
            None => self.schedule().iter().position(|scheduled| Some(&scheduled.step.id) == wanted).unwrap_or(0),
        };
        self.arrive(number, now);
    }
}
