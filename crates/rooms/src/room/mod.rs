//! One class, study or game among friends.

mod assignment;
mod commands;
mod joining;
mod leaving;
mod monitor;
mod playing;
mod requests;
mod saving;
mod screens;
mod seating;
mod updates;
mod withdrawal;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use counteroffer_engine::Rng;
use counteroffer_fieldwork::{Counter, Effect, Screen, StudyRun};
use counteroffer_messages::organizer::Controls;
use counteroffer_messages::player::{RoomKind, Update};
use counteroffer_messages::{Goodbye, RoomCode};
use rand::SeedableRng;

use crate::entries::Key;
use crate::group::{Group, LiveGroup, PlayerState, SavedGroup};
use crate::member::{Member, Wait};
use crate::plans::{Activity, GroupPlan, StepKey};
use crate::{ConnectionId, Done, Job, Now, Source, Write};

/// A room holds this many people, which is as many as a class's results do.
pub const MOST_MEMBERS: usize = 5_000;
/// Waits and absences are looked at this often.
const LOOK_EVERY_MS: u64 = 1_000;
const MOST_NOTES: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Update(Box<Update>),
    Goodbye(Goodbye),
}

pub struct Room {
    code: RoomCode,
    activity: Activity,
    plans: BTreeMap<StepKey, Arc<GroupPlan>>,
    controls: Controls,
    /// Members and groups are numbered by their places here, and never taken out.
    members: Vec<Member>,
    groups: Vec<Group>,
    by_token: BTreeMap<String, u32>,
    by_connection: BTreeMap<ConnectionId, u32>,
    live_groups: BTreeSet<u32>,
    waiting: BTreeSet<u32>,
    /// The waits have been counted up to this time.
    waits_counted_at: u64,
    turns: u64,
    /// Its key comes from the system, and it gives every seed and deal.
    rng: Rng,
    now: Now,
    notes: Vec<String>,
    results_version: u64,
    changes: Changes,
}

/// What has changed since the owner last took the room's writes, messages and jobs.
#[derive(Default)]
struct Changes {
    /// These have yet to be settled.
    unsettled_members: BTreeSet<u32>,
    unsettled_groups: BTreeSet<u32>,
    is_seating_unsettled: bool,
    /// These have yet to be written.
    unsaved_members: BTreeSet<u32>,
    unsaved_groups: BTreeSet<u32>,
    /// These may have something new to be told.
    untold_members: BTreeSet<u32>,
    writes: Vec<Write>,
    goodbyes: Vec<(ConnectionId, Goodbye)>,
    jobs: Vec<(u32, Job)>,
}

impl Room {
    /// Checks the source, and makes an empty room of it. `key` must be random and secret.
    pub fn open(code: RoomCode, source: &Source, key: [u8; 32], now: Now) -> Result<Self, String> {
        let mut room = Self::empty(code, source, key, now)?;
        room.changes.writes.push(Write::put(Key::Source, source));
        Ok(room)
    }

    fn empty(code: RoomCode, source: &Source, key: [u8; 32], now: Now) -> Result<Self, String> {
        let activity = source.checked()?;
        let mut plans = BTreeMap::new();
        for design in activity.study().iter().map(|study| &study.design) {
            for scheduled in design.arms().iter().flat_map(|arm| design.schedule(arm)) {
                if let Some(key) = StepKey::of(&scheduled).filter(|key| !plans.contains_key(key)) {
                    plans.extend(GroupPlan::of_step(design, &scheduled).map(|plan| (key, Arc::new(plan))));
                }
            }
        }
        Ok(Self {
            code,
            activity,
            plans,
            controls: Controls::default(),
            members: Vec::new(),
            groups: Vec::new(),
            by_token: BTreeMap::new(),
            by_connection: BTreeMap::new(),
            live_groups: BTreeSet::new(),
            waiting: BTreeSet::new(),
            waits_counted_at: now.millis,
            turns: 0,
            rng: Rng::from_seed(key),
            now,
            notes: Vec::new(),
            results_version: now.wall.unix_millis(),
            changes: Changes::default(),
        })
    }

