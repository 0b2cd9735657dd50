//! The offer, and the buttons that make or answer it.

use counteroffer_engine::Millis;
use counteroffer_engine::one_shot::{Action, PROPOSER, Presentation, Trade, View};
use counteroffer_engine::talk::Mood;
use leptos::prelude::*;

use super::history::History;
use super::state::ScreenState;
use crate::games::walk_away::WalkAway;
use crate::widgets::{self, Button, Countdown, Face, Figure, Side, Trays, Voice};
use crate::wording;

const HURRY: Millis = 30_000;

#[component]
pub fn ProposalPanel(state: ScreenState) -> impl IntoView {
    let (name, face) = state.partner.with_value(|partner| (partner.name.clone(), partner.face));
    let heading = move || {
        state.view.with(|view| match view.turn {
            None => t!("game-over"),
            Some(_) if !view.is_my_turn() => t!("awaiting-offer", name = state.name()),
            Some(PROPOSER) => t!("make-your-offer"),
            Some(_) => t!("answer-the-offer"),
        })
    };
    let deadline = Memo::new(move |_| state.view.with(|view| if view.is_my_turn() { view.deadline } else { None }));
    let terms = move || match (state.trade.get(), state.presentation) {
        (Trade::NONE, Presentation::Table) if state.me == PROPOSER => t!("pick-a-cell").into_any(),
        (Trade::NONE, _) => t!(if state.me == PROPOSER { "you-open" } else { "no-offer" }).into_any(),
        (trade, Presentation::Table) => {
            let [yours, theirs] = state.payoffs(trade).map(wording::points);
            t!("cell-chosen", yours = yours, theirs = theirs, name = state.name()).into_any()
        }
        (trade, _) => view! {
            <widgets::Trade
                wording="you-give-and-get"
                from=state.hand(Side::You, Trade::NONE)
                to=state.hand(Side::You, trade)
            />
        }
        .into_any(),
    };
    let trays = move || {
        let move_chip = move |(place, tray): (usize, Side)| {
            state.chips.update(|chips| chips[place].tray = tray);
            state.source.set(state.trade_source());
        };
        let on_move = state.is_drafting.get().then(|| Callback::new(move_chip));
        view! { <Trays partner=state.name() chips=state.chips on_move /> }
    };
    // With no points on the screen, a player must know how they come about.
    let rules = (state.presentation == Presentation::Task)
        .then(|| state.scenario.with_value(|scenario| super::scoring(&scenario.terms)));
    let figures = (state.presentation != Presentation::Task).then(|| {
        let no_deal = state.payoffs(Trade::NONE);
        let points = |side: usize| Signal::derive(move || Some(state.payoffs(state.trade.get())[side]));
        view! {
            <div class="figures">
                <Figure label=t!("you") points=points(0) against=no_deal[0] class="you" />
                <Figure label=name.clone() points=points(1) against=no_deal[1] class="them" />
            </div>
            <p class="unseen" aria-live="polite">
                {move || {
                    state.is_drafting.get().then(|| t!("draft-worth", points = state.payoffs(state.trade.get())[0]))
                }}
            </p>
            <p class="soft no-deal-scores">
                {t!("no-deal-scores", yours = no_deal[0], theirs = no_deal[1], name = &name)}
            </p>
        }
    });
    view! {
        <section class="card proposal" aria-label=t!("proposal")>
            <div class="card-head partner">
                <div class="partner">
                    <Face mood=Mood::Neutral persona=face />
                    <h2 aria-live="polite">{heading}</h2>
                </div>
                {move || deadline.get().map(|deadline| view! { <Countdown deadline now=state.now warning=HURRY /> })}
                <History state />
            </div>
            {Voice::of(&state.partner.read_value()).greeting(None)}
            <div
                class="their-offer"
                class:standing=move || state.view.with(|view| view.offer.is_some())
                role="group"
                aria-label=t!("on-the-table")
            >
                <p aria-live="polite">{terms}</p>
            </div>
            {(state.presentation != Presentation::Table).then_some(trays)}
            {rules.map(|rules| view! { <p class="soft">{t!("rules-one-goal")}" "{rules}</p> })}
        </section>
        <section class="card decision" aria-label=t!("decision")>
            {figures}
            {state.act.map(|_| answers(state))}
        </section>
    }
}

fn answers(state: ScreenState) -> AnyView {
    let enabled = Signal::derive(move || state.view.with(View::is_my_turn));
    if state.me != PROPOSER {
        return view! {
            <div class="answers">
                <Button enabled on_press=move || state.submit(Action::Reject)>
                    {t!("reject")}
                </Button>
                <Button class="primary" enabled on_press=move || state.submit(Action::Accept)>
                    {t!("accept")}
                </Button>
            </div>
        }
        .into_any();
    }
    let points = (state.presentation != Presentation::Task).then(|| state.payoffs(Trade::NONE)[0]);
    let has_draft = Signal::derive(move || enabled.get() && state.trade.get() != Trade::NONE);
    view! {
        <div class="answers">
            <WalkAway enabled points on_confirm=move || state.submit(Action::Withdraw) />
            <Button class="quiet" enabled=has_draft on_press=move || state.show(Trade::NONE)>
                {t!("reset")}
            </Button>
            <Button
                class="primary send"
                enabled=has_draft
                on_press=move || state.submit(state.trade.get_untracked().into())
            >
                {t!("send-offer")}
            </Button>
        </div>
    }
    .into_any()
}
