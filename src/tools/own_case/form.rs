//! The fields of a case: its title, its roles and its issues.

use counteroffer_engine::contract::{MAX_BRIEF, MAX_ISSUES, OPTIONS};
use leptos::prelude::*;

use super::draft::{CaseDraft, IssueDraft, RowDraft};
use super::editor::CaseEditor;
use crate::widgets::Button;

#[derive(Clone, Copy)]
enum Field {
    Title,
    RoleName(usize),
    Brief(usize),
    NoDeal(usize),
    IssueName(usize),
    Step(usize),
    Unit(usize),
    Value { issue: usize, row: usize },
    Points { issue: usize, row: usize, seat: usize },
}

/// Gives a field's text by `&` or by `&mut`. A field that has just been removed has none.
macro_rules! text_of {
    ($draft:expr, $field:expr, $get:ident, $as_ref:ident, $($borrow:tt)+) => {
        Some(match $field {
            Field::Title => $($borrow)+ $draft.title,
            Field::RoleName(seat) => $($borrow)+ $draft.roles[seat].name,
            Field::Brief(seat) => $($borrow)+ $draft.roles[seat].brief,
            Field::NoDeal(seat) => $($borrow)+ $draft.roles[seat].no_deal,
            Field::IssueName(issue) => $($borrow)+ $draft.issues.$get(issue)?.name,
            Field::Step(issue) => $($borrow)+ $draft.issues.$get(issue)?.scale.$as_ref()?.step,
            Field::Unit(issue) => $($borrow)+ $draft.issues.$get(issue)?.scale.$as_ref()?.unit,
            Field::Value { issue, row } => $($borrow)+ $draft.issues.$get(issue)?.rows.$get(row)?.value,
            Field::Points { issue, row, seat } => $($borrow)+ $draft.issues.$get(issue)?.rows.$get(row)?.points[seat],
        })
    };
}

impl Field {
    fn text(self, draft: &CaseDraft) -> Option<&String> {
        text_of!(draft, self, get, as_ref, &)
    }

    fn text_mut(self, draft: &mut CaseDraft) -> Option<&mut String> {
        text_of!(draft, self, get_mut, as_mut, &mut)
    }

    fn shown(self, editor: CaseEditor) -> Memo<String> {
        Memo::new(move |_| self.text(&editor.draft.read()).cloned().unwrap_or_default())
    }

    fn set(self, editor: CaseEditor, typed: String) {
        editor.edit(|draft| {
            if let Some(text) = self.text_mut(draft) {
                *text = typed;
            }
        });
    }
}

/// `name` is for screen readers, where there is no label.
#[component]
fn Input(editor: CaseEditor, field: Field, #[prop(optional, into)] name: MaybeProp<String>) -> impl IntoView {
    view! {
        <input
            type="text"
            aria-label=move || name.get()
            prop:value=field.shown(editor)
            on:input=move |event| field.set(editor, event_target_value(&event))
        />
    }
}

fn labelled(editor: CaseEditor, label: &'static str, field: Field) -> impl IntoView {
    view! { <label class="field">{label}<Input editor field /></label> }
}

#[component]
pub fn Roles(editor: CaseEditor) -> impl IntoView {
    let role = move |seat: usize| {
        let brief = Field::Brief(seat);
        view! {
            <fieldset class="list">
                <legend>{["First role", "Second role"][seat]}</legend>
                <div class="form">
                    {labelled(editor, "Name", Field::RoleName(seat))}
                    {labelled(editor, "Points with no deal", Field::NoDeal(seat))}
                </div>
                <label class="field">
                    "Brief, which only this role sees"
                    <textarea
                        rows="6"
                        maxlength=MAX_BRIEF
                        prop:value=brief.shown(editor)
                        on:input=move |event| brief.set(editor, event_target_value(&event))
                    />
                </label>
            </fieldset>
        }
    };
    view! {
        <section class="card" aria-label="Roles">
            {labelled(editor, "Title", Field::Title)}
            <div class="case-roles">{[0, 1].map(role)}</div>
        </section>
    }
}

