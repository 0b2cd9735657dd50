//! The banner that says whose screen this is, when people share a device.

use leptos::prelude::*;

use super::LiveSession;
use super::state::State;
use crate::games::Screens;
use crate::persona::person_name;
use crate::widgets::Button;

/// It offers the next person's screen where the rules allow that. With one person it is empty.
pub fn sharing_banner<G: Screens>(live: LiveSession<G>) -> Option<AnyView> {
    live.read(|state| {
        if !state.device.is_shared() {
            return None;
        }
        let (driver, _) = state.viewers_seat()?;
        let (_, next_seat) = state.series.seated(state.device.next_person())?;
        let [own, next] = [state.device.viewer(), state.device.next_person()].map(person_name);
        let button = |label: String| view! { <Button class="pill" on_press=move || live.hand_over()>{label}</Button> };
        if driver.is_over() {
            let words = t!("shown-for", name = own);
            return Some(
                view! { <div class="banner sharing"><p>{words}</p>{button(t!("show-for", name = next))}</div> }
                    .into_any(),
            );
        }
        let words = t!("you-are", name = own);
        if G::PACE.is_none() || !driver.referee().awaited().contains(next_seat) {
            return Some(view! { <div class="banner sharing"><p>{words}</p></div> }.into_any());
        }

        // A game without turns never passes the device by itself.
        let has_moved = Memo::new(move |_| {
            live.view.track();
            live.read(viewer_moved_last).unwrap_or(false)
        });
        let advice = move || t!(if has_moved.get() { "hand-over-now" } else { "hand-over-later" }, name = &next);
        let banner = view! {
            <div class="banner sharing" class:due=has_moved>
                <p>{words}" "<span role="status">{advice}</span></p>
                {button(t!("hand-over"))}
            </div>
        };
        Some(banner.into_any())
    })?
}

fn viewer_moved_last<G: Screens>(state: &State<G>) -> bool {
    state.viewers_seat().is_some_and(|(driver, seat)| {
        let last_move = driver.record().moves().next_back();
        last_move.is_some_and(|entry| entry.seat == seat)
    })
}
