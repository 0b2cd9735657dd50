//! The options that a theory-of-mind agent weighed, and what decided among them.

use counteroffer_engine::hidden_goals::{Action, GOALS, View, goal_number};

use super::EPSILON;
use super::mind::Mind;
use crate::{Reason, Reasoning};

impl Mind {
    pub fn justify(&self, view: &View, chosen: &Action) -> Option<Reasoning<Action>> {
        let (messages, values) = self.all_values();
        let splits = &self.scores.splits;
        let (kept, named) = match *chosen {
            Action::Offer { keep, message } => (Some(splits.number(keep)), message),
            Action::Talk(_) | Action::CallOut => return None,
            _ => (None, None),
        };
        let row_of = |goal| messages.iter().position(|&message| message == goal_number(goal));
        // Each split is listed once, with its best message.
        let offer = |(split, &keep)| {
            if kept == Some(split) {
                return (*chosen, values[named.and_then(row_of).unwrap_or(0)][split]);
            }
            let is_better = |row: usize, than: usize| values[row][split] > values[than][split] + EPSILON;
            let row = (1..values.len()).fold(0, |best, row| if is_better(row, best) { row } else { best });
            (Action::Offer { keep, message: messages[row].map(|goal| GOALS[goal]) }, values[row][split])
        };
        let mut options = Vec::from_iter(splits.bundles().iter().enumerate().map(offer));
        let highest = |row: &[f64]| row.iter().copied().fold(f64::MIN, f64::max);
        let best = highest(&values.concat());
        let silent = highest(&values[0]);
        let no_deal = f64::from(view.worth(view.my_chips()));
        let standing = view
            .standing_offer()
            .map(|offer| (Action::Accept { offer: offer.number }, view.worth(view.my_share(&offer)).into()));
        let sure = standing.map_or(no_deal, |(_, worth)| no_deal.max(worth));
        options.extend(standing.into_iter().chain([(Action::Withdraw, no_deal)]));

        let numbers = [("best", best), ("sure", sure), ("silent", silent)];
        let reason = match (chosen, named) {
            (Action::Accept { .. }, _) => Reason::new("why-accept", &numbers),
            (Action::Withdraw, _) => Reason::new("why-withdraw", &numbers),
            (_, None) => {
                // A study without goal messages takes the message off a hint, so this may be less than the best.
                let expected = kept.map_or(best, |split| values[0][split]);
                Reason::new("why-offer", &[("best", expected), ("sure", sure), ("silent", silent)])
            }
            (_, Some(goal)) if row_of(goal).is_none() => Reason::new("why-blurt", &numbers),
            (_, Some(goal)) if goal == view.goal => Reason::new("why-truth", &numbers),
            (_, Some(_)) => {
                let honest = row_of(view.goal).map_or(silent, |row| highest(&values[row]));
                Reason::new("why-lie", &[("best", best), ("silent", silent), ("honest", honest)])
            }
        };
        Some(reason.among(options, chosen))
    }
}
