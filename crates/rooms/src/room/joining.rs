//! Who has come: a newcomer, or a member on any of their tabs and devices.

use std::sync::Arc;

use counteroffer_engine::Seed;
use counteroffer_fieldwork::{LinkChoices, StudyRun};
use counteroffer_messages::Goodbye;
use counteroffer_messages::player::{Join, TOKEN_LENGTHS};
use counteroffer_study::delivery::{MOST_NICKNAME_LETTERS, link_parameter, usable_id};
use counteroffer_study::design::{ExitReason, Reader, Source, Study};
use counteroffer_study::participation::Mode;
use counteroffer_study::{Header, Origin, Participation, Session};
use rand::RngExt;
use serde_json::Value;

use super::{MOST_MEMBERS, Room};
use crate::member::{Connection, Member, SavedMember};
use crate::plans::Activity;
use crate::{ConnectionId, hash_of};

/// A member keeps the tokens of this many tabs and devices.
const MOST_TOKENS: usize = 8;

/// Ids that differ only in letter case or in spaces are one person's.
pub(super) fn plain_id(id: &str) -> String {
    String::from_iter(id.to_lowercase().split_whitespace())
}

impl Room {
    pub fn join(&mut self, connection: ConnectionId, join: &Join) {
        match self.admit(join) {
            Ok(member) => {
                self.switch_language(member, &join.reader);
                self.connect(member, connection);
            }
            Err(goodbye) => self.changes.goodbyes.push((connection, goodbye)),
        }
    }

    pub fn resume(&mut self, connection: ConnectionId, token: &str) {
        match self.by_token.get(&hash_of(token)) {
            Some(&member) => self.connect(member, connection),
            None => self.changes.goodbyes.push((connection, Goodbye::WrongToken)),
        }
    }

    /// A connection has closed.
    pub fn disconnect(&mut self, connection: ConnectionId) {
        if let Some(member) = self.by_connection.remove(&connection) {
            self.set_connection(member, None);
        }
    }

    /// A student who picks another language joins again.
    fn switch_language(&mut self, member: u32, reader: &Reader) {
        let now = self.now.wall;
        if let Some(run) = &mut self.member(member).run {
            let before = run.language();
            run.switch_language(run.design().language_for(reader), now);
            if run.language() != before {
                run.translate_on_host();
            }
        }
    }

    fn connect(&mut self, member: u32, connection: ConnectionId) {
        if let Some(earlier) = self.member(member).connection.as_ref().map(|earlier| earlier.id) {
            self.by_connection.remove(&earlier);
            self.changes.goodbyes.push((earlier, Goodbye::Elsewhere));
        }
        self.by_connection.insert(connection, member);
        self.set_connection(member, Some(Connection::new(connection)));
    }

    fn set_connection(&mut self, member: u32, connection: Option<Connection>) {
        if let Some((group, _)) = self.member(member).saved.seat {
            self.catch_up(group);
        }
        let now = self.now.millis;
        let own = self.member(member);
        (own.connection, own.offline_since) = (connection, now);
        self.changes.unsettled_members.insert(member);
        self.changes.is_seating_unsettled |= self.waiting.contains(&member);
    }

    fn admit(&mut self, join: &Join) -> Result<u32, Goodbye> {
        if !TOKEN_LENGTHS.contains(&join.token.len()) {
            return Err(Goodbye::WrongToken);
        }
        let token = hash_of(&join.token);
        if let Some(&member) = self.by_token.get(&token) {
            return Ok(member);
        }
        let in_browser = join.earlier_token.as_ref().and_then(|token| self.by_token.get(&hash_of(token))).copied();
        let member = match &self.activity {
            Activity::Friends { plan, .. } => self.admit_friend(plan.remote.people(), in_browser)?,
            Activity::Study(study) => self.admit_participant(study.clone(), join, in_browser)?,
        };
        let tokens = &mut self.members[member as usize].saved.tokens;
        if tokens.len() == MOST_TOKENS {
            self.by_token.remove(&tokens.remove(0));
        }
        tokens.push(token.clone());
        self.by_token.insert(token, member);
        self.member_changed(member);
        Ok(member)
    }

