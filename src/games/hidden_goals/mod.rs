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
pub mod spotting;

pub use sample::SampleBoard;

use counteroffer_agents::hidden_goals::tom::Kind;
use counteroffer_engine::hidden_goals::{Action, HiddenGoals, Terms, View};
use counteroffer_engine::{GameKind, Seat, Seed};
use counteroffer_log::SeatChoice;
use leptos::prelude::*;

use self::coach::Coach;
use self::desk::Desk;
use self::finder::PathFinder;
use self::history::{History, claim_in_words};
use self::proposal::ProposalPanel;
use super::{Reveal, Screens, Table};
use crate::links::PlayLink;
use crate::widgets::Trade;

/// Not all, so that a player cannot count on every claim being false.
const SCREENED_SHARE: &str = "0.75";
/// One chip takes the player to the goal, and the liar answers that request with a claim.
const TUTORIAL_SEED: Seed = Seed(841);
const LIAR: &str = Kind::Tom2Lying.id();

impl Screens for HiddenGoals {
    const STRANGERS: &'static [&'static str] =
        &[Kind::Tom0.id(), Kind::Tom1Honest.id(), Kind::Tom1Misleading.id(), Kind::Tom2Honest.id(), LIAR];

    fn play_now() -> PlayLink {
        PlayLink { seat: SeatChoice::Alternate, ..PlayLink::against(GameKind::HiddenGoals, LIAR) }
    }

    fn tutorial() -> PlayLink {
        PlayLink { seed: Some(TUTORIAL_SEED), ..PlayLink::against(GameKind::HiddenGoals, LIAR) }
    }

    fn dealing(link: &PlayLink, game: u32) -> Vec<(&'static str, String)> {
        let screened = match () {
            () if link.may_face::<Self>(spotting::SUSPECT) => "1",
            () if link.may_face::<Self>(LIAR) => SCREENED_SHARE,
            () => "0",
        };
        vec![
            ("boards", "both-gain".into()),
            ("screened", screened.into()),
            ("screened-seat", link.seat_in(game).other().to_string()),
        ]
    }

    fn table(table: Table<Self>) -> AnyView {
        let coached = table.coached;
        let desk = Desk::new(table);
        view! {
            {coached.then(|| view! { <Coach desk /> })}
            <div class="columns haggle">
                <PathFinder desk />
                <ProposalPanel desk />
                <History desk />
            </div>
        }
        .into_any()
    }

    fn reveal(reveal: Reveal<Self>) -> AnyView {
        spotting::before_reveal(reveal)
    }

    fn words(view: &View, action: &Action, _: &dyn Fn(Seat) -> String) -> AnyView {
        match *action {
            Action::Offer { keep, message } => {
                view! { {message.map(|goal| (claim_in_words(goal), " "))}<Trade wording="trade-i" from=view.my_chips() to=keep /> }.into_any()
            }
            Action::Accept { .. } => t!("did-accept").into_any(),
            Action::CallOut => t!("did-call-out").into_any(),
            Action::Withdraw | Action::Talk(_) => t!("did-walk-away").into_any(),
        }
    }

    fn when(view: &View) -> Option<String> {
        view.offers().next_back().map(|offer| t!("after-offer", number = offer.number))
    }

    fn rules(view: &View) -> Vec<String> {
        let terms @ Terms { step_points, goal_points, chip_points, offer_cost, offer_limit, .. } = view.setup.terms;
        let options = [
            (terms.message_cost > 0).then(|| t!("rules-message-cost", cost = terms.message_cost)),
            terms
                .has_call_outs()
                .then(|| t!("rules-call-out", reward = terms.call_out_reward, penalty = terms.call_out_penalty)),
        ];
        let rules = [
            t!("rules-goal"),
            t!("rules-walk"),
            t!("rules-score", step = step_points, goal = goal_points, chip = chip_points),
            t!("rules-turns"),
            t!("rules-cost", cost = offer_cost, limit = offer_limit),
            t!("rules-claims"),
        ];
        rules.into_iter().chain(options.into_iter().flatten()).collect()
    }
}
