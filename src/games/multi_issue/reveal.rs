//! The reveal: both sides' values, what was left on the table, and what was said falsely.

use counteroffer_engine::multi_issue::{Action, Analysis, Deal, Division, Issue, MultiIssue, Scenario, View};
use counteroffer_engine::pareto::Payoffs;
use counteroffer_engine::{Game, Points, Seat};
use counteroffer_log::Recorded;
use counteroffer_stats::plot::{DealPlot, Mark};
use leptos::prelude::*;

use super::words;
use crate::games::reveal_cards::{Claim, DealsCard, Findings, ResultCard, claim_bubbles, honesty};
use crate::games::{Reveal, Thoughts, ending};
use crate::wording::{self, illustrated};

/// What the three cards read.
struct RevealState<'a> {
    scenario: &'a Scenario,
    analysis: Analysis<'a>,
    view: View,
    agreement: Option<&'a Division>,
    /// What the players ended with.
    result: Payoffs,
    me: Seat,
    name: String,
}

pub fn screen(
    Reveal { game, outcome, seat, mut partners, thoughts, hindsight, next, .. }: Reveal<MultiIssue>,
) -> AnyView {
    let partner = partners.remove(0);
    let thoughts = thoughts[0];
    let scenario = game.scenario();
    let view = game.view(seat);
    let revealed = RevealState {
        scenario,
        analysis: Analysis::of(scenario),
        view: View { brief: words::translated(&view.brief), ..view },
        agreement: game.agreement(),
        result: [outcome.scores[0], outcome.scores[1]],
        me: seat,
        name: partner.name.clone(),
    };
    let claims = Vec::from_iter(revealed.view.actions().filter_map(|(by, action)| {
        let is_true = action.is_true(&scenario.brief(by))?;
        Some(Claim { by, words: words::sentence(action, &revealed.view.brief)?, is_true })
    }));
    let words = Findings {
        ending: ending::in_words(outcome.ending, outcome.ended_by, seat, partner.name.clone()),
        scores: t!("against-no-deal"),
        heading: honesty(&claims, &partner).into(),
        secret: t!("their-batna-was", kind = partner.kind(), points = outcome.no_deal[seat.other().index()]),
    };
    let claims = claim_bubbles(claims, &partner);
    let values = revealed.values(thoughts);
    let deals = revealed.deals();
    view! {
        <div class="columns reveal">
            <ResultCard outcome seat partner words next>
                {hindsight}
                {claims}
            </ResultCard>
            {values}
            {deals}
        </div>
    }
    .into_any()
}

