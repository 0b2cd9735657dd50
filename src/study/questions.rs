//! A page of questions. Each answer is kept as it is given, with the time since the page appeared.

use counteroffer_study::design::{Question, QuestionKind};
use counteroffer_study::participation::{Draft, MOST_TEXT};
use counteroffer_study::typed_number;
use leptos::prelude::*;
use serde_json::Value;

use super::run::LiveStudy;
use crate::platform::clock::GameClock;
use crate::widgets::focus_soon;

/// `on_submit` runs once every question has an answer that will do. The children go above the questions.
#[component]
pub fn Questions(
    study: LiveStudy,
    questions: Vec<Question>,
    on_submit: Callback<()>,
    children: Children,
) -> impl IntoView {
    let mut since = GameClock::stopped_at(0);
    since.set_running(true);
    let language = StoredValue::new(study.design(|design| design.language.clone()));
    let has_tried = RwSignal::new(false);
    let fields = Vec::from_iter(questions.into_iter().map(|question| {
        let saved =
            study.read(|run| run.participation().drafts.get(&question.id).map(|draft| draft.value.clone())).flatten();
        (question, RwSignal::new(saved.unwrap_or_default()))
    }));
    let field = |(question, value): (Question, RwSignal<Value>)| {
        let id = question.id.clone();
        let set = Callback::new(move |given: Value| {
            value.set(given.clone());
            study.draft(id.clone(), Draft { value: given, millis: since.now() });
        });
        let control = control(&question, value, set, language);
        let legend = question.text.clone();
        let optional = question.optional.then(|| {
            view! {
                " "
                <span class="soft">{t!("optional")}</span>
            }
        });
        let fault = Memo::new(move |_| {
            let value = value.get();
            (has_tried.get() && !question.accepts(&value)).then(|| complaint(&question, &value, &language.get_value()))
        });
        view! {
            <fieldset class="question" class:wanting=move || fault.with(Option::is_some)>
                <legend dir="auto">{legend}{optional}</legend>
                {control}
                {move || {
                    fault
                        .get()
                        .map(|fault| {
                            view! {
                                <p class="cause" role="alert">
                                    {fault}
                                </p>
                            }
                        })
                }}
            </fieldset>
        }
    };
    let views = fields.iter().cloned().map(field).collect_view();
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        has_tried.set(true);
        if fields.iter().all(|(question, value)| value.with_untracked(|value| question.accepts(value))) {
            on_submit.run(());
        } else {
            focus_soon(".wanting :is(input, textarea)".into());
        }
    };
    view! {
        <form class="card" novalidate on:submit=submit>
            {children()}
            {views}
            <div class="buttons">
                <button class="button primary">{t!("continue")}</button>
            </div>
        </form>
    }
}

fn complaint(question: &Question, value: &Value, language: &str) -> String {
    match &question.kind {
        QuestionKind::Number(number) => match typed_number::both_readings(value, language) {
            Some([whole, fraction]) => t!("ambiguous-number", whole = whole, fraction = fraction),
            None => t!("give-a-number", least = number.least, most = number.most),
        },
        QuestionKind::Slider(_) => t!("move-the-slider"),
        _ => t!("please-answer"),
    }
}

fn control(
    question: &Question,
    value: RwSignal<Value>,
    set: Callback<Value>,
    language: StoredValue<String>,
) -> AnyView {
    let name = question.id.clone();
    let label = question.text.clone();
    let radio = |(option, shown, spoken): (Value, String, Option<String>)| {
        let is_chosen = Memo::new({
            let option = option.clone();
            move |_| value.with(|value| *value == option)
        });
        view! {
            <label>
                <input
                    type="radio"
                    name=name.clone()
                    aria-label=spoken
                    prop:checked=is_chosen
                    on:change=move |_| set.run(option.clone())
                />
                <span dir="auto">{shown}</span>
            </label>
        }
    };
    let ends = |low: Option<&String>, high: Option<&String>| {
        view! {
            <div class="ends soft">
                <span>{low.cloned()}</span>
                <span>{high.cloned()}</span>
            </div>
        }
    };
    let typed = value.with_untracked(|value| typed_number::text(value, &language.get_value()));
    let number = move |text: &str| typed_number::value(text, &language.get_value());
    match &question.kind {
        QuestionKind::Likert(likert) => {
            let point = |point: i64| {
                let end = [(1, &likert.low), (likert.points, &likert.high)].into_iter().find(|&(end, _)| end == point);
                radio((point.into(), point.to_string(), end.map(|(_, words)| format!("{point}, {words}"))))
            };
            view! {
                <div class="scale">{(1..=likert.points).map(point).collect_view()}</div>
                {ends(Some(&likert.low), Some(&likert.high))}
            }
            .into_any()
        }
        QuestionKind::Choice(_) | QuestionKind::Attention(_) => view! {
            <div class="options">
                {question
                    .options()
                    .iter()
                    .map(|option| radio((option.as_str().into(), option.clone(), None)))
                    .collect_view()}
            </div>
        }
        .into_any(),
        QuestionKind::Slider(slider) => {
            let first = if typed.is_empty() { slider.least.midpoint(slider.most).to_string() } else { typed };
            // A click that leaves it where it is counts as an answer too.
            view! {
                <div class="slider" class:untouched=move || value.with(Value::is_null)>
                    <input
                        type="range"
                        min=slider.least
                        max=slider.most
                        aria-label=label
                        prop:value=first
                        on:input=move |event| set.run(number(&event_target_value(&event)))
                        on:click=move |event| set.run(number(&event_target_value(&event)))
                    />
                    <span translate="no" aria-hidden="true">
                        {move || value.with(|value| value.as_i64())}
                    </span>
                </div>
                {ends(slider.low.as_ref(), slider.high.as_ref())}
            }
            .into_any()
        }
        QuestionKind::Number(_) => view! {
            <input
                type="text"
                class="short"
                inputmode="decimal"
                maxlength="30"
                autocomplete="off"
                aria-label=label
                prop:value=typed
                on:input=move |event| set.run(number(&event_target_value(&event)))
            />
        }
        .into_any(),
        QuestionKind::Text {} => {
            let words = |text: String| if text.trim().is_empty() { Value::Null } else { text.into() };
            view! {
                <textarea
                    rows="4"
                    dir="auto"
                    maxlength=MOST_TEXT
                    aria-label=label
                    prop:value=typed
                    on:input=move |event| set.run(words(event_target_value(&event)))
                />
            }
            .into_any()
        }
    }
}
