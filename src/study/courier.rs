//! Gets a session to its sinks. The file to send is frozen in local storage first, so a retry or a
//! reload sends the same name with the same bytes. A newer file holds all of an older, and replaces it.

use counteroffer_study::delivery::Undelivered;
use counteroffer_study::design::{Design, ExitReason, Sink};
use counteroffer_study::{Session, address, read};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::parts;
use crate::platform::jatos::Jatos;
use crate::platform::{embedding, listen, network, storage};
use crate::saving::archive;

const FIRST_WAIT_MS: u32 = 1_000;
const LONGEST_WAIT_MS: u32 = 15_000;

/// Finished games, answers and the ending: what makes a session worth sending again.
type Progress = (usize, usize, Option<ExitReason>);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Parcel {
    name: String,
    /// Emptied once every sink has it.
    body: String,
    progress: Progress,
    /// The places of the sinks that do not have it yet.
    owed: Vec<usize>,
    /// JATOS has been told that the run is over, which it allows once.
    is_run_ended: bool,
}

impl Parcel {
    pub fn of(session: &Session, design: &Design) -> Self {
        let progress = progress(session);
        let is_owed = |sink: &Sink| sink.takes_checkpoints() || (progress.2.is_some() && sink.is_remote());
        Self {
            name: session.file_name(),
            body: serde_json::to_string(session).expect("a session is plain data"),
            owed: (0..design.sinks.len()).filter(|&place| is_owed(&design.sinks[place])).collect(),
            progress,
            is_run_ended: false,
        }
    }
}

fn progress(session: &Session) -> Progress {
    let own = session.header.study.as_ref();
    (session.finished_games(), own.map_or(0, |own| own.answers.len()), own.and_then(|own| own.ending))
}

/// One attempt.
pub async fn deliver(sink: &Sink, parcel: &Parcel) -> Result<(), Undelivered> {
    let unless = |has_it: bool| if has_it { Ok(()) } else { Err(Undelivered::Passing(t!("sink-silent"))) };
    match (sink, sink.posting(&parcel.name, &parcel.body)) {
        (_, Some(posting)) => match network::post(&posting, network::PATIENCE_MS).await {
            Some((status, body)) => sink.judge(status, &body),
            None => unless(false),
        },
        (Sink::Jatos {}, _) => unless(
            Jatos::loaded().await.ok_or_else(|| Undelivered::SetUp(t!("not-in-jatos")))?.submit(&parcel.body).await,
        ),
        (Sink::Qualtrics(survey), _) => {
            let parent = embedding::parent().ok_or_else(|| Undelivered::SetUp(t!("not-in-survey")))?;
            let origin = address::origin(&survey.address).map_err(Undelivered::SetUp)?;
            match parts::study_ending().await.ok().and_then(|ending| (ending.survey_message)(&parcel.body)) {
                Some(message) => unless(embedding::hand_up(parent, origin, &message, parcel.name.clone()).await),
                None => unless(false),
            }
        }
        _ => Ok(()),
    }
}

#[derive(Clone, Copy)]
pub struct Courier {
    key: StoredValue<String>,
    /// None for a preview.
    sinks: StoredValue<Vec<Sink>>,
    parcel: RwSignal<Option<Parcel>>,
    /// The latest fault of each sink, by its place.
    faults: RwSignal<Vec<Option<Undelivered>>>,
    /// Raised to call off the rounds of attempts that are under way.
    round: StoredValue<u32>,
}

impl Courier {
    /// Goes on with whatever was left undelivered.
    pub fn open(session: &str, design: &Design, may_send: bool) -> Self {
        let (key, sinks) = (archive::outbox_key(session), if may_send { design.sinks.clone() } else { Vec::new() });
        let parcel = storage::get(&key)
            .and_then(|text| counteroffer_log::json::typed::<Parcel>(&serde_json::from_str(&text).ok()?).ok());
        let courier = Self {
            parcel: RwSignal::new(parcel.filter(|parcel| parcel.owed.iter().all(|&place| place < sinks.len()))),
            key: StoredValue::new(key),
            faults: RwSignal::new(vec![None; sinks.len()]),
            sinks: StoredValue::new(sinks),
            round: StoredValue::new(0),
        };
        listen(leptos::ev::online, move |_| courier.retry());
        courier.retry();
        courier
    }

