//! The setting that holds a case of Contract.

use counteroffer_engine::Seat;
use counteroffer_engine::contract::case_table::{self, Reading};
use counteroffer_engine::contract::{Issue, Scenario, Values, format};
use leptos::prelude::*;
use serde_json::Value;
use web_sys::File;

use super::editor::{Editor, element_id};
use super::fields::shown;
use crate::tools::scenario_file::{self, CASE_ENDINGS, EXAMPLE_CASE, Notes};
use crate::tools::table_frame::{TableFrame, alert};

const SEVERAL_CASES: &str = "That holds several cases. Choose one under “Make your own case”, and download it.";

/// The draft gets the case as it was read, or else the text as it stands, so that nothing typed is lost.
pub fn field(editor: Editor, pointer: &str) -> AnyView {
    let id = element_id(pointer);
    let text = RwSignal::new(shown(&editor.get(pointer)));
    let pointer = StoredValue::new(pointer.to_owned());
    let reading = Memo::new(move |_| {
        text.with(|text| (!text.trim().is_empty()).then(|| case_table::read(text).map_err(|fault| fault.to_string())))
    });
    let file_fault = RwSignal::new(None);
    let file_notes = RwSignal::new(Vec::new());
    let change = move |new_text: String| {
        if text.try_set(new_text).is_none() {
            file_fault.set(None);
            file_notes.set(Vec::new());
            let value = reading.get_untracked().map_or(Value::Null, |reading| {
                reading.map_or_else(|_| text.get_untracked(), |reading| case_table::write(&reading.scenario)).into()
            });
            editor.set(&pointer.get_value(), value);
        }
    };
    let open = move |chosen: Vec<File>| {
        leptos::task::spawn_local(async move {
            match scenario_file::open_cases(chosen).await {
                Ok(opened) if opened.scenarios.len() == 1 => {
                    change(case_table::write(&opened.scenarios[0]));
                    file_notes.try_set(opened.notes);
                }
                Ok(_) => drop(file_fault.try_set(Some(SEVERAL_CASES.into()))),
                Err(cause) => drop(file_fault.try_set(Some(cause))),
            }
        });
    };
    let as_read = move || {
        Some(match reading.get()? {
            Ok(Reading { scenario, notes }) => {
                let notes = Vec::from_iter(notes.iter().map(ToString::to_string));
                view! { <Notes notes />{summary(&scenario)} }.into_any()
            }
            Err(fault) => alert(fault),
        })
    };
    let label = view! { <label for=id.clone()>{super::payoff_tables::KEY}</label> };
    view! {
        <div class="field wide">
            {label}
            <p class="soft">"Your own case, in place of a shipped one. Paste it from a spreadsheet, or open a file."</p>
            <TableFrame
                id
                text
                example=EXAMPLE_CASE
                on_type=Callback::new(change)
                endings=CASE_ENDINGS
                several_files=true
                on_open=Callback::new(open)
                file_fault
                file_notes
            >
                {as_read}
            </TableFrame>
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
