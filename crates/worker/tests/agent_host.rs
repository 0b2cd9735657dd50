use counteroffer_driver::{Plan, Prompt};
use counteroffer_engine::hidden_goals::{Action, Event, HiddenGoals};
use counteroffer_engine::{Notice, Seat, Seed};
use counteroffer_log::Record;
use counteroffer_worker::{
    AgentHost, Briefing, Call, Envelope, Job, JobResult, JobRunner, Request, Response, read_reply, write_reply,
};

const AGENT: &str = "tom2-lying";
const SEED: Seed = Seed(11);

fn ask(host: &mut AgentHost, request: Request<HiddenGoals>) -> Result<Response<HiddenGoals>, String> {
    let answer = host.answer::<HiddenGoals>(Envelope::open(&request.to_json()).unwrap(), &|| 0.0);
    read_reply::<Request<HiddenGoals>>(&write_reply(answer.map_err(|fault| fault.to_string()))).unwrap()
}

fn series() -> Vec<Record<HiddenGoals>> {
    let agents = ["tom1-misleading", AGENT].map(|agent| agent.parse().unwrap()).into();
    let plan = Plan { agents, seed: SEED, warm_up: None, settings: Vec::new() };
    let envelope = Envelope::open(&Job::<HiddenGoals>::Match { plan, games: 12 }.to_json()).unwrap();
    assert!(envelope.is_job());
    let reply = write_reply(Ok(JobRunner::default().answer(envelope, &|| 0.0).unwrap()));
    let Some(Ok(JobResult::Played(records))) = read_reply::<Job<HiddenGoals>>(&reply) else { panic!() };
    records
}

fn briefing(told: usize, notices: &[Notice<Event>]) -> Briefing<HiddenGoals> {
    Briefing { player: 1, agent: AGENT.parse().unwrap(), told, notices: notices[told..].to_vec() }
}

#[test]
fn a_new_worker_that_is_told_everything_again_moves_as_the_old_one_would() {
    let (mut lasting, mut told) = (AgentHost::default(), 0);
    let mut earlier: Vec<Notice<Event>> = Vec::new();
    let mut compared = 0;
    for record in series() {
        for (index, entry) in record.actions.iter().enumerate().filter(|(_, entry)| entry.seat == Seat::SECOND) {
            let referee = record.replay_to(index).unwrap();
            let notices = [&earlier, referee.notices(entry.seat)].concat();
            let decide = |host: &mut AgentHost, told: usize| -> Vec<Action> {
                let view = referee.view(entry.seat);
                let prompt =
                    Prompt { now: 0, view, seed: SEED, game: record.number, seat: entry.seat, moves: referee.moves() };
                match ask(host, Request::Decide { briefing: briefing(told, &notices), prompt }) {
                    Ok(Response::Decided { decision, .. }) => decision.actions,
                    other => panic!("{other:?}"),
                }
            };
            assert_eq!(decide(&mut lasting, told), [entry.action]);
            assert_eq!(decide(&mut AgentHost::default(), 0), [entry.action]);
            told = notices.len();
            compared += 1;
        }
        earlier.extend_from_slice(record.replay().unwrap().notices(Seat::SECOND));
    }
    assert!(compared >= 12);
}

#[test]
fn an_explanation_covers_the_latest_game_alone() {
    let games: Vec<_> = series().iter().map(|record| record.replay().unwrap().notices(Seat::SECOND).to_vec()).collect();
    let reply = ask(&mut AgentHost::default(), Request::Explain { briefing: briefing(0, &games.concat()) });
    let Ok(Response::Explained(thoughts)) = reply else { panic!() };
    assert_eq!(thoughts.len(), games[11].len() - 1);
    assert!(matches!(thoughts[0].0, Event::Dealt { .. }));
}

#[test]
fn a_gap_in_the_events_or_a_broken_message_is_an_error() {
    let notices = series()[0].replay().unwrap().notices(Seat::SECOND).to_vec();
    let reply = ask(&mut AgentHost::default(), Request::Explain { briefing: briefing(1, &notices) });
    assert_eq!(reply.unwrap_err(), "the agent has missed some events");
    assert!(["{", "[]", r#"{"game":"chess"}"#].iter().all(|message| Envelope::open(message).is_err()));
}
