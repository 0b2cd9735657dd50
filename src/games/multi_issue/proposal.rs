//! The proposal panel: the clock, the offer on the table, the goods, and the ways to answer.

use counteroffer_engine::multi_issue::{Action, Division, Offer, View, WARNING};
use leptos::prelude::*;

use super::grid::Goods;
use super::quick_reply::QuickReply;
use super::state::ScreenState;
use super::words;
use crate::games::walk_away::WalkAway;
use crate::widgets::{Button, Countdown, Dialog, Figure, bring_into_view};

#[component]
pub fn ProposalPanel(state: ScreenState) -> impl IntoView {
    let batna = state.batna();
    let on_table = Signal::derive(move || state.table.get().map(|offer| state.worth(&offer.shares)));
    let draft = Signal::derive(move || Some(state.draft.with(|draft| state.worth(draft))));
    view! {
        <section class="card market" aria-label=t!("proposal")>
            <div class="card-head">
                <h2>{t!("proposal")}</h2>
                {state.story().map(|story| view! { <p class="soft story">{story}</p> })}
                {state.act.map(|_| view! { <QuickReply state /> })}
            </div>
            <OnTheTable state />
            <Goods state />
        </section>
        <section class="card decision" aria-label=t!("decision")>
            <div class="figures">
                {state
                    .brief
                    .with_value(|brief| brief.time_limit)
                    .map(|deadline| view! { <Countdown deadline now=state.now warning=WARNING /> })}
                <Figure label=t!("no-deal") points=Some(batna) />
                <Figure label=t!("on-table-figure") points=on_table against=batna class="them" />
                <Figure label=t!("your-draft") points=draft against=batna class="you" />
            </div>
            <p class="unseen" aria-live="polite">
                {move || t!("draft-worth", points = draft.get().unwrap_or_default())}
            </p>
            {state.act.map(|_| view! { <Answers state /> })}
        </section>
    }
}

#[component]
fn OnTheTable(state: ScreenState) -> impl IntoView {
    // On a phone the goods push this out of view, and with it the button that signs.
    let card = NodeRef::<leptos::html::Div>::new();
    let is_full = move |offer: &Offer| state.brief.with_value(|brief| brief.is_full(&offer.shares));
    let is_taken =
        Memo::new(move |_| state.table.get().is_some_and(|it| it.by == state.me && it.accepted && is_full(&it)));
    Effect::new(move || {
        if let (true, Some(_), Some(card)) = (is_taken.get(), state.act, card.get()) {
            request_animation_frame(move || bring_into_view(&card));
        }
    });
    let terms = move |offer: Offer| {
        let name = state.name();
        let whose = if offer.by == state.me { t!("table-yours") } else { t!("table-theirs", name = &name) };
        let status = if offer.signed[state.them.index()] {
            t!("table-signed-them", whose = whose, name = name)
        } else if offer.signed[state.me.index()] {
            t!("table-signed-you", whose = whose)
        } else if offer.accepted {
            t!("table-accepted", whose = whose)
        } else if is_full(&offer) {
            whose
        } else {
            t!("table-partial", whose = whose)
        };
        let share = state.brief.with_value(|brief| words::your_share(brief, &offer.shares));
        view! {
            <p class="soft">{status}</p>
            <p>{share}</p>
        }
    };
    view! {
        <div
            class="their-offer"
            class:standing=move || state.table.with(Option::is_some)
            role="group"
            aria-label=t!("on-the-table")
            node_ref=card
        >
            <div>
                {move || match state.table.get() {
                    Some(offer) => terms(offer).into_any(),
                    None => {
                        view! { <p class="soft">{t!(if state.act.is_some() { "table-empty" } else { "no-offer" })}</p> }
                            .into_any()
                    }
                }}
            </div>
            {state.act.map(|_| view! { <Responses state /> })}
        </div>
    }
}

/// Signing asks first, about the very offer that was on the table when it was pressed.
#[component]
fn Responses(state: ScreenState) -> impl IntoView {
    let theirs = Memo::new(move |_| state.table.get().filter(|offer| offer.by == state.them));
    let signable = Memo::new(move |_| state.view.with(|view| view.signable().cloned()));
    let to_sign = RwSignal::new(None::<Offer>);
    let is_asking = RwSignal::new(false);
    let is_current = Signal::derive(move || {
        to_sign.get().zip(signable.get()).is_some_and(|(asked, current)| asked.number == current.number)
    });

    let with_theirs = move |answer: fn(ScreenState, Offer)| {
        move || theirs.get_untracked().into_iter().for_each(|offer| answer(state, offer))
    };
    let accept_or_sign = move || match (signable.get_untracked(), theirs.get_untracked()) {
        (Some(offer), _) => {
            to_sign.set(Some(offer));
            is_asking.set(true);
        }
        (None, Some(offer)) => {
            state.show(offer.shares);
            state.submit(Action::Accept { offer: offer.number });
        }
        (None, None) => {}
    };
    let sign = move || {
        is_asking.set(false);
        to_sign.get_untracked().into_iter().for_each(|offer| state.submit(Action::Sign { offer: offer.number }));
    };
    let has_theirs = Signal::derive(move || theirs.with(Option::is_some));
    let may_agree =
        Signal::derive(move || signable.with(Option::is_some) || theirs.get().is_some_and(|offer| !offer.accepted));
    let is_signing = move || state.view.with(View::is_ready_to_sign);
    let terms = move |offer: Offer| {
        view! {
            {state.brief.with_value(|brief| words::both_shares(brief, &offer.shares, state.name()))}
            <p>{t!("sign-warning", points = state.worth(&offer.shares), batna = state.batna())}</p>
        }
    };

    view! {
        <Button
            class="quiet"
            name=t!("edit-offer-name")
            enabled=has_theirs
            on_press=with_theirs(|state, offer| state.show(offer.shares))
        >
            {t!("edit-offer")}
        </Button>
        <Button
            class="quiet"
            enabled=has_theirs
            on_press=with_theirs(|state, offer| {
                state
                    .submit(Action::Reject {
                        offer: offer.number,
                    })
            })
        >
            {t!("reject")}
        </Button>
        <Button enabled=may_agree on_press=accept_or_sign>
            {move || if is_signing() { t!("sign") } else { t!("accept") }}
        </Button>
        <Dialog title=t!("sign-title") open=is_asking>
            {move || to_sign.get().map(terms)}
            {move || {
                (is_asking.get() && !is_current.get())
                    .then(|| {
                        view! {
                            <p class="cause" role="alert">
                                {t!("sign-replaced")}
                            </p>
                        }
                    })
            }}
            <div class="buttons">
                <Button on_press=move || is_asking.set(false)>{t!("not-yet")}</Button>
                <Button class="primary" enabled=is_current on_press=sign>
                    {t!("sign-confirm")}
                </Button>
            </div>
        </Dialog>
    }
}

#[component]
fn Answers(state: ScreenState) -> impl IntoView {
    let has_draft = Signal::derive(move || !state.draft.with(Division::is_empty));
    view! {
        <div class="answers">
            <WalkAway points=Some(state.batna()) on_confirm=move || state.submit(Action::Withdraw) />
            <Button class="quiet" on_press=move || state.edit(|_, draft| *draft = state.nothing())>
                {t!("reset")}
            </Button>
            <Button class="primary send" enabled=has_draft on_press=move || state.send(state.draft.get_untracked())>
                {t!("send-offer")}
            </Button>
        </div>
    }
}
