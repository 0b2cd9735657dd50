//! Runs a session's agents again, and deals a study's games again, to see whether they come out as logged.

use std::collections::{BTreeMap, VecDeque};

use counteroffer_agents::{Agent, AgentSpec, Playable, Start};
use counteroffer_engine::{Millis, Referee, Seat, Seed, Stream, with_game};
use counteroffer_fieldwork::StepPlan;
use counteroffer_log::{AnyRecord, Record, Recorded};
use counteroffer_study::Session;
use counteroffer_study::design::Study;

/// For a session that replays. A study's tutorials are not checked.
pub(crate) fn first_odd_move(session: &Session) -> Option<String> {
    let visit = |game: usize| session.header.study.as_ref().and_then(|study| study.visit_of(game));
    let games = Vec::from_iter(session.games.iter().enumerate());
    games.chunk_by(|a, b| visit(a.0) == visit(b.0) && a.1.kind() == b.1.kind()).find_map(|series| {
        let seed = match visit(series[0].0) {
            Some(visit) if visit.kind == "tutorial" => return None,
            Some(visit) => StepPlan::agents_seed(session.header.seed, visit.number),
            None => session.header.seed,
        };
        with_game!(series[0].1.kind(), G => check_series::<G>(series, seed)).err()
    })
}

pub(crate) fn first_odd_deal(session: &Session) -> Option<String> {
    let own = session.header.study.as_ref()?;
    let study = Study::from_source(own.design.clone()).ok()?;
    let schedule = study.design.schedule(&own.arm(&study));
    session.games.iter().enumerate().find_map(|(place, any)| {
        let visit = own.visit_of(place)?;
        let step_plan = StepPlan::at(schedule.get(visit.number)?)?.ok().filter(|step_plan| step_plan.game == any.kind())?;
        let ([_, seed], number) = (step_plan.seeds(session.header.seed, visit.number), (place - visit.first_game) as u32);
        let is_dealt =
            with_game!(step_plan.game, G => step_plan.deal::<G>(seed, number).ok()?.scenario == G::recover(any)?.scenario);
        (!is_dealt).then(|| format!("games[{place}].scenario: the study deals another"))
    })
}

fn check_series<G: Playable + Recorded>(series: &[(usize, &AnyRecord)], seed: Seed) -> Result<(), String> {
    let mut agents: BTreeMap<u8, Box<dyn Agent<G>>> = BTreeMap::new();
    for (place, record) in series.iter().filter_map(|&(place, any)| Some((place, G::recover(any)?))) {
        for (seat, occupant) in Seat::all(record.seats.len()).zip(&record.seats) {
            let Some(spec) = &occupant.agent else { continue };
            let on_seat = |cause: String| format!("games[{place}].seats[{seat}]: {cause}");
            let spec: AgentSpec = spec.parse().map_err(on_seat)?;
            let recipe = G::recipe(&spec).map_err(|fault| on_seat(fault.to_string()))?;
            G::admit_to_scenario(&[spec], &record.scenario).map_err(|fault| on_seat(fault.to_string()))?;
            let agent = agents.entry(occupant.player).or_insert_with(|| G::build(&recipe, Start::Trained));
            Sitter { agent: &mut **agent, record, seat, seed, told: 0 }
                .check()
                .map_err(|index| format!("games[{place}].actions[{index}]: the agent, run again, moves otherwise"))?;
        }
    }
    Ok(())
}

struct Sitter<'a, G: Playable> {
    agent: &'a mut dyn Agent<G>,
    record: &'a Record<G>,
    seat: Seat,
    seed: Seed,
    told: usize,
}

impl<G: Playable> Sitter<'_, G> {
    /// The error is the place of the first action that it does not make.
    fn check(mut self) -> Result<(), usize> {
        let mut referee = self.record.replay_to(0).map_err(|_| 0_usize)?;
        let mut planned = VecDeque::new();
        for (index, entry) in self.record.actions.iter().enumerate() {
            let is_next = |planned: &mut VecDeque<G::Action>| planned.pop_front().as_ref() == Some(&entry.action);
            if entry.seat == self.seat && !G::is_aside(&entry.action) && !is_next(&mut planned) {
                // The log has when a move was made. It was decided then, or at the news or the alarm before it.
                let alarm;
                (planned, alarm) = self.ask(&referee, referee.now());
                let mut later = alarm.filter(|&alarm| alarm < entry.at).into_iter().chain([entry.at]);
                while !is_next(&mut planned) {
                    let now = later.next().ok_or(index)?;
                    referee.advance(now);
                    planned = self.ask(&referee, now).0;
                }
            }
            referee.submit(entry.at, entry.seat, &entry.action).map_err(|_| index)?;
        }
        referee.advance(self.record.clock);
        self.tell(&referee);
        Ok(())
    }

    fn tell(&mut self, referee: &Referee<G>) {
        let notices = referee.notices(self.seat);
        notices[self.told..].iter().for_each(|notice| self.agent.observe(notice));
        self.told = notices.len();
    }

    /// Its moves, and when it would be asked again.
    fn ask(&mut self, referee: &Referee<G>, now: Millis) -> (VecDeque<G::Action>, Option<Millis>) {
        self.tell(referee);
        let stream = Stream::Decision { game: self.record.number, seat: self.seat, moves: referee.moves() };
        let decision = self.agent.decide(now, &referee.view(self.seat), &mut self.seed.rng(stream));
        (decision.actions.into_iter().filter(|action| !G::is_aside(action)).collect(), decision.wake_at)
    }
}
