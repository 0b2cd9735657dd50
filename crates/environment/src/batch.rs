//! Steps many environments of one learner each, on threads.
//!
//! An agent cannot move between threads, so each thread makes its own environments and keeps them. The caller's thread
//! is one of those.

use std::ops::Range;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::thread;
use std::time::{Duration, Instant};

use counteroffer_driver::MatchError;
use counteroffer_engine::{Seed, Stream};
use rand::RngExt;

use crate::{BadStep, Environment, Learnable, Setup};

const BLOCK: usize = 16;
/// Waking a thread takes as long as a hundred steps, so one that waits looks for this long before it sleeps.
const LOOK_FOR: Duration = Duration::from_micros(300);

/// What one step gives, for several environments in a row.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Steps {
    pub observations: Vec<f32>,
    pub masks: Vec<bool>,
    pub rewards: Vec<f64>,
    pub endings: Vec<bool>,
    /// These mark the games that ended because a seat forfeited.
    pub forfeits: Vec<bool>,
}

enum Order {
    /// The environments get this seed and the numbers after it.
    Reset(Option<Seed>),
    Step(Vec<i64>),
}

struct Worker {
    environments: Range<usize>,
    /// The lists go back and forth, so that their memory is used again.
    orders: Sender<(Order, Steps)>,
    answers: Receiver<Result<Steps, BadStep>>,
}

/// Carries out an order for one thread's environments.
type Share = Box<dyn FnMut(&Order, Steps) -> Result<Steps, BadStep>>;

pub struct Batch {
    /// The caller steps the first environments, and the workers the rest.
    own: (Range<usize>, Share),
    workers: Vec<Worker>,
    latest: Vec<Steps>,
    action_count: usize,
}

impl Batch {
    /// The other seats hold our own agents.
    pub fn new<G: Learnable>(setup: &Arc<Setup<G>>, count: usize, threads: usize) -> Result<Self, MatchError> {
        let threads = threads.min(count).max(1);
        let environments_of = |thread: usize| count * thread / threads..count * (thread + 1) / threads;
        let own = (environments_of(0), share(setup, environments_of(0).len())?);
        let start = |environments: Range<usize>| {
            let ((orders, received), (answered, answers)) = (channel::<(Order, Steps)>(), channel());
            let (setup, count) = (setup.clone(), environments.len());
            thread::spawn(move || {
                let mut share = share(&setup, count).expect("the caller has made the same environments");
                while let Some((order, steps)) = receive(&received) {
                    let _ = answered.send(share(&order, steps));
                }
            });
            Worker { environments, orders, answers }
        };
        let workers = (1..threads).map(environments_of).map(start).collect();
        Ok(Self { own, workers, latest: Vec::new(), action_count: setup.encoder.action_names().len() })
    }

    /// The environment with the number `n` gets the seed plus `n`.
    pub fn reset(&mut self, seed: Option<Seed>) -> Result<&[Steps], BadStep> {
        self.order(|environments| Order::Reset(seed.map(|seed| after(seed, environments.start))))
    }

    /// Takes one action for each environment. One whose game has ended ignores it, and begins its next game.
    pub fn step(&mut self, actions: &[i64]) -> Result<&[Steps], BadStep> {
        if self.latest.is_empty() {
            return Err(BadStep::NoGame);
        }
        // No environment moves unless all of them can.
        match actions.iter().find(|&&action| !(0..self.action_count as i64).contains(&action)) {
            Some(&action) => Err(BadStep::NoSuchAction { action, last: self.action_count - 1 }),
            None => self.order(|environments| Order::Step(actions[environments].into())),
        }
    }

    /// Draws one of the allowed actions for each environment, with equal chances.
    pub fn random_actions(&self, seed: Seed) -> Result<Vec<i64>, BadStep> {
        let mut rng = seed.rng(Stream::Assignment);
        let mut ends_of_blocks = Vec::new();
        let mut draw = |mask: &[bool]| {
            // Counting a block at a time is several times as quick as looking at each action.
            let mut allowed = 0;
            ends_of_blocks.clear();
            ends_of_blocks.extend(mask.chunks(BLOCK).map(|block| {
                allowed += u32::from(block.iter().map(|&flag| u8::from(flag)).sum::<u8>());
                allowed
            }));
            let place = rng.random_range(0..allowed);
            let block = ends_of_blocks.iter().filter(|&&end| end <= place).count();
            let mut passed = block.checked_sub(1).map_or(0, |before| ends_of_blocks[before]);
            let before_it = mask[block * BLOCK..].iter().take(BLOCK).map(|&flag| {
                passed += u32::from(flag);
                usize::from(passed <= place)
            });
            (block * BLOCK + before_it.sum::<usize>()) as i64
        };
        let masks = self.latest.iter().flat_map(|steps| steps.masks.chunks(self.action_count));
        if self.latest.is_empty() { Err(BadStep::NoGame) } else { Ok(masks.map(&mut draw).collect()) }
    }

    fn order(&mut self, order_for: impl Fn(Range<usize>) -> Order) -> Result<&[Steps], BadStep> {
        const ALIVE: &str = "a thread works for as long as its batch lasts";
        let mut lists = std::mem::take(&mut self.latest).into_iter();
        let own_lists = lists.next().unwrap_or_default();
        for worker in &self.workers {
            let order = order_for(worker.environments.clone());
            worker.orders.send((order, lists.next().unwrap_or_default())).expect(ALIVE);
        }
        let mut answers = vec![(self.own.1)(&order_for(self.own.0.clone()), own_lists)];
        answers.extend(self.workers.iter().map(|worker| receive(&worker.answers).expect(ALIVE)));
        self.latest = answers.into_iter().collect::<Result<_, _>>()?;
        Ok(&self.latest)
    }
}

fn after(seed: Seed, places: usize) -> Seed {
    Seed(seed.0.wrapping_add(places as u64))
}

/// `None` means that the sender has gone.
fn receive<T>(receiver: &Receiver<T>) -> Option<T> {
    let began = Instant::now();
    loop {
        match receiver.try_recv() {
            Err(TryRecvError::Empty) if began.elapsed() < LOOK_FOR => thread::yield_now(),
            Err(TryRecvError::Empty) => return receiver.recv().ok(),
            other => return other.ok(),
        }
    }
}

fn share<G: Learnable>(setup: &Arc<Setup<G>>, count: usize) -> Result<Share, MatchError> {
    let mut environments =
        (0..count).map(|_| Environment::new(setup.clone(), G::agent)).collect::<Result<Vec<_>, _>>()?;
    Ok(Box::new(move |order, steps| carry_out(order, &mut environments, steps)))
}

fn carry_out<G: Learnable>(
    order: &Order,
    environments: &mut [Environment<G>],
    mut steps: Steps,
) -> Result<Steps, BadStep> {
    let Steps { observations, masks, rewards, endings, forfeits } = &mut steps;
    observations.clear();
    rewards.clear();
    [&mut *masks, endings, forfeits].into_iter().for_each(Vec::clear);
    for (place, environment) in environments.iter_mut().enumerate() {
        match order {
            Order::Reset(seed) => environment.reset(seed.map(|seed| after(seed, place)))?,
            Order::Step(_) if environment.due().is_none() => environment.reset(None)?,
            Order::Step(actions) => environment.step(actions[place])?,
        }
        let (seat, is_over) = (environment.setup().first_learner(), environment.due().is_none());
        environment.observe(seat, observations, masks);
        rewards.push(environment.reward(seat).into());
        endings.push(is_over);
        forfeits.push(is_over && environment.record().is_some_and(|record| record.forfeit.is_some()));
    }
    Ok(steps)
}
