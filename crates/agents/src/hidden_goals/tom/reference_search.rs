//! The reference search, which works the model's formulas as written and is slow. An agent with
//! `search=plain` uses it, as a check and as a baseline for the benchmarks.

use counteroffer_tom_search::{Acceptance, Proposer, ScoreTables};

use super::mind::Mind;
use super::{ByGoal, EPSILON};

fn look(scores: &ScoreTables, start: usize, goal: usize, kept: usize, weights: &ByGoal, values: &[ByGoal]) -> f64 {
    let worth = |split: usize, goal: usize| scores.worth[split][goal];
    let mut sum = 0.0;
    for theirs in (0..12).filter(|&theirs| weights[theirs] > EPSILON) {
        let best = values.iter().map(|values| values[theirs]).fold(f64::MIN, f64::max);
        let offered = worth(scores.rest(kept), theirs);
        let no_deal = worth(scores.rest(start), theirs);
        sum += weights[theirs]
            * if offered > no_deal && offered + EPSILON >= best {
                worth(kept, goal) - scores.offer_cost
            } else if no_deal + EPSILON >= best {
                worth(start, goal) - scores.offer_cost
            } else {
                let tied = Vec::from_iter((0..values.len()).filter(|&split| values[split][theirs] >= best - EPSILON));
                let total: f64 =
                    tied.iter().map(|&split| worth(scores.rest(split), goal).max(worth(start, goal))).sum();
                total / tied.len() as f64 - 2.0 * scores.offer_cost
            };
    }
    sum
}

fn look_at_order0(scores: &ScoreTables, replier: &Acceptance, kept: usize, weights: &ByGoal) -> ByGoal {
    let mut acceptance = replier.clone();
    acceptance.got(scores, scores.rest(kept));
    let values = acceptance.values(scores);
    std::array::from_fn(|goal| look(scores, scores.rest(replier.start), goal, kept, weights, &values))
}

fn mix(confidence: f64, higher: f64, lower: f64) -> f64 {
    match confidence {
        _ if confidence + EPSILON >= 1.0 => higher,
        _ if confidence <= EPSILON => (1.0 - confidence) * lower,
        _ => confidence * higher + (1.0 - confidence) * lower,
    }
}

fn order1_value(mind: &Mind, kept: usize, message: Option<usize>) -> f64 {
    let lower = mind.own.values(&mind.scores)[kept][mind.goal];
    let Some(reading) = mind.beliefs.order1 else { return lower };
    let mut acceptance = mind.partner.clone();
    if let Some(goal) = message {
        acceptance.told(&mind.scores, goal);
    }
    let higher = look_at_order0(&mind.scores, &acceptance, kept, &reading.belief.goals)[mind.goal];
    mix(reading.confidence, higher, lower)
}

pub(super) fn value(mind: &Mind, kept: usize, message: Option<usize>) -> f64 {
    let Mind { scores, own, .. } = mind;
    let Some((reading, attributed)) = mind.beliefs.order2.zip(mind.beliefs.attributed) else {
        return order1_value(mind, kept, message);
    };
    let impression = attributed.after(message, &Proposer::new(scores, own.start, own.values(scores)).evidence(kept));
    let mut acceptance = own.clone();
    acceptance.made(scores, kept);
    let theirs =
        Vec::from_iter((0..scores.count()).map(|split| look_at_order0(scores, &acceptance, split, &impression.goals)));
    let higher = look(scores, own.start, mind.goal, kept, &reading.belief.goals, &theirs);
    mix(reading.confidence, higher, order1_value(mind, kept, None))
}

#[cfg(test)]
mod tests {
    use counteroffer_engine::hidden_goals::{Boards, HiddenGoals, Settings, Terms};
    use counteroffer_engine::{Game, Seat, Seed, Stream};
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    use super::super::{Kind, Shipped, Traits};
    use super::*;

    /// The recorded games check Brok's own weights. This also checks other weights, costs and rates.
    #[test]
    fn the_search_agrees_with_the_formulas() {
        for case in 0..240 {
            let rng = &mut Seed(case).rng(Stream::Deal { game: 0 });
            let terms = Terms {
                goal_points: *[0, 120, 500].choose(rng).unwrap(),
                chip_points: *[0, 50, 130].choose(rng).unwrap(),
                offer_cost: *[0, 1, 40].choose(rng).unwrap(),
                ..Terms::default()
            };
            let scenario = HiddenGoals::deal(&Settings { terms, boards: Boards::Any }, 0, rng).unwrap();
            let kind = *[Kind::Tom1Misleading, Kind::Tom2Lying].choose(rng).unwrap();
            let traits = Traits {
                learning_rate: *[0.0, 0.1, 0.5, 0.95, 1.0].choose(rng).unwrap(),
                recover: rng.random(),
                ..Traits::of(kind)
            };
            let experience = if rng.random() { Shipped::experience(kind, Seat::FIRST) } else { Default::default() };
            let mut mind = Mind::new(traits, &experience, &scenario.setup(), Seat::FIRST, rng.random_range(0..12));
            let count = mind.scores.count();
            let mut any_offer = || (rng.random_range(0..count), rng.random_bool(0.5).then(|| rng.random_range(0..12)));

            for _ in 0..3 {
                let offers = [any_offer(), any_offer(), any_offer()];
                let fast = mind.values(&offers.map(|(kept, _)| kept), &offers.map(|(_, message)| message));
                for (place, (kept, message)) in offers.into_iter().enumerate() {
                    let fast = fast[place][place];
                    let slow = value(&mind, kept, message);
                    assert!((fast - slow).abs() < 1e-9, "case {case}: {fast} against {slow}");
                }
                mind.send(offers[0].0, offers[0].1);
                mind.receive(offers[1].0, offers[1].1);
            }
        }
    }
}
