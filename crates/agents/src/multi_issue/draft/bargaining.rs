//! Algorithm 2: accept what costs nothing, and otherwise take the loss back.

use counteroffer_engine::multi_issue::Division;

use crate::multi_issue::situation::Situation;

pub struct Response {
    pub accepts: bool,
    /// The counter-offer is always full. After accepting a partial offer, it is that offer's completion.
    pub counter: Option<Division>,
}

/// `last` is the agent's own latest offer. It takes back what the partner minds least, or without
/// the partner's ranking what it likes most itself.
pub fn respond(
    offered: &Division,
    last: &Division,
    their_ranking: Option<&[usize]>,
    situation: &Situation,
) -> Response {
    let demand = situation.worth(last);
    let accepts = situation.worth(offered) >= demand;
    let order = their_ranking.map_or_else(|| situation.ranking(), |ranking| ranking.iter().rev().copied().collect());
    let counter = situation.reclaimed(situation.completed(offered.clone(), last), demand, &order);
    let is_settled = accepts && situation.brief.is_full(offered);
    Response { accepts, counter: if is_settled { None } else { Some(counter) } }
}

#[cfg(test)]
mod tests {
    use counteroffer_engine::multi_issue::{MultiIssue, Settings};
    use counteroffer_engine::{Game, Seat, Seed, Stream};

    use super::*;

    #[test]
    fn the_worked_counter_offers() {
        let scenario = MultiIssue::deal(&Settings::default(), 1, &mut Seed(0).rng(Stream::Assignment)).unwrap();
        let situation = Situation::new(&scenario.brief(Seat::SECOND), 1);
        let full = |theirs: [u8; 4]| Division(theirs.map(|units| [units, 5 - units]).into());
        let known: Option<&[usize]> = Some(&[3, 1, 2, 0]);
        for (offered, ranking, counter, scores) in [
            ([0, 2, 4, 5], known, None, [34, 39]),
            ([0, 2, 4, 5], None, None, [34, 39]),
            ([1, 3, 2, 5], known, Some([0, 3, 2, 5]), [33, 39]),
            ([1, 3, 2, 5], None, Some([0, 3, 2, 5]), [33, 39]),
            ([0, 5, 5, 5], known, Some([0, 4, 0, 5]), [32, 39]),
            ([0, 5, 5, 5], None, Some([0, 1, 5, 5]), [33, 41]),
        ] {
            let response = respond(&full(offered), &full([0, 3, 2, 5]), ranking, &situation);
            assert_eq!((response.accepts, response.counter), (counter.is_none(), counter.map(full)));
            assert_eq!(scenario.payoffs(&full(counter.unwrap_or(offered))), scores);
        }
    }
}
