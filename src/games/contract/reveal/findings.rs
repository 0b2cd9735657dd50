//! What the sheets say of the result: what was left on the table, and how the player's preparation held up.

use counteroffer_engine::Seat;
use counteroffer_engine::contract::{Analysis, Compatible, Deal, Package};
use counteroffer_engine::pareto::Payoffs;
use leptos::prelude::*;

use super::RevealState;
use crate::games::contract::preparation::{Preparation, result_in_words};
use crate::games::contract::words;
use crate::wording;

/// A sentence after a badge that says whether the thing went well.
fn marked(went_well: bool, badge: String, sentence: String) -> AnyView {
    view! { <p><span class="badge" class:false-claim=!went_well>{badge}</span>" "{sentence}</p> }.into_any()
}

impl RevealState<'_> {
    pub fn missed(&self) -> AnyView {
        let (heading, explanation) = self.verdict();
        let compatible = self.scenario.compatible_issues().into_iter().map(|issue| self.compatible(issue));
        view! {
            <div class="missed found-and-missed" role="group" aria-label=t!("what-was-missed")>
                <h3>{heading}</h3>
                <p>{explanation}</p>
                {compatible.collect_view()}
            </div>
        }
        .into_any()
    }

    fn verdict(&self) -> (String, String) {
        let analysis = Analysis::of(self.scenario);
        let is_loss = self.result[self.me.index()] < self.sheet.no_deal;
        let Some(agreed) = self.agreement else {
            return match analysis.better_for_both(self.result) {
                Some(deal) => (t!("a-deal-was-there"), self.better_deal(deal, None)),
                None => (t!("no-deal-was-right"), t!("no-deal-helped-both")),
            };
        };
        if let Some(share) = self.share_of_zone(agreed) {
            return (t!("your-share-of-zone", percent = wording::percent(share)), t!("zone-is-divided"));
        }
        let most = analysis.most_joint().payoffs;
        let left = most[0] + most[1] - self.result[0] - self.result[1];
        let heading = match left {
            _ if is_loss => t!("worse-than-no-deal"),
            0 => t!("nothing-left"),
            _ => t!("left-on-table", points = words::points(self.sheet, left)),
        };
        let explanation = match (self.scenario.best_trade(&agreed), analysis.better_for_both(self.result)) {
            (Some(trade), _) => {
                let [get, give] = [self.me, self.me.other()].map(|seat: Seat| trade.issues[seat.index()]);
                let [get, give] = [get, give].map(|issue| words::term(self.sheet, issue, trade.deal.package[issue]));
                self.with_gains(t!("trade-for-both", give = give, get = get), trade.gains)
            }
            (None, Some(deal)) => self.better_deal(deal, Some(agreed)),
            (None, None) if !analysis.has_zone() => t!("no-deal-helped-both"),
            (None, None) if left == 0 => t!("no-other-deal-gives-more"),
            (None, None) => t!("more-would-cost-one"),
        };
        (heading, explanation)
    }

    /// Where a price is all there is, gives the share of the zone that lies between it and the player's limit.
    fn share_of_zone(&self, agreed: Package) -> Option<f64> {
        let limit = self.sheet.price_limit().filter(|_| self.scenario.price_issue().is_some())?;
        let zone = self.scenario.zone(0, &agreed).agreement().filter(|zone| zone.contains(&agreed[0]))?;
        let width = zone.end() - zone.start();
        (width > 0).then(|| f64::from(agreed[0].abs_diff(limit)) / f64::from(width))
    }

    /// Names the terms in which a deal differs from the one that was made.
    fn better_deal(&self, deal: Deal, agreed: Option<Package>) -> String {
        let changed =
            (0..deal.package.len()).filter(|&issue| agreed.is_none_or(|had| had[issue] != deal.package[issue]));
        let terms = Vec::from_iter(changed.map(|issue| words::term(self.sheet, issue, deal.package[issue])));
        let gains = [0, 1].map(|seat| deal.payoffs[seat] - self.result[seat]);
        self.with_gains(format!("{} {}", t!("both-better"), terms.join(" \u{b7} ")), gains)
    }

    fn with_gains(&self, trade: String, gains: Payoffs) -> String {
        let [yours, theirs] = self.me.mine_first(gains).map(|gain| words::notation(self.sheet).change(gain));
        t!("winning-trade", trade = trade, yours = yours, theirs = theirs, name = &self.name)
    }

    fn compatible(&self, compatible: Compatible) -> AnyView {
        let wanted = t!("you-both-wanted", term = words::term(self.sheet, compatible.issue, compatible.best));
        match self.agreement {
            Some(agreed) if compatible.is_found(self.scenario, &agreed) => marked(true, t!("issue-found"), wanted),
            Some(agreed) => {
                let loss = self.me.mine_first(compatible.loss(self.scenario, &agreed));
                let [yours, theirs] = loss.map(|points| words::points(self.sheet, points));
                let cost = t!("missing-it-cost", yours = yours, theirs = theirs, name = &self.name);
                marked(false, t!("issue-missed"), format!("{wanted} {cost}"))
            }
            None => marked(false, t!("issue-missed"), wanted),
        }
    }

    pub fn preparation(&self, preparation: Preparation) -> Option<AnyView> {
        let Preparation { target, limit, their_top_issue } = preparation;
        let score = self.result[self.me.index()];
        let target = target.map(|target| {
            let badge = t!(if score >= target { "target-reached" } else { "target-missed" });
            marked(score >= target, badge, t!("your-target-is", value = result_in_words(self.sheet, target)))
        });
        let limit = limit.map(|limit| {
            let is_kept = self.agreement.is_none() || score >= limit;
            let badge = t!(if is_kept { "limit-kept" } else { "limit-broken" });
            marked(is_kept, badge, t!("your-limit-is", value = result_in_words(self.sheet, limit)))
        });
        let guess = their_top_issue.map(|guess| {
            let top_issues = self.scenario.top_issues(self.me.other());
            let is_right = top_issues.contains(&guess);
            let [guess, truth] =
                [guess, if is_right { guess } else { top_issues[0] }].map(|at| &self.sheet.issues[at].name);
            let badge = t!(if is_right { "guess-right" } else { "guess-wrong" });
            marked(is_right, badge, t!("guess-against-truth", guess = guess, truth = truth, name = &self.name))
        });
        (preparation != Preparation::default()).then(|| {
            view! { <div class="hindsight" role="note" aria-label=t!("your-preparation")>{guess}{target}{limit}</div> }
                .into_any()
        })
    }
}