    pub fn kind(&self) -> RoomKind {
        self.activity.kind()
    }

    /// Among friends, this is the game's id.
    pub fn title(&self) -> String {
        match &self.activity {
            Activity::Friends { plan, .. } => plan.game.id().into(),
            Activity::Study(study) => study.design.title.clone(),
        }
    }

    /// Lists the names of the connected agents that the room would seat.
    pub fn programs(&self) -> BTreeSet<&str> {
        self.all_plans().flat_map(|plan| plan.remote.programs()).collect()
    }

    fn all_plans(&self) -> impl Iterator<Item = &Arc<GroupPlan>> {
        let friends = if let Activity::Friends { plan, .. } = &self.activity { Some(plan) } else { None };
        self.plans.values().chain(friends)
    }

    /// Lets time pass up to `now`. Whatever the room is given next happens at that time.
    pub fn advance(&mut self, now: Now) {
        self.now = now;
        self.count_waits();
        let is_due = |&&group: &&u32| self.groups[group as usize].live.as_ref().is_some_and(|it| it.due <= now.millis);
        self.changes.unsettled_groups.extend(self.live_groups.iter().filter(is_due));
    }

    /// Takes the result of one of a group's jobs.
    pub fn finish(&mut self, group: u32, done: Done) {
        self.catch_up(group);
        let now = self.now;
        let Some((saved, live)) = self.live_mut(group) else { return };
        let games_before = live.series.games_begun();
        if let Err(cause) = live.series.finish(done, now) {
            saved.is_paused = true;
            self.note(format!("Group {} is paused, because {cause}.", group + 1));
        } else if live.series.games_begun() > games_before {
            let ready = saved.players.iter_mut().filter(|player| player.standing == PlayerState::Ready);
            ready.for_each(|player| player.standing = PlayerState::Seated);
            live.activity = (0, now.millis);
            self.group_changed(group);
        }
    }

    /// Works out all that follows from what the room has been given: it moves people on, groups them and asks agents.
    pub fn settle(&mut self) {
        loop {
            if let Some(member) = self.changes.unsettled_members.pop_first() {
                self.settle_member(member);
            } else if let Some(group) = self.changes.unsettled_groups.pop_first() {
                self.settle_group(group);
            } else if std::mem::take(&mut self.changes.is_seating_unsettled) {
                self.seat_those_waiting();
            } else {
                return;
            }
        }
    }

    /// The time at which the room must be advanced and settled, even if nothing happens.
    pub fn due(&self) -> Option<u64> {
        let groups = self.live_groups.iter().filter_map(|&group| Some(self.groups[group as usize].live.as_ref()?.due));
        let waits = (!self.waiting.is_empty()).then_some(self.waits_counted_at + LOOK_EVERY_MS);
        let at_once = (!self.changes.unsettled_groups.is_empty()).then_some(self.now.millis);
        groups.chain(waits).chain(at_once).min()
    }

    pub fn take_jobs(&mut self) -> Vec<(u32, Job)> {
        std::mem::take(&mut self.changes.jobs)
    }

    /// Logs a pause in every game, after a time in which the host was not running or could not save.
    pub fn note_downtime(&mut self) {
        for group in self.live_groups.clone() {
            let now = self.now;
            self.live_mut(group).into_iter().for_each(|(_, live)| live.series.note_downtime(now));
            self.changes.unsettled_groups.insert(group);
        }
        // Everyone is sent an update, which also says that the host saves again.
        for &member in self.by_connection.values() {
            self.members[member as usize].connection.iter_mut().for_each(|connection| connection.status = None);
            self.changes.untold_members.insert(member);
        }
    }

    /// Asks for the jobs that end all its agents and programs, before the room is put away.
    pub fn release(&mut self) {
        for (group, live) in (0..).zip(&mut self.groups).filter_map(|(number, it)| Some((number, it.live.as_mut()?))) {
            live.series.release();
            self.changes.jobs.extend(live.series.take_jobs().into_iter().map(|job| (group, job)));
        }
    }

    fn member(&mut self, member: u32) -> &mut Member {
        &mut self.members[member as usize]
    }

