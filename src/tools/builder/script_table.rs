//! The script of the agent `scripted`, edited as a table with a row for each round.

use counteroffer_agents::AgentSpec;
use counteroffer_agents::script::{self, MOST_ROUNDS, Script, ScriptIssue, ScriptPart, ScriptTable, ScriptText};
use counteroffer_engine::talk::Mood;
use counteroffer_fieldwork::ScriptCase;
use counteroffer_study::design::{self, Problem};
use leptos::prelude::*;
use serde_json::{Value, json};

use super::edit::Edit;
use super::editor::{Editor, element_id};
use super::fields::{game_at, labelled};
use super::pointers;
use super::script_draft::{self, Column};
use crate::platform::pasted;
use crate::widgets::{Button, CopyField};

const BY_ROUND: [ScriptPart; 4] = [ScriptPart::Offers, ScriptPart::Moods, ScriptPart::Lines, ScriptPart::Delays];
const FIRST_ROUNDS: usize = 3;

#[derive(Clone, Copy)]
struct Table {
    editor: Editor,
    pointer: StoredValue<String>,
    is_in_condition: bool,
    script: Memo<ScriptText>,
    /// There is no case while the game's settings have a mistake.
    case: Memo<Option<ScriptCase>>,
    columns: Memo<Vec<Column>>,
    /// Blank rows at the end are shown, although the draft does not have them.
    rows: RwSignal<usize>,
}

/// Says whether the set-up has a script, or is of a game that could have one.
pub fn is_wanted(draft: &Value, pointer: &str) -> bool {
    let has_the_agent = |game| counteroffer_agents::Profile::of_game(game).iter().any(|agent| agent.id == script::ID);
    draft.pointer(pointer).is_some() || game_at(draft, pointer).is_some_and(has_the_agent)
}

impl Table {
    fn new(editor: Editor, pointer: &str) -> Self {
        let is_in_condition = !pointer.starts_with("/steps");
        let pointer = StoredValue::new(pointer.to_owned());
        let script = Memo::new(move |_| editor.draft.with(|draft| script_draft::read(draft, &pointer.read_value())));
        let bare =
            Memo::new(move |_| editor.draft.with(|draft| script_draft::bare_study(draft, &pointer.read_value())));
        let case = Memo::new(move |_| script_draft::case_of(bare.get()?));
        let columns = Memo::new(move |_| {
            let mut names = Vec::from_iter(case.get().iter().flat_map(ScriptCase::issues).map(|issue| issue.name));
            // A column that the case does not have is shown until it is emptied.
            let is_new = |name: &String| names.iter().all(|known| !script::is_same_name(known, name));
            names.extend(Vec::from_iter(script.get().issues.into_iter().filter(is_new)));
            names.into_iter().map(Column::Issue).chain([Column::Mood, Column::Line, Column::Delay]).collect()
        });
        let rows = RwSignal::new(script.with_untracked(script_draft::rounds).max(FIRST_ROUNDS));
        Self { editor, pointer, is_in_condition, script, case, columns, rows }
    }

    fn pointer_to(self, part: ScriptPart) -> String {
        format!("{}/{}", self.pointer.read_value().as_str(), part.key())
    }

    /// A condition's table changes only the parts that it has.
    fn owns(self, part: ScriptPart) -> bool {
        !self.is_in_condition || self.editor.draft.with(|draft| !pointers::get(draft, &self.pointer_to(part)).is_null())
    }

    fn issue(self, column: &Column) -> Option<ScriptIssue> {
        self.case.get()?.issues().into_iter().find(|issue| *column == Column::Issue(issue.name.clone()))
    }

    /// Replaces some parts at once, in an edit that can be undone.
    fn replace(self, script: &ScriptText, parts: &[ScriptPart]) {
        let pointer = self.pointer.get_value();
        let mut value = Some(self.editor.get(&pointer)).filter(Value::is_object).unwrap_or(json!({}));
        parts.iter().for_each(|&part| value[part.key()] = script_draft::written(script, part));
        let record = pointer.trim_end_matches("/script").to_owned();
        if !self.editor.get(&record).is_object() {
            self.editor.set(&record, json!({}));
        }
        let editor = self.editor;
        editor.edit(Edit::SetField { record, key: "script".into(), value: Some(value) });
        editor.go_to(&pointer);
    }

    fn type_into(self, round: usize, column: &Column, text: String) {
        let mut script = self.script.get_untracked();
        *script_draft::cell(&mut script, round, column) = text;
        self.editor.set(&self.pointer_to(column.part()), script_draft::written(&script, column.part()));
    }

