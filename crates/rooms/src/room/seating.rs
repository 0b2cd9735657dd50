//! Makes groups of those who wait. Seating and timing out are one step, so nobody gets both.

use std::collections::BTreeMap;

use counteroffer_agents::Remote;
use counteroffer_engine::Seed;
use counteroffer_messages::player::RoomKind;
use counteroffer_study::design::{ExitReason, Fallback, StepType};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::{LOOK_EVERY_MS, Room};
use crate::entries::Entries;
use crate::group::{Group, Holder, LiveGroup, PlayerState, SavedGroup, SavedPlayer};
use crate::member::Wait;
use crate::plans::StepKey;

/// A wait is written to the session this often, so a crash costs no more pay than this.
const WAIT_LOGGED_EVERY_MS: u64 = 10_000;

impl Room {
    /// Says whether this wait lasts until the organizer ends it.
    pub(super) fn is_held(&self, wait: &Wait) -> bool {
        self.controls.is_paused || (self.controls.is_holding && wait.plan.step_type != Some(StepType::Tutorial))
    }

    /// Only time online counts, toward the longest wait and toward pay.
    pub(super) fn count_waits(&mut self) {
        let elapsed = self.now.millis.saturating_sub(self.waits_counted_at);
        if elapsed < LOOK_EVERY_MS && !self.waiting.is_empty() {
            return;
        }
        self.waits_counted_at = self.now.millis;
        for member in self.waiting.clone() {
            let own = &self.members[member as usize];
            let Some(is_held) = own.wait.as_ref().filter(|_| own.is_online()).map(|wait| self.is_held(wait)) else {
                continue;
            };
            let Some(wait) = &mut self.member(member).wait else { continue };
            wait.counted_ms += if is_held { 0 } else { elapsed };
            wait.unlogged_ms += elapsed;
            if wait.unlogged_ms >= WAIT_LOGGED_EVERY_MS {
                self.log_wait(member);
            }
            self.changes.is_seating_unsettled = true;
        }
    }

    fn log_wait(&mut self, member: u32) {
        let wait = self.member(member).wait.as_mut().filter(|wait| wait.plan.remote.people() > 1);
        if let Some(millis) = wait.map(|wait| std::mem::take(&mut wait.unlogged_ms)) {
            self.change_run(member, |run, now| run.note_waiting(millis, now));
        }
    }

    pub(super) fn stop_waiting(&mut self, member: u32) {
        self.log_wait(member);
        self.member(member).wait = None;
        self.waiting.remove(&member);
    }

    /// Lists those who are online and wait for the same game as each other, each list in the order of arrival.
    pub(super) fn queues(&self) -> Vec<Vec<u32>> {
        let mut queues: BTreeMap<_, BTreeMap<u64, u32>> = BTreeMap::new();
        for &member in &self.waiting {
            let own = &self.members[member as usize];
            if let Some(wait) = own.wait.as_ref().filter(|_| own.is_online()) {
                queues.entry((wait.step, wait.game)).or_default().insert(wait.turn, member);
            }
        }
        queues.into_values().map(|queue| queue.into_values().collect()).collect()
    }

    /// Gives a member and as many of the queue as may play with them, up to a whole group.
    pub(super) fn companions(&self, member: u32, queue: &[u32]) -> Vec<u32> {
        let Some(wait) = &self.members[member as usize].wait else { return Vec::new() };
        let may_meet = |one: u32, other: u32| {
            let saved = &self.members[one as usize].saved;
            let is_known = wait.plan.rules.new_partners == Some(true) && saved.partners.contains(&other);
            let [own_player, others_player] = [one, other].map(|member| self.members[member as usize].kept_player());
            let need_one_seat = own_player.is_some() && own_player == others_player;
            one != other && !need_one_seat && !is_known && !saved.avoided.contains(&other)
        };
        let mut people = vec![member];
        for &other in queue {
            if people.len() == wait.plan.remote.people() {
                break;
            }
            if self.waiting.contains(&other) && people.iter().all(|&one| may_meet(one, other)) {
                people.push(other);
            }
        }
        people
    }

