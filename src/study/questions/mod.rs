//! A page of questions. Each answer is kept as it is given, with the time since the page appeared.

mod controls;

use std::collections::BTreeMap;

use counteroffer_fieldwork::StudyRun;
use counteroffer_study::design::{Question, QuestionKind, USUAL_ENDS};
use counteroffer_study::participation::{Answer as GivenAnswer, Draft};
use counteroffer_study::{asked_of, typed_number};
use leptos::prelude::*;
use serde_json::Value;

use self::controls::{Answer, control};
use super::cards::own_text;
use crate::platform::clock::GameClock;
use crate::widgets::focus_soon;

/// What a page of questions needs of a participant's run, of a preview or of a host.
pub struct Answering {
    pub questions: Vec<Question>,
    pub language: String,
    /// A lesson's questions are shown in the student's language, and answered in English.
    pub is_lesson: bool,
    pub drafts: BTreeMap<String, Draft>,
    /// These may decide which questions are shown.
    pub earlier: Vec<GivenAnswer>,
    pub on_draft: Callback<(String, Draft)>,
}

impl Answering {
    /// The questions follow the step's game with this number, if one is given.
    pub fn of(run: &StudyRun, game: Option<u32>, on_draft: Callback<(String, Draft)>) -> Self {
        let participation = run.participation();
        Self {
            questions: run.questions(game),
            language: run.language().tag,
            is_lesson: run.design().is_lesson(),
            drafts: participation.drafts.clone(),
            earlier: participation.answers.clone(),
            on_draft,
        }
    }
}

#[derive(Clone, Copy)]
struct Page {
    drafts: RwSignal<BTreeMap<String, Draft>>,
    on_draft: Callback<(String, Draft)>,
    since: StoredValue<GameClock>,
    language: StoredValue<String>,
    is_lesson: bool,
    has_tried: RwSignal<bool>,
    /// These are the parts that are asked, which an answer may change.
    asked: Memo<Vec<Question>>,
}

/// `on_submit` runs once every question has an answer that will do. `above` goes above the questions.
pub fn form(answering: Answering, on_submit: Callback<()>, above: AnyView) -> AnyView {
    let Answering { questions, language, is_lesson, drafts, earlier, on_draft } = answering;
    let since = GameClock::running_from(0);
    let (all, drafts) = (questions.clone(), RwSignal::new(drafts));
    let page = Page {
        drafts,
        on_draft,
        since: StoredValue::new(since),
        language: StoredValue::new(language),
        is_lesson,
        has_tried: RwSignal::new(false),
        asked: Memo::new(move |_| drafts.with(|drafts| asked_of(&all, drafts, &earlier))),
    };
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        page.has_tried.set(true);
        if page.asked.get_untracked().iter().all(|part| part.accepts(&page.draft(&part.id))) {
            on_submit.run(());
        } else {
            focus_soon(".wanting :is(input, textarea)".into());
        }
    };
    let fields = Vec::from_iter(questions.into_iter().flat_map(|question| page.fields(question)));
    view! {
        <form class="card" novalidate on:submit=submit>
            {above}
            {fields}
            <div class="buttons"><button class="button primary">{t!("continue")}</button></div>
        </form>
    }
    .into_any()
}

impl Page {
    fn draft(self, id: &str) -> Value {
        self.drafts.with_untracked(|drafts| drafts.get(id).map(|draft| draft.value.clone())).unwrap_or_default()
    }

    fn fields(self, question: Question) -> Vec<AnyView> {
        let parts = question.parts();
        let QuestionKind::Matrix(_) = question.kind else {
            return parts
                .into_iter()
                .map(|part| self.if_asked(part.id.clone(), Box::new(move || self.field(&part))))
                .collect();
        };
        vec![self.if_asked(parts[0].id.clone(), Box::new(move || self.matrix(&question, &parts)))]
    }

    fn if_asked(self, id: String, field: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        let is_asked = Memo::new(move |_| self.asked.read().iter().any(|part| part.id == id));
        (move || is_asked.get().then(|| untrack(&field))).into_any()
    }

    /// A wide screen has the labels once, above the items. On a phone each item has its own.
    fn matrix(self, question: &Question, items: &[Question]) -> AnyView {
        let mut headings = Vec::new();
        if let QuestionKind::Likert(likert) = &items[0].kind {
            headings
                .extend((1..=likert.points).map(|point| words(&scale_label(likert.label(point).unwrap_or_default()))));
        }
        let mut content = vec![view! { <div class="headings soft" aria-hidden="true">{headings}</div> }.into_any()];
        content.extend(items.iter().map(|item| self.field(item)));
        fieldset("question matrix", question, Signal::stored(None), content)
    }

    fn field(self, question: &Question) -> AnyView {
        let value = RwSignal::new(self.draft(&question.id));
        let id = question.id.clone();
        let set = Callback::new(move |given: Value| {
            let draft = Draft { value: given.clone(), millis: self.since.read_value().now() };
            self.on_draft.run((id.clone(), draft.clone()));
            self.drafts.update(|drafts| drop(drafts.insert(id.clone(), draft)));
            value.set(given);
        });
        let asked = question.clone();
        let fault = Memo::new(move |_| {
            let value = value.get();
            (self.has_tried.get() && !asked.accepts(&value))
                .then(|| complaint(&asked, &value, &self.language.get_value()))
        });
        let answer = Answer { value, set, language: self.language, is_lesson: self.is_lesson };
        let question = &Question { text: own_text(&question.text, self.is_lesson), ..question.clone() };
        fieldset("question", question, fault.into(), control(question, answer))
    }
}

fn fieldset(class: &'static str, question: &Question, fault: Signal<Option<String>>, content: Vec<AnyView>) -> AnyView {
    let optional = question.optional.then(|| view! { <span class="soft">{format!(" {}", t!("optional"))}</span> });
    view! {
        <fieldset class=class class:wanting=move || fault.with(Option::is_some)>
            <legend dir="auto">{question.text.clone()}{optional}</legend>
            {content}
            {move || fault.get().map(|fault| view! { <p class="cause" role="alert">{fault}</p> })}
        </fieldset>
    }
    .into_any()
}

/// The labels that a scale has by default come from the catalogue.
fn scale_label(label: &str) -> String {
    own_text(label, USUAL_ENDS.contains(&label))
}

fn words(text: &str) -> AnyView {
    view! { <span class="words" dir="auto">{text.to_owned()}</span> }.into_any()
}

fn complaint(question: &Question, value: &Value, language: &str) -> String {
    match &question.kind {
        QuestionKind::Number(number) => match typed_number::both_readings(value, language) {
            Some([whole, fraction]) => t!("ambiguous-number", whole = whole, fraction = fraction),
            None if number.whole => t!("give-a-whole-number", least = number.least, most = number.most),
            None => t!("give-a-number", least = number.least, most = number.most),
        },
        QuestionKind::Slider(_) => t!("move-the-slider"),
        QuestionKind::Ranking(_) => t!("rank-them-all"),
        _ => t!("please-answer"),
    }
}
