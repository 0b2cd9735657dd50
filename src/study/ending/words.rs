//! Says how the study has ended, with the finish step's text or the debriefs that are owed.

use counteroffer_fieldwork::StudyRun;
use counteroffer_study::design::ExitReason;
use leptos::prelude::*;

use crate::platform::device;
use crate::study::run::LiveStudy;
use crate::study::steps::hosts_told_of_withdrawal;
use crate::widgets::Markdown;

pub fn words(study: LiveStudy, reason: ExitReason) -> AnyView {
    let texts = if reason == ExitReason::Complete {
        Vec::from_iter(study.design(|design| design.steps.last()?.kind.text().map(String::from)))
    } else {
        study.read(StudyRun::debriefs_owed).unwrap_or_default()
    };
    view! {
        {heading(study, reason).map(|(title, words)| view! { <h2>{title}</h2><p>{words}</p> })}
        {texts.into_iter().map(|text| view! { <Markdown text /> }).collect_view()}
    }
    .into_any()
}

fn heading(study: LiveStudy, reason: ExitReason) -> Option<(String, String)> {
    let is_window_at_fault = !device::is_browser_too_old() && study.read(StudyRun::is_window_too_narrow)?;
    Some(match reason {
        ExitReason::Complete => return None,
        ExitReason::NoConsent => (t!("no-consent-title"), t!("no-consent")),
        ExitReason::FailedCheck => (t!("failed-check-title"), t!("failed-check")),
        ExitReason::UnusableDevice if is_window_at_fault => (t!("unusable-device-title"), t!("unusable-device")),
        ExitReason::UnusableDevice => (t!("study-old-browser-title"), t!("study-old-browser")),
        ExitReason::Withdrawn => {
            let words = match hosts_told_of_withdrawal(study) {
                Some(hosts) => t!("withdrawn-sent", hosts = hosts, contact = study.contact()),
                None => t!("withdrawn", contact = study.contact()),
            };
            (t!("withdrawn-title"), words)
        }
    })
}
