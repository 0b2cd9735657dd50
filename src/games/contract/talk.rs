//! What the player can say: questions, statements that need not be true, remarks and moods.

use counteroffer_engine::contract::{Action, Question, Sheet, Statement, View};
use counteroffer_engine::talk::Remark;
use leptos::prelude::*;

use super::number_field::{NumberField, Quantity, Typed};
use super::state::ScreenState;
use super::{translation, words};
use crate::widgets::{Button, Dialog, Emoticons, REMARKS, Select, focus_if_lost};

/// Leaves out the questions whose answers are plain to see.
fn questions(sheet: &Sheet) -> Vec<Question> {
    let count = sheet.issues.len() as u8;
    let ranks = [Question::MostImportant, Question::LeastImportant].into_iter().filter(|_| count > 1);
    let values = (0..count).filter(|_| !sheet.is_price_only()).map(|issue| Question::BestValue { issue });
    ranks.chain([Question::Limit]).chain(values).collect()
}

#[component]
pub fn TalkControls(state: ScreenState) -> impl IntoView {
    let asks = Vec::from_iter(questions(&state.sheet.read_value()).into_iter().map(Action::Ask));
    let remarks = Vec::from(REMARKS.map(|remark| Action::Remark { remark }));
    let asked = Memo::new(move |_| state.view.with(View::open_question));
    let is_telling = state.is_telling;
    let withhold = move || {
        focus_if_lost(".phrases .tell");
        state.submit(Action::Remark { remark: Remark::Withhold });
    };
    let withhold_button = move || view! { <Button class="pill" on_press=withhold>{t!("remark-withhold")}</Button> };
    view! {
        <div class="phrases" class:asked=move || asked.get().is_some() role="group" aria-label=t!("talk")>
            <Lines state class="pill ask" label=t!("ask-menu") title=t!("ask-title", name = state.name()) lines=asks />
            <Button class="pill tell" on_press=move || is_telling.set(true)>
                {move || if asked.get().is_some() { t!("answer-menu") } else { t!("tell-menu") }}
            </Button>
            <Lines state class="pill" label=t!("remark-menu") title=t!("talk") lines=remarks />
            {move || asked.get().map(|_| withhold_button())}
        </div>
        <Dialog title=t!("tell-title", name = state.name()) open=is_telling>
            {move || is_telling.get().then(|| untrack(|| view! { <TellForm state open=is_telling asked=asked.get() /> }))}
        </Dialog>
        <Emoticons on_mood=Callback::new(move |mood| state.submit(Action::Mood { mood })) />
    }
}

/// A button that opens some sentences, of which one press says one.
#[component]
fn Lines(state: ScreenState, class: &'static str, label: String, title: String, lines: Vec<Action>) -> impl IntoView {
    let open = RwSignal::new(false);
    let line = move |action: Action| {
        let words = words::sentence(&action, &state.sheet.read_value());
        let say = move || {
            open.set(false);
            state.submit(action.clone());
        };
        view! { <Button class="line" on_press=say>{words}</Button> }
    };
    view! {
        <Button class on_press=move || open.set(true)>{label}</Button>
        <Dialog title open>
            <div class="sentences">{lines.into_iter().map(line).collect_view()}</div>
            <div class="buttons"><Button on_press=move || open.set(false)>{t!("back-to-game")}</Button></div>
        </Dialog>
    }
}

fn topic(question: Question, sheet: &Sheet) -> String {
    match question {
        Question::MostImportant => t!("topic-most-important"),
        Question::LeastImportant => t!("topic-least-important"),
        Question::BestValue { issue } => t!("topic-best-value", issue = &sheet.issues[usize::from(issue)].name),
        Question::Limit if sheet.is_price_only() => t!("topic-price-limit"),
        Question::Limit => t!("topic-points-limit"),
    }
}

