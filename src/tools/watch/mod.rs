//! The Watch page: agents play each other, with their minds beside the board.

mod casting;
mod controls;
mod editor;
mod games;
mod link;
mod minds;
mod moment;
mod show;

pub use link::WatchLink;

use counteroffer_engine::{GameKind, with_game};
use leptos::prelude::*;

use self::casting::Casting;
use self::controls::{Controls, Notices};
use self::editor::ScenarioEditor;
use self::games::Watchable;
use self::show::Show;
use crate::links::Route;
use crate::platform::history;
use crate::widgets::{Button, CopyField, Dialog, Frame};
use crate::wording::game_name;

#[component]
pub fn WatchPage(link: WatchLink) -> impl IntoView {
    with_game!(link.game, G => page(Show::<G>::begin(link)))
}

fn page<G: Watchable>(show: Show<G>) -> AnyView {
    let game = show.link.with_untracked(|link| link.game);
    let [casts, edits, shares] = [(); 3].map(|()| RwSignal::new(false));
    let option = |kind: GameKind| view! { <option value=kind.id() selected=kind == game>{game_name(kind)}</option> };
    let switch = |event| {
        event_target_value(&event).parse().into_iter().for_each(|game| history::go(&WatchLink::usual(game).route()));
    };
    let tools = view! {
        <select aria-label="Game" on:change=switch>{GameKind::ALL.map(option)}</select>
        <Button class="quiet" on_press=move || casts.set(true)>"Agents and rules"</Button>
        <Button class="quiet" enabled=Signal::derive(move || show.trace.with(Option::is_some)) on_press=move || edits.set(true)>"Scenario"</Button>
        <Button class="quiet" on_press=move || shares.set(true)>"Link"</Button>
        <a href=Route::Lab.href()>"Lab"</a>
    };
    view! {
        <Frame class="watch" title="Watch".into() tools=tools.into_any()>
            <Controls show />
            <Notices show />
            {move || show.moment().map(|moment| untrack(|| moment.view()))}
            <Dialog title="Agents and rules".into() open=casts>{move || casts.get().then(|| view! { <Casting show open=casts /> })}</Dialog>
            <Dialog title="Scenario".into() open=edits>{move || edits.get().then(|| view! { <ScenarioEditor show open=edits /> })}</Dialog>
            <Dialog title="Link".into() open=shares>
                <p>"It shows this same game, with the same minds, to anyone."</p>
                {move || view! { <CopyField label="Link to this game".into() text=history::address(&show.link.get().route()) /> }}
                <div class="buttons"><Button class="primary" on_press=move || shares.set(false)>"Close"</Button></div>
            </Dialog>
        </Frame>
    }
    .into_any()
}
