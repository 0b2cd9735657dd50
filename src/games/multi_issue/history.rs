//! The game so far, in pictures and words.

use counteroffer_engine::multi_issue::{Action, Event};
use counteroffer_engine::talk::{Mood, Talk};
use leptos::prelude::*;

use super::desk::Desk;
use super::words;
use crate::widgets::{Bubble, ChatStrip, Emoticons, Side, TalkBubble};
use crate::wording;

#[component]
pub fn History(desk: Desk) -> impl IntoView {
    let length = Memo::new(move |_| desk.view.with(|view| view.history.len()));
    let mood = Signal::derive(move || {
        let theirs = |(by, action): (_, &Action)| {
            if let Action::Mood { mood } = *action { (by == desk.them).then_some(mood) } else { None }
        };
        desk.view.with(|view| view.actions().rev().find_map(theirs)).unwrap_or(Mood::Happy)
    });
    let status = Signal::derive(move || {
        desk.view.with(|view| match view.actions().rfind(|&(by, _)| by == desk.them) {
            _ if view.is_over() => t!("game-over"),
            Some((_, Action::Preparing)) => t!("status-preparing"),
            _ => t!("status-listening"),
        })
    });
    let controls = desk
        .act
        .map(|_| view! { <Emoticons on_mood=Callback::new(move |mood| desk.submit(Action::Mood { mood })) /> })
        .into_any();
    view! {
        <ChatStrip partner=desk.partner.get_value() mood status length controls>
            {desk.story().map(|story| view! { <p class="soft empty story">{story}</p> })}
            {move || (length.get() == 0).then(|| view! { <p class="soft empty">{t!("history-empty-goods", name = desk.name())}</p> })}
            <For each=move || 0..length.get() key=|&place| place let:place>
                {desk.view.with_untracked(|view| view.history.get(place).map(|event| line(desk, event)))}
            </For>
        </ChatStrip>
    }
}

fn line(desk: Desk, event: &Event) -> AnyView {
    let (by, action) = match event {
        Event::Acted { by, action } => (*by, action),
        Event::OneMinuteLeft => return view! { <p class="cause">{t!("one-minute-left")}</p> }.into_any(),
        Event::Ended { ending, by } => {
            return view! { <p class="soft empty">{words::ending(*ending, *by, desk.me, desk.name())}</p> }.into_any();
        }
        Event::Dealt(_) => return ().into_any(),
    };
    let (side, speaker) = Side::of(by, desk.me).voiced(desk.name());
    let content = desk.brief.with_value(|brief| match action {
        Action::Offer { shares } => {
            let worth = brief.worth(shares);
            let worth =
                t!("worth-to-you", points = wording::points(worth), change = wording::change(worth - brief.batna));
            Some(view! { {words::both_shares(brief, shares, desk.name())}<p class="soft">{worth}</p> }.into_any())
        }
        _ => words::sentence(action, brief),
    });
    match (action, content) {
        (Action::Mood { mood }, _) => view! { <TalkBubble side speaker talk=Talk::Mood(*mood) /> }.into_any(),
        (_, Some(content)) => view! { <Bubble side speaker>{content}</Bubble> }.into_any(),
        (_, None) => ().into_any(),
    }
}
