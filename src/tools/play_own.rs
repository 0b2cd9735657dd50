//! The controls that start a game on a table or a case of one's own.

use counteroffer_driver::PlayLink;
use counteroffer_engine::GameKind;
use leptos::prelude::*;

use crate::links::Route;
use crate::persona::Persona;
use crate::platform::{history, storage};
use crate::widgets::{Button, Select};

/// The children are the game's own choices.
#[component]
pub fn PlayOwn(
    game: GameKind,
    /// The chosen opponent is kept in local storage under this key.
    opponent_key: &'static str,
    /// Puts the table into a link, unless there is none that can be played.
    with_table: Callback<PlayLink, Option<PlayLink>>,
    /// These words are shown if the link would pass its limit.
    #[prop(into)]
    too_long: String,
    children: Children,
) -> impl IntoView {
    let option = |persona: Persona| (persona.id.to_owned(), format!("{}: {}", persona.name(), persona.words("trait")));
    let opponents = Vec::from_iter(Persona::on_offer(game).map(option));
    let kept = storage::get(opponent_key).filter(|kept| opponents.iter().any(|(id, _)| id == kept));
    let opponent = RwSignal::new(kept.unwrap_or_else(|| opponents[0].0.clone()));
    let choose = move |id: String| {
        storage::set(opponent_key, &id);
        opponent.set(id);
    };

    // A link that is too long cannot be read back.
    let route = Memo::new(move |_| {
        let link = with_table.run(PlayLink::against(game, &opponent.get()))?;
        Some(Route::parse(&Route::Play(link).href()))
    });
    let is_too_long = Memo::new(move |_| matches!(*route.read(), Some(Err(_))));
    let can_play = Signal::derive(move || matches!(*route.read(), Some(Ok(_))));
    let play = move || {
        if let Some(Ok(route)) = route.get_untracked() {
            history::go(&route);
        }
    };
    view! {
        {move || is_too_long.get().then(|| view! { <p class="cause" role="alert">{too_long.clone()}</p> })}
        <div class="buttons">
            <Select name=t!("opponent") options=opponents chosen=opponent on_choose=choose />
            {children()}
            <Button class="primary" enabled=can_play on_press=play>{t!("play-now")}</Button>
        </div>
    }
}
