//! Hidden Goals on the Watch page.

use counteroffer_agents::hidden_goals::Thought;
use counteroffer_agents::hidden_goals::tom::{ByGoal, Prospect};
use counteroffer_engine::Seat;
use counteroffer_engine::hidden_goals::{Event, GOALS, HiddenGoals, START};
use counteroffer_engine::trails::Square;
use leptos::prelude::*;

use crate::games::watch::{Moment, Watchable, gauge, hands, tint};
use crate::widgets::{BoardView, Flag, Trade, Trail};
use crate::wording;

/// Draws the board with a belief on each goal. The true one has a ring.
fn belief_map(title: String, weights: &ByGoal, truth: Square) -> AnyView {
    let cell = |(goal, &weight): (Square, &f64)| {
        let style = format!("grid-area:{}/{};--weight:{weight:.2}", goal.row + 1, goal.column + 1);
        view! {
            <span style=style class:truth=goal == truth class:strong={weight >= 0.5}>
                {format!("{:.0}", 100.0 * weight)}
            </span>
        }
    };
    let likely = GOALS.into_iter().zip(weights).filter(|(_, weight)| **weight >= 0.005);
    let spoken =
        Vec::from_iter(likely.map(|(goal, &weight)| format!("{goal} {}", wording::percent(weight)))).join(", ");
    view! {
        <figure>
            <figcaption>{title}</figcaption>
            <div class="belief-map" role="img" aria-label=format!("{spoken}. The truth is {truth}.")>
                {GOALS.into_iter().zip(weights).map(cell).collect_view()}
            </div>
        </figure>
    }
    .into_any()
}

impl Watchable for HiddenGoals {
    const DEFAULT_AGENTS: &'static [&'static str] = &["tom2-lying", "tom1-honest"];
    const NO_LIAR: &'static str =
        "Neither agent chooses to lie. Under \"Agents and rules\", seat tom2-lying or tom1-misleading.";

    fn scene(moment: &Moment<Self>) -> AnyView {
        let scenario = moment.scenario();
        let view = moment.referee.view(Seat::FIRST);
        let held = match view.history.last() {
            Some(&Event::Ended { hands, .. }) => hands,
            _ => scenario.chips,
        };
        let flags = |seat: Seat| {
            let goal = scenario.goals[seat.index()];
            let lie = view.claim_of(seat).filter(|&claim| claim != goal);
            let lie = lie.map(|square| Flag {
                square,
                label: t!("flag-they-say", name = moment.name(seat)),
                class: "false-claim claimed",
            });
            [Flag { square: goal, label: moment.name(seat), class: tint(seat) }].into_iter().chain(lie)
        };
        let trail = |seat: Seat, class| Trail {
            squares: view.setup.walk(held[seat.index()], scenario.goals[seat.index()]).squares,
            class,
        };
        let flags = Vec::from_iter(Seat::BOTH.into_iter().flat_map(flags));
        let trails = vec![trail(Seat::SECOND, "them beside"), trail(Seat::FIRST, "you")];
        view! {
            <BoardView board=scenario.board.clone() start=START ringed=&GOALS flags trails />
            {hands(moment, &held)}
        }
        .into_any()
    }

    fn beliefs(moment: &Moment<Self>, seat: Seat, thought: &Thought) -> AnyView {
        let goals = moment.scenario().goals;
        let partner = moment.name(seat.other());
        let maps = [
            thought
                .partner_goal
                .map(|weights| belief_map(format!("{partner}'s goal, %"), &weights, goals[seat.other().index()])),
            thought
                .own_goal_as_seen
                .map(|weights| belief_map(format!("Its own, to {partner}"), &weights, goals[seat.index()])),
        ];
        let confidence =
            (1..).zip(&thought.confidence).map(|(order, &share)| gauge(format!("Confidence in order {order}"), share));
        let prospect = |&Prospect { keep, chance }: &Prospect| {
            view! {
                <tr>
                    <th scope="row"><Trade wording="trade-i" from=moment.scenario().chips[seat.index()] to=keep /></th>
                    <td>{wording::percent(chance)}</td>
                </tr>
            }
        };
        let prospects = thought.partner_goal.is_none().then(|| {
            view! {
                <h3>"What it expects to be accepted"</h3>
                <table class="working"><tbody>{thought.prospects.iter().map(prospect).collect_view()}</tbody></table>
            }
        });
        view! {
            <div class="belief-maps">{maps}</div>
            {confidence.collect_view()}
            {thought.trust.map(|trust| gauge(format!("Trust in {partner}"), trust))}
            {prospects}
        }
        .into_any()
    }
}
