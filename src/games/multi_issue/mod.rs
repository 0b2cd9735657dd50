//! The screens of Multi-Issue.

mod grid;
mod history;
mod proposal;
mod quick_reply;
mod reveal;
mod state;
mod talk;
mod tutorial;
mod watch;
mod words;

use counteroffer_engine::multi_issue::{Action, MultiIssue, View};
use counteroffer_engine::{Game, Seat};
use counteroffer_log::{Candor, Record};
use leptos::prelude::*;

use self::history::History;
use self::proposal::ProposalPanel;
use self::state::ScreenState;
use self::talk::TalkCard;
use self::tutorial::TutorialGuide;
use super::{Bet, GameInPlay, Reveal, Screens};
use crate::persona::Partner;
use crate::wording::illustrated;

impl Screens for MultiIssue {
    fn game_screen(game: GameInPlay<Self>) -> AnyView {
        let is_tutorial = game.is_tutorial;
        let state = ScreenState::new(game);
        view! {
            {is_tutorial.then(|| view! { <TutorialGuide state /> })}
            <div class="columns bargain">
                <ProposalPanel state />
                {(state.act.is_some() && state.allowed.chat).then(|| view! { <TalkCard state /> })}
                <History state />
            </div>
        }
        .into_any()
    }

    fn bet(record: &Record<Self>, candor: Candor, partner: &Partner) -> Option<Bet> {
        let goods = words::translated(&record.scenario.brief(partner.seat)).goods.into_iter();
        let worths = goods.map(|good| (good.name, good.value.into()));
        Bet::on_a_lie(candor, partner).or_else(|| Bet::on_a_favorite(worths.collect(), partner))
    }

    fn exchange(finished: &Self, seat: Seat) -> Option<[AnyView; 2]> {
        let View { brief, table, .. } = finished.view(seat);
        let (brief, shares) = (words::translated(&brief), table?.shares);
        Some([seat.other(), seat].map(|seat| words::units(&brief, |place| shares.share(place, seat))))
    }

    fn reveal(reveal: Reveal<Self>) -> AnyView {
        reveal::screen(reveal)
    }

    fn words(View { brief, .. }: &View, action: &Action, _: &dyn Fn(Seat) -> String) -> AnyView {
        let brief = &words::translated(brief);
        match action {
            Action::Offer { shares } => {
                let [mine, yours] =
                    [brief.seat, brief.seat.other()].map(|seat| words::units(brief, |place| shares.share(place, seat)));
                illustrated("i-get-you-get", vec![("mine", mine), ("yours", yours)])
            }
            _ => words::sentence(action, brief).unwrap_or_else(|| t!("did-walk-away").into_any()),
        }
    }

    fn brief_in_free_play(view: &View) -> Option<AnyView> {
        Some(words::whole_brief(&words::translated(&view.brief)))
    }

    fn rules(view: &View) -> Vec<String> {
        vec![
            t!("rules-divide"),
            t!("rules-offers"),
            t!("rules-sign"),
            t!("rules-no-deal", points = view.brief.batna),
            t!("rules-talk"),
        ]
    }
}
