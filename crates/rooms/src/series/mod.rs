//! One group's series, with its game's type erased. It gives the driver the host's clock, storage and agents.

mod asking;
mod clock;
mod saving;

use std::collections::BTreeMap;
use std::sync::Arc;

use counteroffer_agents::{AgentSpec, Dealt};
use counteroffer_driver::program::messages::TextConsent;
use counteroffer_driver::{Driver, ForPeople, ForPrograms, Series, SeriesPlan, Timing, program};
use counteroffer_engine::{Outcome, Refusal, Seat, Stream, with_game};
use counteroffer_log::{AnyRecord, Line, Occupant, PauseCause, Takeover, json};
use counteroffer_messages::player::{Clock, Refused, SeatView, TypedLine};
use serde_json::{Value, json};

use self::asking::Held;
use self::clock::SeriesClock;
use self::saving::Saved;
use crate::entries::Entries;
use crate::plans::GroupPlan;
use crate::{Done, Job, Now, Write};

/// One player may type this many lines in a game.
const MOST_LINES: usize = 200;
/// A page shows this many of a series' lines.
const LINES_SHOWN: usize = 100;
/// The kind of action that holds free text. People type with a request of their own, which an organizer can forbid.
const FREE_TEXT: &str = "say";

/// Who makes a player's moves now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mover {
    Person,
    Agent,
    Program(String),
}

/// How a connected agent is doing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum ProgramState {
    #[default]
    Answering,
    Offline,
    Failed(String),
}

struct Player {
    mover: Mover,
    /// This agent is the player, or stands in for them.
    agent: Option<AgentSpec>,
    /// The count of the series' notices that the player's agent or program has had.
    told: usize,
    /// This is the number of the question that the player's agent has, and when it was asked.
    asked: Option<(u64, u64)>,
    program: ProgramState,
    /// A program has yet to be told of these typed lines.
    unheard: Vec<String>,
}

/// What the latest game shows to those who do not know its type.
#[derive(Clone, Debug, Default)]
pub(crate) struct Facts {
    pub seats: Vec<Occupant>,
    pub roles: Vec<String>,
    pub outcome: Option<Outcome>,
    pub decimals: u8,
    pub offers: usize,
    pub lines: usize,
}

pub(crate) trait AnySeries: Send {
    fn games_begun(&self) -> u32;
    fn is_playing(&self) -> bool;
    fn is_dealing(&self) -> bool;
    /// Deals the next game, from this key if there is one.
    fn deal(&mut self, key: Option<[u8; 32]>);
    /// Lets time pass. From now on the clock stands for this cause, if there is one.
    fn pass_time(&mut self, now: Now, pause: Option<PauseCause>);
    /// Takes the agents' moves that are due, and asks them what is next.
    fn move_agents(&mut self, now: Now, may_type: bool);
    /// The error says why the series cannot go on.
    fn finish(&mut self, done: Done, now: Now) -> Result<(), String>;
    /// The time at which [`Self::pass_time`] or [`Self::move_agents`] next has work.
    fn due(&self) -> Option<u64>;
    fn add_time(&mut self, millis: u64);
    fn note_downtime(&mut self, now: Now);

    fn act(&mut self, player: u8, action: &Value, by_shortcut: bool, heard: Option<usize>) -> Result<(), Refused>;
    fn say(&mut self, player: u8, text: String) -> Result<(), Refused>;
    fn ask_for_hint(&mut self, player: u8, request: u64) -> Result<(), Refused>;
    /// Finds what the reveal shows besides the record, unless that is known or under way.
    fn ask_for_review(&mut self);
    fn replace(&mut self, player: u8);
    fn forfeit(&mut self, player: u8, reason: &str);
    /// Erases what a player typed, and the connected agents' notes, which may quote it.
    fn erase_lines(&mut self, player: u8);
    /// Ends the series' agents and programs.
    fn release(&mut self);

    fn is_awaited(&self, player: u8) -> bool;
    fn program_state(&self, player: u8) -> &ProgramState;
    /// The count of the player's notices in the latest game.
    fn heard(&self, player: u8) -> usize;
    /// The count of the player's actions and lines in the latest game, or of everyone's.
    fn activity(&self, player: Option<u8>) -> usize;
    fn view(&self, player: u8) -> Option<SeatView>;
    fn earlier_notices(&self, player: u8) -> Value;
    fn clock(&self) -> Clock;
    /// It changes whenever [`Self::lines`] does.
    fn lines_version(&self) -> u64;
    fn lines(&self) -> Vec<TypedLine>;
    fn hint(&self, player: u8) -> Option<&(u64, Value)>;
    fn review(&self) -> Option<&Value>;
    fn facts(&self) -> Facts;
    /// One person's own copy of the series' game with this number.
    fn copy(&self, game: u32, player: u8, answers: BTreeMap<String, String>) -> Option<AnyRecord>;

