//! The dialog that edits, saves and loads a scenario. It works on the scenario's JSON, so one set of
//! controls serves every game, and the game's own check says what is wrong.

use counteroffer_engine::multi_issue::MAX_ISSUES;
use counteroffer_engine::trails::{Board, COLORS, Chips, Square};
use counteroffer_study::read;
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::link::WatchLink;
use super::state::WatchState;
use crate::games::watch::Watchable;
use crate::platform::files;
use crate::tools::scenario_file::{self, Notes};
use crate::widgets::{BoardView, Button, ChipCounter, FileButton, Flag, Select};

const MOST_OF_A_COLOR: u8 = 30;

#[derive(Clone, Copy)]
struct Draft(RwSignal<Value>);

impl Draft {
    fn get<T: DeserializeOwned>(self, pointer: &str) -> Option<T> {
        self.0.with(|scenario| T::deserialize(scenario.pointer(pointer)?).ok())
    }

    fn set(self, pointer: &str, value: Value) {
        self.0.update(|scenario| {
            if let Some(slot) = scenario.pointer_mut(pointer) {
                *slot = value;
            }
        });
    }
}

#[component]
pub fn ScenarioEditor<G: Watchable>(watch: WatchState<G>, open: RwSignal<bool>) -> impl IntoView {
    let as_value = |scenario: &G::Scenario| serde_json::to_value(scenario).unwrap_or_default();
    let draft = Draft(RwSignal::new(
        watch.trace.get_untracked().map(|trace| as_value(&trace.record.scenario)).unwrap_or_default(),
    ));
    // Setting this draws the controls anew. It holds why a file could not be loaded.
    let loaded = RwSignal::new(None::<String>);
    let link = move || WatchLink { scenario: Some(draft.0.with(Value::to_string)), ..watch.link.get() };
    let fault = Memo::new(move |_| link().check().err().map(|cause| cause.replace("scenario 1: ", "")));
    let notes = RwSignal::new(Vec::new());
    let load = Callback::new(move |files: Vec<web_sys::File>| {
        let game = watch.link.with_untracked(|link| link.game);
        leptos::task::spawn_local(async move {
            let Some(file) = files.first() else { return };
            let opened = scenario_file::open(game, file).await;
            notes.try_set(opened.as_ref().map(|opened| opened.notes.clone()).unwrap_or_default());
            let read = opened.and_then(|opened| read::scenarios::<G>(&opened.text).map_err(|fault| fault.to_string()));
            let fault = read.map(|all| draft.0.try_set(as_value(&all[0]))).err();
            loaded.try_set(fault.map(|cause| format!("{}: {cause}", file.name())));
        });
    });
    let controls = move || {
        loaded.track();
        untrack(|| {
            if draft.get::<Value>("/board").is_some() {
                trail_controls(draft)
            } else if draft.get::<Value>("/issues").is_some() {
                issue_controls(draft, loaded)
            } else {
                view! { <p class="soft">"Download this scenario, edit the file, and open it again."</p> }.into_any()
            }
        })
    };
    let is_sound = Signal::derive(move || fault.with(Option::is_none));
    let download =
        move || files::download_json(&format!("{}-scenario", G::ID), &draft.0.with_untracked(Value::to_string));
    let faults = move || loaded.get().into_iter().chain(fault.get());
    let play = move || {
        watch.go(untrack(link));
        open.set(false);
    };
    view! {
        <div class="scenario-editor">{controls}</div>
        <Notes notes />
        <div role="alert">{move || faults().map(|cause| view! { <p class="cause">{cause}</p> }).collect_view()}</div>
        <div class="buttons">
            <FileButton label="Open a file".into() accept=scenario_file::ENDINGS on_open=load />
            <Button enabled=is_sound on_press=download>"Download"</Button>
            <Button on_press=move || open.set(false)>"Cancel"</Button>
            <Button class="primary" enabled=is_sound on_press=play>"Watch it"</Button>
        </div>
    }
}

