//! The screens of One Shot, in its three presentations.

mod cells;
mod coach;
mod desk;
mod finder;
mod history;
mod proposal;
mod reveal;
mod share;

use counteroffer_engine::one_shot::{self, Action, OneShot, Presentation, Terms, View};
use counteroffer_engine::{GameKind, Seat, Seed};
use counteroffer_log::SeatChoice;
use leptos::prelude::*;

use self::cells::Cells;
use self::coach::Coach;
use self::desk::Desk;
use self::finder::PathFinder;
use self::proposal::ProposalPanel;
use super::{Reveal, Screens, Table};
use crate::links::PlayLink;
use crate::widgets::Trade;
use crate::wording::illustrated;

/// Each player lacks one chip, which the other can spare.
const TUTORIAL_SEED: Seed = Seed(66);

impl Screens for OneShot {
    const STRANGERS: &'static [&'static str] = &["social", "nash-equilibrium", "nash-bargaining"];

    fn play_now() -> PlayLink {
        PlayLink { seat: SeatChoice::Alternate, ..PlayLink::against(GameKind::OneShot, "social") }
    }

    fn tutorial() -> PlayLink {
        PlayLink { seed: Some(TUTORIAL_SEED), ..PlayLink::against(GameKind::OneShot, "rational") }.with("seconds", "0")
    }

    fn table(table: Table<Self>) -> AnyView {
        let coached = table.coached;
        let desk = Desk::new(table);
        let is_table = desk.presentation == Presentation::Table;
        view! {
            {coached.then(|| view! { <Coach desk /> })}
            <div class="columns single" class:bare=is_table>
                {if is_table { view! { <Cells desk /> }.into_any() } else { view! { <PathFinder desk /> }.into_any() }}
                <ProposalPanel desk />
            </div>
        }
        .into_any()
    }

    fn reveal(reveal: Reveal<Self>) -> AnyView {
        reveal::screen(reveal)
    }

    fn words(view: &View, action: &Action, _: &dyn Fn(Seat) -> String) -> AnyView {
        match *action {
            // A table of payoffs must not give away that there is a board.
            Action::Offer { give, get } if view.scenario.terms.presentation == Presentation::Table => {
                let [mine, yours] =
                    view.scenario.offer(one_shot::Trade { give, get }).payoffs.map(|points| points.into_any());
                illustrated("i-get-you-get", vec![("mine", mine), ("yours", yours)])
            }
            Action::Offer { give, get } => view! { <Trade wording="trade-i" from=give to=get /> }.into_any(),
            Action::Withdraw => t!("did-walk-away").into_any(),
            Action::Accept => t!("did-accept").into_any(),
            Action::Reject => t!("did-reject").into_any(),
        }
    }

    fn rules(view: &View) -> Vec<String> {
        let Terms { presentation, seconds, .. } = view.scenario.terms;
        let mut rules = match presentation {
            Presentation::Table => vec![t!("rules-table")],
            _ => vec![t!("rules-one-goal"), t!("rules-one-offer"), scoring(&view.scenario.terms)],
        };
        rules.extend((seconds > 0).then(|| t!("rules-seconds", seconds = seconds)));
        rules
    }
}

fn scoring(terms: &Terms) -> String {
    t!(
        "rules-automatic",
        goal = terms.goal_points,
        miss = terms.miss_points,
        chip = terms.chip_points,
        distance = terms.distance_cost
    )
}
