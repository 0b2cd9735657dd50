//! What is on each member's screen. All that a player is sent, besides their view and status, is made here.

use counteroffer_agents::{REMOTE, id_of};
use counteroffer_driver::MYSTERY;
use counteroffer_engine::{GameKind, Seat};
use counteroffer_fieldwork::{Screen as RunScreen, StudyRun};
use counteroffer_log::{AnyRecord, Occupant, with_record};
use counteroffer_messages::player::RoomKind;
use counteroffer_messages::screen::{Company, Ended, GameResult, Page, Questions, Screen, Seated};
use counteroffer_study::Session;
use counteroffer_study::code::ResultCode;
use counteroffer_study::design::{ExitReason, QuestionKind, StepType};
use counteroffer_study::participation::Answer;
use serde_json::{Value, json};

use super::Room;
use crate::group::{LiveGroup, SavedGroup};

/// Where a member is. A `game` counts in the group's series, except where it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    /// They are at a screen of the study that has no game.
    Study(RunScreen),
    Waiting,
    Dealing,
    Playing {
        group: u32,
        player: u8,
        game: u32,
    },
    /// They answer the questions after the step's game with this number.
    Asked {
        group: u32,
        game: u32,
    },
    Over {
        group: u32,
        player: u8,
        game: u32,
    },
    Replaced,
    Removed,
}

impl Room {
    pub(super) fn place_of(&self, member: u32) -> Place {
        let own = &self.members[member as usize];
        let seated = own.saved.seat.and_then(|(group, player)| Some((group, player, self.live(group)?)));
        let Some((group, player, (saved, live))) = seated else {
            return match &own.run {
                _ if own.saved.is_removed && own.ending().is_none() => Place::Removed,
                _ if self.game_wanted_by(member).is_some() => Place::Waiting,
                Some(run) => Place::Study(run.screen()),
                None => Place::Replaced,
            };
        };
        match live.latest_game().filter(|_| !live.series.is_dealing()) {
            None => Place::Dealing,
            Some(game) if live.series.is_playing() => Place::Playing { group, player, game },
            Some(game) if own.run.as_ref().is_some_and(|run| run.has_questions_after(saved.first_game + game)) => {
                Place::Asked { group, game: saved.first_game + game }
            }
            Some(game) => Place::Over { group, player, game },
        }
    }

    pub(super) fn screen_id(&self, member: u32, place: Place) -> String {
        let own = &self.members[member as usize];
        let attempts = || own.run.as_ref().map_or(0, |run| run.participation().attempts(None));
        match place {
            Place::Study(RunScreen::Step(step)) => format!("step-{step}-{}", attempts()),
            Place::Study(RunScreen::Ended(reason)) => format!("ended-{}", reason as u8),
            Place::Study(_) => "start".into(),
            Place::Waiting => "waiting".into(),
            Place::Dealing => "dealing".into(),
            Place::Playing { group, game, .. } => format!("playing-{group}-{game}"),
            Place::Asked { group, game } => format!("asked-{group}-{game}"),
            Place::Over { group, game, .. } => format!("over-{group}-{game}"),
            Place::Replaced => "replaced".into(),
            Place::Removed => format!("removed-{}", own.saved.is_banned),
        }
    }

    pub(super) fn screen(&self, member: u32, place: Place) -> Screen {
        let run = self.members[member as usize].run.as_ref();
        let progress = |run: &StudyRun| match run.screen() {
            RunScreen::Step(step) => Some([step, run.schedule().len()]),
            _ => None,
        };
        Screen {
            id: self.screen_id(member, place),
            wording: run.map(StudyRun::wording).unwrap_or_default(),
            progress: run.and_then(progress),
            may_withdraw: run.is_some_and(StudyRun::may_withdraw),
            page: self.page(member, place).unwrap_or(Page::Dealing),
        }
    }

