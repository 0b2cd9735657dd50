//! What the coach advises in place of an offer that has been refused.

use counteroffer_engine::hidden_goals::{Action, HiddenGoals, View};

use crate::Agent;
use crate::conceding::{Concedes, Revision};

impl Concedes for HiddenGoals {
    /// It takes the agent's next best offer. Once none of those beats stopping, it accepts or walks away.
    fn revise(view: &View, planned: &Action, agent: &dyn Agent<Self>) -> Revision<Action> {
        let was_refused = |keep| view.offers().any(|offer| offer.by == view.seat && offer.keep == keep);
        if !matches!(*planned, Action::Offer { keep, .. } if was_refused(keep)) {
            return Revision::Keep;
        }
        let no_deal = view.worth(view.my_chips());
        let standing = view.standing_offer().map(|offer| (offer.number, view.worth(view.my_share(&offer))));
        let acceptable = standing.filter(|&(_, worth)| worth > no_deal);
        let sure = acceptable.map_or(no_deal, |(_, worth)| worth);

        let options = agent.justify(view, planned).map(|reasoning| reasoning.options).unwrap_or_default();
        let next_best = options.into_iter().find(|&(action, expected)| match action {
            Action::Offer { keep, .. } => !was_refused(keep) && view.worth(keep) > sure && expected > sure.into(),
            _ => false,
        });
        match (next_best, acceptable) {
            (Some((offer, _)), _) => Revision::concede(offer),
            (None, Some((offer, worth))) => Revision::agree(Action::Accept { offer }, worth, no_deal),
            (None, None) => Revision::walk_away(Action::Withdraw, no_deal),
        }
    }
}
