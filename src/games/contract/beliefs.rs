//! What an agent made of its partner, for the reveal and the Watch page.

use counteroffer_agents::contract::{Estimate, Thought};
use counteroffer_engine::Seat;
use counteroffer_engine::contract::Scenario;
use leptos::prelude::*;

use super::translation;
use super::words;
use crate::wording;

/// `seat` is the agent's. Its estimates stand beside the truth.
pub fn of_agent(Thought { demand, floor, estimate }: &Thought, scenario: &Scenario, seat: Seat) -> AnyView {
    let own = scenario.sheet(seat);
    let floor = floor.map(|floor| t!("hidden-floor", floor = words::points(&own, floor)));
    view! {
        {estimate.as_ref().map(|estimate| against_the_truth(estimate, scenario, seat.other()))}
        <p class="soft">{t!("its-demand", points = words::points(&own, *demand))}" "{floor}</p>
    }
    .into_any()
}

fn against_the_truth(estimate: &Estimate, scenario: &Scenario, partner: Seat) -> AnyView {
    let sheet = scenario.sheet(partner);
    let price = |value: Option<u16>| {
        value.map_or("\u{2013}".into(), |value| translation::label(&sheet.issues[0].values, value))
    };
    let share = |(place, &guess): (usize, &f64)| {
        let [guess, truth] = [guess, scenario.importance_share(place, partner)].map(wording::percent);
        [sheet.issues[place].name.clone(), guess, truth]
    };
    let (subject, rows) = match sheet.is_price_only() {
        true => {
            (t!("column-limit"), vec![[sheet.role().into(), price(estimate.price_limit), price(sheet.price_limit())]])
        }
        false => (t!("column-importance"), estimate.importances.iter().enumerate().map(share).collect()),
    };
    let row = |[name, guess, truth]: [String; 3]| {
        view! { <tr><th scope="row">{name}</th><td>{guess}</td><td>{truth}</td></tr> }
    };
    let headings = [subject, t!("column-its-guess"), t!("column-the-truth")];
    view! {
        <table class="working estimates">
            <thead><tr>{headings.map(|heading| view! { <th scope="col">{heading}</th> })}</tr></thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
        {estimate.trust.map(|trust| view! { <p class="soft">{t!("its-trust", percent = wording::percent(trust))}</p> })}
    }
    .into_any()
}
