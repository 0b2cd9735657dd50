//! What the coach advises in place of an offer that has been refused.

use counteroffer_engine::Points;
use counteroffer_engine::multi_issue::{Action, Brief, Division, MultiIssue, View};

use crate::Agent;
use crate::conceding::{Concedes, Revision};

/// The coach reaches its own lowest demand with this many offers. Each later offer must ask for less than all before.
pub(super) const OFFERS_BEFORE_CONCEDING: u8 = 4;

impl Concedes for MultiIssue {
    /// It goes half way to the partner's offer, or to its BATNA if that is more. With nothing left to give it accepts,
    /// or waits for the clock to soften the partner.
    fn revise(view: &View, planned: &Action, agent: &dyn Agent<Self>) -> Revision<Action> {
        let brief = &view.brief;
        let shares = match planned {
            Action::Offer { shares } if brief.is_full(shares) => shares,
            _ => return Revision::Keep,
        };
        let earlier = own_full_offers(view);
        let Some(&lowest) = earlier.iter().min_by_key(|shares| (brief.worth(shares), units_kept(brief, shares))) else {
            return Revision::Keep;
        };
        let is_exploring = earlier.len() < OFFERS_BEFORE_CONCEDING.into() && !earlier.contains(&shares);
        if is_exploring || brief.worth(shares) < brief.worth(lowest) {
            return Revision::Keep;
        }

        let standing = view.table.as_ref().filter(|offer| brief.is_full(&offer.shares));
        if standing.is_some_and(|offer| offer.by == brief.seat || offer.signed[brief.seat.index()]) {
            return Revision::Drop;
        }
        let acceptable = standing.filter(|offer| brief.worth(&offer.shares) > brief.batna);
        let sure = acceptable.map_or(brief.batna, |offer| brief.worth(&offer.shares));
        let their_values = match agent.explain().and_then(|thought| thought.estimate) {
            Some(estimate) => estimate.unit_shares,
            None => vec![1.0; brief.goods.len()],
        };
        match (halfway(brief, lowest, sure, &their_values), acceptable) {
            (Some(shares), _) => Revision::concede(Action::Offer { shares }),
            (None, Some(offer)) => Revision::agree(Action::Sign { offer: offer.number }, sure, brief.batna),
            (None, None) if brief.time_limit.is_some() => Revision::Drop,
            (None, None) => Revision::walk_away(Action::Withdraw, brief.batna),
        }
    }
}

/// Picks in a draft are partial offers, which are not there to be accepted.
fn own_full_offers(view: &View) -> Vec<&Division> {
    let offers = view.actions().filter_map(|(by, action)| match action {
        Action::Offer { shares } if by == view.brief.seat => Some(shares),
        _ => None,
    });
    offers.filter(|shares| view.brief.is_full(shares)).collect()
}

fn units_kept(brief: &Brief, shares: &Division) -> u32 {
    (0..brief.goods.len()).map(|issue| u32::from(shares.share(issue, brief.seat))).sum()
}

/// Gives units away until an offer's worth is half way down to `sure`, and first those that the partner gains most by
/// for their cost. `None` if giving any one unit would leave no more than `sure`.
fn halfway(brief: &Brief, refused: &Division, sure: Points, their_values: &[f64]) -> Option<Division> {
    let cost = |issue: usize| Points::from(brief.goods[issue].value);
    let bargain = |issue: usize| their_values[issue] / f64::from(cost(issue)).max(f64::EPSILON);
    let target = (brief.worth(refused) + sure) / 2;
    let mut shares = refused.clone();
    while brief.worth(&shares) > target {
        let can_spare =
            |&issue: &usize| shares.share(issue, brief.seat) > 0 && brief.worth(&shares) - cost(issue) > sure;
        let spare = (0..brief.goods.len()).filter(can_spare);
        let Some(issue) = spare.max_by(|&one, &other| bargain(one).total_cmp(&bargain(other))) else { break };
        *shares.share_mut(issue, brief.seat) -= 1;
        *shares.share_mut(issue, brief.seat.other()) += 1;
    }
    (shares != *refused).then_some(shares)
}
