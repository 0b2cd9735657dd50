//! The control with which each kind of question is answered.

use counteroffer_study::design::{Likert, Question, QuestionKind};
use counteroffer_study::participation::MOST_TEXT;
use counteroffer_study::typed_number;
use leptos::prelude::*;
use serde_json::Value;

use super::{own_text, scale_label, words};

const MOST_IN_A_LINE: usize = 200;
const MOST_IN_A_NUMBER: usize = 30;

#[derive(Clone, Copy)]
pub struct Answer {
    pub value: RwSignal<Value>,
    pub set: Callback<Value>,
    pub language: StoredValue<String>,
    pub is_lesson: bool,
}

pub fn control(question: &Question, answer: Answer) -> Vec<AnyView> {
    let Answer { value, set, language, is_lesson } = answer;
    let label = question.text.clone();
    let typed = value.with_untracked(|value| typed_number::text(value, &language.get_value()));
    let is_number = matches!(question.kind, QuestionKind::Slider(_) | QuestionKind::Number(_));
    let take = move |event: &web_sys::Event| {
        set.run(match event_target_value(event) {
            text if is_number => typed_number::value(&text, &language.get_value()),
            text if text.trim().is_empty() => Value::Null,
            text => text.into(),
        });
    };
    let options =
        |option: &dyn Fn(&String) -> AnyView| group("options", question.options().iter().map(option).collect());
    match &question.kind {
        QuestionKind::Likert(likert) => scale(&question.id, likert, answer),
        QuestionKind::Choice(_) | QuestionKind::Attention(_) => {
            let shown = |option: &str| vec![words(&own_text(option, is_lesson))];
            vec![options(&|option| radio(&question.id, option.as_str().into(), None, shown(option), answer))]
        }
        QuestionKind::Choices(_) => vec![hint(t!("choose-several")), options(&|option| tick(option, false, answer))],
        QuestionKind::Ranking(_) => vec![hint(t!("rank-hint")), options(&|option| tick(option, true, answer))],
        QuestionKind::Slider(slider) => {
            let first = if typed.is_empty() { slider.least.midpoint(slider.most).to_string() } else { typed };
            // A click that leaves it where it is counts as an answer too.
            let input = view! {
                <div class="slider" class:untouched=move || value.with(Value::is_null)>
                    <input
                        type="range"
                        min=slider.least
                        max=slider.most
                        aria-label=label
                        prop:value=first
                        on:input=move |event| take(&event)
                        on:click=move |event| take(&event)
                    />
                    <span translate="no" aria-hidden="true">{move || value.with(|value| value.as_i64())}</span>
                </div>
            };
            vec![input.into_any(), ends([&slider.low, &slider.high].map(|end| end.as_deref().unwrap_or_default()))]
        }
        QuestionKind::Number(_) | QuestionKind::Line {} => {
            let input = view! {
                <input
                    type="text"
                    class=if is_number { "short" } else { "line" }
                    inputmode=if is_number { "decimal" } else { "text" }
                    maxlength=if is_number { MOST_IN_A_NUMBER } else { MOST_IN_A_LINE }
                    dir="auto"
                    autocomplete="off"
                    aria-label=label
                    prop:value=typed
                    on:input=move |event| take(&event)
                />
            };
            vec![input.into_any()]
        }
        QuestionKind::Text {} => {
            let input = view! {
                <textarea rows="4" dir="auto" maxlength=MOST_TEXT aria-label=label prop:value=typed on:input=move |event| take(&event) />
            };
            vec![input.into_any()]
        }
        QuestionKind::Matrix(_) => Vec::new(),
    }
}

fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

fn hint(text: String) -> AnyView {
    group("soft", vec![words(&text)])
}

fn ends(labels: [&str; 2]) -> AnyView {
    group("ends soft", labels.map(words).into())
}

fn number(text: Signal<String>) -> AnyView {
    view! { <span class="number" translate="no">{text}</span> }.into_any()
}

fn scale(id: &str, likert: &Likert, answer: Answer) -> Vec<AnyView> {
    let is_labelled = !likert.labels.is_empty();
    let point = |point: i64| {
        let label = likert.label(point).map(scale_label);
        let mut shown = vec![number(Signal::stored(point.to_string()))];
        shown.extend(label.as_deref().filter(|_| is_labelled).map(words));
        radio(id, point.into(), label.map(|label| format!("{point}, {label}")), shown, answer)
    };
    let points = (1..=likert.points).map(point).collect();
    match is_labelled {
        true => vec![group("scale labelled", points)],
        false => vec![group("scale", points), ends([&scale_label(&likert.low), &scale_label(&likert.high)])],
    }
}

fn radio(name: &str, option: Value, spoken: Option<String>, shown: Vec<AnyView>, answer: Answer) -> AnyView {
    let own = option.clone();
    let is_chosen = Memo::new(move |_| *answer.value.read() == own);
    choice("radio", name, spoken, is_chosen, Box::new(move || answer.set.run(option.clone())), shown)
}

/// Options are listed in the order in which they were ticked, which in a ranking is their rank.
fn tick(option: &str, is_ranked: bool, answer: Answer) -> AnyView {
    let own = Value::from(option);
    let sought = own.clone();
    let place = Memo::new(move |_| answer.value.read().as_array()?.iter().position(|chosen| *chosen == sought));
    let toggle = move || {
        let mut chosen = answer.value.get_untracked().as_array().cloned().unwrap_or_default();
        match place.get_untracked() {
            Some(place) => drop(chosen.remove(place)),
            None => chosen.push(own.clone()),
        }
        answer.set.run(if chosen.is_empty() { Value::Null } else { chosen.into() });
    };
    let rank = Signal::derive(move || {
        place.get().filter(|_| is_ranked).map(|place| (place + 1).to_string()).unwrap_or_default()
    });
    let shown = vec![
        group(if is_ranked { "mark rank" } else { "mark" }, vec![number(rank)]),
        words(&own_text(option, answer.is_lesson)),
    ];
    choice("checkbox", "", None, Memo::new(move |_| place.get().is_some()), Box::new(toggle), shown)
}

fn choice(
    kind: &'static str,
    name: &str,
    spoken: Option<String>,
    is_chosen: Memo<bool>,
    choose: Box<dyn Fn()>,
    shown: Vec<AnyView>,
) -> AnyView {
    view! {
        <label>
            <input type=kind name=name.to_owned() aria-label=spoken prop:checked=is_chosen on:change=move |_| choose() />
            {shown}
        </label>
    }
    .into_any()
}
