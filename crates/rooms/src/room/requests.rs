//! Takes a player's requests. Each is untrusted, and counts once however often it is sent.

use counteroffer_fieldwork::{Screen, StudyRun};
use counteroffer_messages::Goodbye;
use counteroffer_messages::player::{Ask, Refused, Request, RoomKind};
use counteroffer_study::design::{Fallback, StepType};
use counteroffer_study::participation::{Draft, EventKind, MOST_TEXT};
use serde_json::Value;

use super::Room;
use super::screens::Place;
use crate::entries::Key;
use crate::group::PlayerState;
use crate::{ConnectionId, Write};

/// A game's own screens ask a handful of questions, and each question and each answer is a word or a number.
const MOST_GAME_ANSWERS: usize = 20;
const MOST_WORD_BYTES: usize = 100;
/// A page is ahead of a host that has been restored from a backup. A number far beyond that would use up the seat's numbers.
const MOST_SKIPPED: u64 = 1_000_000;

fn forbidden<T>(cause: &str) -> Result<T, Refused> {
    Err(Refused::Forbidden(cause.into()))
}

impl Room {
    pub fn ask(&mut self, connection: ConnectionId, Ask { number, screen, request }: Ask) {
        let Some(&member) = self.by_connection.get(&connection) else { return };
        if number <= self.member(member).taken {
            return;
        }
        if number - self.member(member).taken > MOST_SKIPPED {
            self.disconnect(connection);
            let cause = format!("its number skips more than {MOST_SKIPPED} requests");
            return self.changes.goodbyes.push((connection, Goodbye::BadMessage(cause)));
        }
        if let Some((group, _)) = self.member(member).saved.seat {
            self.catch_up(group);
            self.copy_finished_game(group);
        }
        let place = self.place_of(member);
        let is_on_screen = screen == self.screen_id(member, place);
        let result = match request {
            Request::Withdraw => {
                self.withdraw(member);
                Ok(())
            }
            Request::Note(event) => self.take_note(member, event),
            // A line may cross the end of a game, and is still meant for the group.
            Request::Say(text) => self.say(member, text),
            _ if !is_on_screen => Err(Refused::Stale),
            request => self.take_on_screen(member, place, number, request),
        };
        let own = self.member(member);
        own.taken = number;
        own.refused = result.err().map(|refused| (number, refused)).or(own.refused.take());
        let taken = Write::put(Key::Taken(member), &(number, &own.refused));
        self.changes.writes.push(taken);
        self.changes.untold_members.insert(member);
        // The member's next request may be in the same batch, and must meet the screen that follows from this one.
        if self.changes.unsettled_members.remove(&member) {
            self.settle_member(member);
        }
    }

    fn take_on_screen(&mut self, member: u32, place: Place, number: u64, request: Request) -> Result<(), Refused> {
        match (place, request) {
            (Place::Playing { group, .. }, Request::Act { .. }) if self.is_paused(group) => {
                return Err(Refused::Paused);
            }
            (Place::Playing { group, player, .. }, Request::Act { action, by_shortcut, heard }) => {
                self.live_mut(group).ok_or(Refused::Stale)?.1.series.act(player, &action, by_shortcut, heard)?;
            }
            (Place::Playing { group, player, .. }, Request::Hint) => {
                self.live_mut(group).ok_or(Refused::Stale)?.1.series.ask_for_hint(player, number)?;
            }
            (
                Place::Playing { group, player, game } | Place::Over { group, player, game },
                Request::Answer { question, answer },
            ) => self.answer_in_game(group, player, game, question, answer)?,
            (Place::Playing { group, .. } | Place::Over { group, .. }, Request::SeatAgent { player }) => {
                self.seat_agent_for_friend(group, player)?;
            }
            (Place::Over { group, player, .. }, Request::Continue) => {
                self.groups[group as usize].saved.player(player).standing = PlayerState::Ready;
                self.group_changed(group);
            }
            (Place::Asked { game, .. }, Request::Draft { question, draft }) => {
                self.draft(member, Some(game), question, draft)?;
            }
            (Place::Asked { game, group }, Request::Continue) => {
                self.check_drafts(member, Some(game))?;
                self.change_run(member, |run, now| run.submit_after(game, now));
                self.changes.unsettled_groups.insert(group);
            }
            (Place::Removed, Request::Continue) if !self.member(member).saved.is_banned => {
                self.member(member).saved.is_removed = false;
                self.member_changed(member);
            }
            (Place::Study(Screen::TooNarrow), Request::Resized(size)) => {
                self.change_run(member, |run, now| run.window_resized(size, now));
            }
            (Place::Study(Screen::TooNarrow), Request::Decline) => self.change_run(member, StudyRun::give_up_on_window),
            (Place::Study(Screen::Step(_)), Request::Draft { question, draft }) => {
                self.draft(member, None, question, draft)?;
            }
            (Place::Study(Screen::Step(step)), Request::Decline) => {
                self.change_run(member, |run, now| run.decline(step, now));
            }
            (Place::Study(Screen::Step(step)), Request::Continue) => {
                self.check_drafts(member, None)?;
                self.change_run(member, |run, now| match run.step().map(|it| it.step.kind.step_type()) {
                    Some(StepType::Check | StepType::Survey | StepType::Screener) => run.submit(step, now),
                    _ => run.advance(step, now),
                });
            }
            _ => return forbidden("this screen has no such request"),
        }
        Ok(())
    }