    /// A second tab takes a free seat while the first is open, since that is how people try an invitation out.
    fn admit_friend(&mut self, seats: usize, in_browser: Option<u32>) -> Result<u32, Goodbye> {
        let has_free_seat = self.members.len() < seats;
        match in_browser {
            Some(member) if !has_free_seat || !self.member(member).is_online() => Ok(member),
            _ if has_free_seat => Ok(self.add(SavedMember::default(), None)),
            _ => Err(Goodbye::Full),
        }
    }

    fn admit_participant(&mut self, study: Arc<Study>, join: &Join, in_browser: Option<u32>) -> Result<u32, Goodbye> {
        let recruitment = &study.design.recruitment;
        let is_nickname = recruitment.source == Source::Nickname;
        let linked = recruitment.parameters().first().and_then(|(name, _)| link_parameter(&join.parameters, name));
        let most = if is_nickname { MOST_NICKNAME_LETTERS } else { usize::MAX };
        let printable = |id: &str| String::from_iter(id.trim().chars().filter(|it| !it.is_control()).take(most));
        let id = linked.or(join.id.as_deref()).and_then(|id| usable_id(&printable(id)));
        let id = id.filter(|_| recruitment.source != Source::Anonymous);

        let plain = id.as_deref().map(plain_id);
        let has_id = |member: &Member| member.id().is_some_and(|own| Some(plain_id(own)) == plain);
        if let Some(member) = in_browser {
            let own = &self.members[member as usize];
            if id.is_none() || has_id(own) || own.saved.is_banned {
                return Ok(member);
            }
        }
        let language = study.design.language_for(&join.reader);
        if id.is_none() && recruitment.source != Source::Anonymous {
            let language = study.design.page_language(language.as_deref());
            return Err(Goodbye::NeedsId { language, title: study.design.title.clone(), is_nickname });
        }
        if let Some((member, own)) = (0..).zip(&self.members).find(|(_, member)| has_id(member)) {
            return match own.is_online() {
                _ if own.saved.is_banned => Err(Goodbye::Banned),
                // Anyone can type a nickname, so that alone must not unseat somebody or show their secrets.
                is_online if is_nickname && (is_online || !join.is_returning) => {
                    Err(Goodbye::NicknameTaken { is_offline: !is_online })
                }
                _ => Ok(member),
            };
        }
        if self.controls.is_closed {
            return Err(Goodbye::Closed);
        }
        if self.members.len() >= MOST_MEMBERS {
            return Err(Goodbye::Full);
        }

        let arm = link_parameter(&join.parameters, "condition").map(|name| {
            let cause = || Goodbye::BadMessage("the link names a condition that the study does not have".into());
            study.design.arm_called(name).map(|arm| arm.name).ok_or_else(cause)
        });
        let saved = SavedMember { arm: arm.transpose()?, is_own_link: linked.is_some(), ..SavedMember::default() };
        let participation = Participation {
            participant: id,
            parameters: recruitment.logged(&join.parameters),
            build: counteroffer_worker::BUILD.into(),
            window: join.window,
            language,
            ending: join.is_browser_too_old.then_some(ExitReason::UnusableDevice),
            design: Value::Null,
            ..Participation::new(&study, Mode::Live, self.now.wall)
        };
        let session_id = format!("{:016x}", self.rng.random::<u64>());
        let mut header = Header::new(session_id, self.now.wall, Origin::Study, Seed(self.rng.random()));
        header.study = Some(participation);
        let choices = LinkChoices { arm: saved.arm.clone(), step: None };
        let run = StudyRun::on_host(study, Session { header, games: Vec::new() }, choices, self.now.wall);
        let member = self.add(saved, run);
        // The next to join in the same instant must find this one's arm counted.
        self.settle_member(member);
        Ok(member)
    }

    fn add(&mut self, saved: SavedMember, run: Option<StudyRun>) -> u32 {
        self.members.push(Member::new(saved, run, self.now.millis));
        self.members.len() as u32 - 1
    }
}
