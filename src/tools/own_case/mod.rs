//! The page on which a person makes a case of Contract, and plays it.

mod draft;
mod editor;
mod form;
mod picture;
mod sources;

use counteroffer_driver::PlayLink;
use counteroffer_engine::contract::case_table;
use counteroffer_engine::{GameKind, Seat};
use counteroffer_log::SeatChoice;
use leptos::prelude::*;

use self::editor::CaseEditor;
use self::form::{Issues, Roles};
use self::picture::Picture;
use self::sources::Sources;
use super::play_own::PlayOwn;
use crate::platform::files;
use crate::widgets::{Button, Frame, Select, manual_link};

#[component]
pub fn OwnCasePage() -> impl IntoView {
    let editor = CaseEditor::open();
    let fault = Memo::new(move |_| match editor.has_issues.get() {
        true => editor.scenario.get().err(),
        false => Some("Add an issue to begin.".into()),
    });
    let removal = move || {
        Some(
            view! { <span>{editor.last_removal()?}</span><Button class="pill" on_press=move || editor.undo()>"Undo"</Button> },
        )
    };
    view! {
        <Frame class="page editing" title="Your own case".to_owned() tools=manual_link("contract")>
            <div class="workbench own-case">
                <div class="case-fields"><Sources editor /><Roles editor /><Issues editor /></div>
                <section class="card" aria-label="Try it"><Playing editor /><Picture editor /></section>
                <div class="case-status" role="status">
                    {move || fault.get().map(|cause| view! { <span class="cause">{cause}</span> })}
                    {removal}
                </div>
            </div>
        </Frame>
    }
}

#[component]
fn Playing(editor: CaseEditor) -> impl IntoView {
    let seat = RwSignal::new(Seat::FIRST);
    let roles = Memo::new(move |_| {
        let role =
            |seat: Seat| (seat.0.to_string(), format!("Play as {}", editor.draft.read().role_name(seat.index())));
        Vec::from(Seat::BOTH.map(role))
    });
    let chosen = Signal::derive(move || seat.get().0.to_string());
    let choose = move |place: String| seat.set(Seat(place.parse().unwrap_or_default()));
    let with_case = move |link: PlayLink| {
        let table = case_table::write(editor.scenario.read().as_ref().ok()?);
        Some(PlayLink { seat: SeatChoice::Fixed(seat.get()), ..link }.with("table", &table))
    };
    let download = move || {
        if let Ok(scenario) = editor.scenario.get_untracked() {
            files::download_json("case", &format!("{:#}\n", serde_json::json!(scenario)));
        }
    };
    view! {
        <PlayOwn
            game=GameKind::Contract
            opponent_key="counteroffer:own-case-opponent"
            with_table=Callback::new(with_case)
            too_long="This case is too long for a link. Shorten the briefs, or download it and open it in a study."
        >
            <Select name=t!("your-role") options=roles chosen on_choose=choose />
        </PlayOwn>
        <div class="case-keeping">
            <Button enabled=Signal::derive(move || editor.scenario.read().is_ok()) on_press=download>"Download"</Button>
            <p class="soft">"The builder, the Lab and this page open the file. A game’s link holds both roles’ secrets."</p>
        </div>
    }
}
