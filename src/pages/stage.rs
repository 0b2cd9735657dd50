//! The three screens of a game, as free play and a study both show them.

use leptos::prelude::*;

use super::warnings::{SaveStatus, Warnings};
use crate::games::{Reveal, Screens, Table, Thoughts};
use crate::sitting::{PERSON, Series, Sitting};
use crate::widgets::{Button, Dialog, Frame};

pub fn dealing<G: Screens>(sitting: Sitting<G>, title: String) -> AnyView {
    view! {
        <Frame class="game" title banner=view! { <Warnings sitting /> }.into_any()>
            <p class="waiting" role="status">{move || sitting.fault.with(Option::is_none).then(|| t!("dealing"))}</p>
        </Frame>
    }
    .into_any()
}

pub fn table<G: Screens>(sitting: Sitting<G>, title: String) -> Option<AnyView> {
    let first_view = sitting.view.get_untracked()?;
    let rules = G::rules(&first_view);
    let table = Table {
        view: Memo::new(move |_| sitting.view.get().unwrap_or_else(|| first_view.clone())).into(),
        now: sitting.now.into(),
        partners: sitting.read(Series::partners)??,
        earlier: sitting.read(|series| series.earlier_notices(PERSON).to_vec())?,
        act: Some(Callback::new(move |action| sitting.act(action))),
        coached: sitting.read(|series| series.link.tutorial)?,
    };
    let shows_rules = RwSignal::new(false);
    let tools = view! {
        <SaveStatus />
        <Button class="quiet" on_press=move || shows_rules.set(true)>{t!("rules")}</Button>
    };
    let page = view! {
        <Frame class="game" title tools=tools.into_any() banner=view! { <Warnings sitting /> }.into_any()>
            {G::table(table)}
            <Dialog title=t!("rules") open=shows_rules>
                <ul>{rules.into_iter().map(|rule| view! { <li>{rule}</li> }).collect_view()}</ul>
                <div class="buttons"><Button class="primary" on_press=move || shows_rules.set(false)>{t!("back-to-game")}</Button></div>
            </Dialog>
        </Frame>
    };
    Some(page.into_any())
}

pub fn reveal<G: Screens>(sitting: Sitting<G>, next: AnyView, tools: AnyView) -> Option<AnyView> {
    let thoughts_of = |player| {
        Memo::new(move |_| sitting.thoughts.with(|all| all.get(&player).cloned().unwrap_or(Thoughts::Pending))).into()
    };
    let reveal = sitting.read(|series| {
        let (game, seat) = series.table(PERSON)?;
        Some(Reveal {
            game: game.referee().finished()?.clone(),
            outcome: game.referee().outcome()?,
            seat,
            partners: series.partners()?,
            thoughts: series.agents().map(thoughts_of).collect(),
            earlier: series.earlier.clone(),
            may_compare: series.header.study.is_none() && (series.link.length().is_none() || !series.has_more_games()),
            answers: game.record().answers.clone(),
            answer: Some(Callback::new(move |(question, answer)| sitting.answer(question, answer))),
            next,
        })
    })??;
    let page = view! {
        <Frame class="game" title=t!("title-reveal") tools banner=view! { <Warnings sitting /> }.into_any()>
            {G::reveal(reveal)}
        </Frame>
    };
    Some(page.into_any())
}
