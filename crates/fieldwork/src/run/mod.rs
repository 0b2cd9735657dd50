//! A participant's way through a study, as a state machine that does no I/O and reads no clock.
//!
//! It holds the whole session. After each call its owner carries out [`StudyRun::take_effects`], and shows
//! [`StudyRun::screen`].

mod assignment;
mod hosted;
mod jatos;
mod language;
mod last_screen;
mod questions;
mod sending;
mod survey;
mod texts;
mod window;
mod withdrawal;

pub use assignment::Counter;
pub use jatos::JatosEnding;
pub use last_screen::LastScreen;
pub use sending::MILLIS_A_PART;
pub use survey::SurveyMessages;

use std::sync::Arc;

use counteroffer_log::{AnyRecord, Timestamp};
use counteroffer_study::design::{Design, ExitReason, ScheduledStep, StepType, Study};
use counteroffer_study::participation::{Draft, EventKind};
use counteroffer_study::{Header, Participation, Session};

use crate::{Attempt, Upload, UploadQueue};

/// What a link asks of a session that has yet to be assigned.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LinkChoices {
    /// The name of the arm that the link forces.
    pub arm: Option<String>,
    /// The id of the step at which a preview begins.
    pub step: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// The window is too narrow to begin in, and the participant is asked to widen it.
    TooNarrow,
    /// A service's counter has been asked for the arm.
    Assigning,
    /// The step at this place in the participant's schedule.
    Step(usize),
    Ended(ExitReason),
    /// Another tab has taken or deleted the session. Nothing changes it from here on.
    TakenOver,
}

/// What the owner of a run must do for it, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    SaveHeader,
    /// Save the game at this place in the session.
    SaveGame(usize),
    DeleteGames,
    /// Save [`UploadQueue::latest`].
    SaveUpload,
    /// Ask once, and give the count or the failure to [`StudyRun::counted`].
    AskCounter(Counter),
    /// Make the attempt, and give its result to [`StudyRun::report_upload`].
    Send(Attempt),
}

#[derive(Clone, Debug)]
pub struct StudyRun {
    study: Arc<Study>,
    /// Its header always has a participation.
    session: Session,
    choices: LinkChoices,
    screen: Screen,
    uploads: UploadQueue,
    /// No file that this page sends has a lower part.
    first_free_part: u32,
    effects: Vec<Effect>,
    /// A host is the run's only sink, and its counter.
    is_hosted: bool,
    /// Without one, the texts are as the study has them.
    translation: Option<language::Translation>,
}

impl StudyRun {
    /// Begins a new participant's session. One that has an ending already goes straight to it.
    pub fn begin(study: Study, header: Header, participation: Participation, choices: LinkChoices) -> Self {
        let now = participation.updated;
        let mut run = Self::new(study.into(), Session { header, games: Vec::new() }, participation, choices, None);
        run.save(now);
        run.find_screen(now);
        run
    }

    /// Goes on with a saved session, and with its undelivered file. `None` if the session is not a study's.
    pub fn resume(
        study: Study,
        mut session: Session,
        upload: Option<Upload>,
        choices: LinkChoices,
        now: Timestamp,
    ) -> Option<Self> {
        let participation = session.header.study.take()?;
        let millis = now.unix_millis().saturating_sub(participation.updated.unix_millis());
        let mut run = Self::new(study.into(), session, participation, choices, upload);
        run.skip_parts_of_earlier_pages(now);
        run.retry_uploads();
        run.note(EventKind::Reload { millis }, now);
        run.find_screen(now);
        Some(run)
    }

    fn new(
        study: Arc<Study>,
        mut session: Session,
        participation: Participation,
        choices: LinkChoices,
        upload: Option<Upload>,
    ) -> Self {
        let sinks = if participation.mode.sends_data() { study.design.sinks.clone() } else { Vec::new() };
        session.header.study = Some(participation);
        Self {
            study,
            session,
            choices,
            screen: Screen::Assigning,
            uploads: UploadQueue::new(sinks, upload),
            first_free_part: 0,
            effects: Vec::new(),
            is_hosted: false,
            translation: None,
        }
    }

