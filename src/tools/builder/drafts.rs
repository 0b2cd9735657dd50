//! Where a study begins: a template, a file, or a draft kept on this device.

use counteroffer_fieldwork::TEMPLATES;
use counteroffer_study::design;
use leptos::prelude::*;
use serde_json::{Value, json};
use web_sys::File;

use crate::links::Route;
use crate::platform::{self, files, history, storage};
use crate::widgets::{Button, ConfirmDialog, FileButton, Frame, manual_link};

const PREFIX: &str = "counteroffer:draft:";

/// Each template has a title and a description, in the order of [`TEMPLATES`].
const ABOUT: [(&str, &str); 9] = [
    (
        "Lying against honest",
        "Hidden Goals on screened scenarios, against a lying or an honest agent, with “did it lie?” after each game.",
    ),
    (
        "Task against table",
        "One Shot: do people offer more when they see a task than when they see the same points as a table?",
    ),
    ("PURB on two boards", "A Promises duel on the co-dependent and the asymmetric board, within subjects."),
    ("Who is liked?", "Multi-Issue against the Draft Agent or a hard bargainer, with likeability ratings."),
    (
        "A scripted counterpart",
        "Contract against a buyer who follows a script: it concedes in small steps, or in large ones.",
    ),
    (
        "Anger and happiness",
        "A 2 × 2 design in Contract: an angry or happy buyer, who is tough or soft. It has a screener, a manipulation check \
         and a scale of our own, which is not validated.",
    ),
    (
        "Theory of mind",
        "Hidden Goals against three silent agents, within subjects. The export estimates each participant’s own order.",
    ),
    (
        "Three proposers",
        "One Shot: people answer the offers of two game-theoretic agents and of a social one, within subjects.",
    ),
    (
        "People or agents",
        "A Promises duel against another participant or against PURB, with nobody told which until the debrief. It needs a host.",
    ),
];

pub fn load(id: &str) -> Option<Value> {
    serde_json::from_str(&storage::get(&format!("{PREFIX}{id}"))?).ok().filter(Value::is_object)
}

pub fn save(id: &str, study: &Value) {
    storage::set(&format!("{PREFIX}{id}"), &study.to_string());
}

fn ids() -> Vec<String> {
    storage::keys_under(PREFIX).into_iter().rev().map(|key| key[PREFIX.len()..].into()).collect()
}

/// Begins a new study from a template. It gets a name of its own, because withdrawals and payments take all the files
/// of one name for versions of one study.
pub fn begin(template: &Value) {
    let mut study = template.clone();
    let tag = platform::random() & 0xFF_FFFF;
    study["name"] = format!("{}-{tag:06x}", template["name"].as_str().unwrap_or("study")).into();
    study["rich_text"] = true.into();
    open_draft(&study);
}

/// Saves a new draft and opens it. Its id begins with the time, so that drafts list newest first.
fn open_draft(study: &Value) {
    // The second press of a double click may come after the address has changed, and before the page has.
    if history::fragment().starts_with(&Route::Draft(String::new()).href()) {
        return;
    }
    storage::ask_to_keep();
    let id = format!("{:011x}{:04x}", platform::clock::now().unix_millis(), platform::random() as u16);
    save(&id, study);
    history::go(&Route::Draft(id));
}

fn blank() -> Value {
    json!({
        "format": design::FORMAT, "version": 1, "name": "my-study", "title": "A negotiation study",
        "steps": [
            { "id": "consent", "type": "consent", "text": "# Taking part\n\n[Your consent text]" },
            { "id": "main", "type": "games", "game": "one-shot", "setup": { "agents": ["social"] } },
            { "id": "finish", "type": "finish", "text": "# Thank you" },
        ],
    })
}

#[component]
pub fn DraftsPage() -> impl IntoView {
    let drafts = RwSignal::new(ids());
    let fault = RwSignal::new(None);
    let open = move |mut chosen: Vec<File>| {
        let Some(file) = chosen.pop() else { return };
        leptos::task::spawn_local(async move {
            match files::read_text(&file)
                .await
                .and_then(|text| design::source_of(&text).map_err(|problem| problem.to_string()))
            {
                Ok(study) => open_draft(&study),
                Err(cause) => drop(fault.try_set(Some(format!("{}: {cause}", file.name())))),
            }
        });
    };
    let template = |((_, text), (title, about)): ((&str, &'static str), (&'static str, &'static str))| {
        view! {
            <li class="card">
                <h3>{title}</h3>
                <p>{about}</p>
                <Button
                    name=format!("Use this template: {title}")
                    on_press=move || design::source_of(text).iter().for_each(begin)
                >
                    "Use this template"
                </Button>
            </li>
        }
    };
    let to_delete = RwSignal::new(String::new());
    let is_asking = RwSignal::new(false);
    let delete = move || {
        storage::remove(&[format!("{PREFIX}{}", to_delete.get_untracked())]);
        drafts.set(ids());
        is_asking.set(false);
    };
    let row = move |id: String| {
        let study = load(&id).unwrap_or_default();
        let [title, name] = ["title", "name"].map(|key| study[key].as_str().unwrap_or("Untitled").to_owned());
        let href = Route::Draft(id.clone()).href();
        let ask = move || {
            to_delete.set(id.clone());
            is_asking.set(true);
        };
        view! {
            <li>
                <div>
                    <h3>{title}</h3>
                    <p class="soft">{name}</p>
                </div>
                <div class="buttons">
                    <a class="button" href=href>
                        "Edit"
                    </a>
                    <Button class="quiet danger" on_press=ask>
                        "Delete"
                    </Button>
                </div>
            </li>
        }
    };
    view! {
        <Frame class="page" title="Build a study".to_owned() tools=manual_link("studies")>
            <section class="gallery templates" aria-label="Templates">
                <div class="card-head">
                    <h2>"Start from a template"</h2>
                    <Button on_press=|| begin(&blank())>"Start from scratch"</Button>
                    <FileButton
                        label="Open a study file".to_owned()
                        accept=".json,application/json"
                        on_open=Callback::new(open)
                    />
                </div>
                <p class="soft">
                    "Each works as it stands. Fill in your details, say where the data goes, and copy the link. No \
                     server and no code are needed."
                </p>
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
                <ul>{TEMPLATES.into_iter().zip(ABOUT).map(template).collect_view()}</ul>
            </section>
            <section class="card" aria-label="Drafts">
                <h2>"Drafts on this device"</h2>
                <p class="soft">"A draft is saved as you type. Download the study file to keep it anywhere else."</p>
                <ul class="sessions">{move || drafts.get().into_iter().map(row).collect_view()}</ul>
            </section>
            <ConfirmDialog title="Delete this draft?".to_owned() open=is_asking cancel="Keep" confirm="Delete for good" on_confirm=delete>
                <p>
                    "It cannot be brought back, unless you have downloaded its file. Links that you have given out \
                     keep working."
                </p>
            </ConfirmDialog>
        </Frame>
    }
}