    /// Takes a whole table by its headings, or else fills the cells to the right of and below one cell.
    fn paste(self, text: &str, round: usize, first_column: usize) -> Result<(), String> {
        let fault = match ScriptTable::read(text) {
            Ok(ScriptTable { script, parts }) => {
                self.replace(&script, &parts);
                return Ok(());
            }
            Err(fault) => fault,
        };
        let columns = self.columns.get_untracked();
        let mut script = self.script.get_untracked();
        let mut parts = Vec::new();
        for (round, line) in (round..).zip(text.lines()) {
            for (place, text) in (first_column..).zip(line.split('\t')) {
                let is_heading = |column: &Column| script::is_same_name(column.name(), text);
                if script::is_same_name(text, "round") || columns.iter().any(is_heading) {
                    return Err(fault);
                }
                let column = columns.get(place).ok_or("the cells do not fit; paste them further to the left")?;
                if round >= MOST_ROUNDS {
                    return Err(format!("a script may have {MOST_ROUNDS} rounds"));
                }
                *script_draft::cell(&mut script, round, column) = text.trim().into();
                parts.push(column.part());
            }
        }
        parts.sort_by_key(|part| part.key());
        parts.dedup();
        self.replace(&script, &parts);
        Ok(())
    }

    fn remove(self, round: usize) {
        let mut script = self.script.get_untracked();
        if round >= script_draft::rounds(&script) {
            return self.rows.update(|rows| *rows = (*rows - 1).max(1));
        }
        fn without<T>(list: &mut Vec<T>, place: usize) {
            list.drain(place.min(list.len())..(place + 1).min(list.len()));
        }
        without(&mut script.offers, round);
        [&mut script.moods, &mut script.lines, &mut script.delays].into_iter().for_each(|cells| without(cells, round));
        self.replace(&script, &Vec::from_iter(BY_ROUND.into_iter().filter(|&part| untrack(|| self.owns(part)))));
    }

    fn gains(self, round: usize) -> Option<String> {
        let ScriptText { issues, offers, .. } = self.script.get();
        let alone = Script::read(ScriptText { issues, offers: vec![offers.get(round)?.clone()], ..Default::default() });
        let [agent, participant] = *self.case.get()?.gains(&alone.ok()?).ok()?.first()?;
        Some(format!("{agent:+} / {participant:+}").replace('-', "\u{2212}"))
    }
}

pub fn fields(editor: Editor, pointer: &str) -> AnyView {
    let table = Table::new(editor, pointer);
    let paste_fault = RwSignal::new(None::<String>);
    let accept = design::Script::FIELDS.iter().find(|field| field.key == ScriptPart::Accept.key()).map(|field| {
        labelled(
            editor,
            field.shape,
            &table.pointer_to(ScriptPart::Accept),
            field.label,
            field.help,
            Some("next".into()),
        )
    });
    let heading = move |column: Column| {
        let hint = match column {
            Column::Delay => Some("seconds".into()),
            _ => table.issue(&column).map(|issue| issue.range),
        };
        let options = match column {
            Column::Mood => Mood::IDS.iter().map(|&id| id.into()).collect(),
            _ => table.issue(&column).map(|issue| issue.options).unwrap_or_default(),
        };
        view! {
            <th scope="col" class:line={column == Column::Line}>
                {column.name().to_owned()}
                <small>{hint}</small>
                <datalist id=list_id(table, &column)>
                    {options.into_iter().map(|option: String| view! { <option value=option /> }).collect_view()}
                </datalist>
            </th>
        }
    };
    let row = move |round: usize| {
        let cell = move |(place, column)| cell(table, round, place, column, paste_fault);
        view! {
            <tr>
                <th scope="row">{round + 1}</th>
                {move || table.columns.get().into_iter().enumerate().map(|each| untrack(|| cell(each))).collect_view()}
                <td class="gains">{move || table.gains(round)}</td>
                <td>
                    <Button class="quiet danger" name=format!("Remove round {}", round + 1) on_press=move || table.remove(round)>
                        "✕"
                    </Button>
                </td>
            </tr>
        }
    };
    let rows = Memo::new(move |_| table.rows.get().max(table.script.with(script_draft::rounds)));
    // A row stays while its last cell is being emptied.
    Effect::new(move || {
        let shown = rows.get();
        table.rows.maybe_update(|kept| std::mem::replace(kept, shown) != shown);
    });
    view! {
        <div class="wide script">
            {table.is_in_condition.then(|| changed_parts(table))}
            <p class="soft">
                "Type in the cells, or paste from a spreadsheet into any cell. A pasted table whose headings include \
                 “round” is read by its headings. After its last offer the agent repeats that offer."
            </p>
            <div class="script-frame" id=element_id(&table.pointer_to(ScriptPart::Offers)) tabindex="-1">
                <table aria-label="Script">
                    <thead>
                        <tr>
                            <th scope="col">"Round"</th>
                            {move || table.columns.get().into_iter().map(heading).collect_view()}
                            <th scope="col" colspan="2">"Gain"<small>"agent / participant"</small></th>
                        </tr>
                    </thead>
                    <tbody><For each=move || 0..rows.get() key=|&round| round children=row /></tbody>
                </table>
            </div>
            {move || paste_fault.get().map(|cause| view! {
                <p class="cause" role="alert">{format!("Nothing was pasted: {cause}.")}</p>
            })}
            {mistakes(table)}
            <Button
                class="pill"
                enabled=Signal::derive(move || rows.get() < MOST_ROUNDS)
                on_press=move || table.rows.set(rows.get_untracked() + 1)
            >
                "Add round"
            </Button>
            {accept}
            {move || as_an_agent(table).map(|text| view! { <CopyField label="As an agent for match or the Lab".into() text /> })}
        </div>
    }
    .into_any()
}

