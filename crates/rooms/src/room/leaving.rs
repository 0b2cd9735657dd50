//! Players who keep their group waiting, or who leave it.

use counteroffer_agents::Playable;
use counteroffer_engine::with_game;
use counteroffer_messages::player::RoomKind;
use counteroffer_study::design::{ExitReason, Fallback};

use super::Room;
use crate::group::{Group, Holder, PlayerState};
use crate::series::ProgramState;

/// Among friends, a seat can be given to an agent once its player has been offline for this long.
const FRIENDS_AWAY_MS: u64 = 20_000;

impl Room {
    /// Counts how long each player has kept another person waiting. Nothing counts while nobody else is there, so a
    /// class whose network fails loses no seats.
    pub(super) fn count_delays(&mut self, group: u32) {
        let (now, is_paused, members) = (self.now.millis, self.is_paused(group), &self.members);
        let Group { saved, live: Some(live) } = &mut self.groups[group as usize] else { return };
        let elapsed = now.saturating_sub(std::mem::replace(&mut live.settled_at, now));
        let activity = live.series.activity(None);
        let has_anyone_acted = activity != live.activity.0;
        if has_anyone_acted {
            live.activity = (activity, now);
        }
        let (is_playing, has_more_games) = (live.series.is_playing(), live.has_more_games(saved));
        // A game without turns always awaits everybody. There, whoever acted last is waiting for an answer.
        let has_turns = with_game!(live.plan.game, G => G::PACE.is_none());
        let is_online = |member: u32| members[member as usize].is_online();
        let is_ready = |player: u8| saved.players[usize::from(player)].standing == PlayerState::Ready;
        for ((player, own), delay) in (0..).zip(&saved.players).zip(&mut live.delays) {
            delay.offline_ms += if delay.is_offline { elapsed } else { 0 };
            delay.idle_ms += if delay.is_idle { elapsed } else { 0 };
            let is_there = match own.holder {
                Holder::Member(member) => is_online(member),
                Holder::Program(_) => *live.series.program_state(player) == ProgramState::Answering,
                Holder::Agent => continue,
            };
            let activity = if has_anyone_acted { live.series.activity(Some(player)) } else { delay.activity };
            let has_acted = std::mem::replace(&mut delay.activity, activity) != activity;
            delay.was_last = if has_anyone_acted { has_acted } else { delay.was_last };
            let is_needed = match is_playing {
                true => live.series.is_awaited(player) && (has_turns || !delay.was_last),
                false => own.member().is_some() && !is_ready(player),
            };
            let is_waiting = |(other, member)| other != player && is_online(member) && (is_playing || is_ready(other));
            let counts =
                own.is_seated() && !is_paused && (is_playing || has_more_games) && saved.seated().any(is_waiting);
            (delay.is_offline, delay.is_idle) = (counts && !is_there, counts && is_there && is_needed);
            if has_acted || !is_needed {
                delay.idle_ms = 0;
            }
            if is_there {
                delay.offline_ms = 0;
            }
        }
    }

    /// The time at which a player's seat is given up, if they go on as they are.
    pub(super) fn seat_kept_until(&self, group: u32, player: u8) -> Option<u64> {
        let (saved, live) = self.live(group).filter(|(saved, _)| saved.players[usize::from(player)].is_seated())?;
        let (delay, rules) = (live.delays[usize::from(player)], &live.plan.rules);
        if let ProgramState::Failed(_) = live.series.program_state(player) {
            return (live.series.is_playing() || live.has_more_games(saved)).then_some(0);
        }
        let longest_away = if self.kind() == RoomKind::Friends { FRIENDS_AWAY_MS } else { rules.longest_away_ms() };
        let (limit, used) = match (delay.is_offline, delay.is_idle) {
            (true, _) => (longest_away, delay.offline_ms),
            (_, true) => (rules.longest_idle_ms(), delay.idle_ms),
            _ => return None,
        };
        Some((live.settled_at + limit).saturating_sub(used))
    }

    /// Among friends nothing happens by itself, and those who wait may seat an agent.
    pub(super) fn give_up_on_the_absent(&mut self, group: u32) {
        let players = self.groups[group as usize].saved.players.len() as u8;
        for player in 0..players {
            let is_overdue = self.seat_kept_until(group, player).is_some_and(|time| time <= self.now.millis);
            let Some((saved, live)) = self.live(group).filter(|_| is_overdue && self.kind() != RoomKind::Friends)
            else {
                continue;
            };
            let then = live.plan.rules.after_leaving.unwrap_or_default();
            if let Holder::Program(name) = &saved.players[usize::from(player)].holder {
                let cause = match live.series.program_state(player) {
                    ProgramState::Failed(cause) => cause,
                    ProgramState::Offline => "it was not connected",
                    ProgramState::Answering => "it made no move",
                };
                self.note(format!("The connected agent {name} lost a seat, because {cause}."));
            }
            // Whoever else was overdue may now keep nobody waiting, so the group is settled again first.
            return self.leave(group, player, then);
        }
    }

    /// A player leaves a series before its end. In a study that ends their session. A student can be paired again.
    pub(super) fn leave(&mut self, group: u32, player: u8, then: Fallback) {
        self.catch_up(group);
        self.copy_finished_game(group);
        let is_study = self.kind() == RoomKind::Study;
        let Some((saved, live)) = self.live_mut(group) else { return };
        let is_needed = live.series.is_playing() || live.has_more_games(saved);
        let has_others = saved.seated().any(|(other, _)| other != player);
        let standing = match then {
            _ if !is_needed => PlayerState::Finished,
            Fallback::Agent if has_others => PlayerState::Replaced,
            _ => PlayerState::Left,
        };
        if let Some(member) = saved.player(player).member().filter(|_| is_study && is_needed) {
            self.copy_game(group, player, member);
            self.change_run(member, |run, now| run.end_early(ExitReason::Absent, now));
        }
        self.unseat(group, player, standing);
        match (self.live_mut(group), standing) {
            (Some((_, live)), PlayerState::Replaced) => live.series.replace(player),
            (Some((saved, _)), PlayerState::Left) => saved.is_cut_short = true,
            _ => {}
        }
    }

    /// Takes a person out of their group, if they are in one, as the study says of somebody who leaves.
    pub(super) fn leave_group(&mut self, member: u32) {
        if let Some((group, player)) = self.member(member).saved.seat {
            let then = self.live(group).and_then(|(_, live)| live.plan.rules.after_leaving);
            self.leave(group, player, then.unwrap_or_default());
        }
    }
}
