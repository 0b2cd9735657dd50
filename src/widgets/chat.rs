//! The chat strip: the partner's face, the history, stock phrases and emoticons.

use counteroffer_engine::Seat;
use counteroffer_engine::talk::{Mood, Phrase, Remark, Talk};
use leptos::html;
use leptos::prelude::*;

use super::face::mood_name;
use super::{Button, Face, bring_into_view};
use crate::persona::Partner;

/// The phrases that show before "More".
const FIRST_PHRASES: usize = 3;

/// The remarks that a person can make.
pub const REMARKS: [Remark; 9] = [
    Remark::BothWin,
    Remark::Thanks,
    Remark::AskOffer,
    Remark::Withhold,
    Remark::PoliteThreat,
    Remark::Unfair,
    Remark::HurryUp,
    Remark::DemandOffer,
    Remark::CurtThreat,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    You,
    Them,
}

impl Side {
    /// The side that `seat` is on, as the seat `me` sees it.
    pub fn of(seat: Seat, me: Seat) -> Self {
        if seat == me { Self::You } else { Self::Them }
    }

    /// Pairs the side with the name of its speaker.
    pub fn voiced(self, partner: String) -> (Self, String) {
        (self, if self == Self::You { t!("you") } else { partner })
    }

    pub fn class(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::Them => "them",
        }
    }
}

fn phrase_text(phrase: Phrase) -> String {
    t!(&format!("phrase-{}", phrase.id()))
}

#[component]
pub fn Bubble(side: Side, speaker: String, children: Children) -> impl IntoView {
    view! {
        <div class=format!("bubble {}", side.class())>
            <span class="unseen">{t!("speaker", name = speaker)}" "</span>
            {children()}
        </div>
    }
}

/// The partner's moods show on its face, so their bubbles are for screen readers alone.
#[component]
pub fn TalkBubble(side: Side, speaker: String, talk: Talk) -> impl IntoView {
    match (talk, side) {
        (Talk::Phrase(phrase), _) => view! {
            <Bubble side speaker>
                {phrase_text(phrase)}
            </Bubble>
        }
        .into_any(),
        (Talk::Mood(mood), Side::You) => view! {
            <Bubble side speaker>
                <span role="img" aria-label=mood_name(mood)>
                    <Face mood />
                </span>
            </Bubble>
        }
        .into_any(),
        (Talk::Mood(mood), Side::Them) => {
            view! { <p class="unseen">{t!("looks", name = speaker, mood = mood_name(mood))}</p> }.into_any()
        }
    }
}

/// The children are the history. The controls go below it.
#[component]
pub fn ChatStrip(
    partner: Partner,
    #[prop(into)] mood: Signal<Mood>,
    #[prop(into)] status: Signal<String>,
    /// The history scrolls to its end when this changes.
    #[prop(into)]
    length: Signal<usize>,
    controls: AnyView,
    children: Children,
) -> impl IntoView {
    let log = NodeRef::<html::Div>::new();
    Effect::new(move || {
        length.track();
        request_animation_frame(move || {
            if let Some(log) = log.try_get_untracked().flatten() {
                log.set_scroll_top(log.scroll_height());
            }
        });
    });
    let looks = {
        let name = partner.name.clone();
        move || t!("looks", name = name.clone(), mood = mood_name(mood.get()))
    };
    view! {
        <section class="card chat" aria-label=t!("chat")>
            <div class="partner">
                <span role="img" aria-label=looks>
                    <Face mood persona=partner.face />
                </span>
                <div>
                    <h2>{partner.name}</h2>
                    <p class="soft">{status}</p>
                </div>
            </div>
            <div class="history" role="log" aria-label=t!("history") tabindex="0" node_ref=log>
                {children()}
            </div>
            {controls}
        </section>
    }
}

#[component]
pub fn TalkButtons(on_talk: Callback<Talk>) -> impl IntoView {
    let (shows_all, set_shows_all) = signal(false);
    let phrase = move |&phrase: &Phrase| {
        view! {
            <Button class="pill" on_press=move || on_talk.run(Talk::Phrase(phrase))>
                {phrase_text(phrase)}
            </Button>
        }
    };
    let (first, rest) = Phrase::ALL.split_at(FIRST_PHRASES);
    let group = NodeRef::<html::Div>::new();
    let toggle = move |_| {
        set_shows_all.update(|all| *all = !*all);
        request_animation_frame(move || group.try_get_untracked().flatten().iter().for_each(|it| bring_into_view(it)));
    };
    view! {
        <div class="phrases" role="group" aria-label=t!("phrases") node_ref=group>
            {first.iter().map(phrase).collect_view()}
            <button
                type="button"
                class="button pill"
                aria-expanded=move || shows_all.get().to_string()
                on:click=toggle
            >
                {move || if shows_all.get() { t!("fewer-phrases") } else { t!("more-phrases") }}
            </button>
            {move || shows_all.get().then(|| rest.iter().map(phrase).collect_view())}
        </div>
        <Emoticons on_mood=Callback::new(move |mood| on_talk.run(Talk::Mood(mood))) />
    }
}

#[component]
pub fn Emoticons(on_mood: Callback<Mood>) -> impl IntoView {
    let emoticon = move |&mood: &Mood| {
        view! {
            <Button class="emoticon" name=mood_name(mood) on_press=move || on_mood.run(mood)>
                <Face mood />
            </Button>
        }
    };
    view! {
        <div class="emoticons" role="group" aria-label=t!("emoticons")>
            {Mood::ALL.iter().map(emoticon).collect_view()}
        </div>
    }
}

/// Repeats the partner's latest words beside the controls, since on a phone the chat is out of sight.
pub fn latest_words(name: String, words: AnyView) -> AnyView {
    view! { <p class="bubble them" aria-hidden="true"><strong>{t!("speaker", name = name)}" "</strong>{words}</p> }
        .into_any()
}
