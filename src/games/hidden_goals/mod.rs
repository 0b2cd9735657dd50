//! The screens of Hidden Goals.

mod beliefs;
mod coach;
mod deals;
mod desk;
mod finder;
mod history;
mod proposal;
mod reveal;
mod sample;

pub use sample::SampleBoard;

use counteroffer_engine::hidden_goals::{HiddenGoals, Terms, View};
use leptos::prelude::*;

use self::coach::Coach;
use self::desk::Desk;
use self::finder::PathFinder;
use self::history::History;
use self::proposal::ProposalPanel;
use super::{Reveal, Screens, Table};

impl Screens for HiddenGoals {
    fn table(table: Table<Self>) -> AnyView {
        let coached = table.coached;
        let desk = Desk::new(table);
        view! {
            {coached.then(|| view! { <Coach desk /> })}
            <div class="columns">
                <PathFinder desk />
                <ProposalPanel desk />
                <History desk />
            </div>
        }
        .into_any()
    }

    fn reveal(reveal: Reveal<Self>) -> AnyView {
        reveal::screen(reveal)
    }

    fn rules(view: &View) -> AnyView {
        let Terms { step_points, goal_points, chip_points, offer_cost, offer_limit, .. } = view.setup.terms;
        let rules = [
            t!("rules-goal"),
            t!("rules-walk"),
            t!("rules-score", step = step_points, goal = goal_points, chip = chip_points),
            t!("rules-turns"),
            t!("rules-cost", cost = offer_cost, limit = offer_limit),
            t!("rules-claims"),
        ];
        view! { <ul class="rules">{rules.map(|rule| view! { <li>{rule}</li> })}</ul> }.into_any()
    }
}