    fn say(&mut self, member: u32, text: String) -> Result<(), Refused> {
        let (group, player) = self.member(member).saved.seat.ok_or(Refused::Stale)?;
        if !self.may_type(group) {
            return Err(Refused::TypingIsOff);
        }
        self.live_mut(group).ok_or(Refused::Stale)?.1.series.say(player, text)
    }

    fn take_note(&mut self, member: u32, mut event: EventKind) -> Result<(), Refused> {
        let place = self.place_of(member);
        if let EventKind::PathFinder { game, control } = &mut event {
            let (Place::Playing { .. }, Some(run)) = (place, &self.member(member).run) else { return Ok(()) };
            if control.len() > MOST_WORD_BYTES {
                return forbidden("the control's id is too long");
            }
            *game = run.session().games.len();
        }
        self.change_run(member, |run, now| run.note(event, now));
        Ok(())
    }

    /// The first answer to a question stands.
    fn answer_in_game(
        &mut self,
        group: u32,
        player: u8,
        game: u32,
        question: String,
        answer: String,
    ) -> Result<(), Refused> {
        let (saved, live) = self.live_mut(group).ok_or(Refused::Stale)?;
        let by_game = &mut saved.player(player).answers;
        by_game.resize(by_game.len().max(game as usize + 1), Default::default());
        let answers = &mut by_game[game as usize];
        if answers.len() >= MOST_GAME_ANSWERS || question.len().max(answer.len()) > MOST_WORD_BYTES {
            return forbidden("the game asks no such question");
        }
        answers.entry(question).or_insert(answer);
        live.copied = None;
        self.group_changed(group);
        Ok(())
    }

    fn seat_agent_for_friend(&mut self, group: u32, player: u8) -> Result<(), Refused> {
        let is_player = usize::from(player) < self.groups[group as usize].saved.players.len();
        let has_left = is_player && self.seat_kept_until(group, player).is_some_and(|time| time <= self.now.millis);
        if self.kind() != RoomKind::Friends || !has_left {
            return forbidden("that player has not left");
        }
        self.leave(group, player, Fallback::Agent);
        Ok(())
    }

    /// A draft need not be an answer yet, but it must be to a question on screen, and no larger than an answer.
    fn draft(&mut self, member: u32, game: Option<u32>, question: String, draft: Draft) -> Result<(), Refused> {
        let run = self.member(member).run.as_ref().ok_or(Refused::Stale)?;
        let parts = Vec::from_iter(run.questions(game).iter().flat_map(|question| question.parts()));
        let Some(part) = parts.iter().find(|part| part.id == question) else {
            return forbidden("this screen has no such question");
        };
        let is_option = |value: &Value| part.options().iter().any(|option| value == option);
        let fits = match &draft.value {
            Value::String(text) => text.chars().count() <= MOST_TEXT,
            Value::Array(chosen) => chosen.len() <= part.options().len() && chosen.iter().all(is_option),
            other => !other.is_object(),
        };
        if !fits {
            return forbidden("the question takes no such answer");
        }
        self.change_run(member, |run, now| {
            run.draft(question, draft);
            run.save(now);
        });
        Ok(())
    }

    fn check_drafts(&mut self, member: u32, game: Option<u32>) -> Result<(), Refused> {
        let run = self.member(member).run.as_ref().ok_or(Refused::Stale)?;
        let participation = run.participation();
        let value = |id: &String| participation.drafts.get(id).map_or(&Value::Null, |draft| &draft.value);
        match participation.asked_of(&run.questions(game)).iter().find(|part| !part.accepts(value(&part.id))) {
            Some(part) => forbidden(&format!("the question {} has no answer that will do", part.id)),
            None => Ok(()),
        }
    }
}
