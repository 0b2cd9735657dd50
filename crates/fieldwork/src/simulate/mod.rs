//! Simulated participants: agents play their games, and their answers are random.

mod answers;

use std::ops::Range;

use counteroffer_agents::{Agent, AgentSpec, Start};
use counteroffer_driver::{ForPeople, MatchError, Restricted, Series, SeriesPlan, Timing};
use counteroffer_engine::contract::Contract;
use counteroffer_engine::contract::preparation::{LIMIT, TARGET, THEIR_TOP_ISSUE};
use counteroffer_engine::{Game as _, Rng, Seed, Stream, with_game};
use counteroffer_log::{AnyRecord, Record, Timestamp};
use counteroffer_study::design::{Reader, Study};
use counteroffer_study::participation::{Assigned, Method, Mode};
use counteroffer_study::{Header, Origin, Participation, Session};
use rand::RngExt;
use rand::seq::IndexedRandom;

use self::answers::Respondent;
use crate::{Careless, LinkChoices, Screen, StepPlan, StudyRun};

/// Each participant has a chance in this range of making any one move at random. It is our guess, and fitted to no data.
const SLIP_CHANCES: Range<f64> = 0.05..0.35;
const RANDOM: &str = "random";
/// This parameter says how much of its best gain an agent asks for at first.
const OPENING: &str = "opening";
const OPENING_PERCENTS: Range<u8> = 30..100;

/// Simulates participant `number`, from 0. They take the arms in turn, pass checks and screeners, and skip the tutorials.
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
        language: study.design.language_for(&Reader::default()),
        ..Participation::new(study, Mode::Simulated, now)
    };
    let header = Header::new(String::new(), now, Origin::Study, session_seed);
    let mut run = StudyRun::begin(study.clone(), header, participation, LinkChoices::default());

    let mut respondent = Respondent::default();
    let slip_chance = session_seed.rng(Stream::Assignment).random_range(SLIP_CHANCES);
    for (place, scheduled) in study.design.schedule(arm).iter().enumerate() {
        if run.screen() != Screen::Step(place) {
            break;
        }
        let Some(step) = StepPlan::at(scheduled).transpose().map_err(|problem| problem.to_string())? else {
            respondent.draft(&mut run, None, &mut rng);
            run.submit(place, now);
            continue;
        };
        let played = with_game!(step.game, G => play::<G>(step.series(session_seed, place), stand_in, slip_chance));
        let played = played.map_err(|fault| format!("step {}: {fault}", scheduled.place + 1))?;
        for (game, mut record) in (0..).zip(played) {
            if let AnyRecord::Contract(record) = &mut record {
                prepare_at_random(record, &mut session_seed.rng(Stream::Participant { number: game }));
            }
            run.record_game(place, game, record, now);
            respondent.draft(&mut run, Some(game), &mut rng);
            run.submit_after(game, now);
        }
        run.advance(place, now);
    }
    let mut session = run.into_session();
    session.header.id = format!("s{}{:08x}", &study.hash[..7], rng.random::<u32>());
    Ok(session)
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

fn play<G: ForPeople>(
    mut plan: SeriesPlan,
    stand_in: Option<&str>,
    slip_chance: f64,
) -> Result<Vec<AnyRecord>, MatchError> {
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

    let mut participant = G::agent(&stand_in, Start::Trained)?;
    if is_drawn {
        let random = G::agent(&AgentSpec::plain(RANDOM), Start::Trained)?;
        participant = Box::new(Careless { usual: participant, random, slip_chance });
    }
    let participant = Restricted::new(participant, plan.allowed);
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