    fn take_jobs(&mut self) -> Vec<Job>;
    fn take_writes(&mut self) -> Vec<Write>;
}

pub(crate) struct SeriesSetup {
    pub group: u32,
    pub name: String,
    pub plan: Arc<GroupPlan>,
    pub series: SeriesPlan,
    /// The movers are by player.
    pub movers: Vec<Mover>,
}

/// Replays whatever the entries hold of the series, and goes on from there.
pub(crate) fn open(setup: SeriesSetup, entries: &Entries, now: Now) -> Result<Box<dyn AnySeries>, String> {
    with_game!(setup.plan.game, G => Ok(Box::new(HostedSeries::<G>::open(setup, entries, now)?)))
}

struct HostedSeries<G: ForPeople> {
    group: u32,
    name: String,
    series: Series<G>,
    players: Vec<Player>,
    text_consent: TextConsent,
    clock: SeriesClock,
    is_dealing: bool,
    questions: u64,
    held: Vec<Held<G>>,
    /// The advice is missing while the coach is thinking, and then the player cannot ask again.
    hints: BTreeMap<u8, Option<(u64, Value)>>,
    /// The inner value is missing while the agents are being asked.
    review: Option<Option<Value>>,
    lines_version: u64,
    saved: Saved,
    jobs: Vec<Job>,
    writes: Vec<Write>,
}

impl<G: ForPeople + ForPrograms> HostedSeries<G> {
    fn open(setup: SeriesSetup, entries: &Entries, now: Now) -> Result<Self, String> {
        let SeriesSetup { group, name, plan, mut series, movers } = setup;
        series.settle_agents::<G>(&mut series.agents_seed.rng(Stream::Assignment));
        let player = |(player, mover)| Player {
            mover,
            agent: plan.agent_in(&series, player).cloned(),
            told: 0,
            asked: None,
            program: ProgramState::Answering,
            unheard: Vec::new(),
        };
        let players = (0..).zip(movers).map(player).collect();
        let games = saving::records::<G>(group, entries)?;
        let mut series =
            Series::<G>::resume(series, Timing::Real, &games).map_err(|it| format!("group/{group}: {it}"))?;
        if let Some(driver) = series.driver_mut() {
            let takeovers = driver.hosted_mut().takeovers.clone();
            takeovers.iter().for_each(|takeover| driver.seat_agent(takeover.seat));
        }
        Ok(Self {
            group,
            name,
            saved: Saved::of(series.driver()),
            series,
            players,
            text_consent: plan.text_consent,
            clock: SeriesClock::new(now),
            is_dealing: false,
            questions: 0,
            held: Vec::new(),
            hints: BTreeMap::new(),
            review: None,
            lines_version: 0,
            jobs: Vec::new(),
            writes: Vec::new(),
        })
    }

    fn begin_game(&mut self, dealt: Dealt<G::Scenario>, now: Now) -> Result<(), String> {
        self.save();
        let mut seats = self.series.plan().seats(self.series.games_begun());
        for occupant in &mut seats {
            let player = &self.players[usize::from(occupant.player)];
            occupant.agent = match &player.mover {
                Mover::Person => None,
                Mover::Agent => player.agent.as_ref().map(ToString::to_string),
                Mover::Program(name) => Some(format!("{}:{name}", counteroffer_agents::REMOTE)),
            };
        }
        let driver = self.series.begin_game(dealt, seats, Some(now.wall)).map_err(|fault| fault.to_string())?;
        driver.hosted_mut().group.clone_from(&self.name);
        self.players.iter_mut().for_each(|player| player.asked = None);
        (self.clock, self.saved, self.review) = (SeriesClock::new(now), Saved::nothing(), None);
        self.held.clear();
        self.hints.clear();
        Ok(())
    }

    fn seated_mut(&mut self, player: u8) -> Result<(&mut Driver<G>, Seat), Refused> {
        self.series.seated_mut(player).ok_or(Refused::Stale)
    }
}

impl<G: ForPeople + ForPrograms> AnySeries for HostedSeries<G> {
    fn games_begun(&self) -> u32 {
        self.series.games_begun()
    }

