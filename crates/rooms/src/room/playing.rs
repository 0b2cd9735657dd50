//! Takes a group through its series: the clock, the agents, the next game, and its people's way onward.

use counteroffer_fieldwork::Screen;
use counteroffer_log::PauseCause;
use counteroffer_messages::player::RoomKind;
use rand::RngExt;

use super::{LOOK_EVERY_MS, Room};
use crate::Write;
use crate::group::PlayerState;

impl Room {
    pub(super) fn is_paused(&self, group: u32) -> bool {
        self.controls.is_paused || self.groups[group as usize].saved.is_paused
    }

    pub(super) fn may_type(&self, group: u32) -> bool {
        !self.controls.is_typing_off && self.live(group).is_some_and(|(_, live)| live.plan.allows_typing())
    }

    fn pause_of(&self, group: u32) -> Option<PauseCause> {
        let waits_for_all = self.activity.study().is_none_or(|study| study.design.pause_when_away);
        let mut people = self.groups[group as usize].saved.seated();
        if self.is_paused(group) {
            Some(PauseCause::Organizer)
        } else {
            (waits_for_all && people.any(|(_, member)| !self.members[member as usize].is_online()))
                .then_some(PauseCause::Closed)
        }
    }

    /// Brings a group's clocks up to now. Call it before any change to the group, which is then settled.
    pub(super) fn catch_up(&mut self, group: u32) {
        self.pass_time(group);
        self.changes.unsettled_groups.insert(group);
    }

    fn pass_time(&mut self, group: u32) {
        if self.live(group).is_none() {
            return;
        }
        let (now, pause) = (self.now, self.pause_of(group));
        self.live_mut(group).into_iter().for_each(|(_, live)| live.series.pass_time(now, pause));
        self.count_delays(group);
    }

    pub(super) fn settle_group(&mut self, group: u32) {
        self.pass_time(group);
        self.give_up_on_the_absent(group);
        let Some((saved, _)) = self.live(group) else { return };
        let people = Vec::from_iter(saved.seated());
        if people.is_empty() {
            return self.close(group);
        }
        let (now, is_paused, may_type) = (self.now, self.is_paused(group), self.may_type(group));
        let Some((saved, live)) = self.live_mut(group) else { return };
        // This also ends a game that was being dealt when its player left.
        if let Some(player) = saved.players.iter().position(|player| player.standing == PlayerState::Left) {
            live.series.forfeit(player as u8, "the player left");
        }
        if !is_paused {
            live.series.move_agents(now, may_type);
        }
        self.copy_finished_game(group);
        if let Some((_, live)) = self.live_mut(group)
            && live.copied.is_some_and(|(game, _)| Some(game) == live.latest_game())
            && live.plan.shows_reveal()
        {
            live.series.ask_for_review();
        }
        self.go_on_after_game(group, &people);
        // Who is waited for may have changed.
        self.count_delays(group);

        self.changes.untold_members.extend(people.iter().map(|&(_, member)| member));
        let is_anyone_online = people.iter().any(|&(_, member)| self.members[member as usize].is_online());
        let Some(live) = &mut self.groups[group as usize].live else { return };
        let next_look = if is_anyone_online { now.millis + LOOK_EVERY_MS } else { u64::MAX };
        live.due = live.series.due().filter(|_| !is_paused).map_or(next_look, |due| due.min(next_look));
        self.changes.jobs.extend(live.series.take_jobs().into_iter().map(|job| (group, job)));
        self.changes.writes.extend(live.series.take_writes());
    }

    /// Gives each person their own copy of a game that is over, and again when lines or answers have been added.
    pub(super) fn copy_finished_game(&mut self, group: u32) {
        let Some((saved, live)) = self.live_mut(group) else { return };
        let state =
            live.latest_game().filter(|_| !live.series.is_playing()).map(|it| (it, live.series.lines_version()));
        if state.is_some() && std::mem::replace(&mut live.copied, state) != state {
            Vec::from_iter(saved.seated())
                .into_iter()
                .for_each(|(player, member)| self.copy_game(group, player, member));
        }
    }

    /// Puts the group's latest game into a person's session, whether or not it is over.
    pub(super) fn copy_game(&mut self, group: u32, player: u8, member: u32) {
        let Some((saved, live)) = self.live(group).filter(|_| self.kind() != RoomKind::Friends) else { return };
        let Some((game, record)) = live.latest_game().zip(live.latest_copy(saved, player)) else { return };
        let number = saved.first_game + game;
        self.change_run(member, |run, now| {
            if let Screen::Step(step) = run.screen() {
                run.record_game(step, number, record, now);
            }
        });
    }

    fn go_on_after_game(&mut self, group: u32, people: &[(u8, u32)]) {
        let Some((saved, live)) = self.live(group) else { return };
        if live.series.is_playing() || live.series.is_dealing() {
            return;
        }
        let is_ready = |&&(player, _): &&(u8, u32)| saved.players[usize::from(player)].standing == PlayerState::Ready;
        let ready = Vec::from_iter(people.iter().filter(is_ready).copied());
        if !live.has_more_games(saved) {
            // Friends stay at their last reveal, where they can go on typing.
            if self.kind() != RoomKind::Friends {
                ready.into_iter().for_each(|(player, _)| self.unseat(group, player, PlayerState::Finished));
            }
        } else if ready.len() == people.len() && !self.is_paused(group) {
            let key = self.rng.random();
            if let Some((_, live)) = self.live_mut(group) {
                live.series.deal((!live.plan.has_dealing_seed).then_some(key));
            }
        }
    }

    /// Takes a player out of a group. A person then waits for the step's next game, or goes on to the next step.
    pub(super) fn unseat(&mut self, group: u32, player: u8, standing: PlayerState) {
        let Some((saved, live)) = self.live_mut(group) else { return };
        saved.player(player).standing = standing;
        let (member, count) = (saved.player(player).member(), live.plan.series.games.unwrap_or(0) as usize);
        let last_sat = saved.step.zip(live.latest_game()).map(|(step, game)| (step, saved.first_game + game, player));
        self.group_changed(group);
        let Some(member) = member else { return };
        let own = &mut self.member(member).saved;
        (own.seat, own.last_sat) = (None, last_sat.or(own.last_sat));
        self.member_changed(member);
        self.change_run(member, |run, now| {
            if let Screen::Step(step) = run.screen()
                && run.session().games.len() - run.first_game() >= count
            {
                run.advance(step, now);
            }
        });
    }

    /// Keeps only a summary of a group that has no people left.
    fn close(&mut self, group: u32) {
        let summary = self.group_row(group);
        let Some((saved, live)) = self.live_mut(group) else { return };
        live.series.release();
        saved.summary = summary;
        saved.players.iter_mut().for_each(|player| player.answers.clear());
        let jobs = live.series.take_jobs();
        self.changes.jobs.extend(jobs.into_iter().map(|job| (group, job)));
        self.groups[group as usize].live = None;
        self.live_groups.remove(&group);
        self.changes.unsaved_groups.insert(group);
        self.changes.writes.push(Write::delete_series(group));
    }
}
