//! How much of the gain the player offered the responder, beside the published shares.

use counteroffer_classroom::{TABLE_SHARE, TASK_SHARE};
use counteroffer_engine::Points;
use counteroffer_engine::one_shot::{Action, Offer, OneShot, PROPOSER, Trade};
use counteroffer_log::Record;
use leptos::prelude::*;

use crate::wording;

pub fn offer_by_the_person(record: &Record<OneShot>) -> Option<Offer> {
    let Action::Offer { give, get } = record.actions.first()?.action else { return None };
    (record.person() == Some(PROPOSER)).then(|| record.scenario.offer(Trade { give, get }))
}

#[component]
pub fn Shares(offers: Vec<Offer>, may_compare: bool) -> impl IntoView {
    let [mine, theirs]: [Points; 2] = [0, 1].map(|seat| offers.iter().map(|offer| offer.benefits[seat]).sum());
    let own = (mine.min(theirs) >= 0 && mine + theirs > 0)
        .then(|| (t!("share-yours", count = offers.len()), f64::from(theirs) / f64::from(mine + theirs), "you"));
    let notes = [
        own.is_none().then(|| t!("share-undefined", mine = wording::points(mine), theirs = wording::points(theirs))),
        may_compare.then(|| t!("share-source")),
    ];
    let notes = notes.into_iter().flatten().map(|note| view! { <p class="soft">{note}</p> }).collect_view();
    let published = [(t!("share-task"), TASK_SHARE, ""), (t!("share-table"), TABLE_SHARE, "")];
    let bar = |(label, share, class): (String, f64, &'static str)| {
        view! {
            <tr class=class style=format!("--share:{:.0}%", 100.0 * share)>
                <th scope="row">{label}</th>
                <td>{wording::percent(share)}</td>
            </tr>
        }
    };
    let published = if may_compare { &published[..] } else { &[] };
    let rows = own.into_iter().chain(published.iter().cloned()).map(bar).collect_view();
    (!offers.is_empty()).then(|| {
        view! {
            <table class="working shares">
                <caption>{t!("your-share")}</caption>
                <tbody>{rows}</tbody>
            </table>
            {notes}
        }
    })
}