    pub(super) fn seat_those_waiting(&mut self) {
        for queue in self.queues() {
            for (place, &member) in queue.iter().enumerate() {
                let Some(wait) = self.members[member as usize].wait.as_ref().filter(|it| !self.is_held(it)) else {
                    continue;
                };
                let people = self.companions(member, &queue[place + 1..]);
                let is_over = self.kind() != RoomKind::Friends && wait.counted_ms >= wait.plan.rules.longest_wait_ms();
                if people.len() == wait.plan.remote.people() {
                    self.form_group(people);
                } else if is_over && wait.plan.rules.after_wait == Some(Fallback::End) {
                    self.stop_waiting(member);
                    self.change_run(member, |run, now| run.end_early(ExitReason::NoPartner, now));
                } else if is_over {
                    self.form_group(people);
                }
            }
        }
        self.changes.untold_members.extend(&self.waiting);
    }

    /// Gives the waiting people a new order at random, so that neighbors who arrived together are not paired.
    pub(super) fn shuffle_those_waiting(&mut self) {
        let mut members = Vec::from_iter(self.waiting.iter().copied());
        members.shuffle(&mut self.rng);
        for member in members {
            self.turns += 1;
            let turn = self.turns;
            self.member(member).wait.iter_mut().for_each(|wait| wait.turn = turn);
        }
    }

    /// Counts the groups of a step in which a person is or was this player.
    fn times_taken(&self, step: Option<StepKey>, player: u8) -> usize {
        let of_step = self.groups.iter().filter(|group| group.saved.step == step);
        of_step
            .filter(|group| group.saved.players.get(usize::from(player)).and_then(SavedPlayer::member).is_some())
            .count()
    }

    /// Seats these waiting people together. Stand-ins take the seats of any who are missing.
    pub(super) fn form_group(&mut self, mut people: Vec<u32>) {
        let Some(wait) = people.first().and_then(|&first| self.members[first as usize].wait.as_ref()) else { return };
        let (step, plan, first_game) = (wait.step, wait.plan.clone(), wait.game);
        if self.kind() == RoomKind::Friends {
            people.sort_unstable();
        } else {
            people.shuffle(&mut self.rng);
            people.sort_by_key(|&member| self.members[member as usize].saved.times_first);
        }
        let kept = |member: &u32| self.members[*member as usize].kept_player();
        let mut seated = BTreeMap::from_iter(people.iter().filter_map(|member| Some((kept(member)?, *member))));
        let unseated = Vec::from_iter(people.iter().copied().filter(|member| kept(member).is_none()));
        let mut free = Vec::from_iter((0..plan.players()).filter(|it| plan.is_person(*it) && !seated.contains_key(it)));
        if unseated.len() < free.len() {
            // With stand-ins the people take the roles that the fewest have had, which keeps the roles balanced.
            free.sort_by_cached_key(|&player| self.times_taken(step, player));
        }
        seated.extend(free.into_iter().zip(unseated));
        let player = |player: u8| {
            let holder = match plan.remote.of_player(player) {
                _ if plan.is_person(player) => seated.get(&player).copied().map_or(Holder::Agent, Holder::Member),
                Some(Remote::Program(name)) => Holder::Program(name.clone()),
                _ => Holder::Agent,
            };
            SavedPlayer { holder, standing: PlayerState::Ready, answers: Vec::new() }
        };
        let has_new_partners = plan.rules.new_partners == Some(true) && plan.remote.people() > 1;
        let saved = SavedGroup {
            step,
            first_game,
            count: plan.series.games.map(|games| if has_new_partners { 1 } else { games.saturating_sub(first_game) }),
            is_cut_short: false,
            agents_seed: Seed(self.rng.random()),
            players: (0..plan.players()).map(player).collect(),
            is_paused: false,
            announcement: None,
            summary: None,
        };
        let group = self.groups.len() as u32;
        let live = LiveGroup::open(group, self.group_name(group), &saved, plan, &Entries(BTreeMap::new()), self.now);
        for (player, member) in saved.seated() {
            self.stop_waiting(member);
            let own = &mut self.member(member).saved;
            own.seat = Some((group, player));
            own.times_first += u32::from(player == 0 && people.len() > 1);
            own.partners.extend(people.iter().filter(|&&other| other != member));
            self.member_changed(member);
        }
        self.groups.push(Group { saved, live: Some(live.expect("a series without games has none to replay")) });
        self.live_groups.insert(group);
        self.group_changed(group);
    }
}
