//! The page around a game's own screen: the brief, the hint and the rules.

use leptos::prelude::*;

use super::hint::{self, AskCoach};
use crate::games::brief::BriefDialog;
use crate::games::{GameInPlay, Screens};
use crate::widgets::{Button, Frame, FrameContext, ReadingDialog};

/// Gives the button for the bar, and its dialog.
fn brief(text: AnyView) -> (AnyView, AnyView) {
    let open = RwSignal::new(false);
    let button = view! { <Button class="quiet" on_press=move || open.set(true)>{t!("brief")}</Button> };
    (button.into_any(), view! { <BriefDialog open>{text}</BriefDialog> }.into_any())
}

/// `status` goes first in the bar.
pub fn game_page<G: Screens>(
    game: GameInPlay<G>,
    title: String,
    coach: AskCoach<G::Action>,
    status: AnyView,
    banner: AnyView,
) -> AnyView {
    let first_view = game.view.get_untracked();
    let rules = G::rules(&first_view);
    let is_study = use_context::<FrameContext>().is_some();
    let (brief_button, brief) = G::brief_in_free_play(&first_view).filter(|_| !is_study).map(brief).unzip();
    let shows_rules = RwSignal::new(false);
    let (hint_button, hint) = game.allowed.hints.then(|| hint::hint(&game, coach)).unzip();
    let tools = view! {
        {status}
        {brief_button}
        {hint_button}
        <Button class="quiet" on_press=move || shows_rules.set(true)>{t!("rules")}</Button>
    };
    let page = view! {
        <Frame class="game" title tools=tools.into_any() banner>
            {G::game_screen(game)}
            {brief}
            {hint}
            <ReadingDialog title=t!("rules") open=shows_rules>
                <ul>{rules.into_iter().map(|rule| view! { <li>{rule}</li> }).collect_view()}</ul>
            </ReadingDialog>
        </Frame>
    };
    page.into_any()
}