/// It opens on the true answer to the question that was `asked`, or else to the first.
#[component]
fn TellForm(state: ScreenState, open: RwSignal<bool>, asked: Option<Question>) -> impl IntoView {
    let sheet = state.sheet;
    let mut topics = questions(&sheet.read_value());
    topics.extend(asked.filter(|asked| !topics.contains(asked)));
    let first = asked.unwrap_or(topics[0]);
    let question = RwSignal::new(Some(first));
    let statement = RwSignal::new(Some(first.true_answer(&sheet.read_value())));
    let topics = Vec::from_iter(topics.into_iter().map(|each| (each, topic(each, &sheet.read_value()))));
    let choose_topic = move |chosen: Question| {
        statement.set(Some(chosen.true_answer(&sheet.read_value())));
        question.set(Some(chosen));
    };
    let claim =
        move || question.get().map(|question| untrack(|| claim_field(&sheet.read_value(), question, statement)));
    let preview = move |statement: Statement| {
        let sheet = sheet.read_value();
        let warning = (!statement.is_true(&sheet)).then(|| view! { <span class="soft">{t!("this-is-false")}</span> });
        view! { <p>{words::statement(statement, &sheet)}{warning}</p> }
    };
    let tell = move || {
        if let Some(statement) = statement.get_untracked().filter(|_| open.get_untracked()) {
            open.set(false);
            state.submit(Action::Tell(statement));
        }
    };
    view! {
        <div class="stacked-fields">
            {(topics.len() > 1).then(|| picker(t!("talk-topic"), topics, question, choose_topic))}
            {claim}
            <div class="utterance" role="status">{move || statement.get().map(preview)}</div>
        </div>
        <div class="buttons">
            <Button on_press=move || open.set(false)>{t!("back-to-game")}</Button>
            <Button class="primary" enabled=Signal::derive(move || statement.get().is_some()) on_press=tell>
                {t!("tell")}
            </Button>
        </div>
    }
}

fn picker<T: Copy + PartialEq + Send + Sync + 'static>(
    label: String,
    choices: Vec<(T, String)>,
    chosen: RwSignal<Option<T>>,
    on_choose: impl Fn(T) + Send + Sync + 'static,
) -> AnyView {
    let (values, names): (Vec<T>, Vec<String>) = choices.into_iter().unzip();
    let values = StoredValue::new(values);
    let options = Vec::from_iter(names.into_iter().enumerate().map(|(place, name)| (place.to_string(), name)));
    let chosen = Signal::derive(move || {
        values.read_value().iter().position(|&value| Some(value) == chosen.get()).unwrap_or(0).to_string()
    });
    let on_choose = move |place: String| on_choose(values.read_value()[place.parse().unwrap_or(0)]);
    view! { <label>{label}<Select options chosen on_choose /></label> }.into_any()
}

/// The control by which the player picks an answer to `question`, true or not.
fn claim_field(sheet: &Sheet, question: Question, statement: RwSignal<Option<Statement>>) -> AnyView {
    let issues = |about: fn(u8) -> Statement| {
        Vec::from_iter(sheet.issues.iter().zip(0..).map(|(issue, place)| (about(place), issue.name.clone())))
    };
    let choices = match question {
        Question::MostImportant => issues(|issue| Statement::MostImportant { issue }),
        Question::LeastImportant => issues(|issue| Statement::LeastImportant { issue }),
        Question::BestValue { issue } => {
            let values = &sheet.issues[usize::from(issue)].values;
            // Only an end of a number can be best.
            let step = values.scale().map_or(1, |scale| scale.steps().into());
            let choice = |value| (Statement::BestValue { issue, value }, translation::label(values, value));
            (0..values.count()).step_by(step).map(choice).collect()
        }
        Question::Limit => return limit_field(sheet, statement),
    };
    picker(t!("what-you-claim"), choices, statement, move |chosen| statement.set(Some(chosen)))
}

fn limit_field(sheet: &Sheet, statement: RwSignal<Option<Statement>>) -> AnyView {
    let is_price = sheet.price_limit().is_some();
    let quantity = if is_price { Quantity::of_a_result(sheet) } else { Quantity::Points { decimals: sheet.decimals } };
    let value = Signal::derive(move || match statement.get() {
        Some(Statement::Limit { points }) => Typed::Number(points),
        Some(Statement::PriceLimit { value }) => Typed::Number(value.into()),
        _ => Typed::Wrong,
    });
    let claim = move |number: i32| match is_price {
        true => Statement::PriceLimit { value: number as u16 },
        false => Statement::Limit { points: number },
    };
    let on_type = Callback::new(move |typed: Typed| statement.set(typed.number().map(claim)));
    view! { <label>{t!("what-you-claim")}<NumberField name=t!("what-you-claim") quantity value on_type /></label> }
        .into_any()
}