    fn live(&self, group: u32) -> Option<(&SavedGroup, &LiveGroup)> {
        let Group { saved, live } = self.groups.get(group as usize)?;
        Some((saved, live.as_ref()?))
    }

    fn live_mut(&mut self, group: u32) -> Option<(&mut SavedGroup, &mut LiveGroup)> {
        let Group { saved, live } = self.groups.get_mut(group as usize)?;
        Some((saved, live.as_mut()?))
    }

    fn plan(&self, step: Option<StepKey>) -> Option<Arc<GroupPlan>> {
        match &self.activity {
            Activity::Friends { plan, .. } => Some(plan.clone()),
            Activity::Study(_) => self.plans.get(&step?).cloned(),
        }
    }

    fn group_name(&self, group: u32) -> String {
        format!("{}-{}", self.code, group + 1)
    }

    fn note(&mut self, words: String) {
        if !self.notes.contains(&words) {
            self.notes.insert(0, words);
            self.notes.truncate(MOST_NOTES);
        }
    }

    fn member_changed(&mut self, member: u32) {
        self.changes.unsaved_members.insert(member);
        self.changes.unsettled_members.insert(member);
    }

    fn group_changed(&mut self, group: u32) {
        self.changes.unsaved_groups.insert(group);
        self.changes.unsettled_groups.insert(group);
    }

    /// Changes a member's run, if they have one.
    fn change_run(&mut self, member: u32, change: impl FnOnce(&mut StudyRun, counteroffer_log::Timestamp)) {
        let now = self.now.wall;
        if let Some(run) = &mut self.member(member).run {
            change(run, now);
            self.changes.unsettled_members.insert(member);
        }
    }

    fn settle_member(&mut self, member: u32) {
        self.changes.untold_members.insert(member);
        while let Some(effects) =
            self.member(member).run.as_mut().map(StudyRun::take_effects).filter(|it| !it.is_empty())
        {
            effects.into_iter().for_each(|effect| self.carry_out(member, effect));
        }
        let wanted = self.game_wanted_by(member);
        let own = &self.members[member as usize];
        if own.wait.as_ref().map(|wait| (wait.step, wait.game)) == wanted {
            return;
        }
        self.stop_waiting(member);
        if let Some((step, game)) = wanted
            && let Some(plan) = self.plan(step)
        {
            self.turns += 1;
            self.member(member).wait = Some(Wait { step, plan, game, turn: self.turns, counted_ms: 0, unlogged_ms: 0 });
            self.waiting.insert(member);
        }
        self.changes.is_seating_unsettled = true;
    }

    fn carry_out(&mut self, member: u32, effect: Effect) {
        let own = &self.members[member as usize];
        let Some(run) = &own.run else { return };
        match effect {
            Effect::SaveHeader => {
                self.results_version += u64::from(own.ending().is_some());
                if own.is_forgotten() && !self.changes.writes.contains(&Write::Erase) {
                    self.changes.writes.push(Write::Erase);
                }
                self.changes.unsaved_members.insert(member);
            }
            Effect::SaveGame(place) => {
                self.results_version += 1;
                let game = run.session().games.get(place);
                self.changes.writes.extend(game.map(|game| Write::put(Key::Played(member, place), game)));
            }
            Effect::DeleteGames => self.changes.writes.push(Write::delete_played(member)),
            Effect::AskCounter(_) => {
                let arm = self.neediest_arm(member) as u64;
                self.change_run(member, |run, now| run.counted(&Counter::Host, Some(arm), now));
            }
            Effect::SaveUpload | Effect::Send(_) => {}
        }
    }

    /// The step and the game that a member should be waiting for, if they are in need of a group.
    fn game_wanted_by(&self, member: u32) -> Option<(Option<StepKey>, u32)> {
        let own = &self.members[member as usize];
        if own.saved.seat.is_some() || own.saved.is_removed {
            return None;
        }
        let Some(run) = &own.run else { return self.groups.is_empty().then_some((None, 0)) };
        let Screen::Step(_) = run.screen() else { return None };
        Some((Some(StepKey::of(&run.step()?)?), (run.session().games.len() - run.first_game()) as u32))
    }
}
