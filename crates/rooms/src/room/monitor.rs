//! What the organizer sees of a room.

use counteroffer_engine::Ending;
use counteroffer_engine::contract::format;
use counteroffer_messages::organizer::{ArmRow, GroupRow, GroupState, MemberRow, MemberState, Monitor, SeatRow};
use counteroffer_messages::player::RoomKind;
use counteroffer_study::design::StepType;

use super::Room;
use super::assignment::Progress;
use crate::group::{Holder, PlayerState};
use crate::member::Member;
use crate::series::ProgramState;

impl Room {
    pub fn monitor(&self) -> Monitor {
        Monitor {
            kind: self.kind(),
            title: self.title(),
            controls: self.controls.clone(),
            has_groups: self.plans.values().any(|plan| plan.remote.people() > 1),
            members: (0..).zip(&self.members).map(|(number, member)| self.member_row(number, member)).collect(),
            groups: (0..self.groups.len() as u32).filter_map(|group| self.group_row(group)).collect(),
            arms: self.arm_rows(),
            notes: self.notes.iter().cloned().chain(self.notes_on_study()).collect(),
            results_version: self.results_version,
        }
    }

    fn notes_on_study(&self) -> Vec<String> {
        let Some(study) = self.activity.study() else { return Vec::new() };
        let has_other_sinks = study.design.sinks.iter().any(|sink| sink.is_remote());
        let sinks =
            has_other_sinks.then(|| "The data stays on this host. The study's other sinks are sent nothing.".into());
        let files = study.design.pictures.iter().filter_map(|picture| picture.file_name());
        let files = files.map(|name| format!("The picture {name} shows only if it is in the folder of --site."));
        let lacks_seed = self.plans.values().any(|plan| plan.deals_at_random());
        let seed = (self.kind() == RoomKind::Class && lacks_seed).then(|| {
            "A step of games has no seed, so each group is dealt other games, and their scores compare poorly.".into()
        });
        sinks.into_iter().chain(seed).chain(files).collect()
    }

    fn member_row(&self, number: u32, member: &Member) -> MemberRow {
        let step = || Some(member.run.as_ref()?.participation().steps.last()?.step.clone());
        let state = match (member.ending(), member.saved.seat, &member.wait) {
            (Some(reason), ..) => MemberState::Ended(reason),
            _ if member.saved.is_removed => MemberState::Removed { is_banned: member.saved.is_banned },
            (_, Some((group, _)), _) => MemberState::InGroup(group),
            (.., Some(wait)) => MemberState::Waiting { seconds: wait.counted_ms / 1_000 },
            _ => MemberState::AtStep(step().unwrap_or_default()),
        };
        let noun = if self.kind() == RoomKind::Class { "Student" } else { "Participant" };
        MemberRow {
            number,
            name: member.id().map_or_else(|| format!("{noun} {}", number + 1), String::from),
            arm: member.arm().filter(|arm| !arm.is_empty()).map(String::from),
            state,
            offline_s: member.offline_ms(self.now.millis).map(|millis| millis / 1_000),
        }
    }

    /// A tutorial has no row.
    pub(super) fn group_row(&self, group: u32) -> Option<GroupRow> {
        let Some((saved, live)) = self.live(group) else { return self.groups[group as usize].saved.summary.clone() };
        let game = live.latest_game().filter(|_| live.plan.step_type != Some(StepType::Tutorial))?;
        let facts = live.series.facts();
        let is_going_on = saved.seated().next().is_some() && (facts.outcome.is_none() || live.has_more_games(saved));
        let series = &live.plan.series;
        let seat = |(place, (occupant, role)): (usize, (&counteroffer_log::Occupant, &String))| {
            let (player, own) = (occupant.player, &saved.players[usize::from(occupant.player)]);
            let offline_ms = match (&own.holder, live.series.program_state(player)) {
                (&Holder::Member(member), _) => self.members[member as usize].offline_ms(self.now.millis),
                (_, ProgramState::Answering) => None,
                _ => Some(live.delays[usize::from(player)].offline_ms),
            };
            let agent = match &own.holder {
                Holder::Member(_) if own.standing != PlayerState::Replaced => None,
                Holder::Program(_) if own.standing != PlayerState::Replaced => occupant.agent.clone(),
                _ => live.plan.agent_in(series, player).map(|agent| agent.id.clone()),
            };
            SeatRow {
                player,
                role: role.clone(),
                member: own.member(),
                agent,
                offline_s: offline_ms.filter(|_| is_going_on && own.is_seated()).map(|millis| millis / 1_000),
                score: facts.outcome.as_ref().map(|outcome| outcome.scores[place]),
            }
        };
        let state = match &facts.outcome {
            Some(outcome) if !is_going_on => GroupState::Finished(outcome.ending),
            None if !is_going_on => GroupState::Dropped,
            _ if saved.is_paused => GroupState::Paused,
            Some(_) => GroupState::BetweenGames,
            None => GroupState::Playing { quiet_s: self.now.millis.saturating_sub(live.activity.1) / 1_000 },
        };
        let step = saved.step.zip(self.activity.study()).map(|(step, study)| study.design.steps[step.place].id.clone());
        Some(GroupRow {
            number: group,
            name: self.group_name(group),
            step: step.unwrap_or_default(),
            seats: facts.seats.iter().zip(&facts.roles).enumerate().map(seat).collect(),
            game: [saved.first_game + game + 1, series.games.unwrap_or(0)],
            offers: facts.offers,
            lines: facts.lines,
            state,
        })
    }

    fn arm_rows(&self) -> Vec<ArmRow> {
        let arms = self.activity.study().map(|study| study.design.arms()).unwrap_or_default();
        let names = arms.into_iter().map(|arm| arm.name).filter(|name| !name.is_empty()).chain([String::new()]);
        let mut rows = Vec::from_iter(names.map(|name| ArmRow { name, ..ArmRow::default() }));
        for member in &self.members {
            let Some(row) = rows.iter_mut().find(|row| row.name == member.arm().unwrap_or_default()) else { continue };
            row.arrived += 1;
            match member.progress(self.now.millis) {
                Progress::UnderWay => row.under_way += 1,
                Progress::Finished => row.finished += 1,
                Progress::DroppedOut => row.dropped_out += 1,
            }
            for (_, game) in member.run.iter().flat_map(|run| run.session().counted_games()) {
                let Some((outcome, seat)) = game.outcome().zip(game.person()) else { continue };
                row.games += 1;
                row.deals += usize::from(outcome.ending == Ending::Agreement);
                row.gain_sum += format::shown(outcome.gains[seat.index()].into(), game.decimals());
            }
        }
        rows.retain(|row| !row.name.is_empty() || row.arrived > 0);
        rows
    }
}