    fn page(&self, member: u32, place: Place) -> Option<Page> {
        let own = &self.members[member as usize];
        Some(match place {
            Place::Study(RunScreen::TooNarrow) => Page::TooNarrow,
            Place::Study(RunScreen::Step(step)) => self.step_page(own.run.as_ref()?, step)?,
            Place::Study(RunScreen::Ended(reason)) => Page::Ended(self.ended(member, reason)?),
            Place::Study(RunScreen::Assigning | RunScreen::TakenOver) | Place::Dealing => Page::Dealing,
            Place::Waiting => {
                let then = own.wait.as_ref()?.plan.rules.after_wait.unwrap_or_default();
                Page::Waiting { then: own.run.as_ref().and(Some(then)) }
            }
            Place::Playing { group, player, .. } => {
                let (saved, live) = self.live(group)?;
                let game = self.seated(saved, live, player)?;
                // Only One Shot's screens recall earlier games. Another game's last notice may tell a secret.
                let earlier =
                    if game.kind == GameKind::OneShot { live.series.earlier_notices(player) } else { json!([]) };
                Page::Playing { game, earlier }
            }
            Place::Asked { group, game } => {
                let count = self.live(group)?.1.plan.series.games?;
                Page::Questions(Questions { game: Some([game, count]), ..questions(own.run.as_ref()?, Some(game))? })
            }
            Place::Over { group, player, .. } => {
                let (saved, live) = self.live(group)?;
                let game = self.seated(saved, live, player)?;
                Page::Over { result: self.result(saved, live, player, game.seat)?, game }
            }
            Place::Replaced => Page::Replaced,
            Place::Removed => Page::Removed { is_banned: own.saved.is_banned },
        })
    }

    fn step_page(&self, run: &StudyRun, step: usize) -> Option<Page> {
        Some(match run.step()?.step.kind.step_type() {
            StepType::Consent => {
                Page::Consent { text: run.text_of(step), text_goes_to: self.activity.study()?.design.text_goes_to() }
            }
            StepType::Survey | StepType::Screener => {
                Page::Questions(Questions { text: run.text_of(step), ..questions(run, None)? })
            }
            StepType::Check => {
                let instructions = run.instructions_before(step);
                let is_retry = run.participation().attempts(None) > 0;
                Page::Questions(Questions { instructions, is_retry, ..questions(run, None)? })
            }
            step_type => Page::Reading {
                step_type,
                pages: run.pages_up_to(step),
                company: if step_type == StepType::Debrief { self.company(run.session()) } else { Vec::new() },
            },
        })
    }

    /// A study in which everybody knowingly plays agents has nothing to disclose.
    fn has_company_to_disclose(&self) -> bool {
        self.plans.values().any(|plan| plan.remote.people() > 1 || plan.hides_agents())
    }

    fn company(&self, session: &Session) -> Vec<Company> {
        if self.has_company_to_disclose() { company_of(session) } else { Vec::new() }
    }

    fn ended(&self, member: u32, reason: ExitReason) -> Option<Ended> {
        let own = &self.members[member as usize];
        let run = own.run.as_ref()?;
        let (session, design) = (run.session(), run.design());
        let last_games = run.participation().steps.iter().rposition(|step| step.first_game < session.games.len());
        let mut after_games = run.participation().steps.iter().skip(last_games.map_or(0, |place| place + 1));
        let company = match reason {
            ExitReason::Withdrawn if self.has_company_to_disclose() => own.saved.company.clone(),
            _ if after_games.any(|step| step.is(StepType::Debrief)) => Vec::new(),
            _ => self.company(session),
        };
        let bonus = session.bonus(design).filter(|_| reason.is_paid());
        let has_result_code = self.kind() == RoomKind::Class && self.plans.values().all(|plan| plan.remote.is_empty());
        let result_code = || ResultCode::of(&self.session_of(member)?).ok().map(|code| code.to_string());
        Some(Ended {
            reason,
            texts: match reason {
                ExitReason::Complete => vec![run.text_of(run.schedule().len() - 1)],
                _ => run.owed_texts(),
            },
            company,
            paid_game: session.paid_game(&design.bonus).filter(|_| bonus.is_some()),
            bonus: bonus.map(|amount| [design.bonus.currency.clone(), amount]),
            completion_code: design.endings.of(reason).code.clone(),
            return_address: session.return_address(design),
            result_code: has_result_code.then(result_code).flatten(),
        })
    }

