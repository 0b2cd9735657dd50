//! One participant's session: it moves through the steps, and saves after every change.

use counteroffer_study::design::{Design, ExitReason, ScheduledStep, StepKind, Study};
use counteroffer_study::participation::{EventKind, Mode};
use counteroffer_study::{Header, Participation, Session};
use leptos::ev;
use leptos::prelude::*;

use super::assignment;
use super::courier::Courier;
use crate::platform::clock::{self, GameClock};
use crate::platform::{listen, rescue, writer_lock};
use crate::saving::archive;

/// What the link asks for.
#[derive(Clone, Debug)]
pub struct Start {
    pub arm: Option<String>,
    /// The id of the step at which a preview begins.
    pub step: Option<String>,
    /// It carries the participant's id, so nobody else will come by it.
    pub is_own_link: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Assigning,
    /// With its place in the itinerary.
    Step(usize),
    Ended(ExitReason),
    /// Another tab has taken or deleted the session, or this page was put away.
    StoodDown,
}

/// Once its page is gone, every method does nothing.
#[derive(Clone, Copy)]
pub struct Run {
    pub study: StoredValue<Study>,
    pub header: StoredValue<Header>,
    pub start: StoredValue<Start>,
    pub screen: RwSignal<Screen>,
    pub courier: Courier,
    /// It had ended before this page opened.
    pub is_revisit: bool,
    /// Those that were owed before a withdrawal erased the games and the condition.
    debriefs_kept: StoredValue<Option<Vec<String>>>,
}

impl Run {
    pub fn begin(study: Study, header: Header, start: Start) -> Self {
        let (id, is_new) = (header.id.clone(), !archive::has(&header.id));
        writer_lock::take(&id);
        rescue::confine_to(&id);
        let run = Self {
            courier: Courier::open(
                &id,
                &study.design,
                header.study.as_ref().is_some_and(|own| matches!(own.mode, Mode::Live | Mode::Test)),
            ),
            is_revisit: header.study.as_ref().is_some_and(|own| own.ending.is_some()),
            debriefs_kept: StoredValue::new(None),
            study: StoredValue::new(study),
            header: StoredValue::new(header),
            start: StoredValue::new(start),
            screen: RwSignal::new(Screen::Assigning),
        };
        run.watch_the_tab(id);
        let least_width = run.design(|design| design.recruitment.least_width);
        run.update(|own| match own.window {
            Some([width, _]) if is_new && width < least_width => own.ending = Some(ExitReason::UnusableDevice),
            _ if is_new => {}
            _ => own.note(
                EventKind::Reload { millis: clock::now().unix_millis().saturating_sub(own.updated.unix_millis()) },
                clock::now(),
            ),
        });
        run.resume();
        run
    }

    fn watch_the_tab(self, id: String) {
        let hidden = StoredValue::new(GameClock::stopped_at(0));
        listen(ev::visibilitychange, move |_| {
            let away = hidden.get_value();
            hidden.set_value(GameClock::stopped_at(0));
            hidden.update_value(|clock| clock.set_running(document().hidden()));
            self.update(|own| {
                if away.is_running() {
                    own.note(EventKind::Hidden { millis: away.now() }, clock::now());
                }
            });
        });
        listen(ev::storage, move |change| {
            if writer_lock::was_taken(&id, &change) || archive::was_deleted(&id, &change) {
                self.stand_down();
            }
        });
        listen(ev::pagehide, move |_| {
            self.update(|_| ());
            writer_lock::release();
        });
        on_cleanup(writer_lock::release);
    }

    fn stand_down(self) {
        self.courier.stop();
        self.screen.try_set(Screen::StoodDown);
    }

    fn resume(self) {
        let Some((ending, visit, is_assigned)) =
            self.read(|own| (own.ending, own.steps.last().cloned(), own.assignment.is_some()))
        else {
            return;
        };
        let begins_with_consent = self.design(|design| design.steps[0].kind.tag() == "consent");
        match (ending, visit) {
            (Some(exit_reason), _) => self.show_end(exit_reason),
            (None, Some(visit)) if visit.kind == "consent" && is_assigned => self.arrive(1),
            (None, Some(visit)) => self.screen.set(Screen::Step(visit.number)),
            (None, None)
                if begins_with_consent
                    && self.start.with_value(|start| {
                        start.step.as_ref().is_none_or(|id| *id == self.design(|design| design.steps[0].id.clone()))
                    }) =>
            {
                self.arrive(0)
            }
            (None, None) => self.assign_and_go(0),
        }
    }

    pub fn design<T>(self, read: impl FnOnce(&Design) -> T) -> T {
        self.study.with_value(|study| read(&study.design))
    }

