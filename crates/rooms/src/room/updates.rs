//! Tells each player what has changed for them. A change that they may not know of sends them nothing at all.

use counteroffer_engine::GameKind;
use counteroffer_fieldwork::StudyRun;
use counteroffer_messages::player::{Presence, PresenceState, Status, Update, Welcome};

use super::screens::Place;
use super::{Message, Room};
use crate::ConnectionId;
use crate::group::{Holder, PlayerState};
use crate::plans::Activity;
use crate::series::ProgramState;

impl Room {
    /// Call it once the room is settled and its writes are on disk.
    pub fn take_messages(&mut self) -> Vec<(ConnectionId, Message)> {
        let goodbyes = std::mem::take(&mut self.changes.goodbyes).into_iter();
        let mut messages =
            Vec::from_iter(goodbyes.map(|(connection, goodbye)| (connection, Message::Goodbye(goodbye))));
        let untold = std::mem::take(&mut self.changes.untold_members);
        let is_any_waiting = untold.iter().any(|member| self.waiting.contains(member));
        let queues = if is_any_waiting { self.queues() } else { Vec::new() };
        for member in untold {
            let update = self.update(member, &queues);
            messages.extend(update.map(|(connection, update)| (connection, Message::Update(update.into()))));
        }
        messages
    }

    fn update(&mut self, member: u32, queues: &[Vec<u32>]) -> Option<(ConnectionId, Update)> {
        let mut sent = self.member(member).connection.take()?;
        let place = self.place_of(member);
        let mut update = Update { host_time: self.now.millis, ..Update::default() };
        update.welcome = sent.screen.is_none().then(|| self.welcome(member).into());
        let id = self.screen_id(member, place);
        if sent.screen.replace(id.clone()) != Some(id) {
            (update.screen, sent.heard) = (Some(self.screen(member, place).into()), None);
        }
        if let Place::Playing { group, player, .. } | Place::Over { group, player, .. } = place
            && let Some((_, live)) = self.live(group)
        {
            let (heard, lines) = (live.series.heard(player), (group, live.series.lines_version()));
            if live.series.is_playing() && sent.heard.replace(heard) != Some(heard) {
                update.view = live.series.view(player);
            }
            update.lines = (sent.lines.replace(lines) != Some(lines)).then(|| live.series.lines());
        }
        update.status = self.status(member, place, queues);
        let is_news = sent.status.replace(update.status.clone()).as_ref() != Some(&update.status)
            || update.screen.is_some()
            || update.view.is_some()
            || update.lines.is_some();
        let id = self.member(member).connection.insert(sent).id;
        is_news.then_some((id, update))
    }

    fn welcome(&self, member: u32) -> Welcome {
        let design = self.activity.study().map(|study| &study.design);
        let faces = Vec::from_iter(
            self.plans.values().flat_map(|plan| (0..3).filter_map(|place| plan.looks(place)[1].clone())),
        );
        let pictures = design.iter().flat_map(|design| &design.pictures).filter(|it| faces.contains(&it.name));
        Welcome {
            kind: self.kind(),
            title: self.title(),
            language: self.members[member as usize].run.as_ref().map(StudyRun::language),
            games: GameKind::ALL.into_iter().filter(|&game| self.all_plans().any(|plan| plan.game == game)).collect(),
            pictures: pictures.cloned().collect(),
            is_own_link: self.members[member as usize].saved.is_own_link,
            query: if let Activity::Friends { query, .. } = &self.activity { Some(query.clone()) } else { None },
        }
    }

    fn status(&self, member: u32, place: Place, queues: &[Vec<u32>]) -> Status {
        let own = &self.members[member as usize];
        let mut status = Status {
            taken: own.taken,
            refused: own.refused.clone(),
            is_paused: self.controls.is_paused,
            announcement: self.controls.announcement.clone(),
            ..Status::default()
        };
        if let Some(wait) = &own.wait {
            let present = queues.iter().find(|queue| queue.contains(&member)).map_or(1, Vec::len);
            status.missing = wait.plan.remote.people().saturating_sub(present).max(1);
            let left = wait.plan.rules.longest_wait_ms().saturating_sub(wait.counted_ms);
            status.wait_ends = (own.run.is_some() && !self.is_held(wait)).then_some(self.waits_counted_at + left);
        }
        let Some((group, player)) = own.saved.seat else { return status };
        let Some((saved, live)) = self.live(group) else { return status };
        status.is_paused = self.is_paused(group);
        status.announcement = status.announcement.max(saved.announcement.clone());
        // Our own agents read no text, so a person who knows that they have no other partners is offered no typing.
        let has_reader = saved.players.iter().filter(|it| it.holder != Holder::Agent).count() > 1;
        status.may_type = self.may_type(group) && (has_reader || live.plan.hides_agents());
        status.is_ready = saved.players[usize::from(player)].standing == PlayerState::Ready;
        status.partners =
            (0..live.plan.players()).filter(|&it| it != player).filter_map(|it| self.presence(group, it)).collect();
        status.idle_ends = self.seat_kept_until(group, player).filter(|_| own.run.is_some());
        match place {
            Place::Playing { .. } => {
                status.clock = Some(live.series.clock());
                status.hint = live.series.hint(player).cloned();
            }
            Place::Over { .. } if live.plan.shows_reveal() => status.review = live.series.review().cloned(),
            _ => {}
        }
        status
    }

    /// An agent has none, unless it is presented as a person. Then nothing is told of anybody, who might be either.
    fn presence(&self, group: u32, player: u8) -> Option<Presence> {
        let (saved, live) = self.live(group).filter(|(_, live)| !live.plan.hides_agents())?;
        let own = &saved.players[usize::from(player)];
        let state = match (&own.holder, own.standing, live.series.program_state(player)) {
            (Holder::Agent, ..) => return None,
            (_, PlayerState::Replaced, _) => PresenceState::Replaced,
            (_, PlayerState::Left | PlayerState::Finished, _) | (.., ProgramState::Failed(_)) => PresenceState::Left,
            (.., ProgramState::Offline) => PresenceState::Offline,
            (&Holder::Member(member), ..) if !self.members[member as usize].is_online() => PresenceState::Offline,
            (Holder::Member(_), PlayerState::Ready, _) => PresenceState::Ready,
            _ => PresenceState::Here,
        };
        // While somebody is there, their time would show when they move in private.
        let until = self.seat_kept_until(group, player);
        let is_told =
            |&until: &u64| state != PresenceState::Here || !live.series.is_playing() || until <= self.now.millis;
        Some(Presence { player, state, seat_kept_until: until.filter(is_told) })
    }
}
