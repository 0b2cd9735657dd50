//! The report of the runs so far, and its downloads.

use counteroffer_lab::experiments::{Progress, Report};
use leptos::prelude::*;

use super::runner::Runner;
use crate::platform::files;
use crate::widgets::DownloadButton;

#[derive(PartialEq)]
struct Shown {
    title: String,
    size: String,
    done: u32,
    runs: u32,
    /// The report is in HTML.
    report: String,
}

#[component]
pub fn Findings(runner: Runner) -> impl IntoView {
    let shown = move || {
        runner.shown.track();
        runner.read(|progress| {
            let results = progress.results();
            let report = Report::of(results);
            let experiment = results.experiment();
            Shown {
                title: experiment.design().title.clone(),
                size: report.size(),
                done: results.runs(),
                runs: experiment.runs(),
                report: report.to_string(),
            }
        })
    };
    let shown = Memo::new(move |_| shown());
    let download = move |name: &'static str, media_type: &'static str, write: fn(&Progress) -> String| {
        let save = move || {
            if let Some(text) = runner.read(write) {
                files::download(name, media_type, text.as_bytes());
            }
        };
        view! { <DownloadButton label=name.into() name=format!("Download {name}") on_press=save /> }
    };
    let has_results = Memo::new(move |_| shown.with(Option::is_some));
    let text_of =
        move |pick: fn(&Shown) -> String| move || shown.with(|shown| shown.as_ref().map(pick).unwrap_or_default());
    move || {
        has_results.get().then(|| {
            view! {
                <section class="card" aria-label="Results">
                    <h2>{text_of(|shown| shown.title.clone())}</h2>
                    <progress
                        aria-label="Runs done"
                        value=text_of(|shown| shown.done.to_string())
                        max=text_of(|shown| shown.runs.to_string())
                    />
                    <div class="buttons">
                        <span>{text_of(|shown| shown.size.clone())}</span>
                        {download("games.csv", "text/csv", Progress::to_csv)}
                        {download("report.html", "text/html", |progress| Report::of(progress.results()).page())}
                        {download("experiment.json", "application/json", |progress| {
                            progress.results().experiment().design().to_json() + "\n"
                        })}
                    </div>
                    // The report escapes all the text that it is given.
                    <div class="report" inner_html=text_of(|shown| shown.report.clone()) />
                </section>
            }
        })
    }
}
