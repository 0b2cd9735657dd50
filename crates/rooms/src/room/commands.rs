//! Takes the organizer's commands. One that no longer applies, such as a second press, does nothing.

use counteroffer_engine::talk::MOST_LINE_LETTERS;
use counteroffer_messages::organizer::Command;
use counteroffer_study::design::Fallback;

use super::{MOST_MEMBERS, Room};
use crate::Write;
use crate::entries::Key;
use crate::group::{Delay, Holder, PlayerState};

const MOST_EXTRA_SECONDS: u32 = 3_600;

impl Room {
    /// The error says which limit the command is past.
    pub fn command(&mut self, command: Command) -> Result<(), String> {
        self.live_groups.clone().into_iter().for_each(|group| self.catch_up(group));
        match command {
            Command::Pause { group: None, is_paused } => self.controls.is_paused = is_paused,
            Command::Pause { group: Some(group), is_paused } => {
                self.live_mut(group).into_iter().for_each(|(saved, _)| saved.is_paused = is_paused);
                self.changes.unsaved_groups.extend(self.live_groups.get(&group));
            }
            Command::MoreTime { seconds, .. } if seconds > MOST_EXTRA_SECONDS => {
                return Err(format!("more time is {MOST_EXTRA_SECONDS} seconds at most"));
            }
            Command::MoreTime { group, seconds } => {
                for group in group.map_or_else(|| self.live_groups.clone(), |group| [group].into()) {
                    let Some((_, live)) = self.live_mut(group) else { continue };
                    live.series.add_time(1_000 * u64::from(seconds));
                    live.delays.fill(Delay::default());
                }
            }
            Command::Announce { group, text } => self.announce(group, text.trim())?,
            Command::Replace { group, player } => {
                let own = self.live(group).and_then(|(saved, _)| saved.players.get(usize::from(player)));
                if own.is_some_and(|own| own.is_seated() && own.holder != Holder::Agent) {
                    self.leave(group, player, Fallback::Agent);
                }
            }
            Command::StartWithAgents { member } => {
                let queue = self.queues().into_iter().find(|queue| queue.contains(&member));
                queue.into_iter().for_each(|queue| self.form_group(self.companions(member, &queue)));
            }
            Command::PairAgain { group } => self.pair_again(group),
            Command::Remove { member, is_banned } if (member as usize) < self.members.len() => {
                self.leave_group(member);
                let saved = &mut self.member(member).saved;
                (saved.is_removed, saved.is_banned) = (true, is_banned);
                self.member_changed(member);
            }
            Command::Remove { .. } => {}
            Command::Hold(is_holding) => {
                self.controls.is_holding = is_holding;
                self.shuffle_those_waiting();
            }
            Command::AllowTyping(is_allowed) => self.controls.is_typing_off = !is_allowed,
            Command::Close(is_closed) => self.controls.is_closed = is_closed,
            Command::Roster(roster) if roster.len() > MOST_MEMBERS => {
                return Err(format!("a roster has {MOST_MEMBERS} names at most"));
            }
            Command::Roster(roster) => self.controls.roster = roster,
        }
        self.changes.writes.push(Write::put(Key::Controls, &self.controls));
        self.changes.is_seating_unsettled = true;
        self.changes.untold_members.extend(self.by_connection.values());
        Ok(())
    }

    fn announce(&mut self, group: Option<u32>, text: &str) -> Result<(), String> {
        if text.chars().count() > MOST_LINE_LETTERS {
            return Err(format!("a message has {MOST_LINE_LETTERS} characters at most"));
        }
        let all = self.groups.iter().map(|group| &group.saved.announcement).chain([&self.controls.announcement]);
        let number = all.flatten().map(|(number, _)| number + 1).max().unwrap_or(0);
        let announcement = Some((number, text.into()));
        match group {
            None => self.controls.announcement = announcement,
            Some(group) => {
                self.live_mut(group).into_iter().for_each(|(saved, _)| saved.announcement.clone_from(&announcement));
                self.changes.unsaved_groups.extend(self.live_groups.get(&group));
            }
        }
        Ok(())
    }

    fn pair_again(&mut self, group: u32) {
        self.copy_finished_game(group);
        let people = Vec::from_iter(self.live(group).into_iter().flat_map(|(saved, _)| saved.seated()));
        for &(player, member) in &people {
            let others = people.iter().map(|&(_, other)| other).filter(|&other| other != member);
            self.member(member).saved.avoided.extend(others);
            self.unseat(group, player, PlayerState::Left);
        }
    }
}