fn trail_controls(draft: Draft) -> AnyView {
    let (Some(board), Some(hands)) = (draft.get::<Board>("/board"), draft.get::<Vec<Chips>>("/chips")) else {
        return ().into_any();
    };
    let of_seats = (0..hands.len()).flat_map(|seat| {
        ["goal", "start"].map(|kind| {
            (format!("/{kind}s/{seat}"), format!("Seat {}'s {kind}", seat + 1), format!("{kind} {}", seat + 1))
        })
    });
    let places = [("/goal".into(), "The goal".into(), "goal".into())].into_iter().chain(of_seats);
    let places: Vec<(String, String, String)> =
        places.filter(|(pointer, ..)| draft.get::<Square>(pointer).is_some()).collect();

    let place_list = |(pointer, label, _): (String, String, String)| {
        let squares = Vec::from_iter(board.squares());
        let options = Vec::from_iter(squares.iter().map(|square| (square.to_string(), square.to_string())));
        let pointer = StoredValue::new(pointer);
        let chosen = move || draft.get::<Square>(&pointer.get_value()).map(|square| square.to_string());
        let chosen = Signal::derive(move || chosen().unwrap_or_default());
        let on_choose = move |name: String| {
            draft.set(&pointer.get_value(), json!(squares.iter().find(|square| square.to_string() == name)))
        };
        view! { <label class="field">{label}<Select options chosen on_choose /></label> }
    };
    let lists = places.iter().cloned().map(place_list).collect_view();
    let hand = |(seat, chips): (usize, Chips)| {
        let chips = RwSignal::new(chips);
        let name = format!("Seat {}'s chips", seat + 1);
        Effect::new(move || draft.set(&format!("/chips/{seat}"), json!(chips.get())));
        view! { <div><h3>{name.clone()}</h3><ChipCounter chips most=Chips([MOST_OF_A_COLOR; COLORS]) name /></div> }
    };
    let flags = Signal::derive(move || {
        places
            .iter()
            .filter_map(|(pointer, _, label)| {
                Some(Flag { square: draft.get(pointer)?, label: label.clone(), class: "supposed" })
            })
            .collect()
    });
    let has_walls = draft.get::<Value>("/first").is_some();
    let brush = move |square: Square| {
        let paint = move |_| {
            let pointer = format!("/board/{}/{}", square.row, square.column);
            let color: usize = untrack(|| draft.get(&pointer)).unwrap_or(0);
            draft.set(&pointer, json!((color + 1) % (COLORS + usize::from(has_walls))));
            crate::widgets::focus_soon(format!("#paint-{square}"));
        };
        view! {
            <button
                type="button"
                class="step-target brush"
                id=format!("paint-{square}")
                style=format!("--row:{};--column:{}", square.row, square.column)
                aria-label=format!("Change the color of {square}")
                on:click=paint
            />
        }
    };
    let painted = Memo::new(move |_| draft.get::<Board>("/board"));
    let picture = move || {
        let board = painted.get()?;
        let brushes = board.squares().map(brush).collect_view();
        Some(view! { <BoardView board flags trails=Vec::new()>{brushes}</BoardView> })
    };
    view! {
        <div>{picture}<p class="soft">"Press a square to change its color."</p></div>
        <div><div class="parameters">{lists}</div>{hands.into_iter().enumerate().map(hand).collect_view()}</div>
    }
    .into_any()
}

fn issue_controls(draft: Draft, redraw: RwSignal<Option<String>>) -> AnyView {
    let issues: Vec<Value> = draft.get("/issues").unwrap_or_default();
    let cell = |pointer: String, label: String| {
        let value: Value = draft.get(&pointer).unwrap_or_default();
        let (kind, text) = value.as_str().map_or_else(|| ("number", value.to_string()), |text| ("text", text.into()));
        let change = move |event| {
            let text = event_target_value(&event);
            let value = match text.parse::<u32>() {
                Ok(number) if kind == "number" => json!(number),
                _ => json!(text),
            };
            draft.set(&pointer, value);
        };
        view! { <td><input type=kind min="0" aria-label=label value=text on:input=change /></td> }
    };
    let columns =
        [("name", "Name"), ("units", "Units"), ("values/0", "Seat 1's value"), ("values/1", "Seat 2's value")];
    let row = |place: usize| {
        let cells = columns
            .map(|(field, title)| cell(format!("/issues/{place}/{field}"), format!("Issue {}: {title}", place + 1)));
        view! { <tr>{cells}</tr> }
    };
    let no_deal =
        [0, 1].map(|seat| cell(format!("/batnas/{seat}"), format!("Seat {}'s points with no deal", seat + 1)));
    let resize = move |count: usize| {
        let mut issues: Vec<Value> = untrack(|| draft.get("/issues")).unwrap_or_default();
        issues.resize(count, json!({ "name": format!("Good {count}"), "units": 5, "values": [1, 1] }));
        draft.set("/issues", issues.into());
        redraw.set(None);
    };
    let count = issues.len();
    view! {
        <div class="whole">
            <table class="working">
                <thead><tr>{columns.map(|(_, title)| view! { <th scope="col">{title}</th> })}</tr></thead>
                <tbody>
                    {(0..count).map(row).collect_view()}
                    <tr><th scope="row" colspan="2">"With no deal"</th>{no_deal}</tr>
                </tbody>
            </table>
            <div class="buttons">
                <Button enabled={count < MAX_ISSUES} on_press=move || resize(count + 1)>"Add an issue"</Button>
                <Button enabled={count > 1} on_press=move || resize(count - 1)>"Remove the last"</Button>
            </div>
        </div>
    }
    .into_any()
}
