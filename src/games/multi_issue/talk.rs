//! What the player can say: preferences by picture, a BATNA, favors and remarks.

use counteroffer_engine::multi_issue::{Action, Favor, Good, Preference, Relation};
use leptos::prelude::*;

use super::state::ScreenState;
use super::words::sentence;
use crate::widgets::{Button, Choice, GoodIcon, REMARKS, has_picture};

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Likes,
    NoDeal,
    Favors,
    Remarks,
}

#[component]
pub fn TalkCard(state: ScreenState) -> impl IntoView {
    let topic = RwSignal::new(Topic::Likes);
    let topics = vec![
        (Topic::Likes, t!("topic-likes")),
        (Topic::NoDeal, t!("topic-no-deal")),
        (Topic::Favors, t!("topic-favors")),
        (Topic::Remarks, t!("topic-remarks")),
    ];
    let line = move |action: Action| {
        let words = state.brief.with_value(|brief| sentence(&action, brief));
        view! {
            <Button class="line" on_press=move || state.submit(action.clone())>
                {words}
            </Button>
        }
    };
    view! {
        <section class="card say" aria-label=t!("talk")>
            <h2>{t!("talk")}</h2>
            <Choice name=t!("talk-topic") options=topics chosen=topic />
            <div class="lines">
                {move || match topic.get() {
                    Topic::Likes => view! { <Likes state /> }.into_any(),
                    Topic::NoDeal => view! { <NoDeal state /> }.into_any(),
                    Topic::Favors => {
                        view! {
                            <p class="soft">{t!("favor-hint")}</p>
                            {Favor::ALL.iter().map(|&favor| line(Action::Favor { favor })).collect_view()}
                        }
                            .into_any()
                    }
                    Topic::Remarks => REMARKS.map(|remark| line(Action::Remark { remark })).into_any(),
                }}
            </div>
        </section>
    }
}

#[component]
fn Likes(state: ScreenState) -> impl IntoView {
    let count = state.brief.with_value(|brief| brief.goods.len());
    let first = RwSignal::new(state.favorite());
    let second = RwSignal::new(1 % count);
    let relation = RwSignal::new(Relation::Best);
    let relations =
        Relation::ALL.iter().map(|&relation| (relation, t!(&format!("relation-{}", relation.id())))).collect();
    // The second good steps aside for the first.
    Effect::new(move || {
        if first.get() == second.get() {
            second.maybe_update(|second| std::mem::replace(second, (*second + 1) % count) != *second);
        }
    });
    let about = move |issues_if_single: usize| {
        let relation = relation.get();
        Preference::new(
            relation,
            &[first.get(), second.get()][..if relation.compares_two() { 2 } else { issues_if_single }],
        )
    };
    let compares_two = Memo::new(move |_| relation.get().compares_two());
    view! {
        <div class="builder">
            <GoodPicker state name=t!("first-good") chosen=first />
            <Choice
                name=t!("relation")
                options=relations
                chosen=relation
                is_available=Callback::new(move |relation: Relation| count > 1 || !relation.compares_two())
            />
            {move || {
                compares_two
                    .get()
                    .then(|| view! { <GoodPicker state name=t!("second-good") chosen=second taken=first /> })
            }}
            <Utterance state verb=t!("tell") action=Signal::derive(move || Some(Action::Tell(about(1)))) />
            <Utterance state verb=t!("ask") action=Signal::derive(move || Some(Action::Ask(about(0)))) />
        </div>
    }
}

#[component]
fn GoodPicker(
    state: ScreenState,
    name: String,
    chosen: RwSignal<usize>,
    #[prop(optional)] taken: Option<RwSignal<usize>>,
) -> impl IntoView {
    let group = name.clone();
    let option = |(place, good): (usize, Good)| {
        view! {
            <label title=good.name.clone()>
                <input
                    type="radio"
                    name=group.clone()
                    aria-label=good.name.clone()
                    prop:checked=move || chosen.get() == place
                    disabled=move || taken.is_some_and(|taken| taken.get() == place)
                    on:change=move |_| chosen.set(place)
                />
                <span>
                    <GoodIcon good=good.clone() place />
                    {(!has_picture(&good)).then(|| view! { <small>{good.name.clone()}</small> })}
                </span>
            </label>
        }
    };
    view! {
        <div class="choice pictures" role="radiogroup" aria-label=name>
            {state.brief.get_value().goods.into_iter().enumerate().map(option).collect_view()}
        </div>
    }
}

#[component]
fn NoDeal(state: ScreenState) -> impl IntoView {
    let most = state.brief.with_value(|brief| brief.maximum().max(brief.batna)).unsigned_abs();
    let claimed = RwSignal::new(Some(state.batna().unsigned_abs()));
    view! {
        <label class="soft claim">
            {t!("batna-label")}
            <input
                type="number"
                min="0"
                max=most
                value=state.batna()
                on:input=move |event| {
                    claimed.set(event_target_value(&event).parse().ok().filter(|&points| points <= most))
                }
            />
        </label>
        <Utterance
            state
            verb=t!("tell")
            action=Signal::derive(move || claimed.get().map(|points| Action::TellBatna { points }))
        />
        <Utterance state verb=t!("ask") action=Some(Action::AskBatna).into() />
    }
}

/// A sentence as it would be said, and the button that says it.
#[component]
fn Utterance(state: ScreenState, verb: String, action: Signal<Option<Action>>) -> impl IntoView {
    let is_false = move || state.brief.with_value(|brief| action.get()?.is_true(brief)) == Some(false);
    view! {
        <div class="utterance">
            <p>
                {move || state.brief.with_value(|brief| sentence(&action.get()?, brief))}
                {move || is_false().then(|| view! { <span class="soft">{t!("this-is-false")}</span> })}
            </p>
            <Button
                enabled=Signal::derive(move || action.with(Option::is_some))
                on_press=move || action.get_untracked().into_iter().for_each(|action| state.submit(action))
            >
                {verb}
            </Button>
        </div>
    }
}
