//! The reveal: both sheets, the deals that there were, what was missed, and what was said falsely.

mod findings;
mod sheets;

use counteroffer_engine::contract::{Action, Contract, Package, Scenario, Sheet, View};
use counteroffer_engine::pareto::Payoffs;
use counteroffer_engine::{Game, Seat};
use counteroffer_stats::plot::Mark;
use leptos::prelude::*;

use super::preparation::Preparation;
use super::{FrontierPlot, words};
use crate::games::contract::translation;
use crate::games::reveal_cards::{Claim, Findings, ResultCard, claim_bubbles, honesty};
use crate::games::{Reveal, ending};

/// What the cards read.
struct RevealState<'a> {
    scenario: &'a Scenario,
    sheet: &'a Sheet,
    agreement: Option<Package>,
    /// What the seats ended with.
    result: Payoffs,
    me: Seat,
    name: String,
}

pub fn screen(reveal: Reveal<Contract>) -> AnyView {
    let Reveal { game, outcome, seat, mut partners, thoughts, answers, hindsight, next, .. } = reveal;
    let partner = partners.remove(0);
    let (scenario, view) = (&translation::scenario(game.scenario()), translation::view(&game.view(seat)));
    let sheet = &view.sheet;
    let revealed = RevealState {
        scenario,
        sheet,
        agreement: game.agreement(),
        result: [outcome.scores[0], outcome.scores[1]],
        me: seat,
        name: partner.name.clone(),
    };
    let sheets = Seat::BOTH.map(|seat| scenario.sheet(seat));
    let claims = Vec::from_iter(view.actions().filter_map(|(by, action)| {
        let Action::Tell(statement) = *action else { return None };
        let is_true = statement.is_true(&sheets[by.index()]);
        Some(Claim { by, words: words::statement(statement, sheet).into_any(), is_true })
    }));
    let theirs = &sheets[seat.other().index()];
    let words = Findings {
        ending: ending::in_words(outcome.ending, outcome.ended_by, seat, partner.name.clone()),
        scores: t!("against-no-deal"),
        heading: honesty(&claims, &partner).into(),
        secret: match theirs.price_limit() {
            Some(value) => {
                t!("their-limit-was", name = &partner.name, value = translation::label(&sheet.issues[0].values, value))
            }
            None => t!("their-batna-was", kind = partner.kind(), points = words::points(sheet, theirs.no_deal)),
        },
    };
    let preparation = revealed.preparation(Preparation::read(&answers, sheet, &partner));
    let (true_claims, lies): (Vec<_>, Vec<_>) = claims.into_iter().partition(|claim| claim.is_true);
    let [lies, true_claims] = [lies, true_claims].map(|claims| claim_bubbles(claims, &partner));
    let (both_sheets, deals, notation) = (revealed.sheets(thoughts[0]), revealed.deals(&view), words::notation(sheet));
    view! {
        <div class="columns reveal contract-reveal">
            <ResultCard outcome seat partner words next notation>
                {lies}
                {preparation}
                {hindsight}
                {true_claims}
            </ResultCard>
            {both_sheets}
            {deals}
        </div>
    }
    .into_any()
}

impl RevealState<'_> {
    fn by_seat(&self, mine: String, theirs: String) -> [String; 2] {
        if self.me == Seat::FIRST { [mine, theirs] } else { [theirs, mine] }
    }

    fn deals(&self, view: &View) -> AnyView {
        let (scenario, seat) = (self.scenario.clone(), self.me);
        let offers = Vec::from_iter(view.offers().map(|(by, package)| (by, scenario.payoffs(&package))));
        let first_offer = |seat: Seat, class, label| {
            let &(_, at) = offers.iter().find(|&&(by, _)| by == seat)?;
            (self.agreement.is_none() || at != self.result).then_some(Mark { at, class, label })
        };
        let marks = [
            self.agreement.map(|_| Mark { at: self.result, class: "result", label: t!("mark-deal") }),
            first_offer(seat, "you", t!("mark-first-yours")),
            first_offer(seat.other(), "them", t!("mark-first-theirs", name = &self.name)),
        ];
        let marks = Vec::from_iter(marks.into_iter().flatten());
        let path = Vec::from_iter(offers.into_iter().map(|(_, payoffs)| payoffs));
        let axis_titles = self.by_seat(t!("axis-you"), t!("axis-them", name = &self.name));
        view! {
            <section class="card deals" aria-label=t!("every-deal") tabindex="0">
                <h2>{t!("every-deal")}</h2>
                {self.missed()}
                <FrontierPlot scenario seat axis_titles marks path />
                <p class="soft">{t!("path-explained")}</p>
            </section>
        }
        .into_any()
    }
}