    fn seated(&self, saved: &SavedGroup, live: &LiveGroup, player: u8) -> Option<Seated> {
        let (game, plan) = (live.latest_game()?, &live.plan);
        let mut seats = live.series.facts().seats;
        let seat = Seat(seats.iter().position(|occupant| occupant.player == player)? as u8);
        let mystery_players = if game == 0 { plan.mystery_players.clone() } else { Vec::new() };
        let is_revealed = !live.series.is_playing() && plan.shows_reveal();
        for occupant in seats.iter_mut().filter(|occupant| occupant.player != player) {
            let [name, face] = plan.looks(usize::from(occupant.player - u8::from(occupant.player > player)));
            let member = saved.players[usize::from(occupant.player)].member().filter(|_| occupant.agent.is_none());
            let nickname = member.and_then(|member| self.members[member as usize].id());
            let program = occupant.agent.as_deref().and_then(|agent| agent.strip_prefix(REMOTE)?.strip_prefix(':'));
            let own_name =
                nickname.filter(|_| self.kind() == RoomKind::Class).or(program.filter(|_| !plan.hides_agents()));
            let shown = match occupant.agent.as_deref() {
                None => REMOTE,
                Some(_) if plan.hides_agents() => REMOTE,
                Some(_) if program.is_some() => MYSTERY,
                Some(agent) if is_revealed => id_of(agent),
                Some(_) if face.is_some() || mystery_players.contains(&occupant.player) => MYSTERY,
                Some(agent) => id_of(agent),
            };
            let name = name.or(own_name.map(String::from));
            *occupant = Occupant { player: occupant.player, agent: Some(shown.into()), name, face };
        }
        Some(Seated {
            kind: plan.game,
            step_type: plan.step_type,
            number: saved.first_game + game,
            count: plan.series.games,
            seat,
            seats,
            mystery_players,
            allowed: plan.series.allowed,
            answers: saved.answers(player, game),
        })
    }

    fn result(&self, saved: &SavedGroup, live: &LiveGroup, player: u8, seat: Seat) -> Option<GameResult> {
        let facts = live.series.facts();
        let outcome = facts.outcome?;
        let shown = if live.plan.shows_reveal() { live.series.games_begun() } else { 0 };
        let record = |game| {
            let mut copy = live.series.copy(game, player, saved.answers(player, game))?;
            // An agent's notes and its parameters, such as its script, may bear on the games to come.
            if self.kind() != RoomKind::Friends {
                with_record!(&mut copy, record => record.notes.clear());
                hide_parameters(&mut copy);
            }
            Some(json!(copy))
        };
        Some(GameResult {
            ending: outcome.ending,
            score: outcome.scores[seat.index()],
            decimals: facts.decimals,
            records: (0..shown).map(record).collect::<Option<Vec<Value>>>()?,
            has_more_games: live.has_more_games(saved),
        })
    }
}

fn hide_parameters(game: &mut AnyRecord) {
    with_record!(game, record => {
        let stand_ins = record.hosted.iter_mut().flat_map(|hosted| &mut hosted.takeovers).map(|it| &mut it.agent);
        let agents = record.seats.iter_mut().filter_map(|occupant| occupant.agent.as_mut());
        agents.chain(stand_ins).for_each(|agent| agent.truncate(id_of(agent).len()));
    });
}

fn questions(run: &StudyRun, game: Option<u32>) -> Option<Questions> {
    let mut questions = run.questions(game);
    for question in &mut questions {
        if let QuestionKind::Attention(check) = &mut question.kind {
            check.answer.clear();
        }
    }
    let participation = run.participation();
    let decides = |answer: &&Answer| questions.iter().any(|it| it.show_if.question.as_ref() == Some(&answer.question));
    let earlier = participation.answers.iter().filter(decides).map(|answer| Answer { correct: None, ..answer.clone() });
    Some(Questions {
        step_type: run.step()?.step.kind.step_type(),
        game: None,
        text: Vec::new(),
        instructions: Vec::new(),
        is_retry: false,
        drafts: participation.drafts.clone(),
        earlier: earlier.collect(),
        questions,
    })
}

/// Says who the others were in each of a session's games but its tutorials.
pub(super) fn company_of(session: &Session) -> Vec<Company> {
    let visit_of = |place: usize| session.header.study.as_ref()?.visit_of(place);
    let games = session.games.iter().enumerate();
    let games = games.filter(|&(place, _)| visit_of(place).is_some_and(|visit| !visit.is(StepType::Tutorial)));
    let company = |(_, game): (usize, &AnyRecord)| {
        let mut company = Company::default();
        let others = Seat::all(game.seats().len()).zip(game.seats()).filter(|&(seat, _)| Some(seat) != game.person());
        for (seat, occupant) in others {
            match (&occupant.agent, game.hosted().and_then(|hosted| hosted.takeover_of(seat))) {
                (Some(_), _) => company.agents += 1,
                (None, Some(_)) => company.replaced += 1,
                (None, None) => company.people += 1,
            }
        }
        company
    };
    games.map(company).collect()
}
