//! The longer work that the researcher's and the teacher's pages hand to a worker.

use std::any::Any;
use std::error::Error;

use counteroffer_agents::Playable;
use counteroffer_classroom::Reference;
use counteroffer_driver::trace::{self, FoundLie, Trace, TraceRequest, Tracer};
use counteroffer_driver::{Match, Measured, Plan, Stopwatch};
use counteroffer_engine::{Seed, with_game};
use counteroffer_lab::experiments::{Design, Experiment};
use counteroffer_log::{Record, Timestamp};
use counteroffer_study::design::Study;
use serde::{Deserialize, Serialize};

use crate::{Call, Envelope};

pub(crate) const KEY: &str = "job";

#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "", rename_all = "kebab-case")]
pub enum Job<G: Playable> {
    /// Plays games among agents, and logs how long each decision took.
    Match {
        plan: Plan,
        games: u32,
    },
    /// Plays one game of a series among agents, and says what they thought.
    Watch(TraceRequest<G>),
    /// Looks for a seed after the plan's whose first game has a lie that pays.
    FindLie {
        plan: Plan,
    },
    /// Takes an experiment's file, for the runs that follow.
    Prepare {
        design: String,
    },
    Run {
        run: u32,
    },
    /// What a class's results are set beside, whichever games its lesson has.
    Survey {
        study: serde_json::Value,
    },
    /// One simulated participant of a study, whichever games it has.
    Simulate {
        study: serde_json::Value,
        number: u32,
        now: Timestamp,
    },
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "", rename_all = "kebab-case")]
pub enum JobResult<G: Playable> {
    Played(Vec<Record<G>>),
    Watched(Box<Trace<G>>),
    Found(Option<FoundLie>),
    /// Lines of `games.csv`. Preparing gives none.
    Rows(String),
    Surveyed(Reference),
    /// The name of a session's file, and its JSON.
    Simulated {
        name: String,
        session: String,
    },
}

impl<G: Playable> Call for Job<G> {
    type Answer = JobResult<G>;
    const GAME: &'static str = G::ID;
    const KEY: &'static str = KEY;
}

#[derive(Default)]
pub struct JobRunner {
    /// A [`Tracer`] of some game.
    tracer: Option<Box<dyn Any>>,
    experiment: Option<Experiment>,
}

impl JobRunner {
    /// Turns a [`Job`] into the JSON of its [`JobResult`].
    pub fn answer(&mut self, envelope: Envelope, stopwatch: Stopwatch) -> Result<String, Box<dyn Error>> {
        with_game!(envelope.game, G => Ok(serde_json::to_string(&self.work::<G>(envelope.read()?, stopwatch)?)?))
    }

    fn work<G: Measured>(&mut self, job: Job<G>, stopwatch: Stopwatch) -> Result<JobResult<G>, Box<dyn Error>> {
        Ok(match job {
            Job::Match { plan, games } => {
                let mut series = Match::<G>::new(&plan, || ())?;
                let records = (0..games).map(|_| series.next_game(Some(stopwatch)).map(|game| game.into_record()));
                JobResult::Played(records.collect::<Result<_, _>>()?)
            }
            Job::Watch(request) => {
                let known = self.tracer.take().and_then(|tracer| tracer.downcast::<Tracer<G>>().ok());
                let mut tracer = known.unwrap_or_default();
                let trace = tracer.show(request)?;
                self.tracer = Some(tracer);
                JobResult::Watched(Box::new(trace))
            }
            Job::FindLie { plan } => JobResult::Found(trace::find_lie::<G>(&plan)?),
            Job::Prepare { design } => {
                self.experiment = Some(Experiment::new(Design::read(&design)?)?);
                JobResult::Rows(String::new())
            }
            Job::Run { run } => {
                let experiment = self.experiment.as_ref().ok_or("no experiment has been prepared")?;
                JobResult::Rows(experiment.play::<G>(run, &G::agent)?)
            }
            Job::Survey { study } => JobResult::Surveyed(Reference::of(&checked(study)?)?),
            Job::Simulate { study, number, now } => {
                let session = counteroffer_fieldwork::simulate(&checked(study)?, Seed(0), number, now)?;
                JobResult::Simulated { name: session.file_name(), session: serde_json::to_string(&session)? }
            }
        })
    }
}

fn checked(study: serde_json::Value) -> Result<Study, String> {
    counteroffer_fieldwork::from_source(study).map_err(|problems| problems[0].to_string())
}
