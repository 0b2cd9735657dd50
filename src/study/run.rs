//! Gives a participant's [`StudyRun`] the browser's clock, storage and network.

use std::time::Duration;

use counteroffer_fieldwork::{Attempt, Effect as RunEffect, Screen, StudyRun};
use counteroffer_log::Timestamp;
use counteroffer_study::delivery::Undelivered;
use counteroffer_study::design::{Design, Sink};
use counteroffer_study::markdown::Node;
use counteroffer_study::participation::{Draft, EventKind};
use leptos::ev;
use leptos::prelude::*;

use super::questions::Answering;
use super::{StudyCode, cards, counter, deliver};
use crate::platform::clock;
use crate::platform::{back_off, listen, rescue, set_if_changed, writer_lock};
use crate::saving::{self, archive};

/// Saving writes the whole study, so drafts are saved this often at most, and whenever the page is left.
const DRAFT_SAVE_INTERVAL: Duration = Duration::from_millis(500);

/// Once its page is gone, every method does nothing.
#[derive(Clone, Copy)]
pub struct LiveStudy {
    run: StoredValue<StudyRun>,
    pub screen: RwSignal<Screen>,
    /// The sinks that lack the latest file, each with its latest fault.
    pub owed: RwSignal<Vec<(Sink, Option<Undelivered>)>>,
    pub may_withdraw: RwSignal<bool>,
    /// The question stays open if a game finishes loading behind it.
    pub is_asked_to_withdraw: RwSignal<bool>,
    pub code: StudyCode,
    /// The session had ended before this page opened.
    pub is_revisit: bool,
    /// The link carries the participant's id, so nobody else will come by it.
    pub is_own_link: bool,
    has_unsaved_draft: StoredValue<bool>,
}

impl LiveStudy {
    /// Takes the session over from any other tab.
    pub fn begin(run: StudyRun, code: StudyCode, is_revisit: bool, is_own_link: bool) -> Self {
        let id = run.session().header.id.clone();
        writer_lock::take(&id);
        rescue::confine_to(&id);
        let live = Self {
            screen: RwSignal::new(run.screen()),
            run: StoredValue::new(run),
            owed: RwSignal::new(Vec::new()),
            may_withdraw: RwSignal::new(false),
            is_asked_to_withdraw: RwSignal::new(false),
            code,
            is_revisit,
            is_own_link,
            has_unsaved_draft: StoredValue::new(false),
        };
        live.watch_the_tab(id);
        live.update(|_, _| ());
        live
    }

    fn watch_the_tab(self, id: String) {
        clock::on_visibility_change(move |away| match away {
            Some(millis) => _ = self.update(|run, now| run.note(EventKind::Hidden { millis }, now)),
            None => _ = self.update(StudyRun::save),
        });
        listen(ev::storage, move |change| {
            if archive::was_taken_or_deleted(&id, &change) {
                self.update(|run, _| run.mark_taken_over());
            }
        });
        listen(ev::online, move |_| self.retry_uploads());
        listen(ev::pagehide, move |_| {
            self.update(StudyRun::save);
            writer_lock::release();
        });
        on_cleanup(move || {
            self.save_drafts();
            writer_lock::release();
        });
    }

    pub fn read<T>(self, read: impl FnOnce(&StudyRun) -> T) -> Option<T> {
        self.run.try_with_value(read)
    }

    pub fn design<T>(self, read: impl FnOnce(&Design) -> T) -> T {
        self.run.with_value(|run| read(run.design()))
    }

    /// Every change goes through here, with the time. What the run asks for is done at once.
    pub fn update<T>(self, change: impl FnOnce(&mut StudyRun, Timestamp) -> T) -> Option<T> {
        let result = self.run.try_update_value(|run| {
            if writer_lock::is_held_elsewhere(&run.session().header.id) {
                run.mark_taken_over();
            }
            change(run, clock::now())
        })?;
        self.carry_out_effects();
        Some(result)
    }

    fn carry_out_effects(self) {
        let effects = self.run.try_update_value(StudyRun::take_effects).unwrap_or_default();
        let (screen, owed, may_withdraw) = self.run.with_value(|run| {
            for effect in effects {
                self.carry_out(effect, run);
            }
            (run.screen(), run.uploads().owed(), run.may_withdraw())
        });
        set_if_changed(self.screen, screen);
        set_if_changed(self.owed, owed);
        set_if_changed(self.may_withdraw, may_withdraw);
    }

    fn carry_out(self, effect: RunEffect, run: &StudyRun) {
        let session = run.session();
        let id = &session.header.id;
        match effect {
            RunEffect::SaveHeader => {
                self.has_unsaved_draft.set_value(false);
                archive::save_header(&session.header);
            }
            RunEffect::SaveGame(place) => archive::save_game(id, place, &session.games[place]),
            RunEffect::DeleteGames => archive::delete_games(id),
            RunEffect::SaveUpload => {
                run.uploads().latest().into_iter().for_each(|upload| archive::save_upload(id, upload))
            }
            RunEffect::AskCounter(asked) => leptos::task::spawn_local(async move {
                let count = counter::ask(&asked).await;
                self.update(|run, now| run.counted(&asked, count, now));
            }),
            RunEffect::Send(attempt) => leptos::task::spawn_local(self.send(attempt)),
        }
    }

    async fn send(self, attempt: Attempt) {
        if attempt.delay_ms > 0 {
            back_off(attempt.delay_ms).await;
        }
        let wanted =
            self.read(|run| run.uploads().to_send(&attempt).map(|(sink, upload)| (sink.clone(), upload.clone())));
        if let Some((sink, upload)) = wanted.flatten() {
            let result = deliver(&sink, &upload).await;
            self.update(|run, _| run.report_upload(&attempt, result));
        }
    }

    pub fn retry_uploads(self) {
        self.update(|run, _| run.retry_uploads());
    }

    pub fn answering(self, game: Option<u32>) -> Answering {
        let on_draft = Callback::new(move |(question, draft)| self.draft(question, draft));
        self.run.with_value(|run| Answering::of(run, game, on_draft))
    }

    /// Gives the text of the step at this place in the participant's schedule.
    pub fn text_of(self, number: usize) -> Vec<Node> {
        self.read(|run| run.text_of(number)).unwrap_or_default()
    }

    fn draft(self, question: String, draft: Draft) {
        self.run.try_update_value(|run| run.draft(question, draft));
        if self.has_unsaved_draft.try_update_value(|is_unsaved| std::mem::replace(is_unsaved, true)) == Some(false) {
            set_timeout(move || self.save_drafts(), DRAFT_SAVE_INTERVAL);
        }
    }

    fn save_drafts(self) {
        if self.has_unsaved_draft.try_get_value() == Some(true) {
            self.update(StudyRun::save);
        }
    }

    /// Downloads the code for the rest of the study, which then needs no network but for its sinks.
    pub fn prefetch_the_rest(self) {
        (self.code.ending)().prefetch();
        if self.read(StudyRun::has_games_ahead) == Some(true) {
            self.design(|design| design.games().for_each(self.code.prefetch_game));
        }
    }

    /// The words for whoever gets the data: the teacher in a lesson, and otherwise the researcher.
    pub fn contact(self) -> String {
        cards::contact(self.design(Design::is_lesson))
    }

    pub fn download(self) {
        self.read(|run| saving::download_sessions(std::slice::from_ref(run.session())));
    }
}
