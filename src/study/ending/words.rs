//! Says how the study has ended, with the finish step's text or the debriefs that are owed.

use counteroffer_fieldwork::StudyRun;
use counteroffer_study::design::ExitReason;
use leptos::prelude::*;

use crate::platform::device;
use crate::study::cards;
use crate::study::run::LiveStudy;
use crate::study::steps::hosts_told_of_withdrawal;
use crate::widgets::prose;

pub fn words(study: LiveStudy, reason: ExitReason) -> AnyView {
    let texts = if reason == ExitReason::Complete {
        study.read(|run| vec![run.text_of(run.schedule().len() - 1)])
    } else {
        study.read(StudyRun::owed_texts)
    };
    view! {
        {heading(study, reason).map(|(title, words)| view! { <h2>{title}</h2><p>{words}</p> })}
        {Vec::from_iter(texts.into_iter().flatten().map(prose))}
    }
    .into_any()
}

fn heading(study: LiveStudy, reason: ExitReason) -> Option<(String, String)> {
    let is_window_at_fault = !device::is_browser_too_old() && study.read(StudyRun::is_window_too_narrow)?;
    Some(match reason {
        ExitReason::NoConsent => (t!("no-consent-title"), t!("no-consent")),
        ExitReason::UnusableDevice if is_window_at_fault => (t!("unusable-device-title"), t!("unusable-device")),
        ExitReason::UnusableDevice => (t!("study-old-browser-title"), t!("study-old-browser")),
        ExitReason::Withdrawn => {
            let words = match hosts_told_of_withdrawal(study) {
                Some(hosts) => t!("withdrawn-sent", hosts = hosts, contact = study.contact()),
                None => t!("withdrawn", contact = study.contact()),
            };
            (t!("withdrawn-title"), words)
        }
        other => cards::words_for(other)?,
    })
}
