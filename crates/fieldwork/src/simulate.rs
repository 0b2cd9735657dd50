//! Simulated participants: agents play their games, and their answers are random.

use counteroffer_agents::{Agent, AgentSpec, Company, Playable, Start};
use counteroffer_driver::{MatchError, play};
use counteroffer_engine::{GameKind, Rng, Seat, Seed, Stream, with_game};
use counteroffer_log::{AnyRecord, Logged, Occupant, Record, Recorded, Timestamp};
use counteroffer_study::design::{Question, QuestionKind, StepKind, Study};
use counteroffer_study::participation::{Assigned, Draft, Method, Mode};
use counteroffer_study::{Header, Origin, Participation, Session};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::Value;

use super::StepPlan;

const ATTENTIVE_SHARE: f64 = 0.9;

/// Participant `number`, from 0. They take the arms in turn, pass the check and skip the tutorials.
pub fn simulate(study: &Study, seed: Seed, number: u32, now: Timestamp) -> Result<Session, String> {
    simulate_as(study, seed, number, now, &|step_plan, rng| {
        stand_ins(step_plan).choose(rng).copied().unwrap_or("random")
    })
}

/// Picks the id of the agent that plays the participant's part in a step.
type Casting<'a> = &'a dyn Fn(&StepPlan, &mut Rng) -> &'static str;

pub fn simulate_as(study: &Study, seed: Seed, number: u32, now: Timestamp, cast: Casting) -> Result<Session, String> {
    let mut rng = seed.rng(Stream::Participant { number });
    let own_seed = Seed(rng.random::<u32>().into());
    let arms = study.design.arms();
    let arm = &arms[number as usize % arms.len()];
    let mut participation = Participation::new(study, Mode::Simulated, now);
    participation.participant = Some(format!("simulated-{}", number + 1));
    participation.assignment = Some(Assigned { arm: arm.name.clone(), method: Method::InTurn });

    let mut games = Vec::new();
    for (visit, scheduled) in study.design.schedule(arm).iter().enumerate() {
        participation.arrive(visit, scheduled, games.len(), now);
        let (questions, is_check) =
            (scheduled.step.kind.questions(), matches!(scheduled.step.kind, StepKind::Check(_)));
        let mut answer = |game: Option<usize>| {
            let draft = |question: &Question| {
                (question.id.clone(), Draft { value: any_answer(question, is_check, &mut rng), millis: 0 })
            };
            participation.drafts = questions.iter().map(draft).collect();
            participation.submit(&questions, game);
        };
        let Some(step_plan) = StepPlan::at(scheduled).transpose().map_err(|problem| problem.to_string())? else {
            answer(None);
            continue;
        };
        let played = with_game!(step_plan.game, G => series::<G>(&step_plan, step_plan.seeds(own_seed, visit), cast));
        for record in played.map_err(|fault| format!("step {}: {fault}", scheduled.place + 1))? {
            answer(Some(games.len()));
            games.push(record);
        }
    }
    let id = format!("s{}{:08x}", &study.hash[..7], rng.random::<u32>());
    let mut header = Header::new(id, now, Origin::Study, own_seed);
    header.study = Some(participation);
    Ok(Session { header, games })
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

fn stand_ins(step_plan: &StepPlan) -> &'static [&'static str] {
    match step_plan.game {
        GameKind::HiddenGoals if step_plan.setup.goal_messages == Some(false) => &["tom1-silent", "tom0-silent"],
        GameKind::HiddenGoals => &["tom1-honest", "tom1-misleading", "tom0"],
        GameKind::OneShot => &["social", "nash-bargaining"],
        GameKind::Promises if step_plan.has_group_agent() => &["personality-hh", "personality-mm", "personality-lm"],
        GameKind::Promises if step_plan.agents[0].id == "purb" => &["purb", "purb", "random"],
        GameKind::Promises => &["random"],
        GameKind::MultiIssue => &["builder", "competitor"],
    }
}

fn series<G: Playable + Recorded>(
    step_plan: &StepPlan,
    [seed, dealing_seed]: [Seed; 2],
    cast: Casting,
) -> Result<Vec<AnyRecord>, MatchError> {
    let mut rng = seed.rng(Stream::Assignment);
    let mut specs =
        Vec::from_iter([AgentSpec::plain(cast(step_plan, &mut rng))].into_iter().chain(step_plan.agents.clone()));
    specs.iter_mut().for_each(|spec| G::settle(spec, &mut rng));
    let mut players = specs.iter().map(|spec| G::agent(spec, Start::Trained)).collect::<Result<Vec<_>, _>>()?;
    let company = Company { agents: specs.split_off(1), people: 1 };

    let play_one = |number: u32| {
        let person: Seat = step_plan.seat.in_game(number, company.seats());
        let dealt = step_plan.deal::<G>(dealing_seed, number)?;
        let seats = Occupant::around_person(company.agents.iter().map(AgentSpec::to_string), person);
        let mut game = Logged::open(Record {
            of: Some(step_plan.count),
            screened: dealt.screened,
            ..Record::new(number, dealt.scenario, seats)
        })?;
        let mut seated: Vec<&mut dyn Agent<G>> = players.iter_mut().map(|player| &mut **player as _).collect();
        seated.rotate_right(person.index());
        play(&mut game, &mut seated, seed, None)?;
        Ok(G::erase(game.into_record()))
    };
    (0..step_plan.count).map(play_one).collect()
}
