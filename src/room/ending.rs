//! The last screen of a class or a study on a host, and the word on who was a person.

use counteroffer_messages::screen::{Company, Ended};
use counteroffer_study::design::{ExitReason, StepType};
use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::screens::OnScreen;
use crate::platform::device;
use crate::study::cards;
use crate::study::cards::REDIRECT_MS;
use crate::widgets::{Button, CopyField, Qr, prose};

/// Says truly who the others were in each game. Games in a row with the same company share a line.
pub fn company(games: &[Company]) -> Option<AnyView> {
    let mut first = 1;
    let line = |run: &[Company]| {
        let Company { people, agents, replaced } = run[0];
        let parts = [
            (people > 0).then(|| t!("company-people", count = people)),
            (agents > 0).then(|| t!("company-agents", count = agents)),
            (replaced > 0).then(|| t!("company-replaced", count = replaced)),
        ];
        let which = t!("company-games", first = first, last = first + run.len() - 1, count = run.len());
        first += run.len();
        view! { <li><strong>{which}</strong>" "{Vec::from_iter(parts.into_iter().flatten()).join(" ")}</li> }
    };
    let lines = Vec::from_iter(games.chunk_by(PartialEq::eq).map(line));
    (!games.is_empty()).then(|| {
        view! { <section class="notice disclosure" aria-label=t!("company-title")><h3>{t!("company-title")}</h3><ul>{lines}</ul></section> }
            .into_any()
    })
}

fn heading(reason: ExitReason) -> Option<(String, String)> {
    Some(match reason {
        ExitReason::NoConsent => (t!("no-consent-title"), t!("nothing-kept")),
        ExitReason::UnusableDevice if device::is_browser_too_old() => {
            (t!("study-old-browser-title"), t!("try-another-device"))
        }
        ExitReason::UnusableDevice => (t!("unusable-device-title"), t!("try-another-device")),
        ExitReason::Withdrawn => (t!("withdrawn-title"), t!("withdrawn-from-host")),
        ExitReason::NoPartner => (t!("no-partner-title"), t!("no-partner")),
        ExitReason::Absent => (t!("absent-title"), t!("absent")),
        other => cards::words_for(other)?,
    })
}

pub fn page(on: OnScreen, ended: Ended) -> AnyView {
    let Ended { reason, texts, company: games, bonus, paid_game, completion_code, return_address, result_code } = ended;
    let is_own_link = on.room.told.welcome.get_untracked().is_some_and(|welcome| welcome.is_own_link);
    // Somebody who comes back to this screen, or who has more to read on it, is not sent away from it.
    let is_automatic = reason == ExitReason::Complete && games.is_empty() && on.room.told.has_seen_other_screens();
    let leaves_for = return_address.clone().filter(|_| is_automatic);
    let is_returning = leaves_for.is_some();
    StoredValue::new_local(leaves_for.map(|address| {
        let mut has_left = false;
        Interval::new(REDIRECT_MS, move || {
            if !on.is_asked_to_withdraw.get_untracked() && !std::mem::replace(&mut has_left, true) {
                drop(window().location().assign(&address));
            }
        })
    }));
    let is_saved = reason == ExitReason::Complete;
    let start_clean =
        view! { <Button class="quiet" on_press=move || on.room.start_clean()>{t!("next-participant")}</Button> };
    let card = view! {
        <section class="card">
            {heading(reason).map(|(title, words)| view! { <h2>{title}</h2><p>{words}</p> })}
            {Vec::from_iter(texts.into_iter().map(prose))}
            {company(&games)}
            <div class="delivery" role="status">
                {is_saved.then(|| view! { <p class="notice">{t!("result-is-in", contact = on.room.contact())}</p> })}
                {result_code.map(|code| view! {
                    <details>
                        <summary>{t!("result-code")}</summary>
                        <Qr text=code.clone() label=t!("result-code-as-qr") />
                        <CopyField label=t!("result-code") text=code />
                    </details>
                })}
                {bonus.map(|[currency, amount]| view! { <p>{cards::bonus_in_words(&currency, amount, paid_game)}</p> })}
                {completion_code.map(|text| view! { <CopyField label=t!("your-code") text /> })}
                {is_returning.then(|| view! { <p class="soft">{t!("returning")}</p> })}
                <div class="buttons">
                    {(!is_own_link).then_some(start_clean)}
                    {return_address.map(|address| view! { <a class="button primary" href=address rel="noreferrer">{t!("return")}</a> })}
                </div>
            </div>
        </section>
    };
    on.page(cards::step_title(StepType::Finish), card.into_any())
}