    pub fn is_behind(self, session: &Session) -> bool {
        let has_sinks = self.sinks.with_value(|sinks| sinks.iter().any(Sink::is_remote));
        has_sinks
            && self
                .parcel
                .with_untracked(|parcel| parcel.as_ref().is_none_or(|parcel| parcel.progress != progress(session)))
    }

    pub fn send(self, session: &Session, design: &Design) {
        self.parcel.set(Some(Parcel::of(session, design)));
        self.save();
        self.retry();
    }

    fn save(self) {
        self.parcel.try_update_untracked(|parcel| {
            if let Some(parcel) = parcel {
                if parcel.owed.is_empty() {
                    parcel.body.clear();
                }
                storage::set(&self.key.get_value(), &serde_json::to_string(parcel).expect("a parcel is plain data"));
            }
        });
    }

    /// True only the first time that it is asked.
    pub fn may_end_the_run(self) -> bool {
        let was_ended = self
            .parcel
            .try_update_untracked(|parcel| std::mem::replace(&mut parcel.get_or_insert_default().is_run_ended, true));
        self.save();
        was_ended == Some(false)
    }

    /// For good, because another tab has the session.
    pub fn stop(self) {
        self.parcel.try_set(None);
    }

    pub fn retry(self) {
        self.round.update_value(|round| *round += 1);
        self.faults.update(|faults| faults.fill(None));
        let (Some(parcel), round) = (self.parcel.get_untracked(), self.round.get_value()) else { return };
        for &place in &parcel.owed {
            leptos::task::spawn_local(self.keep_trying(place, parcel.clone(), round));
        }
    }

    async fn keep_trying(self, place: usize, parcel: Parcel, round: u32) {
        let is_owed = || {
            self.parcel.try_with_untracked(|now| {
                now.as_ref().is_some_and(|now| now.name == parcel.name && now.owed.contains(&place))
            }) == Some(true)
        };
        let mut wait_ms = FIRST_WAIT_MS;
        while is_owed() && self.round.get_value() == round {
            let result = deliver(&self.sinks.with_value(|sinks| sinks[place].clone()), &parcel).await;
            if !is_owed() {
                return;
            }
            self.faults.update(|faults| faults[place] = result.clone().err());
            match result {
                Ok(()) => {
                    self.parcel.update(|now| now.iter_mut().for_each(|now| now.owed.retain(|&owed| owed != place)));
                    self.save();
                }
                Err(Undelivered::SetUp(_)) => return,
                Err(Undelivered::Passing(_)) => TimeoutFuture::new(wait_ms).await,
            }
            wait_ms = LONGEST_WAIT_MS.min(2 * wait_ms);
        }
    }

    /// The sinks that lack the latest file, each with its latest fault. Reactive.
    pub fn owed(self) -> Vec<(Sink, Option<Undelivered>)> {
        let owed = self.parcel.with(|parcel| parcel.as_ref().map(|parcel| parcel.owed.clone())).unwrap_or_default();
        owed.into_iter()
            .map(|place| {
                (self.sinks.with_value(|sinks| sinks[place].clone()), self.faults.with(|faults| faults[place].clone()))
            })
            .collect()
    }

    /// Some sink is sent the whole session, not only a summary.
    pub fn sends_it_all(self, fits_a_survey: bool) -> bool {
        self.sinks.with_value(|sinks| {
            sinks.iter().any(|sink| if matches!(sink, Sink::Qualtrics(_)) { fits_a_survey } else { sink.is_remote() })
        })
    }
}
