//! Erases what a person who withdraws has left in a room.

use counteroffer_log::{AnyRecord, with_record};

use super::Room;
use super::screens::company_of;
use crate::group::Group;

impl Room {
    /// Erases a person's answers, typed lines and id. Their partners keep the games that they shared, and their pay.
    pub(super) fn withdraw(&mut self, member: u32) {
        if self.member(member).run.as_ref().is_none_or(|run| !run.may_withdraw()) {
            return;
        }
        self.stop_waiting(member);
        self.leave_group(member);
        let company = self.member(member).run.as_ref().map(|run| company_of(run.session()));
        self.member(member).saved.company = company.unwrap_or_default();
        self.change_run(member, |run, now| run.withdraw(now));

        for group in 0..self.groups.len() as u32 {
            let name = self.group_name(group);
            let Group { saved, live } = &mut self.groups[group as usize];
            let Some(player) = saved.players.iter().position(|own| own.member() == Some(member)) else { continue };
            saved.players[player].answers.clear();
            live.iter_mut().for_each(|live| live.series.erase_lines(player as u8));
            for partner in Vec::from_iter(saved.players.iter().filter_map(|own| own.member())) {
                self.change_run(partner, |run, _| run.amend_games(|game| erase_lines(game, &name, player as u8)));
            }
            self.group_changed(group);
        }
        self.member_changed(member);
    }
}

/// Erases a player's lines, and the notes that may quote them, if the game is this group's. It says whether there were any.
fn erase_lines(game: &mut AnyRecord, group: &str, player: u8) -> bool {
    with_record!(game, record => {
        let seat = record.seat_of(player);
        let Some(hosted) = record.hosted.as_mut().filter(|hosted| hosted.group == group) else { return false };
        let count = hosted.lines.len() + record.notes.len();
        hosted.lines.retain(|line| Some(line.seat) != seat);
        record.notes.clear();
        hosted.lines.len() < count
    })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn a_partners_copy_loses_the_notes_of_the_shared_game_and_of_no_other() {
        let mut session: Value = include_str!("../../../../tests/fixtures/session-notes-v1.json").parse().unwrap();
        session["games"][0]["hosted"] = json!({ "group": "A-1", "own": 1 });
        let mut game = counteroffer_study::read::each_session(&session.to_string()).remove(0).unwrap().games.remove(0);
        assert!(!erase_lines(&mut game, "A-2", 0) && !game.notes().is_empty());
        assert!(erase_lines(&mut game, "A-1", 0) && game.notes().is_empty());
    }
}
