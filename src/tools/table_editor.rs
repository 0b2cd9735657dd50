//! Takes a payoff table that is typed, pasted or opened, and shows how it was read.

use counteroffer_engine::multi_issue::Scenario;
use counteroffer_engine::multi_issue::payoff_table::{self, Reading};
use counteroffer_study::scenario_file::TableFile;
use leptos::prelude::*;
use web_sys::File;

use super::scenario_file::Notes;
use super::table_frame::{TableFrame, alert};
use crate::platform::files;

pub const EXAMPLE: &str =
    "issue,units,your value,their value\nDesks,4,5,2\nLaptops,3,4,6\nPlants,6,1,3\nBATNA,,10,10\n";
pub const ENDINGS: &str = ".csv,.tsv,.txt,.xlsx,.xlsm,.xlsb,.xls,.ods";
const GAMES_SHOWN: usize = 12;

/// A table's text, with its reading.
#[derive(Clone, Copy)]
pub struct TableText {
    text: RwSignal<String>,
    /// There is no reading of a blank text.
    reading: Memo<Option<Result<Reading, String>>>,
}

impl TableText {
    pub fn new(text: String) -> Self {
        let text = RwSignal::new(text);
        let read = |text: &String| {
            (!text.trim().is_empty()).then(|| payoff_table::read_with_notes(text).map_err(|fault| fault.to_string()))
        };
        Self { text, reading: Memo::new(move |_| text.with(read)) }
    }

    pub fn text(self) -> String {
        self.text.get()
    }

    pub fn scenarios(self) -> Option<Vec<Scenario>> {
        Some(self.reading.get()?.ok()?.scenarios)
    }
}

/// `id` is that of the text area, for its label.
#[component]
pub fn TableEditor(table: TableText, id: String, #[prop(into)] on_change: Callback<()>) -> impl IntoView {
    let sheet_notes = RwSignal::new(Vec::new());
    // A file that cannot be opened leaves the table as it is.
    let file_fault = RwSignal::new(None);
    let change = move |file: TableFile| {
        if table.text.try_set(file.text).is_none() {
            sheet_notes.set(file.notes);
            file_fault.set(None);
            on_change.run(());
        }
    };
    let open = move |mut chosen: Vec<File>| {
        let Some(file) = chosen.pop() else { return };
        leptos::task::spawn_local(async move {
            let bytes = files::read_bytes(&file).await;
            match bytes.and_then(|bytes| TableFile::read(&bytes).map_err(|fault| fault.to_string())) {
                Ok(opened) => change(opened),
                Err(cause) => drop(file_fault.try_set(Some(t!("file-fault", file = file.name(), cause = cause)))),
            }
        });
    };
    let reading = move || {
        Some(match table.reading.get()? {
            Ok(Reading { scenarios, notes }) => {
                let notes = Vec::from_iter(sheet_notes.get().into_iter().chain(notes.iter().map(ToString::to_string)));
                view! { <Notes notes /><Games scenarios /> }.into_any()
            }
            Err(fault) => alert(fault),
        })
    };
    let on_type = Callback::new(move |text| change(TableFile { text, notes: Vec::new() }));
    view! {
        <TableFrame id text=table.text example=EXAMPLE on_type endings=ENDINGS on_open=Callback::new(open) file_fault>
            {reading}
        </TableFrame>
    }
}

#[component]
fn Games(scenarios: Vec<Scenario>) -> impl IntoView {
    let count = scenarios.len();
    let game = |(place, scenario): (usize, Scenario)| {
        let caption = match place {
            0 => t!("own-table-read", count = count),
            _ => t!("game-of", number = place + 1, count = count),
        };
        view! { <Game caption scenario /> }
    };
    scenarios.into_iter().take(GAMES_SHOWN).enumerate().map(game).collect_view()
}

#[component]
fn Game(caption: String, scenario: Scenario) -> impl IntoView {
    let rows = scenario.issues.into_iter().map(|issue| {
        view! {
            <tr>
                <th scope="row">{issue.name}</th>
                <td>{issue.units}</td>
                <td>{issue.values[0]}</td>
                <td>{issue.values[1]}</td>
            </tr>
        }
    });
    view! {
        <table class="working">
            <caption class="soft">{caption}</caption>
            <thead>
                <tr>
                    {[t!("column-good"), t!("column-units"), t!("you"), t!("them")].map(|heading| view! {
                        <th scope="col">{heading}</th>
                    })}
                </tr>
            </thead>
            <tbody>{rows.collect_view()}</tbody>
            <tfoot>
                <tr>
                    <th scope="row" colspan="2">{t!("no-deal")}</th>
                    <td>{scenario.batnas[0]}</td>
                    <td>{scenario.batnas[1]}</td>
                </tr>
            </tfoot>
        </table>
    }
}
