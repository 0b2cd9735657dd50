//! The screens of Contract.

mod beliefs;
mod frontier;
mod history;
mod issues;
mod number_field;
mod offer_path;
mod preparation;
mod proposal;
mod reveal;
mod role;
mod state;
mod talk;
pub mod translation;
mod tutorial;
mod watch;
mod words;
mod zone;

pub use frontier::FrontierPlot;
pub use zone::ZonePicture;

use counteroffer_engine::Seat;
use counteroffer_engine::contract::{Action, Contract, Issue, View};
use counteroffer_log::{Candor, Record};
use leptos::prelude::*;

use self::history::History;
use self::proposal::ProposalPanel;
use self::role::RoleCard;
use self::state::ScreenState;
use self::tutorial::TutorialGuide;
use super::{Bet, GameInPlay, Reveal, Screens};
use crate::persona::Partner;
use crate::wording::Notation;

impl Screens for Contract {
    fn game_screen(game: GameInPlay<Self>) -> AnyView {
        let is_tutorial = game.is_tutorial;
        let state = ScreenState::new(game);
        view! {
            {is_tutorial.then(|| view! { <TutorialGuide state /> })}
            <div class="columns contract" class:few-issues=state.has_few_issues()>
                <RoleCard state />
                <ProposalPanel state />
                <History state />
            </div>
        }
        .into_any()
    }

    fn bet(record: &Record<Self>, candor: Candor, partner: &Partner) -> Option<Bet> {
        let worth = |issue: &Issue| (issue.name.clone(), issue.importance(partner.seat));
        Bet::on_a_lie(candor, partner)
            .or_else(|| {
                Bet::on_a_favorite(translation::scenario(&record.scenario).issues.iter().map(worth).collect(), partner)
            })
            .or_else(|| Bet::on_the_lead(record.outcome.as_ref()?, partner))
    }

    fn reveal(reveal: Reveal<Self>) -> AnyView {
        reveal::screen(reveal)
    }

    fn words(view: &View, action: &Action, _: &dyn Fn(Seat) -> String) -> AnyView {
        let is_offer = matches!(action, Action::Offer { .. });
        view! { <span class:offer-words=is_offer>{words::sentence(action, &translation::sheet(&view.sheet))}</span> }
            .into_any()
    }

    fn when(view: &View) -> Option<String> {
        Some(t!("contract-when", number = view.round()))
    }

    fn rules(View { sheet, .. }: &View) -> Vec<String> {
        vec![
            t!("contract-rules-issues"),
            t!("contract-rules-turns"),
            t!("contract-rules-rounds", count = sheet.rounds),
            t!("contract-rules-no-deal", points = words::points(sheet, sheet.no_deal)),
            t!("contract-rules-talk"),
        ]
    }

    fn notation(view: &View) -> Notation {
        words::notation(&view.sheet)
    }
}
