//! The longer work that the researcher's and the teacher's pages hand to a worker.

use std::any::Any;
use std::error::Error;

use counteroffer_agents::Playable;
use counteroffer_engine::{Seed, with_game};
use counteroffer_lab::experiments::{Design, Experiment, Measured};
use counteroffer_lab::teaching::Reference;
use counteroffer_lab::watch::{self, PayingLie, Screening, Showing, Theater};
use counteroffer_lab::{Match, Plan, Stopwatch, studies};
use counteroffer_study::design::Study;
use counteroffer_study::{Record, Timestamp};
use serde::{Deserialize, Serialize};

use crate::{Letter, Question};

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
    Watch(Screening<G>),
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
pub enum Product<G: Playable> {
    Played(Vec<Record<G>>),
    Watched(Box<Showing<G>>),
    Found(Option<PayingLie>),
    /// Lines of `games.csv`. Preparing gives none.
    Rows(String),
    Surveyed(Reference),
    /// The name of a session's file, and its JSON.
    Simulated {
        name: String,
        session: String,
    },
}

impl<G: Playable> Question for Job<G> {
    type Answer = Product<G>;
    const GAME: &'static str = G::ID;
    const KEY: &'static str = KEY;
}

#[derive(Default)]
pub struct Workshop {
    /// A [`Theater`] of some game.
    theater: Option<Box<dyn Any>>,
    experiment: Option<Experiment>,
}

impl Workshop {
    /// From a [`Job`] to the JSON of its [`Product`].
    pub fn answer(&mut self, letter: Letter, stopwatch: Stopwatch) -> Result<String, Box<dyn Error>> {
        with_game!(letter.game, G => Ok(serde_json::to_string(&self.work::<G>(letter.read()?, stopwatch)?)?))
    }

    fn work<G: Measured>(&mut self, job: Job<G>, stopwatch: Stopwatch) -> Result<Product<G>, Box<dyn Error>> {
        Ok(match job {
            Job::Match { plan, games } => {
                let mut series = Match::<G>::new(&plan, || ())?;
                let records = (0..games).map(|_| series.next_game(Some(stopwatch)).map(|game| game.into_record()));
                Product::Played(records.collect::<Result<_, _>>()?)
            }
            Job::Watch(screening) => {
                let known = self.theater.take().and_then(|theater| theater.downcast::<Theater<G>>().ok());
                let mut theater = known.unwrap_or_default();
                let showing = theater.show(screening)?;
                self.theater = Some(theater);
                Product::Watched(Box::new(showing))
            }
            Job::FindLie { plan } => Product::Found(watch::find_lie::<G>(&plan)?),
            Job::Prepare { design } => {
                self.experiment = Some(Experiment::new(Design::read(&design)?)?);
                Product::Rows(String::new())
            }
            Job::Run { run } => {
                let experiment = self.experiment.as_ref().ok_or("no experiment has been prepared")?;
                Product::Rows(experiment.play::<G>(run, &G::agent)?)
            }
            Job::Survey { study } => Product::Surveyed(Reference::of(&checked(study)?)?),
            Job::Simulate { study, number, now } => {
                let session = studies::simulate(&checked(study)?, Seed(0), number, now)?;
                Product::Simulated { name: session.file_name(), session: serde_json::to_string(&session)? }
            }
        })
    }
}

fn checked(study: serde_json::Value) -> Result<Study, String> {
    studies::from_source(study).map_err(|problems| problems[0].to_string())
}
