//! The button that ends a game with no deal.

use counteroffer_engine::Points;
use leptos::prelude::*;

use crate::widgets::{Button, ConfirmDialog};
use crate::wording::Notation;

/// It asks first.
#[component]
pub fn WalkAway(
    #[prop(into, default = true.into())] enabled: Signal<bool>,
    /// The player's score with no deal, unless the game hides it.
    #[prop(into)]
    points: Signal<Option<Points>>,
    #[prop(optional)] notation: Notation,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let warning = move || Some(view! { <p>{t!("walk-warning", points = notation.variable(points.get()?))}</p> });
    view! {
        <Button class="quiet" enabled on_press=move || is_asking.set(true)>{t!("walk-away")}</Button>
        <ConfirmDialog title=t!("walk-title") open=is_asking cancel=t!("stay") confirm=t!("walk-confirm") on_confirm>
            {warning}
        </ConfirmDialog>
    }
}
