//! The Watch page: agents play each other, with their minds beside the board.

mod cards;
mod controls;
mod editor;
mod link;
mod minds;
mod setup;
mod state;

pub use link::WatchLink;

use counteroffer_engine::{GameKind, with_game};
use leptos::prelude::*;

use self::cards::cards;
use self::controls::{Controls, Notices};
use self::editor::ScenarioEditor;
use self::setup::SetupForm;
use self::state::WatchState;
use crate::cast::{self, Features};
use crate::games::watch::Watchable;
use crate::links::Route;
use crate::platform::history;
use crate::widgets::{Button, CopyField, Dialog, Frame, Select};
use crate::wording::game_name;

#[component]
pub fn WatchPage(link: WatchLink) -> impl IntoView {
    cast::provide(Features { faces: true, voices: false });
    with_game!(link.game, G => page(WatchState::<G>::begin(link)))
}

fn page<G: Watchable>(watch: WatchState<G>) -> AnyView {
    let game = watch.link.with_untracked(|link| link.game);
    let is_setup_open = RwSignal::new(false);
    let is_editor_open = RwSignal::new(false);
    let is_link_open = RwSignal::new(false);
    let games = Vec::from(GameKind::ALL.map(|kind| (kind.id().to_owned(), game_name(kind))));
    let switch = |id: String| {
        if let Ok(game) = id.parse() {
            history::go(&WatchLink::usual(game).route());
        }
    };
    let tools = view! {
        <Select name="Game".into() options=games chosen=game.id().to_owned() on_choose=switch />
        <Button class="quiet" on_press=move || is_setup_open.set(true)>"Agents and rules"</Button>
        <Button
            class="quiet"
            enabled=Signal::derive(move || watch.trace.with(Option::is_some))
            on_press=move || is_editor_open.set(true)
        >
            "Scenario"
        </Button>
        <Button class="quiet" on_press=move || is_link_open.set(true)>"Link"</Button>
        <a href=Route::Lab.href()>"Lab"</a>
    };
    view! {
        <Frame class="watch" title="Watch".into() tools=tools.into_any()>
            <Controls watch />
            <Notices watch />
            {move || watch.moment().map(|moment| untrack(|| cards(&moment)))}
            <Dialog title="Agents and rules".into() open=is_setup_open>
                {move || is_setup_open.get().then(|| view! { <SetupForm watch open=is_setup_open /> })}
            </Dialog>
            <Dialog title="Scenario".into() open=is_editor_open>
                {move || is_editor_open.get().then(|| view! { <ScenarioEditor watch open=is_editor_open /> })}
            </Dialog>
            <Dialog title="Link".into() open=is_link_open>
                <p>"It shows this same game, with the same minds, to anyone."</p>
                {move || view! {
                    <CopyField label="Link to this game".into() text=history::address(&watch.link.get().route()) />
                }}
                <div class="buttons">
                    <Button class="primary" on_press=move || is_link_open.set(false)>"Close"</Button>
                </div>
            </Dialog>
        </Frame>
    }
    .into_any()
}
