//! Contract on the Watch page.

use counteroffer_agents::contract::Thought;
use counteroffer_engine::Seat;
use counteroffer_engine::contract::{Action, Contract, Issue};
use counteroffer_engine::pareto::Payoffs;
use leptos::prelude::*;

use super::{beliefs, words};
use crate::games::watch::{Moment, Watchable, tint};

impl Watchable for Contract {
    const DEFAULT_AGENTS: &'static [&'static str] = &["diplomat", "boulware"];
    const NO_LIAR: &'static str =
        "Neither agent chooses to lie. Under \"Agents and rules\", seat trickster, and set its trick to lie.";

    fn is_worth_a_step(action: &Action) -> bool {
        !matches!(action, Action::Mood { .. })
    }

    fn scene(moment: &Moment<Self>) -> AnyView {
        let (scenario, view, notation) = (moment.scenario(), moment.referee.view(Seat::FIRST), moment.notation());
        let package = view.table.map(|offer| offer.package);
        let row = |title: String, payoffs: Option<Payoffs>| {
            let cell = |seat: Seat| {
                let points = payoffs.map_or("\u{2013}".into(), |payoffs| notation.points(payoffs[seat.index()]));
                view! { <td class=tint(seat)>{points}</td> }
            };
            view! { <tr><th scope="row">{title}</th>{Seat::BOTH.map(cell)}</tr> }
        };
        let issue_row = |(place, issue): (usize, &Issue)| match package {
            Some(package) => row(words::term(&view.sheet, place, package[place]), Some(issue.payoffs(package[place]))),
            None => row(issue.name.clone(), None),
        };
        let heading = match view.table {
            Some(offer) => t!("their-offer", name = moment.name(offer.by)),
            None => t!("on-the-table"),
        };
        let player = |seat: Seat| {
            view! { <th scope="col">{moment.name(seat)}<br />{scenario.roles[seat.index()].name.clone()}</th> }
        };
        view! {
            <h2>{heading}</h2>
            <div class="watched-terms" role="group" aria-label=t!("issues") tabindex="0">
                <table class="working division">
                    <thead>
                        <tr>
                            <th scope="col">{t!("contract-round", number = view.round(), count = scenario.rounds)}</th>
                            {Seat::BOTH.map(player)}
                        </tr>
                    </thead>
                    <tbody>{scenario.issues.iter().enumerate().map(issue_row).collect_view()}</tbody>
                    <tfoot>
                        {row("Points".into(), package.map(|package| scenario.payoffs(&package)))}
                        {row(t!("no-deal"), Some(scenario.no_deal()))}
                    </tfoot>
                </table>
            </div>
        }
        .into_any()
    }

    fn beliefs(moment: &Moment<Self>, seat: Seat, thought: &Thought) -> AnyView {
        let heading = thought.estimate.as_ref().map(|_| format!("What it makes of {}", moment.name(seat.other())));
        let beliefs = beliefs::of_agent(thought, moment.scenario(), seat);
        view! { {heading.map(|heading| view! { <h3>{heading}</h3> })}{beliefs} }.into_any()
    }
}