#[component]
pub fn Issues(editor: CaseEditor) -> impl IntoView {
    let kinds =
        Memo::new(move |_| Vec::from_iter(editor.draft.read().issues.iter().map(|issue| issue.scale.is_some())));
    let has_room = Signal::derive(move || kinds.read().len() < MAX_ISSUES);
    let add = move |is_number| move || editor.edit(|draft| draft.issues.push(IssueDraft::blank(is_number)));
    view! {
        <For each=move || kinds.get().into_iter().enumerate() key=|shape| *shape let((issue, is_number))>
            <IssueCard editor issue is_number />
        </For>
        <div class="buttons">
            <Button enabled=has_room on_press=add(true)>"Add a price or a number"</Button>
            <Button enabled=has_room on_press=add(false)>"Add an issue with options"</Button>
        </div>
    }
}

#[component]
fn IssueCard(editor: CaseEditor, issue: usize, is_number: bool) -> impl IntoView {
    let title = format!("Issue {}", issue + 1);
    let count = Memo::new(move |_| editor.draft.read().issues.get(issue).map_or(0, |issue| issue.rows.len()));
    let role_names = [0, 1].map(|seat| Memo::new(move |_| editor.draft.read().role_name(seat)));
    let row = move |row: usize| {
        let name = IssueDraft::blank(is_number).row_name(row);
        let points = |seat: usize| {
            let row_name = name.clone();
            let name = Signal::derive(move || format!("{row_name}, points for {}", role_names[seat].get()));
            view! { <td><Input editor field=Field::Points { issue, row, seat } name /></td> }
        };
        let remove = move || {
            let words = format!("Option {} of issue {} was removed.", row + 1, issue + 1);
            editor.remove(words, |draft| drop(draft.issues[issue].rows.remove(row)));
        };
        let can_remove = Signal::derive(move || count.get() > *OPTIONS.start());
        let removal = (!is_number).then(|| {
            let name = format!("Remove {name}");
            view! { <Button class="quiet" name enabled=can_remove on_press=remove>"×"</Button> }
        });
        view! {
            <tr>
                <td><Input editor field=Field::Value { issue, row } name=name.clone() /></td>
                {[0, 1].map(points)}
                <td>{removal}</td>
            </tr>
        }
    };
    let remove = move || {
        editor.remove(format!("Issue {} was removed.", issue + 1), |draft| drop(draft.issues.remove(issue)));
    };
    let ending = if is_number {
        view! { <p class="soft">"Points run in a straight line from the lowest value to the highest."</p> }.into_any()
    } else {
        let add = move || editor.edit(|draft| draft.issues[issue].rows.push(RowDraft::default()));
        let has_room = Signal::derive(move || count.get() < *OPTIONS.end());
        view! { <Button class="pill" enabled=has_room on_press=add>"Add an option"</Button> }.into_any()
    };
    let scale = is_number.then(|| {
        view! { {labelled(editor, "Unit, such as $ or days", Field::Unit(issue))}{labelled(editor, "Step", Field::Step(issue))} }
    });
    view! {
        <section class="card case-issue" aria-label=title.clone()>
            <div class="card-head">
                <h2>{title.clone()}</h2>
                <Button class="quiet" on_press=remove>"Remove this issue"</Button>
            </div>
            <div class="form">{labelled(editor, "Name", Field::IssueName(issue))}{scale}</div>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{if is_number { "Lowest and highest" } else { "Option" }}</th>
                        {role_names.map(|name| view! { <th scope="col">"Points for "{name}</th> })}
                        <td />
                    </tr>
                </thead>
                <tbody><For each=move || 0..count.get() key=|row| *row children=row /></tbody>
            </table>
            {ending}
        </section>
    }
}