    pub fn read<T>(self, read: impl FnOnce(&Participation) -> T) -> Option<T> {
        self.header.try_with_value(|header| header.study.as_ref().map(read)).flatten()
    }

    /// Every change goes through here, and is saved at once.
    pub fn update<T>(self, change: impl FnOnce(&mut Participation) -> T) -> Option<T> {
        self.screen.try_get_untracked().filter(|screen| *screen != Screen::StoodDown)?;
        if self.header.with_value(|header| writer_lock::is_held_elsewhere(&header.id)) {
            self.stand_down();
            return None;
        }
        let save = |header: &mut Header| {
            let own = header.study.as_mut()?;
            let result = change(own);
            own.updated = clock::now();
            archive::save_header(header);
            Some(result)
        };
        self.header.try_update_value(save).flatten()
    }

    pub fn with_schedule<T>(self, read: impl FnOnce(&[ScheduledStep]) -> T) -> Option<T> {
        self.study
            .try_with_value(|study| Some(read(&study.design.schedule(&self.read(|own| own.arm(study))?))))
            .flatten()
    }

    pub fn session(self) -> Session {
        let header = self.header.get_value();
        let games = archive::load(&header.id).and_then(|stored| stored.session).map(|session| session.games);
        Session { header, games: games.unwrap_or_default() }
    }

    /// Whoever leaves early may have been deceived already.
    pub fn debriefs_owed(self, exit_reason: ExitReason) -> Vec<String> {
        let debriefs = |is_meant: fn(&ScheduledStep) -> bool| {
            let text = |scheduled: &ScheduledStep| match &scheduled.step.kind {
                StepKind::Debrief(prose) if is_meant(scheduled) => Some(prose.text.clone()),
                _ => None,
            };
            self.with_schedule(|schedule| schedule.iter().filter_map(text).collect()).unwrap_or_default()
        };
        match exit_reason {
            ExitReason::Withdrawn => {
                self.debriefs_kept.get_value().unwrap_or_else(|| debriefs(|scheduled| scheduled.step.only.is_empty()))
            }
            ExitReason::FailedCheck if !self.session().games.is_empty() => debriefs(|_| true),
            _ => Vec::new(),
        }
    }

    /// Goes on from the step with this number. A second press finds it gone, and does nothing.
    pub fn advance(self, from: usize) {
        if self.screen.try_get_untracked() == Some(Screen::Step(from)) {
            if self.read(|own| own.assignment.is_some()) == Some(true) {
                self.arrive(from + 1)
            } else {
                self.assign_and_go(from + 1)
            }
        }
    }

    fn assign_and_go(self, next: usize) {
        self.screen.set(Screen::Assigning);
        leptos::task::spawn_local(async move {
            assignment::assign(self).await;
            let wanted = self.start.try_with_value(|start| start.step.clone()).flatten().filter(|_| next == 0);
            let wanted = self
                .with_schedule(|schedule| {
                    schedule.iter().position(|scheduled| Some(&scheduled.step.id) == wanted.as_ref())
                })
                .flatten();
            if self.screen.try_get_untracked() == Some(Screen::Assigning) {
                self.arrive(wanted.unwrap_or(next));
            }
        });
    }

    fn arrive(self, number: usize) {
        let games = self.session().games.len();
        let arrive = |schedule: &[ScheduledStep]| {
            self.update(|own| {
                own.arrive(number, &schedule[number], games, clock::now());
                own.ending
            })
        };
        match self.with_schedule(arrive).flatten() {
            Some(Some(exit_reason)) => self.show_end(exit_reason),
            Some(None) => {
                self.checkpoint();
                self.screen.set(Screen::Step(number));
            }
            None => {}
        }
    }

    pub fn end(self, exit_reason: ExitReason) {
        if self.update(|own| own.ending = Some(exit_reason)).is_some() {
            self.show_end(exit_reason);
        }
    }

    /// Erases the games and answers on this device, and tells the sinks.
    pub fn withdraw(self) {
        self.debriefs_kept.set_value(Some(self.debriefs_owed(ExitReason::FailedCheck)));
        let withdraw = |own: &mut Participation| {
            own.withdraw();
            own.ending
        };
        if let Some(exit_reason) = self.update(withdraw).flatten() {
            archive::delete_games(&self.header.with_value(|header| header.id.clone()));
            self.show_end(exit_reason);
        }
    }

    fn show_end(self, exit_reason: ExitReason) {
        self.checkpoint();
        self.screen.set(Screen::Ended(exit_reason));
    }

    /// Sends the session, if there is consent and anything new to send.
    pub fn checkpoint(self) {
        if self.read(Participation::has_consented) == Some(true)
            && self.courier.is_behind(&self.session())
            && self.update(|own| own.part += 1).is_some()
        {
            self.design(|design| self.courier.send(&self.session(), design));
        }
    }
}
