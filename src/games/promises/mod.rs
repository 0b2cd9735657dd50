//! The screens of Promises.

mod answers;
mod board;
mod coach;
mod conversation;
mod desk;
mod estimates;
mod guess;
mod ledger;
mod panel;
mod phases;
mod pilot;
mod reveal;

use counteroffer_engine::promises::{Formula, Promises, Terms, View};
use counteroffer_engine::{GameKind, Seed};
use leptos::prelude::*;

use self::answers::Answers;
use self::board::BoardCard;
use self::coach::Coach;
use self::conversation::Conversation;
use self::desk::Desk;
use self::panel::Panel;
use self::phases::Phases;
use super::{Reveal, Screens, Table};
use crate::link::PlayLink;

impl Screens for Promises {
    const STRANGERS: &'static [&'static str] = &[
        "multi-personality",
        "personality-ll",
        "personality-lm",
        "personality-lh",
        "personality-mm",
        "personality-mh",
        "personality-hm",
        "personality-hh",
    ];

    fn play_now() -> PlayLink {
        PlayLink::against(GameKind::Promises, "purb")
    }

    fn tutorial() -> PlayLink {
        PlayLink { seed: Some(Seed(1)), ..Self::play_now() }.with("first", "0")
    }

    fn table(table: Table<Self>) -> AnyView {
        let coached = table.coached;
        let desk = Desk::new(table);
        view! {
            {coached.then(|| view! { <Coach desk /> })}
            <Phases desk />
            <div class="columns rounds">
                <BoardCard desk />
                <Panel desk />
                <Answers desk />
                <Conversation desk />
            </div>
        }
        .into_any()
    }

    fn reveal(reveal: Reveal<Self>) -> AnyView {
        guess::before_reveal(reveal)
    }

    fn rules(view: &View) -> Vec<String> {
        let Terms { goal_points, chip_points, distance_cost, move_cost, pass_limit, scoring, .. } = view.setup.terms;
        let rules = [
            Some(t!("rules-shared-goal")),
            Some(if view.is_duel() { t!("rules-talk-duel") } else { t!("rules-talk-group") }),
            Some(t!("rules-transfer")),
            Some(t!(if view.is_duel() { "rules-move-duel" } else { "rules-move-group" }, count = pass_limit)),
            Some(t!("rules-trail-score", goal = goal_points, chip = chip_points, distance = distance_cost)),
            (move_cost > 0).then(|| t!("rules-move-cost", cost = move_cost)),
            (scoring == Formula::Talman).then(|| t!("rules-divided")),
        ];
        rules.into_iter().flatten().collect()
    }
}
