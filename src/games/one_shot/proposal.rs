//! The offer, and the buttons that make or answer it.

use counteroffer_engine::Millis;
use counteroffer_engine::one_shot::{Action, PROPOSER, Presentation, Trade, View};
use counteroffer_engine::talk::Mood;
use leptos::prelude::*;

use super::desk::Desk;
use super::history::History;
use crate::widgets::{self, Button, Countdown, Face, Figure, Side, Trays};
use crate::wording;

const HURRY: Millis = 30_000;

#[component]
pub fn ProposalPanel(desk: Desk) -> impl IntoView {
    let (name, face) = desk.partner.with_value(|partner| (partner.name.clone(), partner.face));
    let heading = move || {
        desk.view.with(|view| match view.turn {
            None => t!("game-over"),
            Some(_) if !view.is_my_turn() => t!("awaiting-offer", name = desk.name()),
            Some(PROPOSER) => t!("make-your-offer"),
            Some(_) => t!("answer-the-offer"),
        })
    };
    let deadline = Memo::new(move |_| desk.view.with(|view| view.deadline.filter(|_| view.is_my_turn())));
    let terms = move || {
        match (desk.trade.get(), desk.presentation) {
        (Trade::NONE, Presentation::Table) if desk.me == PROPOSER => t!("pick-a-cell").into_any(),
        (Trade::NONE, _) => t!(if desk.me == PROPOSER { "you-open" } else { "no-offer" }).into_any(),
        (trade, Presentation::Table) => {
            let [yours, theirs] = desk.payoffs(trade).map(wording::points);
            t!("cell-chosen", yours = yours, theirs = theirs, name = desk.name()).into_any()
        }
        (trade, _) => view! { <widgets::Trade wording="you-give-and-get" from=desk.hand(Side::You, Trade::NONE) to=desk.hand(Side::You, trade) /> }.into_any(),
    }
    };
    let trays = move || {
        let move_chip = move |(place, tray): (usize, Side)| {
            desk.chips.update(|chips| chips[place].tray = tray);
            desk.lens.set(desk.trade_lens());
        };
        let on_move = desk.is_drafting.get().then(|| Callback::new(move_chip));
        view! { <Trays partner=desk.name() chips=desk.chips on_move /> }
    };
    // With no points on the screen, a player must know how they come about.
    let rules = (desk.presentation == Presentation::Task)
        .then(|| desk.scenario.with_value(|scenario| super::scoring(&scenario.terms)));
    let figures = (desk.presentation != Presentation::Task).then(|| {
        let no_deal = desk.payoffs(Trade::NONE);
        let points = |side: usize| Signal::derive(move || Some(desk.payoffs(desk.trade.get())[side]));
        view! {
            <div class="figures">
                <Figure label=t!("you") points=points(0) against=no_deal[0] class="you" />
                <Figure label=name.clone() points=points(1) against=no_deal[1] class="them" />
            </div>
            <p class="unseen" aria-live="polite">{move || desk.is_drafting.get().then(|| t!("draft-worth", points = desk.payoffs(desk.trade.get())[0]))}</p>
            <p class="soft no-deal-scores">{t!("no-deal-scores", yours = no_deal[0], theirs = no_deal[1], name = &name)}</p>
        }
    });
    view! {
        <section class="card proposal" aria-label=t!("proposal")>
            <div class="card-head partner">
                <div class="partner"><Face mood=Mood::Neutral persona=face /><h2 aria-live="polite">{heading}</h2></div>
                {move || deadline.get().map(|deadline| view! { <Countdown deadline now=desk.now warning=HURRY /> })}
                <History desk />
            </div>
            <div class="their-offer" class:standing=move || desk.view.with(|view| view.offer.is_some()) role="group" aria-label=t!("on-the-table")>
                <p aria-live="polite">{terms}</p>
            </div>
            {(desk.presentation != Presentation::Table).then_some(trays)}
            {rules.map(|rules| view! { <p class="soft">{t!("rules-one-goal")}" "{rules}</p> })}
        </section>
        <section class="card decision" aria-label=t!("decision")>{figures}{desk.act.map(|_| answers(desk))}</section>
    }
}

fn answers(desk: Desk) -> AnyView {
    let enabled = Signal::derive(move || desk.view.with(View::is_my_turn));
    if desk.me != PROPOSER {
        return view! {
            <div class="answers">
                <Button enabled on_press=move || desk.submit(Action::Reject)>{t!("reject")}</Button>
                <Button class="primary" enabled on_press=move || desk.submit(Action::Accept)>{t!("accept")}</Button>
            </div>
        }
        .into_any();
    }
    let has_draft = Signal::derive(move || enabled.get() && desk.trade.get() != Trade::NONE);
    view! {
        <div class="answers">
            <Button class="quiet" enabled on_press=move || desk.submit(Action::Withdraw)>{t!("walk-away")}</Button>
            <Button class="quiet" enabled=has_draft on_press=move || desk.show(Trade::NONE)>{t!("reset")}</Button>
            <Button class="primary send" enabled=has_draft on_press=move || desk.submit(desk.trade.get_untracked().into())>{t!("send-offer")}</Button>
        </div>
    }
    .into_any()
}
