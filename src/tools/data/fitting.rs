//! Fitting the model of responders to people's answers, and playing against a model.

use counteroffer_agents::one_shot::{FitNumbers, MOST_TYPES, Model, ResponderType};
use counteroffer_driver::PlayLink;
use counteroffer_engine::{GameKind, Seed};
use counteroffer_lab::responders::{self, Answers, FEWEST_ANSWERS, Report};
use leptos::prelude::*;
use web_sys::File;

use super::OpenedFiles;
use crate::links::Route;
use crate::platform::files;
use crate::saving::archive::Stored;
use crate::widgets::{Button, Choice, FileButton};
use crate::wording;

#[derive(Clone)]
enum Shown {
    Fitted(Report),
    Opened(Model),
    Fault(String),
}

#[component]
pub fn Fitting(stored: RwSignal<Vec<Stored>>) -> impl IntoView {
    let opened = expect_context::<OpenedFiles>().sessions;
    let found = Memo::new(move |_| {
        let mut answers = Answers::default();
        stored.with(|all| all.iter().flat_map(|stored| &stored.session).for_each(|session| answers.add(session)));
        opened.with(|all| all.iter().for_each(|(_, session)| answers.add(session)));
        (answers.of_people(), answers.altered())
    });
    let count = move || found.with(|(answers, _)| answers.len());
    let types = RwSignal::new(2);
    let shown = RwSignal::new(None);
    let fit = move || {
        let report = found.with_untracked(|(answers, _)| {
            Report::of(answers, false, types.get_untracked(), &FitNumbers::default(), Seed(0))
        });
        shown.set(report.map(Shown::Fitted));
    };
    let open = move |chosen: Vec<File>| {
        leptos::task::spawn_local(async move {
            for file in chosen {
                let model = files::read_text(&file)
                    .await
                    .and_then(|text| responders::read_model(&text).map_err(|fault| fault.to_string()));
                shown.try_set(Some(model.map_or_else(
                    |cause| Shown::Fault(t!("file-fault", file = file.name(), cause = cause)),
                    Shown::Opened,
                )));
            }
        });
    };
    let notes = move || {
        let altered = found.with(|(_, altered)| *altered);
        let notes = [
            (count() < FEWEST_ANSWERS).then(|| t!("answers-needed", count = FEWEST_ANSWERS)),
            (altered > 0).then(|| t!("answers-altered", count = altered)),
        ];
        notes.into_iter().flatten().map(|note| view! { <p class="soft">{note}</p> }).collect_view()
    };
    view! {
        <section class="card fitting" aria-label=t!("fitting")>
            <div class="card-head">
                <div><h2>{t!("fitting")}</h2><p class="soft">{t!("fitting-hint")}</p></div>
                <FileButton label=t!("open-model") accept=".json,application/json" on_open=Callback::new(open) />
            </div>
            <div class="buttons">
                <span>{move || t!("answers-found", count = count())}</span>
                <Choice
                    name=t!("type-count")
                    options={(1..=MOST_TYPES).map(|count| (count, t!("types", count = count))).collect()}
                    chosen=types
                />
                <Button enabled=Signal::derive(move || count() >= FEWEST_ANSWERS) on_press=fit>{t!("fit")}</Button>
            </div>
            {notes}
            <div class="fitted" role="status">
                {move || shown.get().map(|shown| match shown {
                    Shown::Fitted(report) => fitted(report),
                    Shown::Opened(model) => view! {
                        {weights(&model)}
                        <div class="buttons">{play(&model)}</div>
                    }.into_any(),
                    Shown::Fault(cause) => view! { <p class="cause">{cause}</p> }.into_any(),
                })}
            </div>
        </section>
    }
}

fn fitted(report: Report) -> AnyView {
    let warnings = [
        report.answers_wanted().map(|wanted| t!("too-few-answers", count = report.answers, wanted = wanted)),
        report.is_one_sided().then(|| t!("one-sided")),
        report.is_beaten().then(|| t!("fit-beaten")),
    ];
    let losses = [
        (t!("loss-fit"), report.log_loss),
        (t!("loss-baseline"), report.baseline_log_loss),
        (t!("loss-published"), report.published_log_loss),
    ];
    let file = serde_json::to_string_pretty(&report).expect("a report is plain data");
    view! {
        {warnings.into_iter().flatten().map(|warning| view! { <p class="cause">{warning}</p> }).collect_view()}
        <table class="working">
            <caption class="soft">{t!("loss-caption", count = report.held_out)}</caption>
            <tbody>
                {losses.map(|(name, loss)| view! {
                    <tr><th scope="row">{name}</th><td>{format!("{loss:.3}")}</td></tr>
                })}
            </tbody>
        </table>
        {weights(&report.model)}
        <div class="buttons">
            {play(&report.model)}
            <Button on_press=move || files::download_json("counteroffer-model", &file)>{t!("download-model")}</Button>
        </div>
    }
    .into_any()
}

fn weights(model: &Model) -> AnyView {
    let headings = [
        t!("column-prior"),
        t!("column-own-benefit"),
        t!("column-joint-benefit"),
        t!("column-outcome-advantage"),
        t!("column-trade-advantage"),
    ];
    let total: f64 = model.types.iter().map(|kind| kind.prior).sum();
    let row = |kind: &ResponderType| {
        view! {
            <tr>
                <th scope="row">{wording::percent(kind.prior / total)}</th>
                {kind.weights.map(|weight| view! { <td>{format!("{weight:.2}")}</td> })}
            </tr>
        }
    };
    view! {
        <table class="working weights">
            <caption class="soft">{t!("weights-caption")}</caption>
            <thead><tr>{headings.map(|heading| view! { <th scope="col">{heading}</th> })}</tr></thead>
            <tbody>{model.types.iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

/// The model travels in the link.
fn play(model: &Model) -> AnyView {
    let mut link = PlayLink::play_now(GameKind::OneShot);
    model.install(&mut link.agents[0]);
    view! { <a class="button primary" href=Route::Play(link).href()>{t!("play-model")}</a> }.into_any()
}
