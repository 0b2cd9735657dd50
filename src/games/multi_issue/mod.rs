//! The screens of Multi-Issue.

mod coach;
mod cue;
mod desk;
mod grid;
mod history;
mod proposal;
mod reveal;
mod talk;
mod words;

use counteroffer_engine::multi_issue::{MultiIssue, View};
use leptos::prelude::*;

use self::coach::Coach;
use self::desk::Desk;
use self::history::History;
use self::proposal::ProposalPanel;
use self::talk::TalkCard;
use super::{Reveal, Screens, Table};

impl Screens for MultiIssue {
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

    fn rules(view: &View) -> AnyView {
        let rules = [
            t!("rules-divide"),
            t!("rules-offers"),
            t!("rules-sign"),
            t!("rules-no-deal", points = view.brief.batna),
            t!("rules-talk"),
        ];
        view! { <ul>{rules.map(|rule| view! { <li>{rule}</li> })}</ul> }.into_any()
    }
}
