//! The upload queue: which sinks lack a session's latest file, and when to try each again. It does no I/O.
//!
//! The file is frozen and saved before it is sent, so a retry or a reload sends the same name with the same bytes.
//! A newer file holds all of an older one, and replaces it.

use counteroffer_study::Session;
use counteroffer_study::delivery::Undelivered;
use counteroffer_study::design::{ExitReason, Sink};
use serde::{Deserialize, Serialize};

const FIRST_RETRY_MS: u32 = 1_000;
const LONGEST_RETRY_MS: u32 = 15_000;

/// The counts of finished games and of answers, and the ending. A session is sent again when any of them changes.
type Progress = (usize, usize, Option<ExitReason>);

fn progress(session: &Session) -> Progress {
    let participation = session.header.study.as_ref();
    let answers = participation.map_or(0, |participation| participation.answers.len());
    (session.finished_games(), answers, participation.and_then(|participation| participation.ending))
}

fn takes_files(sink: &Sink) -> bool {
    sink.is_remote() && !sink.is_survey()
}

/// One frozen file. Local storage keeps it in this form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Upload {
    pub name: String,
    /// The JSON of the session. It is emptied once every sink has it.
    pub body: String,
    progress: Progress,
    /// The places in the study of the sinks that do not have it yet.
    owed: Vec<usize>,
    /// JATOS has been told that the run is over, which it allows once.
    is_run_ended: bool,
}

impl Upload {
    pub fn of(session: &Session, sinks: &[Sink]) -> Self {
        let progress @ (_, _, ending) = progress(session);
        let is_owed = |sink: &Sink| sink.takes_checkpoints() || (ending.is_some() && takes_files(sink));
        Self {
            name: session.file_name(),
            body: serde_json::to_string(session).expect("a session is plain data"),
            owed: (0..sinks.len()).filter(|&place| is_owed(&sinks[place])).collect(),
            progress,
            is_run_ended: false,
        }
    }
}

/// One try at one sink. After its delay, ask [`UploadQueue::to_send`] whether it is still wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub delay_ms: u32,
    /// The sink's place in the study.
    sink: usize,
    file_name: String,
    round: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct UploadQueue {
    sinks: Vec<Sink>,
    latest: Option<Upload>,
    /// The latest fault of each sink.
    faults: Vec<Option<Undelivered>>,
    /// It is raised to call off the retries that are waiting.
    round: u32,
}

impl UploadQueue {
    /// Takes up whatever an earlier page left undelivered.
    pub fn new(sinks: Vec<Sink>, saved: Option<Upload>) -> Self {
        let mut latest = saved.filter(|upload| upload.owed.iter().all(|&place| place < sinks.len()));
        // Version 1 also queued files for a survey.
        if let Some(upload) = &mut latest {
            upload.owed.retain(|&place| !sinks[place].is_survey());
        }
        Self { faults: vec![None; sinks.len()], sinks, latest, round: 0 }
    }

    /// The file that should be saved, so that a reload can go on with it.
    pub fn latest(&self) -> Option<&Upload> {
        self.latest.as_ref()
    }

    /// Whether the session has something that no file has yet, and some sink could take it.
    pub fn is_behind(&self, session: &Session) -> bool {
        self.sinks.iter().any(Sink::is_remote)
            && self.latest.as_ref().is_none_or(|upload| upload.progress != progress(session))
    }

    /// Freezes the session as the latest file, and begins to send it.
    pub fn push(&mut self, session: &Session) -> Vec<Attempt> {
        self.latest = Some(Upload::of(session, &self.sinks));
        self.drop_body_if_delivered();
        self.try_now()
    }

    /// Tries every sink that lacks the file at once, even one that had refused it for good.
    pub fn try_now(&mut self) -> Vec<Attempt> {
        self.round += 1;
        self.faults.fill(None);
        let Some(upload) = &self.latest else { return Vec::new() };
        let attempt = |&sink: &usize| Attempt { delay_ms: 0, sink, file_name: upload.name.clone(), round: self.round };
        upload.owed.iter().map(attempt).collect()
    }

    /// What an attempt should send, and where. `None` if it has been overtaken.
    pub fn to_send(&self, attempt: &Attempt) -> Option<(&Sink, &Upload)> {
        if attempt.round != self.round {
            return None;
        }
        Some((self.sinks.get(attempt.sink)?, self.still_owed(attempt)?))
    }

    fn still_owed(&self, attempt: &Attempt) -> Option<&Upload> {
        self.latest.as_ref().filter(|upload| upload.name == attempt.file_name && upload.owed.contains(&attempt.sink))
    }

    /// Notes how an attempt ended, and gives the retry if one is due. The waits double, up to a limit.
    pub fn report(&mut self, attempt: &Attempt, result: Result<(), Undelivered>) -> Option<Attempt> {
        self.still_owed(attempt)?;
        let may_pass = matches!(result, Err(Undelivered::Passing(_)));
        if result.is_ok() {
            self.latest.as_mut()?.owed.retain(|&place| place != attempt.sink);
            self.drop_body_if_delivered();
        }
        self.faults[attempt.sink] = result.err();
        let delay_ms = (2 * attempt.delay_ms).clamp(FIRST_RETRY_MS, LONGEST_RETRY_MS);
        (may_pass && attempt.round == self.round).then(|| Attempt { delay_ms, ..attempt.clone() })
    }

    fn drop_body_if_delivered(&mut self) {
        if let Some(upload) = &mut self.latest
            && upload.owed.is_empty()
        {
            upload.body.clear();
        }
    }

    /// Sends nothing more, because another tab has the session.
    pub fn stop(&mut self) {
        self.latest = None;
    }

    /// Whether JATOS may be told that the run is over. It is true only the first time.
    pub fn claim_end_of_run(&mut self) -> bool {
        !std::mem::replace(&mut self.latest.get_or_insert_default().is_run_ended, true)
    }

    pub fn is_run_ended(&self) -> bool {
        self.latest.as_ref().is_some_and(|upload| upload.is_run_ended)
    }

    /// The sinks that lack the latest file, each with its latest fault.
    pub fn owed(&self) -> Vec<(Sink, Option<Undelivered>)> {
        let places = self.latest.iter().flat_map(|upload| &upload.owed);
        places.map(|&place| (self.sinks[place].clone(), self.faults[place].clone())).collect()
    }

    /// Whether some sink is sent the session's files.
    pub fn sends_files(&self) -> bool {
        self.sinks.iter().any(takes_files)
    }
}
