//! The partner's latest words, with one-click replies to whatever it has asked for.

use counteroffer_engine::multi_issue::{Action, Brief, Event, Favor, Relation, Request, View};
use leptos::prelude::*;

use super::state::ScreenState;
use super::words::{good_name, sentence};
use crate::widgets::{Button, latest_words};

/// The label of each of [`Request::replies`], in its order.
fn labels(request: &Request, brief: &Brief) -> Vec<AnyView> {
    if let Request::Pick(claimed) = request {
        return brief.untouched(claimed).into_iter().map(|issue| good_name(brief, issue)).collect();
    }
    // "Which is worth less?" is answered by naming the lesser.
    let names_the_second = matches!(request, Request::Question(question) if question.relation == Relation::Less);
    let label = |reply: Action| match reply {
        Action::Tell(statement) if statement.relation == Relation::Equal => t!("answer-equal").into_any(),
        Action::Tell(statement) => good_name(brief, statement.issues()[usize::from(names_the_second)]),
        Action::TellBatna { .. } => brief.batna.into_any(),
        Action::Favor { favor: Favor::Refuse } => t!("refuse").into_any(),
        Action::Favor { .. } => t!("grant").into_any(),
        _ => t!("remark-withhold").into_any(),
    };
    request.replies(brief).into_iter().map(label).collect()
}

#[component]
pub fn QuickReply(state: ScreenState) -> impl IntoView {
    let request = Memo::new(move |_| state.view.with(View::open_request));
    let latest = Memo::new(move |_| {
        state.view.read().history.iter().enumerate().rev().find_map(|(place, event)| match event {
            Event::Acted { by, action } if *by == state.them && action.is_spoken() && !state.is_voiced_over(event) => {
                Some((place, action.clone()))
            }
            _ => None,
        })
    });
    let words = move || {
        let (place, action) = latest.get().unzip();
        let voiced = state.voice.said_since(place).map(IntoAny::into_any);
        voiced.or_else(|| state.brief.with_value(|brief| sentence(&action?, brief)))
    };
    let button = move |(label, action): (AnyView, Action)| {
        let send = move || match action.clone() {
            Action::Offer { shares } => state.send(shares),
            other => state.submit(other),
        };
        view! { <Button class="pill" on_press=send>{label}</Button> }
    };
    let replies = move |request: Request| {
        let brief = state.brief.get_value();
        let prompt = if matches!(request, Request::Pick(_)) { t!("your-pick") } else { t!("your-answer") };
        let buttons = labels(&request, &brief).into_iter().zip(request.replies(&brief)).map(button).collect_view();
        view! { <strong>{prompt}</strong>{buttons} }
    };
    view! {
        <div class="latest" hidden=move || latest.with(Option::is_none) && !state.voice.speaks()>
            {latest_words(state.name(), words.into_any())}
        </div>
        <div class="quick-reply" role="group" aria-label=t!("quick-reply")>{move || request.get().map(replies)}</div>
    }
}
