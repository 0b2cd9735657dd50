//! Plays one run, and writes its rows.

use counteroffer_agents::Dealt;
use counteroffer_driver::{Builder, Match, Measured};
use counteroffer_engine::{Ending, Seat};
use counteroffer_log::Logged;

use super::Experiment;
use super::columns::{ActionCounts, SeatResult};
use super::design::Shuffle;

impl Experiment {
    /// Plays a run, and gives its lines of `games.csv`. `G` must be the experiment's game.
    pub fn play<G: Measured>(&self, run: u32, build: Builder<G>) -> Result<String, String> {
        let (names, plan) = self.plan::<G>(run);
        let repetition = run / self.cells();
        let cell = self.cell(run);
        let at_fault = |fault: &dyn ToString| format!("run {run} ({}): {}", names.join(" v "), fault.to_string());
        let mut series =
            Match::<G>::of_population(build, &plan, cell.roles.len(), || ()).map_err(|fault| at_fault(&fault))?;
        let columns = self.design.columns();
        let mut writer = csv::Writer::from_writer(Vec::new());
        for number in 0..self.design.games {
            let shuffle = if self.design.population.is_some() { Shuffle::EachGame } else { self.design.shuffle_seats };
            if shuffle == Shuffle::EachGame || (shuffle == Shuffle::OnceInARun && number == 0) {
                series.shuffle_seats();
            }
            let game = if self.design.scenarios.is_empty() {
                series.next_game(None)
            } else {
                let place = repetition as usize * self.design.games as usize + number as usize;
                series.play(Dealt { scenario: self.scenario::<G>(place, &plan)?, screened: false }, None)
            };
            let game = game.map_err(|fault| at_fault(&fault))?;
            let record = game.record();
            let players = Vec::from_iter(record.seats.iter().map(|occupant| usize::from(occupant.player)));
            for result in seat_results(&game, &series) {
                let player = players[result.seat.index()];
                let partners = players.iter().filter(|&&other| other != player).map(|&other| names[other].as_str());
                let forfeit = record.forfeit.as_ref().filter(|forfeit| forfeit.seat == result.seat);
                let factors = [
                    cell.roles.join(" v "),
                    (number + 1).to_string(),
                    result.seat.to_string(),
                    player.to_string(),
                    cell.roles[player % cell.roles.len()].clone(),
                    names[player].clone(),
                    Vec::from_iter(partners).join(" + "),
                    result.facts.dependency.unwrap_or_default().into(),
                    result.outcome.ending.id().into(),
                ];
                let numbers = columns
                    .iter()
                    .map(|column| (column.read)(&result).map(|value| value.to_string()).unwrap_or_default());
                let row = [run, repetition]
                    .map(|number| number.to_string())
                    .into_iter()
                    .chain(cell.values.clone())
                    .chain(factors);
                let row = row.chain(numbers).chain([forfeit.map(|forfeit| forfeit.reason.clone()).unwrap_or_default()]);
                // One row is one line, so that a cut file can be mended by counting lines.
                writer
                    .write_record(row.map(|cell| cell.replace(['\n', '\r'], " ")))
                    .map_err(|fault| at_fault(&fault))?;
            }
        }
        String::from_utf8(writer.into_inner().map_err(|fault| at_fault(&fault))?).map_err(|fault| at_fault(&fault))
    }
}

fn seat_results<'a, G: Measured>(game: &'a Logged<G>, series: &Match<G>) -> Vec<SeatResult<'a>> {
    let record = game.record();
    let (Some(outcome), Some(finished)) = (&record.outcome, game.referee().finished()) else { return Vec::new() };
    let mut counts = vec![ActionCounts::default(); record.seats.len()];
    for entry in &record.actions {
        let facts = G::facts(&record.scenario, entry.seat, &entry.action);
        let own = &mut counts[entry.seat.index()];
        own.offers += u32::from(facts.is_offer());
        own.messages += u32::from(facts.claim.is_some());
        own.lies += u32::from(facts.claim.is_some_and(|(_, is_true)| !is_true));
    }
    let is_pareto_optimal = (outcome.ending == Ending::Agreement).then(|| finished.is_pareto_optimal());
    let seat_facts = finished.seat_facts();
    let case_facts = finished.case_facts(record);
    let accuracy = |seat: Seat| Some(G::accuracy_in(record, game.referee(), seat, &series.agent(seat).explain()?));
    let result = |seat: Seat| SeatResult {
        outcome,
        seat,
        is_pareto_optimal,
        game_offers: counts.iter().map(|own| own.offers).sum(),
        own: counts[seat.index()],
        facts: seat_facts.get(seat.index()).copied().unwrap_or_default(),
        case: case_facts.get(seat.index()).cloned(),
        accuracy: accuracy(seat).unwrap_or_default(),
        clock: record.clock,
        first_players_seat: record.seat_of(0),
    };
    Seat::all(counts.len()).map(result).collect()
}