fn list_id(table: Table, column: &Column) -> String {
    let place = table.columns.with_untracked(|columns| columns.iter().position(|known| known == column));
    format!("{}-choices-{}", element_id(&table.pointer.read_value()), place.unwrap_or_default())
}

fn cell(table: Table, round: usize, place: usize, column: Column, paste_fault: RwSignal<Option<String>>) -> AnyView {
    let part = column.part();
    let pointer = format!("{}/{round}", table.pointer_to(part));
    // The launch check leads to the first cell of a wrong offer.
    let id = (part != ScriptPart::Offers || place == 0).then(|| element_id(&pointer));
    let (name, list) = (format!("{}, round {}", column.name(), round + 1), list_id(table, &column));
    let column = StoredValue::new(column);
    let text = Memo::new(move |_| script_draft::cell(&mut table.script.get(), round, &column.read_value()).clone());
    let is_wrong = move || {
        let is_here = |cause: &String| part != ScriptPart::Offers || cause.starts_with(column.read_value().name());
        table.editor.mistakes(&pointer, false).iter().any(is_here).then_some("true")
    };
    let paste = move |event: web_sys::ClipboardEvent| {
        let text = pasted::text(&event);
        if text.trim_end_matches(['\r', '\n']).contains(['\t', '\n']) {
            event.prevent_default();
            paste_fault.try_set(table.paste(&text, round, place).err());
        }
    };
    view! {
        <td>
            <input
                type="text"
                id=id
                list=list
                autocomplete="off"
                aria-label=name
                aria-invalid=is_wrong
                readonly=move || !table.owns(part)
                prop:value=text
                on:input=move |event| table.type_into(round, &column.get_value(), event_target_value(&event))
                on:paste=paste
            />
        </td>
    }
    .into_any()
}

/// A part that is ticked starts as a copy of the step's.
fn changed_parts(table: Table) -> AnyView {
    let choice = move |part: ScriptPart| {
        let toggle = move |event| {
            let script = table.script.get_untracked();
            if event_target_checked(&event) {
                table.editor.set(&table.pointer_to(part), script_draft::written(&script, part));
            } else {
                let (editor, record) = (table.editor, table.pointer.get_value());
                editor.edit(Edit::SetField { record, key: part.key().into(), value: None });
            }
        };
        view! { <label><input type="checkbox" prop:checked=move || table.owns(part) on:change=toggle />{part.key()}</label> }
    };
    view! { <fieldset class="parts"><legend>"This condition has its own"</legend>{BY_ROUND.map(choice)}</fieldset> }
        .into_any()
}

fn mistakes(table: Table) -> AnyView {
    let in_table = move |problem: &Problem| {
        let pointer = problem.pointer.strip_prefix(table.pointer.read_value().as_str())?;
        let words = Problem::at(pointer, &problem.cause).to_string();
        (pointer != "/accept").then(|| view! { <p class="cause">{words}</p> })
    };
    let listed = move || {
        table
            .editor
            .checked
            .with(|checked| checked.as_ref().err().into_iter().flatten().filter_map(in_table).collect_view())
    };
    view! { <div aria-live="polite">{listed}</div> }.into_any()
}

fn as_an_agent(table: Table) -> Option<String> {
    let mut spec = AgentSpec::plain(script::ID);
    table.script.with(|script| script.install(&mut spec)).ok()?;
    spec.has(ScriptPart::Offers.key()).then(|| spec.to_string())
}
