//! The screens of Hidden Goals.

mod beliefs;
mod calibration;
mod cues;
mod deals;
mod finder;
mod history;
mod proposal;
mod reveal;
mod secret;
pub mod spotting;
mod state;
mod tutorial;
mod watch;

use counteroffer_engine::hidden_goals::{Action, HiddenGoals, Terms, View};
use counteroffer_engine::{Outcome, Points, Seat};
use counteroffer_log::{Candor, Record};
use leptos::prelude::*;

use self::finder::PathFinder;
use self::history::{History, claim_in_words};
use self::proposal::ProposalPanel;
use self::state::ScreenState;
use self::tutorial::TutorialGuide;
use super::{Bet, GameInPlay, Reveal, Screens};
use crate::persona::Partner;
use crate::widgets::{Trade, exchanged};

impl Screens for HiddenGoals {
    fn cost_of_offers(outcome: &Outcome, seat: Seat) -> Points {
        outcome.no_deal[seat.index()] + outcome.gains[seat.index()] - outcome.scores[seat.index()]
    }

    fn game_screen(game: GameInPlay<Self>) -> AnyView {
        let is_tutorial = game.is_tutorial;
        let state = ScreenState::new(game);
        view! {
            {is_tutorial.then(|| view! { <TutorialGuide state /> })}
            <div class="columns haggle">
                <PathFinder state />
                <ProposalPanel state />
                <History state />
            </div>
        }
        .into_any()
    }

    fn bet(record: &Record<Self>, candor: Candor, partner: &Partner) -> Option<Bet> {
        Bet::on_a_lie(candor, partner).or_else(|| Bet::on_the_lead(record.outcome.as_ref()?, partner))
    }

    fn exchange(finished: &Self, seat: Seat) -> Option<[AnyView; 2]> {
        let game = finished.reveal();
        Some(exchanged(game.scenario.chips[seat.index()], game.result.hands[seat.index()]))
    }

    fn secret(finished: &Self, partner: &Partner) -> Option<AnyView> {
        Some(secret::partners_walk(&finished.reveal(), partner))
    }

    fn reveal(reveal: Reveal<Self>) -> AnyView {
        spotting::before_reveal(reveal)
    }

    fn words(view: &View, action: &Action, _: &dyn Fn(Seat) -> String) -> AnyView {
        match *action {
            Action::Offer { keep, message } => view! {
                {message.map(|goal| (claim_in_words(goal), " "))}
                <Trade wording="trade-i" from=view.my_chips() to=keep />
            }
            .into_any(),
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
            (terms.caught_penalty > 0).then(|| t!("rules-caught", penalty = terms.caught_penalty)),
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
