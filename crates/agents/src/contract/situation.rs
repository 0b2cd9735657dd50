//! What an agent knows of a game without guessing: its own sheet, and what has been offered.

use counteroffer_engine::contract::{MAX_ISSUES, Offer, Package, Sheet, SheetIssue, View, format};
use counteroffer_engine::{Millis, Points, Seat};

/// One value of an issue. Its cost is the points that it falls short of the issue's best value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice {
    pub cost: Points,
    pub value: u16,
}

/// A package with what it is worth to the agent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rated {
    pub package: Package,
    pub worth: Points,
}

/// The offers of one seat.
#[derive(Clone, Copy, Debug)]
pub(super) struct Offers {
    pub first: Rated,
    pub latest: Rated,
    /// This is the one that went furthest toward the other seat, by the agent's own points.
    pub furthest: Rated,
    /// So many offers went further than all before them.
    pub concessions: u16,
}

pub(super) struct Situation {
    /// The view has no history, and serves for the sheet and the round.
    view: View,
    pub now: Millis,
    pub maximum: Points,
    /// This is the difference between its best score and its worst, or 1 if there is none.
    pub range: f64,
    /// Each issue's values run from the cheapest.
    pub choices: Vec<Vec<Choice>>,
    by_importance: Vec<usize>,
    pub own: Option<Offers>,
    pub partners: Option<Offers>,
}

impl Situation {
    pub fn new(sheet: &Sheet) -> Self {
        let choices = |issue: &SheetIssue| {
            let most = issue.most();
            let choice = |value| Choice { cost: most - issue.worth(value), value };
            let mut choices = Vec::from_iter((0..issue.values.count()).map(choice));
            choices.sort_unstable();
            choices
        };
        Self {
            view: View { sheet: sheet.clone(), table: None, history: Vec::new() },
            now: 0,
            maximum: sheet.maximum(),
            range: (sheet.maximum() - sheet.minimum()).max(1).into(),
            choices: sheet.issues.iter().map(choices).collect(),
            by_importance: sheet.by_importance(),
            own: None,
            partners: None,
        }
    }

    pub fn sheet(&self) -> &Sheet {
        &self.view.sheet
    }

    pub fn progress(&self, now: Millis) -> f64 {
        self.view.progress(now)
    }

    pub fn record_offer(&mut self, by: Seat, package: Package) {
        self.view.table = Some(Offer { number: self.view.offers_made() + 1, by, package });
        let latest = Rated { package, worth: self.sheet().worth(&package) };
        let is_own = by == self.sheet().seat;
        let offers = if is_own { &mut self.own } else { &mut self.partners };
        let offers = offers.get_or_insert(Offers { first: latest, latest, furthest: latest, concessions: 0 });
        offers.latest = latest;
        let before = offers.furthest.worth;
        if if is_own { latest.worth < before } else { latest.worth > before } {
            offers.furthest = latest;
            offers.concessions += 1;
        }
    }

    /// Returns the score that keeps this share of the way from no deal to the best score.
    pub fn keeping(&self, share: f64) -> Points {
        let no_deal = self.sheet().no_deal;
        no_deal + (share * f64::from((self.maximum - no_deal).max(0))).ceil() as Points
    }

    /// Returns points as a person reads them.
    pub fn shown(&self, points: Points) -> f64 {
        format::shown(points.into(), self.sheet().decimals)
    }

    /// Finds a package that is worth `demand` or a little more, with no guess at the partner's points. It gives way on
    /// the issues that matter least, and on none does it go further than the partner's latest offer asks.
    pub fn package_just_above(&self, demand: Points) -> Package {
        let issues = &self.sheet().issues;
        let asked = |issue: usize| match &self.partners {
            Some(Offers { latest: Rated { package, .. }, .. }) => {
                let (own, best) = (&issues[issue], self.choices[issue][0].value);
                Choice { cost: own.worth(best) - own.worth(package[issue]), value: package[issue] }
            }
            None => self.choices[issue][self.choices[issue].len() - 1],
        };
        let mut spare = (self.maximum - demand).max(0);
        let mut all_asked = [Choice { cost: 0, value: 0 }; MAX_ISSUES];
        (0..issues.len()).for_each(|issue| all_asked[issue] = asked(issue));
        let mut asked_of_the_rest: Points = all_asked[..issues.len()].iter().map(|asked| asked.cost).sum();
        let mut package = Package::lowest(issues.len());
        for &issue in &self.by_importance {
            let (asked, choices) = (all_asked[issue], &self.choices[issue]);
            asked_of_the_rest -= asked.cost;
            let affordable = choices.partition_point(|choice| choice.cost <= spare.min(asked.cost));
            let enough = choices[..affordable].partition_point(|choice| choice.cost < spare - asked_of_the_rest);
            let choice = choices[enough.min(affordable - 1)];
            package[issue] = if choice.cost == asked.cost { asked.value } else { choice.value };
            spare -= choice.cost;
        }
        package
    }
}