    fn is_playing(&self) -> bool {
        self.series.driver().is_some_and(|driver| !driver.is_over())
    }

    fn is_dealing(&self) -> bool {
        self.is_dealing
    }

    fn deal(&mut self, key: Option<[u8; 32]>) {
        self.is_dealing = true;
        self.ask_for_deal(key);
    }

    fn pass_time(&mut self, now: Now, pause: Option<PauseCause>) {
        if let Some(driver) = self.series.driver_mut().filter(|driver| !driver.is_over()) {
            self.saved.is_stale |= self.clock.pass(driver, now, pause);
        }
    }

    fn move_agents(&mut self, now: Now, may_type: bool) {
        self.take_held_moves(now, may_type);
        self.ask_agents(now);
    }

    fn finish(&mut self, done: Done, now: Now) -> Result<(), String> {
        self.take_in(done, now)
    }

    fn due(&self) -> Option<u64> {
        let driver = self.series.driver().filter(|driver| !driver.is_over())?;
        self.held.iter().map(|held| held.due).chain(self.clock.due(driver)).min()
    }

    fn add_time(&mut self, millis: u64) {
        if self.series.driver().is_some_and(|driver| driver.referee().deadline().is_some()) {
            self.clock.add(millis);
        }
    }

    fn note_downtime(&mut self, now: Now) {
        if let Some(driver) = self.series.driver_mut().filter(|driver| !driver.is_over()) {
            driver.note_pause(now.wall, PauseCause::Host);
            self.saved.is_stale = true;
        }
    }

    fn act(&mut self, player: u8, action: &Value, by_shortcut: bool, heard: Option<usize>) -> Result<(), Refused> {
        let action: G::Action =
            json::typed(action).map_err(|fault| Refused::Forbidden(format!("the action {fault}")))?;
        let (driver, seat) = self.seated_mut(player)?;
        if heard.is_some_and(|heard| heard != driver.referee().notices(seat).len()) {
            return Err(Refused::Stale);
        }
        if json!(action)["type"] == FREE_TEXT {
            return Err(Refused::Forbidden("a person's free text goes in a request of its own".into()));
        }
        let taken = if by_shortcut { driver.act_by_shortcut(seat, action) } else { driver.act(seat, action) };
        taken.map_err(|refusal| match refusal {
            Refusal::StaleOffer(_) | Refusal::GameOver => Refused::Stale,
            Refusal::TooMuchTalk(most) => Refused::TooManyRemarks(most),
            other => Refused::Forbidden(other.to_string()),
        })?;
        self.saved.is_stale |= by_shortcut;
        Ok(())
    }

    fn say(&mut self, player: u8, text: String) -> Result<(), Refused> {
        counteroffer_engine::talk::check_line(&text).map_err(Refused::Forbidden)?;
        let (driver, seat) = self.seated_mut(player)?;
        let at = driver.now();
        let lines = &mut driver.hosted_mut().lines;
        if lines.iter().filter(|line| line.seat == seat).count() >= MOST_LINES {
            return Err(Refused::TooManyLines(MOST_LINES));
        }
        let told = program::text(at, seat, &text);
        lines.push(Line { at, seat, text });
        for (_, other) in (0..).zip(&mut self.players).filter(|(other, _)| *other != player) {
            other.unheard.extend(matches!(other.mover, Mover::Program(_)).then(|| told.clone()));
        }
        self.saved.is_stale = true;
        self.lines_version += 1;
        Ok(())
    }

    fn ask_for_hint(&mut self, player: u8, request: u64) -> Result<(), Refused> {
        if self.hints.get(&player) == Some(&None) {
            return Ok(());
        }
        self.ask_coach(player, request).ok_or_else(|| Refused::Forbidden("this game has no hints".into()))
    }

    fn ask_for_review(&mut self) {
        if self.review.is_none() {
            self.review = Some(None);
            self.ask_for_thoughts();
        }
    }

    fn replace(&mut self, player: u8) {
        self.end_program(player);
        self.held.retain(|held| held.player != player);
        let own = &mut self.players[usize::from(player)];
        (own.mover, own.told, own.asked, own.program) = (Mover::Agent, 0, None, ProgramState::Answering);
        own.unheard.clear();
        if let (Some(agent), Some((driver, seat))) = (&own.agent, self.series.seated_mut(player))
            && !driver.is_over()
        {
            let after = driver.record().actions.len();
            driver.hosted_mut().takeovers.push(Takeover { seat, after, agent: agent.to_string() });
            driver.seat_agent(seat);
            self.saved.is_stale = true;
        }
    }

