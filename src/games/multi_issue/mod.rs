//! The screens of Multi-Issue.

mod coach;
mod cue;
mod desk;
mod grid;
mod history;
mod proposal;
mod reveal;
mod talk;
pub mod words;

use counteroffer_agents::AgentSpec;
use counteroffer_engine::multi_issue::{Action, MultiIssue, View};
use counteroffer_engine::{GameKind, Seat, Seed};
use leptos::prelude::*;

use self::coach::Coach;
use self::desk::Desk;
use self::history::History;
use self::proposal::ProposalPanel;
use self::talk::TalkCard;
use super::{Reveal, Screens, Table};
use crate::links::PlayLink;
use crate::wording::illustrated;

impl Screens for MultiIssue {
    const STRANGERS: &'static [&'static str] = &["builder", "competitor", "bluffer", "favor-trader"];

    fn play_now() -> PlayLink {
        PlayLink::against(GameKind::MultiIssue, "draft")
    }

    fn tutorial() -> PlayLink {
        // It must not open while the player is reading.
        let agents = vec![AgentSpec::plain("builder").or("patience", "7200")];
        PlayLink { agents, seed: Some(Seed(841)), ..Self::play_now() }.with("series", "camping").with("seconds", "0")
    }

    fn table(table: Table<Self>) -> AnyView {
        let coached = table.coached;
        let desk = Desk::new(table);
        view! {
            {coached.then(|| view! { <Coach desk /> })}
            <div class="columns bargain" class:watching=desk.act.is_none()>
                <ProposalPanel desk />
                {desk.act.map(|_| view! { <TalkCard desk /> })}
                <History desk />
            </div>
        }
        .into_any()
    }

    fn reveal(reveal: Reveal<Self>) -> AnyView {
        reveal::screen(reveal)
    }

    fn words(View { brief, .. }: &View, action: &Action, _: &dyn Fn(Seat) -> String) -> AnyView {
        match action {
            Action::Offer { shares } => {
                let [mine, yours] =
                    [brief.seat, brief.seat.other()].map(|seat| words::units(brief, |place| shares.share(place, seat)));
                illustrated("i-get-you-get", vec![("mine", mine), ("yours", yours)])
            }
            _ => words::sentence(action, brief).unwrap_or_else(|| t!("did-walk-away").into_any()),
        }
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