impl RevealState<'_> {
    fn values(&self, thoughts: Signal<Thoughts<MultiIssue>>) -> AnyView {
        let brief = self.view.brief.clone();
        let row = |(place, issue): (usize, &Issue)| {
            let [mine, theirs] = self.me.mine_first(issue.values.map(Points::from));
            let got = self
                .agreement
                .map_or("\u{2013}".into(), |shares| format!("{} / {}", shares.share(place, self.me), issue.units));
            view! {
                <tr>
                    <th scope="row">{words::good_name(&brief, place)}</th>
                    <td class="you" class:higher={mine > theirs}>
                        {mine}
                    </td>
                    <td class="them" class:higher={theirs > mine}>
                        {theirs}
                    </td>
                    <td><span dir="ltr">{got}</span></td>
                </tr>
            }
        };
        let rows = self.scenario.issues.iter().enumerate().map(row).collect_view();
        let headings = [t!("column-good"), t!("you"), self.name.clone(), t!("column-deal")]
            .map(|heading| view! { <th scope="col">{heading}</th> });
        let name = self.name.clone();
        let guess = move || {
            let Thoughts::Known(thoughts) = thoughts.get() else { return None };
            let (_, thought) = thoughts.into_iter().next_back()?;
            Some(view! {
                <h3>{t!("their-guess", name = &name)}</h3>
                {words::guess(&thought, &brief)}
            })
        };
        view! {
            <section class="card beliefs values" aria-label=t!("true-values") tabindex="0">
                <h2>{t!("true-values")}</h2>
                <table class="working">
                    <thead>
                        <tr>{headings}</tr>
                    </thead>
                    <tbody>{rows}</tbody>
                </table>
                <div class="missed">{self.left_on_the_table()}</div>
                {guess}
            </section>
        }
        .into_any()
    }

    fn left_on_the_table(&self) -> AnyView {
        let most = self.analysis.most_joint(self.agreement);
        let left = most.payoffs[0] + most.payoffs[1] - self.result[0] - self.result[1];
        if left <= 0 {
            return view! {
                <h3>{t!("nothing-left")}</h3>
                <p>{t!("nothing-left-explained")}</p>
            }
            .into_any();
        }
        // The trade that wins the most may cost one side, so one that helps both is shown too.
        let helps_both = (0..2).all(|seat| most.payoffs[seat] > self.result[seat]);
        let for_both = if helps_both { None } else { self.analysis.better_for_both(self.result) };
        view! {
            <h3>{t!("left-on-table", points = left)}</h3>
            <p>{t!("most-in-all")}" "{self.trade_to(&most)}</p>
            {for_both.map(|deal| view! { <p>{t!("both-better")}" "{self.trade_to(&deal)}</p> })}
        }
        .into_any()
    }

    fn trade_to(&self, deal: &Deal) -> AnyView {
        let brief = &self.view.brief;
        let trade = match self.agreement {
            Some(agreed) => {
                let moved = |from: &Division, to: &Division, place| {
                    from.share(place, self.me).saturating_sub(to.share(place, self.me))
                };
                let given = |place| moved(agreed, &deal.shares, place);
                let got = |place| moved(&deal.shares, agreed, place);
                let wording = if (0..brief.goods.len()).all(|place| got(place) == 0) {
                    "give-goods"
                } else if (0..brief.goods.len()).all(|place| given(place) == 0) {
                    "get-goods"
                } else {
                    "trade-goods"
                };
                illustrated(wording, vec![("give", words::units(brief, given)), ("get", words::units(brief, got))])
            }
            None => words::your_share(brief, &deal.shares),
        };
        let [yours, theirs] = self
            .me
            .mine_first([0, 1].map(|seat| deal.payoffs[seat] - self.result[seat]))
            .map(|change| wording::change(change).into_any());
        illustrated(
            "winning-trade",
            vec![("trade", trade), ("yours", yours), ("theirs", theirs), ("name", self.name.clone().into_any())],
        )
    }

    fn deals(&self) -> AnyView {
        let name = &self.name;
        let mark = |payoffs, class, label| Mark { at: self.me.mine_first(payoffs), class, label };
        let offers = Vec::from_iter(self.view.actions().filter_map(|(by, action)| match action {
            Action::Offer { shares } => Some((by, self.scenario.payoffs(shares))),
            _ => None,
        }));
        let first_by = |seat: Seat| offers.iter().find(|(by, _)| *by == seat).map(|&(_, payoffs)| payoffs);
        let marks = [
            self.agreement.map(|_| mark(self.result, "result", t!("mark-deal"))),
            self.analysis.nash().map(|deal| mark(deal.payoffs, "nash", t!("mark-nash"))),
            Some(mark(self.scenario.no_deal(), "no-deal", t!("no-deal"))),
            first_by(self.me).map(|payoffs| mark(payoffs, "you", t!("mark-first-yours"))),
            first_by(self.me.other()).map(|payoffs| mark(payoffs, "them", t!("mark-first-theirs", name = name))),
        ];
        let count = self.analysis.division_count();
        let plot = DealPlot {
            path: offers.iter().map(|&(_, payoffs)| self.me.mine_first(payoffs)).collect(),
            marks: marks.into_iter().flatten().collect(),
            ..MultiIssue::deal_space(self.scenario, [self.me, self.me.other()]).map(DealPlot::from).unwrap_or_default()
        };
        let shown = plot.deals.len();
        let sampled = (count > shown as u64).then(|| t!("plot-sampled", shown = shown, count = count.to_string()));
        view! {
            <DealsCard plot count partner=name.clone()>
                <p class="soft">{t!("path-explained")}" "{sampled}</p>
            </DealsCard>
        }
        .into_any()
    }
}