    fn forfeit(&mut self, player: u8, reason: &str) {
        if let Some((driver, seat)) = self.series.seated_mut(player) {
            driver.forfeit(seat, reason.into());
        }
    }

    fn erase_lines(&mut self, player: u8) {
        for record in self.series.earlier_mut() {
            let seat = record.seat_of(player);
            record.hosted.iter_mut().for_each(|hosted| hosted.lines.retain(|line| Some(line.seat) != seat));
            record.notes.clear();
        }
        if let Some((driver, seat)) = self.series.seated_mut(player) {
            driver.hosted_mut().lines.retain(|line| line.seat != seat);
            driver.erase_notes();
        }
        self.lines_version += 1;
        self.save_all_records();
    }

    fn release(&mut self) {
        (0..self.players.len() as u8).for_each(|player| self.end_program(player));
        self.players.iter_mut().for_each(|player| player.told = 0);
        self.jobs.push(Job::Forget);
    }

    fn is_awaited(&self, player: u8) -> bool {
        self.series.seated(player).is_some_and(|(driver, seat)| driver.referee().awaited().contains(seat))
    }

    fn program_state(&self, player: u8) -> &ProgramState {
        &self.players[usize::from(player)].program
    }

    fn heard(&self, player: u8) -> usize {
        self.series.seated(player).map_or(0, |(driver, seat)| driver.referee().notices(seat).len())
    }

    fn activity(&self, player: Option<u8>) -> usize {
        let Some(record) = self.series.driver().map(Driver::record) else { return 0 };
        let own = player.map(|player| record.seat_of(player));
        let lines = record.hosted.iter().flat_map(|hosted| &hosted.lines).map(|line| line.seat);
        let seats = record.actions.iter().map(|entry| entry.seat).chain(lines);
        seats.filter(|&seat| own.is_none_or(|own| own == Some(seat))).count()
    }

    fn view(&self, player: u8) -> Option<SeatView> {
        let (driver, seat) = self.series.seated(player)?;
        Some(SeatView { heard: self.heard(player), view: json!(*driver.referee().borrow_view(seat)) })
    }

    fn earlier_notices(&self, player: u8) -> Value {
        json!(self.series.earlier_notices(player))
    }

    fn clock(&self) -> Clock {
        self.clock.shown(self.series.driver().map_or(0, Driver::now))
    }

    fn lines_version(&self) -> u64 {
        self.lines_version
    }

    fn lines(&self) -> Vec<TypedLine> {
        let records = self.series.earlier().iter().chain(self.series.driver().map(Driver::record)).rev();
        let newest_first = records.flat_map(|record| {
            let lines = record.hosted.iter().flat_map(|hosted| &hosted.lines).rev();
            lines.map(|line| TypedLine { player: record.seats[line.seat.index()].player, text: line.text.clone() })
        });
        let mut lines = Vec::from_iter(newest_first.take(LINES_SHOWN));
        lines.reverse();
        lines
    }

    fn hint(&self, player: u8) -> Option<&(u64, Value)> {
        self.hints.get(&player)?.as_ref()
    }

    fn review(&self) -> Option<&Value> {
        self.review.as_ref()?.as_ref()
    }

    fn facts(&self) -> Facts {
        let Some(record) = self.series.driver().map(Driver::record) else { return Facts::default() };
        Facts {
            seats: record.seats.clone(),
            roles: Seat::all(record.seats.len()).map(|seat| G::role(&record.scenario, seat)).collect(),
            outcome: record.outcome.clone(),
            decimals: G::decimals(&record.scenario),
            offers: record.moves().filter(|entry| is_offer(&json!(entry.action))).count(),
            lines: self.series.records().flat_map(|record| &record.hosted).map(|hosted| hosted.lines.len()).sum(),
        }
    }

    fn copy(&self, game: u32, player: u8, answers: BTreeMap<String, String>) -> Option<AnyRecord> {
        let mut record = self.series.records().nth(game as usize)?.clone();
        let own = record.seat_of(player)?;
        record.hosted.get_or_insert_default().own = Some(own);
        record.answers = answers;
        Some(G::erase(record))
    }

    fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.jobs)
    }

    fn take_writes(&mut self) -> Vec<Write> {
        self.save();
        std::mem::take(&mut self.writes)
    }
}

/// This reads an action's name, because its full facts can take a search of the board.
fn is_offer(action: &Value) -> bool {
    action["type"] == "offer" || action["type"] == "counter"
}
