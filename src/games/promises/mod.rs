//! The screens of Promises.

mod answers;
mod autoplay;
mod board;
mod conversation;
mod estimates;
mod guess;
mod ledger;
mod panel;
mod phases;
mod reveal;
mod state;
mod tutorial;
mod watch;

use counteroffer_engine::Seat;
use counteroffer_engine::promises::{Action, Formula, Promises, Terms, View};
use counteroffer_engine::trails::Chips;
use leptos::prelude::*;

use self::answers::Answers;
use self::board::BoardCard;
use self::conversation::Conversation;
use self::panel::Panel;
use self::phases::Phases;
use self::state::ScreenState;
use self::tutorial::TutorialGuide;
use super::{GameInPlay, Reveal, Screens};
use crate::widgets::ChipRow;
use crate::wording::illustrated;

impl Screens for Promises {
    fn game_screen(game: GameInPlay<Self>) -> AnyView {
        let is_tutorial = game.is_tutorial;
        let state = ScreenState::new(game);
        view! {
            {is_tutorial.then(|| view! { <TutorialGuide state /> })}
            <Phases state />
            <div class="columns rounds">
                <BoardCard state />
                <Panel state />
                <Answers state />
                <Conversation state />
            </div>
        }
        .into_any()
    }

    fn reveal(reveal: Reveal<Self>) -> AnyView {
        guess::before_reveal(reveal)
    }

    fn words(view: &View, action: &Action, name: &dyn Fn(Seat) -> String) -> AnyView {
        let row = |chips: Chips| view! { <ChipRow chips /> }.into_any();
        let words = match *action {
            Action::Offer { give, get, .. } | Action::Counter { give, get, .. } => illustrated(
                if give.is_empty() { "request-i" } else { "trade-i" },
                vec![("give", row(give)), ("get", row(get))],
            ),
            Action::Accept { .. } => t!("did-accept").into_any(),
            Action::Reject { .. } => t!("did-reject").into_any(),
            Action::Ignore { .. } => t!("i-ignore").into_any(),
            Action::Accuse { liar, .. } => t!("accusation", liar = name(liar)).into_any(),
            Action::Done | Action::Mood { .. } => t!("i-am-done").into_any(),
            Action::Send { ref chips } if chips.iter().all(|parcel| parcel.is_empty()) => {
                t!("i-send-nothing").into_any()
            }
            Action::Send { ref chips } => {
                let parcels = Seat::all(chips.len()).zip(chips).filter(|(_, parcel)| !parcel.is_empty());
                let line = |(to, &parcel)| {
                    (illustrated("i-send", vec![("chips", row(parcel)), ("name", name(to).into_any())]), " ")
                };
                parcels.map(line).collect_view().into_any()
            }
            Action::Step { square } => t!("i-step", square = square.to_string()).into_any(),
            Action::Pass => t!("i-pass").into_any(),
        };
        let listener = match action.listener() {
            Some(to) if view.pieces.len() > 2 => Some(t!("addressed-to", name = name(to)) + " "),
            _ => None,
        };
        (listener, words).into_any()
    }

    fn when(view: &View) -> Option<String> {
        Some(t!("round", number = view.round))
    }

    fn rules(view: &View) -> Vec<String> {
        let terms @ Terms { goal_points, chip_points, distance_cost, move_cost, pass_limit, scoring, .. } =
            view.setup.terms;
        let rules = [
            Some(t!("rules-shared-goal")),
            Some(if view.is_duel() { t!("rules-talk-duel") } else { t!("rules-talk-group") }),
            (terms.re_offers > 0).then(|| t!("rules-re-offers", count = terms.re_offers + 1)),
            Some(t!("rules-transfer")),
            Some(t!(if view.is_duel() { "rules-move-duel" } else { "rules-move-group" }, count = pass_limit)),
            Some(t!("rules-trail-score", goal = goal_points, chip = chip_points, distance = distance_cost)),
            (move_cost > 0).then(|| t!("rules-move-cost", cost = move_cost)),
            (scoring == Formula::Talman).then(|| t!("rules-divided")),
            (!terms.social_weight.is_off()).then(|| t!("rules-social-weight", percent = terms.social_weight.percent())),
        ];
        rules.into_iter().flatten().collect()
    }
}
