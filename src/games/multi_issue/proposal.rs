//! The proposal panel: the clock, the offer on the table, the goods, and the ways to answer.

use counteroffer_engine::multi_issue::{Action, Offer, WARNING};
use leptos::prelude::*;

use super::cue::QuickReply;
use super::desk::Desk;
use super::grid::Goods;
use super::words;
use crate::widgets::{Button, Countdown, Dialog, Figure};

#[component]
pub fn ProposalPanel(desk: Desk) -> impl IntoView {
    let batna = desk.batna();
    let on_table = Signal::derive(move || desk.table.get().map(|offer| desk.worth(&offer.shares)));
    let draft = Signal::derive(move || Some(desk.draft.with(|draft| desk.worth(draft))));
    view! {
        <section class="card market" aria-label=t!("proposal")>
            <div class="card-head">
                <h2>{t!("proposal")}</h2>
                {desk.story().map(|story| view! { <p class="soft story">{story}</p> })}
                {desk.act.map(|_| view! { <QuickReply desk /> })}
            </div>
            <OnTheTable desk />
            <Goods desk />
        </section>
        <section class="card decision" aria-label=t!("decision")>
            <div class="figures">
                {desk.brief.with_value(|brief| brief.time_limit).map(|deadline| view! { <Countdown deadline now=desk.now warning=WARNING /> })}
                <Figure label=t!("no-deal") points=Some(batna) />
                <Figure label=t!("on-table-figure") points=on_table against=batna class="them" />
                <Figure label=t!("your-draft") points=draft against=batna class="you" />
            </div>
            <p class="unseen" aria-live="polite">{move || t!("draft-worth", points = draft.get().unwrap_or_default())}</p>
            {desk.act.map(|_| view! { <Answers desk /> })}
        </section>
    }
}

#[component]
fn OnTheTable(desk: Desk) -> impl IntoView {
    let terms = move |offer: Offer| {
        let name = desk.name();
        let whose = if offer.by == desk.me { t!("table-yours") } else { t!("table-theirs", name = &name) };
        let state = match () {
            () if offer.signed[desk.them.index()] => t!("table-signed-them", whose = whose, name = name),
            () if offer.signed[desk.me.index()] => t!("table-signed-you", whose = whose),
            () if offer.accepted => t!("table-accepted", whose = whose),
            () if desk.brief.with_value(|brief| brief.is_full(&offer.shares)) => whose,
            () => t!("table-partial", whose = whose),
        };
        view! { <p class="soft">{state}</p><p>{desk.brief.with_value(|brief| words::your_share(brief, &offer.shares))}</p> }
    };
    view! {
        <div class="their-offer" class:standing=move || desk.table.with(Option::is_some) role="group" aria-label=t!("on-the-table")>
            <div>
                {move || match desk.table.get() {
                    Some(offer) => terms(offer).into_any(),
                    None => view! { <p class="soft">{t!(if desk.act.is_some() { "table-empty" } else { "no-offer" })}</p> }.into_any(),
                }}
            </div>
            {desk.act.map(|_| view! { <Responses desk /> })}
        </div>
    }
}

/// Signing asks first, about the very offer that was on the table when it was pressed.
#[component]
fn Responses(desk: Desk) -> impl IntoView {
    let theirs = Memo::new(move |_| desk.table.get().filter(|offer| offer.by == desk.them));
    let signable = Memo::new(move |_| desk.view.with(|view| view.signable().cloned()));
    let to_sign = RwSignal::new(None::<Offer>);
    let is_asking = RwSignal::new(false);
    let is_current = Signal::derive(move || {
        to_sign.get().zip(signable.get()).is_some_and(|(asked, current)| asked.number == current.number)
    });

    let with_theirs =
        move |answer: fn(Desk, Offer)| move || theirs.get_untracked().into_iter().for_each(|offer| answer(desk, offer));
    let accept_or_sign = move || match (signable.get_untracked(), theirs.get_untracked()) {
        (Some(offer), _) => {
            to_sign.set(Some(offer));
            is_asking.set(true);
        }
        (None, Some(offer)) => {
            desk.show(offer.shares);
            desk.submit(Action::Accept { offer: offer.number });
        }
        (None, None) => {}
    };
    let sign = move || {
        is_asking.set(false);
        to_sign.get_untracked().into_iter().for_each(|offer| desk.submit(Action::Sign { offer: offer.number }));
    };
    let has_theirs = Signal::derive(move || theirs.with(Option::is_some));
    let may_agree =
        Signal::derive(move || signable.with(Option::is_some) || theirs.get().is_some_and(|offer| !offer.accepted));
    let is_signing = move || signable.get().is_some_and(|offer| offer.by == desk.me || offer.accepted);
    let terms = move |offer: Offer| {
        view! {
            {desk.brief.with_value(|brief| words::both_shares(brief, &offer.shares, desk.name()))}
            <p>{t!("sign-warning", points = desk.worth(&offer.shares), batna = desk.batna())}</p>
        }
    };

    view! {
        <Button class="quiet" name=t!("edit-offer-name") enabled=has_theirs on_press=with_theirs(|desk, offer| desk.show(offer.shares))>{t!("edit-offer")}</Button>
        <Button class="quiet" enabled=has_theirs on_press=with_theirs(|desk, offer| desk.submit(Action::Reject { offer: offer.number }))>{t!("reject")}</Button>
        <Button enabled=may_agree on_press=accept_or_sign>{move || if is_signing() { t!("sign") } else { t!("accept") }}</Button>
        <Dialog title=t!("sign-title") open=is_asking>
            {move || to_sign.get().map(terms)}
            {move || (is_asking.get() && !is_current.get()).then(|| view! { <p class="cause" role="alert">{t!("sign-replaced")}</p> })}
            <div class="buttons">
                <Button on_press=move || is_asking.set(false)>{t!("not-yet")}</Button>
                <Button class="primary" enabled=is_current on_press=sign>{t!("sign-confirm")}</Button>
            </div>
        </Dialog>
    }
}

#[component]
fn Answers(desk: Desk) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    view! {
        <div class="answers">
            <Button class="quiet" on_press=move || is_asking.set(true)>{t!("walk-away")}</Button>
            <Button class="quiet" on_press=move || desk.edit(|_, draft| *draft = desk.nothing())>{t!("reset")}</Button>
            <Button class="primary send" on_press=move || desk.send(desk.draft.get_untracked())>{t!("send-offer")}</Button>
        </div>
        <Dialog title=t!("walk-title") open=is_asking>
            <p>{t!("walk-warning", points = desk.batna())}</p>
            <div class="buttons">
                <Button on_press=move || is_asking.set(false)>{t!("stay")}</Button>
                <Button class="primary danger" on_press=move || desk.submit(Action::Withdraw)>{t!("walk-confirm")}</Button>
            </div>
        </Dialog>
    }
}
