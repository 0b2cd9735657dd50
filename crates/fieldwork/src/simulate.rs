//! Simulated participants: agents play their games, and their answers are random.

use std::ops::Range;

use counteroffer_agents::{Agent, AgentSpec, Start};
use counteroffer_driver::{ForPeople, MatchError, Restricted, Series, SeriesPlan, Timing};
use counteroffer_engine::contract::Contract;
use counteroffer_engine::contract::preparation::{LIMIT, TARGET, THEIR_TOP_ISSUE};
use counteroffer_engine::{Game as _, Rng, Seed, Stream, with_game};
use counteroffer_log::{AnyRecord, Record, Timestamp};
use counteroffer_study::design::{Question, QuestionKind, StepType, Study};
use counteroffer_study::participation::{Assigned, Draft, Method, Mode};
use counteroffer_study::{Header, Origin, Participation, Session};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::Value;

use crate::{LinkChoices, Screen, StepPlan, StudyRun};

/// The chance that a simulated participant passes an attention question.
const ATTENTIVE_SHARE: f64 = 0.9;
/// This parameter says how much of its best gain an agent asks for at first.
const OPENING: &str = "opening";
const OPENING_PERCENTS: Range<u8> = 30..100;

/// Simulates participant `number`, from 0. They take the arms in turn, pass the check and skip the tutorials.
pub fn simulate(study: &Study, seed: Seed, number: u32, now: Timestamp) -> Result<Session, String> {
    simulate_as(study, seed, number, now, None)
}

/// Simulates a participant whose games are all played by the agent with this id, if one is given.
pub fn simulate_as(
    study: &Study,
    seed: Seed,
    number: u32,
    now: Timestamp,
    stand_in: Option<&str>,
) -> Result<Session, String> {
    let mut rng = seed.rng(Stream::Participant { number });
    let session_seed = Seed(rng.random::<u32>().into());
    let arms = study.design.arms();
    let arm = &arms[number as usize % arms.len()];
    let participation = Participation {
        participant: Some(format!("simulated-{}", number + 1)),
        assignment: Some(Assigned { arm: arm.name.clone(), method: Method::InTurn }),
        ..Participation::new(study, Mode::Simulated, now)
    };
    let header = Header::new(String::new(), now, Origin::Study, session_seed);
    let mut run = StudyRun::begin(study.clone(), header, participation, LinkChoices::default());

    for (place, scheduled) in study.design.schedule(arm).iter().enumerate() {
        if run.screen() != Screen::Step(place) {
            break;
        }
        let questions = scheduled.step.kind.questions();
        let is_check = scheduled.step.kind.step_type() == StepType::Check;
        let mut draft_answers = |run: &mut StudyRun| {
            for question in &questions {
                run.draft(question.id.clone(), Draft { value: any_answer(question, is_check, &mut rng), millis: 0 });
            }
        };
        let Some(step) = StepPlan::at(scheduled).transpose().map_err(|problem| problem.to_string())? else {
            draft_answers(&mut run);
            run.submit(place, now);
            continue;
        };
        let played = with_game!(step.game, G => play::<G>(step.series(session_seed, place), stand_in));
        let played = played.map_err(|fault| format!("step {}: {fault}", scheduled.place + 1))?;
        for (game, mut record) in (0..).zip(played) {
            if let AnyRecord::Contract(record) = &mut record {
                prepare_at_random(record, &mut session_seed.rng(Stream::Participant { number: game }));
            }
            run.record_game(place, game, record, now);
            draft_answers(&mut run);
            run.submit_after(game, now);
        }
        run.advance(place, now);
    }
    let mut session = run.into_session();
    session.header.id = format!("s{}{:08x}", &study.hash[..7], rng.random::<u32>());
    Ok(session)
}

fn any_answer(question: &Question, is_check: bool, rng: &mut Rng) -> Value {
    match &question.kind {
        QuestionKind::Likert(likert) => rng.random_range(1..=likert.points).into(),
        QuestionKind::Slider(slider) => rng.random_range(slider.least..=slider.most).into(),
        QuestionKind::Number(number) => rng.random_range(number.least..=number.most).into(),
        QuestionKind::Text {} => "A simulated answer.".into(),
        QuestionKind::Attention(quiz) if is_check || rng.random_bool(ATTENTIVE_SHARE) => quiz.answer.clone().into(),
        QuestionKind::Choice(_) | QuestionKind::Attention(_) => question.options().choose(rng).cloned().into(),
    }
}

/// Fills in the preparation form with a limit and a target between no deal and the best score, and any guess.
fn prepare_at_random(record: &mut Record<Contract>, rng: &mut Rng) {
    let Some(sheet) = record.person().map(|seat| record.scenario.sheet(seat)) else { return };
    let best = sheet.maximum().max(sheet.no_deal);
    let limit = rng.random_range(sheet.no_deal..=sheet.no_deal + (best - sheet.no_deal) / 4);
    let mut answers = vec![(LIMIT, limit), (TARGET, rng.random_range(limit..=best))];
    answers.extend((sheet.issues.len() > 1).then(|| (THEIR_TOP_ISSUE, rng.random_range(0..sheet.issues.len() as i32))));
    record.answers.extend(answers.into_iter().map(|(key, number)| (key.into(), number.to_string())));
}

fn play<G: ForPeople>(mut plan: SeriesPlan, stand_in: Option<&str>) -> Result<Vec<AnyRecord>, MatchError> {
    let mut rng = plan.agents_seed.rng(Stream::Assignment);
    let id = stand_in.or_else(|| G::stand_ins(&plan).choose(&mut rng).copied());
    let is_drawn = stand_in.is_none();
    let mut stand_in = AgentSpec::plain(id.unwrap_or_default());
    // Left to themselves, Contract's agents all open with their best package.
    if is_drawn && G::ID == Contract::ID && G::profile(&stand_in).is_some_and(|profile| profile.takes(OPENING)) {
        stand_in = stand_in.or(OPENING, &format!("0.{}", rng.random_range(OPENING_PERCENTS)));
    }
    G::settle(&mut stand_in, &mut rng);
    plan.settle_agents::<G>(&mut rng);

    let participant = Restricted::new(G::agent(&stand_in, Start::Trained)?, plan.allowed);
    let mut players: Vec<Box<dyn Agent<G>>> = vec![Box::new(participant)];
    for spec in &plan.lineup.agents {
        players.push(G::agent(spec, Start::Trained)?);
    }
    let mut series = Series::<G>::new(plan, Timing::Virtual);
    let mut records = Vec::new();
    while series.has_more_games() {
        records.push(G::erase(series.play_next_game(&mut players)?.clone()));
    }
    Ok(records)
}
