//! The screens of One Shot, in its three presentations.

mod cells;
mod finder;
mod history;
mod proposal;
mod reveal;
mod share;
mod state;
mod tutorial;
mod watch;

use counteroffer_engine::Seat;
use counteroffer_engine::one_shot::{self, Action, OneShot, Presentation, Terms, View};
use leptos::prelude::*;

use self::cells::Cells;
use self::finder::{BoardOnly, PathFinder};
use self::proposal::ProposalPanel;
use self::state::ScreenState;
use self::tutorial::TutorialGuide;
use super::{GameInPlay, Reveal, Screens};
use crate::widgets::{Trade, exchanged};
use crate::wording::illustrated;

impl Screens for OneShot {
    fn game_screen(game: GameInPlay<Self>) -> AnyView {
        let is_tutorial = game.is_tutorial;
        let state = ScreenState::new(game);
        let is_table = state.presentation == Presentation::Table;
        let choices = if is_table {
            view! { <Cells state /> }.into_any()
        } else if state.allowed.path_finder {
            view! { <PathFinder state /> }.into_any()
        } else {
            view! { <BoardOnly state /> }.into_any()
        };
        view! {
            {is_tutorial.then(|| view! { <TutorialGuide state /> })}
            <div class="columns single" class:bare=is_table class:without-paths=!state.allowed.path_finder>
                {choices}
                <ProposalPanel state />
            </div>
        }
        .into_any()
    }

    fn exchange(finished: &Self, seat: Seat) -> Option<[AnyView; 2]> {
        let scenario = finished.scenario();
        let [from, to] = [scenario.chips, scenario.hands(finished.result())].map(|hands| hands[seat.index()]);
        (scenario.terms.presentation != Presentation::Table).then(|| exchanged(from, to))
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