    fn find_screen(&mut self, now: Timestamp) {
        let participation = self.participation();
        let first = &self.design().steps[0];
        let starts_with_consent = first.kind.step_type() == StepType::Consent
            && self.choices.step.as_ref().is_none_or(|wanted| *wanted == first.id);
        match (participation.ending, participation.steps.last()) {
            (Some(reason), _) => self.show(Screen::Ended(reason), now),
            // The page closed after consent, while a counter was being asked.
            (None, Some(last)) if last.is(StepType::Consent) && participation.assignment.is_some() => {
                self.arrive(last.number + 1, now);
            }
            (None, Some(last)) => self.screen = Screen::Step(last.number),
            (None, None) if self.is_window_too_narrow() => self.screen = Screen::TooNarrow,
            (None, None) if starts_with_consent => self.arrive(0, now),
            (None, None) => self.assign(now),
        }
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn design(&self) -> &Design {
        &self.study.design
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn into_session(self) -> Session {
        self.session
    }

    pub fn participation(&self) -> &Participation {
        self.session.header.study.as_ref().expect("a run's session has a participation")
    }

    /// The steps of this participant's arm.
    pub fn schedule(&self) -> Vec<ScheduledStep<'_>> {
        self.design().schedule(&self.participation().arm(&self.study))
    }

    /// The step on screen.
    pub fn step(&self) -> Option<ScheduledStep<'_>> {
        let Screen::Step(number) = self.screen else { return None };
        self.schedule().get(number).copied()
    }

    /// Whether the step on screen, or a later one, may still add a game to the session.
    pub fn has_games_ahead(&self) -> bool {
        let from = match self.screen {
            Screen::TooNarrow | Screen::Assigning => 0,
            Screen::Step(number) => number,
            Screen::Ended(_) | Screen::TakenOver => return false,
        };
        self.schedule().iter().skip(from).any(|scheduled| scheduled.step.kind.game().is_some())
    }

    /// The place in the session of the first game of the step on screen.
    pub fn first_game(&self) -> usize {
        self.participation().steps.last().map_or(0, |step| step.first_game)
    }

    fn request(&mut self, effect: Effect) {
        if !self.effects.contains(&effect) {
            self.effects.push(effect);
        }
    }

    /// Changes the participation, and has it saved.
    fn change<T>(&mut self, now: Timestamp, change: impl FnOnce(&mut Participation) -> T) -> Option<T> {
        if self.screen == Screen::TakenOver {
            return None;
        }
        self.request(Effect::SaveHeader);
        let participation = self.session.header.study.as_mut()?;
        participation.updated = now;
        Some(change(participation))
    }

    /// Has the header saved, with any drafts and the time at which the participant was last here.
    pub fn save(&mut self, now: Timestamp) {
        self.change(now, |_| ());
    }

    pub fn note(&mut self, event: EventKind, now: Timestamp) {
        self.change(now, |participation| participation.note(event, now));
    }

    /// Keeps an answer that has not been submitted. It asks for no save, so that typing stays quick.
    pub fn draft(&mut self, question: String, draft: Draft) {
        if let (Screen::Step(_), Some(participation)) = (self.screen, &mut self.session.header.study) {
            participation.drafts.insert(question, draft);
        }
    }

    /// Goes on from the step with this number. A second press finds that step gone, and does nothing.
    pub fn advance(&mut self, from: usize, now: Timestamp) {
        if self.screen != Screen::Step(from) {
            return;
        }
        match self.participation().assignment {
            Some(_) => self.arrive(from + 1, now),
            None => self.assign(now),
        }
    }

    /// Refuses consent at the step with this number.
    pub fn decline(&mut self, from: usize, now: Timestamp) {
        if self.screen == Screen::Step(from) && !self.participation().has_consented() {
            self.end(ExitReason::NoConsent, now);
        }
    }

    /// Keeps the latest state of a game of the step with this number. Once that step is over it is ignored, so that a
    /// late save cannot bring back what a withdrawal erased.
    pub fn record_game(&mut self, step: usize, game: u32, record: AnyRecord, now: Timestamp) {
        let place = self.first_game() + game as usize;
        if self.screen != Screen::Step(step) || place > self.session.games.len() {
            return;
        }
        match self.session.games.get_mut(place) {
            Some(known) => *known = record,
            None => self.session.games.push(record),
        }
        self.request(Effect::SaveGame(place));
        self.checkpoint(now);
    }

    fn arrive(&mut self, number: usize, now: Timestamp) {
        let games = self.session.games.len();
        let schedule = self.study.design.schedule(&self.participation().arm(&self.study));
        let (Some(scheduled), Some(participation)) = (schedule.get(number), &mut self.session.header.study) else {
            return;
        };
        participation.arrive(number, scheduled, games, now);
        let screen = participation.ending.map_or(Screen::Step(number), Screen::Ended);
        self.save(now);
        self.show(screen, now);
    }

    fn end(&mut self, reason: ExitReason, now: Timestamp) {
        self.change(now, |participation| participation.ending = Some(reason));
        self.show(Screen::Ended(reason), now);
    }

    fn show(&mut self, screen: Screen, now: Timestamp) {
        self.screen = screen;
        self.checkpoint(now);
    }

    pub fn mark_taken_over(&mut self) {
        self.screen = Screen::TakenOver;
        self.uploads.stop();
        self.effects.clear();
    }
}
