//! The setting that holds a case of Contract.

use counteroffer_engine::contract::case_table::{self, Reading};
use counteroffer_engine::contract::{Issue, Scenario, Values, format};
use counteroffer_engine::{GameKind, Seat};
use counteroffer_study::scenario_file::TableFile;
use leptos::prelude::*;
use serde_json::Value;
use web_sys::File;

use super::editor::{Editor, element_id};
use super::fields::shown;
use crate::platform::files;
use crate::tools::scenario_file::Notes;
use crate::tools::table_editor::ENDINGS;
use crate::widgets::FileButton;

const EXAMPLE: &str = "issue,option,step,Buyer,Seller\nPrice,$6000,50,3800,-2200\n,$12000,,-2200,3800\n\
                       Winter tyres,Included,,400,-150\n,Not included,,0,0\nNo deal,,,0,0\n";

/// The draft gets the case as it was read, or else the text as it stands, so that nothing typed is lost.
pub fn field(editor: Editor, pointer: &str) -> AnyView {
    let id = element_id(pointer);
    let text = RwSignal::new(shown(&editor.get(pointer)));
    let pointer = StoredValue::new(pointer.to_owned());
    let reading = Memo::new(move |_| {
        text.with(|text| (!text.trim().is_empty()).then(|| case_table::read(text).map_err(|fault| fault.to_string())))
    });
    let file_fault = RwSignal::new(None);
    let change = move |new_text: String| {
        if text.try_set(new_text).is_none() {
            file_fault.set(None);
            let value = reading.get_untracked().map_or(Value::Null, |reading| {
                reading.map_or_else(|_| text.get_untracked(), |reading| case_table::write(&reading.scenario)).into()
            });
            editor.set(&pointer.get_value(), value);
        }
    };
    let open = move |mut chosen: Vec<File>| {
        let Some(file) = chosen.pop() else { return };
        leptos::task::spawn_local(async move {
            let bytes = files::read_bytes(&file).await;
            let read =
                |bytes: Vec<u8>| TableFile::read_for(GameKind::Contract, &bytes).map_err(|fault| fault.to_string());
            match bytes.and_then(read) {
                Ok(opened) => change(opened.text),
                Err(cause) => drop(file_fault.try_set(Some(t!("file-fault", file = file.name(), cause = cause)))),
            }
        });
    };
    let alert = |fault: String| view! { <p class="cause" role="alert">{fault}</p> };
    let as_read = move || {
        Some(match reading.get()? {
            Ok(Reading { scenario, notes }) => {
                let notes = Vec::from_iter(notes.iter().map(ToString::to_string));
                view! { <Notes notes />{summary(&scenario)} }.into_any()
            }
            Err(fault) => alert(fault).into_any(),
        })
    };
    view! {
        <div class="field wide">
            <label for=id.clone()>{super::payoff_tables::KEY}</label>
            <p class="soft">"Your own case, in place of a shipped one. Paste it from a spreadsheet, or open a file."</p>
            <div class="table-editor">
                <div>
                    <textarea
                        id=id
                        rows="9"
                        spellcheck="false"
                        placeholder=EXAMPLE
                        prop:value=text
                        on:input=move |event| change(event_target_value(&event))
                    />
                    <FileButton label=t!("open-file") accept=ENDINGS on_open=Callback::new(open) />
                    {move || file_fault.get().map(alert)}
                </div>
                <div aria-live="polite">{as_read}</div>
            </div>
        </div>
    }
    .into_any()
}

fn summary(scenario: &Scenario) -> AnyView {
    let points = |points| format::points(points, scenario.decimals);
    let row = |issue: &Issue| {
        let values = match &issue.values {
            Values::Options(names) => format!("{} options", names.len()),
            number => format!("{} to {}", number.label(0), number.label(number.count() - 1)),
        };
        let range = |seat: Seat| view! { <td>{issue.extremes(seat).map(points).join(" to ")}</td> };
        view! { <tr><th scope="row">{issue.name.clone()}</th><td>{values}</td>{Seat::BOTH.map(range)}</tr> }
    };
    let headings = ["Issue", "Values", &scenario.roles[0].name, &scenario.roles[1].name].map(String::from);
    view! {
        <table class="working">
            <caption class="soft">"The first role has the first seat."</caption>
            <thead><tr>{headings.map(|heading| view! { <th scope="col">{heading}</th> })}</tr></thead>
            <tbody>{scenario.issues.iter().map(row).collect_view()}</tbody>
            <tfoot>
                <tr>
                    <th scope="row" colspan="2">{t!("no-deal")}</th>
                    {scenario.no_deal().map(|no_deal| view! { <td>{points(no_deal)}</td> })}
                </tr>
            </tfoot>
        </table>
    }
    .into_any()
}
