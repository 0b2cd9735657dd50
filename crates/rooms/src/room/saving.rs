//! Writes a room, reads it back, and exports its sessions.

use std::collections::BTreeMap;

use counteroffer_fieldwork::{LinkChoices, StudyRun};
use counteroffer_log::read as records;
use counteroffer_messages::RoomCode;
use counteroffer_study::{Header, SESSION_FORMAT, Session};
use serde_json::Value;

use super::Room;
use crate::entries::{Entries, Key};
use crate::group::{Group, LiveGroup, SavedGroup};
use crate::member::{Member, MemberEntry};
use crate::{Now, Source, Write};

impl Room {
    /// Replays a room from all its entries. The error begins with the key of the entry that is damaged.
    pub fn load(code: RoomCode, entries: BTreeMap<String, String>, key: [u8; 32], now: Now) -> Result<Self, String> {
        let entries = Entries(entries);
        let source: Source = entries.read(Key::Source)?.ok_or("source: it is missing")?;
        let mut room = Self::empty(code, &source, key, now).map_err(|cause| format!("source: {cause}"))?;
        room.controls = entries.read(Key::Controls)?.unwrap_or_default();
        for (number, entry) in (0..).zip(entries.list(|place| Key::Member(place as u32))?) {
            let member = room.read_member(number, entry, &entries)?;
            room.by_token.extend(member.saved.tokens.iter().map(|token| (token.clone(), number)));
            room.members.push(member);
            room.changes.unsettled_members.insert(number);
        }
        for (number, saved) in (0..).zip(entries.list::<SavedGroup>(|place| Key::Group(place as u32))?) {
            if saved.players.iter().filter_map(|player| player.member()).any(|it| it as usize >= room.members.len()) {
                return Err(format!("group/{number}: one of its members is missing"));
            }
            let mut live = None;
            if saved.seated().next().is_some() {
                let plan =
                    room.plan(saved.step).ok_or_else(|| format!("group/{number}: the study has no such step"))?;
                live = Some(LiveGroup::open(number, room.group_name(number), &saved, plan, &entries, now)?);
                room.live_groups.insert(number);
            }
            room.groups.push(Group { saved, live });
        }
        let sits_nowhere = |(number, member): &(u32, &Member)| {
            let is_there =
                |(group, player)| room.live(group).is_some_and(|(it, _)| it.seated().any(|it| it == (player, *number)));
            member.saved.seat.is_some_and(|seat| !is_there(seat))
        };
        if let Some((number, _)) = (0..).zip(&room.members).find(sits_nowhere) {
            return Err(format!("member/{number}: their group does not have them"));
        }
        room.note_downtime();
        Ok(room)
    }

    fn read_member(&self, number: u32, entry: MemberEntry<Value>, entries: &Entries) -> Result<Member, String> {
        let MemberEntry { saved, header } = entry;
        let mut run = None;
        if let Some((study, header)) = self.activity.study().zip(header) {
            let header: Header = SESSION_FORMAT.read(header).map_err(|fault| format!("member/{number}: {fault}"))?;
            let game = |(place, value): (usize, Value)| {
                let key = Key::Played(number, place);
                records::record_from(&value, records::any_game).map_err(|fault| format!("{key}: {fault}"))
            };
            let games = entries.list(|place| Key::Played(number, place))?.into_iter().enumerate().map(game);
            let session = Session { header, games: games.collect::<Result<_, _>>()? };
            let choices = LinkChoices { arm: saved.arm.clone(), step: None };
            run = StudyRun::on_host(study.clone(), session, choices, self.now.wall);
        }
        let (taken, refused) = entries.read(Key::Taken(number))?.unwrap_or_default();
        // A person whom a restart has cut off is no dropout, but one who was gone long before it is.
        let last_seen = run.as_ref().map_or(self.now.wall, |run| run.participation().updated);
        let gone_for = self.now.wall.unix_millis().saturating_sub(last_seen.unix_millis());
        let offline_since = self.now.millis.saturating_sub(if saved.seat.is_some() { 0 } else { gone_for });
        Ok(Member { taken, refused, ..Member::new(saved, run, offline_since) })
    }

    /// Call it once the room is settled.
    pub fn take_writes(&mut self) -> Vec<Write> {
        let mut writes = std::mem::take(&mut self.changes.writes);
        for number in std::mem::take(&mut self.changes.unsaved_members) {
            let member = &self.members[number as usize];
            writes.push(Write::put(
                Key::Member(number),
                &MemberEntry { saved: member.saved.clone(), header: member.header() },
            ));
        }
        for number in std::mem::take(&mut self.changes.unsaved_groups) {
            writes.push(Write::put(Key::Group(number), &self.groups[number as usize].saved));
        }
        writes
    }

    /// The study's file. Friends have none.
    pub fn study_file(&self) -> Option<&Value> {
        self.activity.study().map(|study| &study.source)
    }

    /// Gives the session of everyone who has consented, or of those who were in one group.
    pub fn sessions(&self, group: Option<u32>) -> impl Iterator<Item = Session> {
        let players = group.map(|group| self.groups.get(group as usize).map_or(&[][..], |it| &it.saved.players));
        let is_meant = move |&member: &u32| players.is_none_or(|all| all.iter().any(|it| it.member() == Some(member)));
        (0..self.members.len() as u32).filter(is_meant).filter_map(|member| self.session_of(member))
    }

    pub(super) fn session_of(&self, member: u32) -> Option<Session> {
        let own = &self.members[member as usize];
        let run = own.run.as_ref().filter(|run| run.participation().has_consented())?;
        let mut session = Session { header: own.header()?, games: run.session().games.clone() };
        let age = self.now.wall.unix_millis().saturating_sub(session.header.started.unix_millis());
        let participation = session.header.study.as_mut()?;
        participation.design = self.study_file()?.clone();
        // Of two downloads of one session, the later is then the one that counts.
        participation.part = u32::try_from(age / counteroffer_fieldwork::MILLIS_A_PART).unwrap_or(u32::MAX);
        if let Some((group, player)) = own.saved.seat
            && let Some((saved, live)) = self.live(group).filter(|(_, live)| live.series.is_playing())
        {
            session.games.extend(live.latest_copy(saved, player));
        }
        Some(session)
    }
}
