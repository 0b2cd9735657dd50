//! The tutorial's guide. Each instruction follows from the state of the game.

use counteroffer_engine::trails::Chips;
use leptos::prelude::*;

use super::state::ScreenState;
use crate::widgets::{ChipRow, Side, TutorialBanner};
use crate::wording::illustrated_with;

const STEPS: usize = 4;

#[component]
pub fn TutorialGuide(state: ScreenState) -> impl IntoView {
    let has_looked = Memo::new(move |before| before == Some(&true) || state.walker.get() == Side::Them);
    // Its number, the class of the control that it points at, its message, and the chips that it names.
    let instruction = Memo::new(move |_| {
        let trade = state.trade.get();
        let has_looked = has_looked.get();
        let [mine, theirs] = [Side::You, Side::Them].map(|side| {
            let plans = state.scenario.with_value(|scenario| {
                scenario.trip(state.seat_of(side)).ranked_plans(state.hand(side, trade), u16::MAX, 1)
            });
            plans.first().map_or(Chips::NONE, |plan| plan.missing)
        });
        if !state.is_drafting.get() {
            (4, "nothing", "lesson-offer-sent", mine)
        } else if !mine.is_empty() {
            (1, "trays", "lesson-one-take", mine)
        } else if theirs.is_empty() {
            (4, "send", "lesson-one-send", mine)
        } else if has_looked {
            (3, "trays", "lesson-one-give", theirs)
        } else {
            (2, "walker", "lesson-one-look", mine)
        }
    });
    let words = move || {
        let (_, _, id, chips) = instruction.get();
        illustrated_with(
            id,
            vec![("name", state.name().into())],
            vec![("chips", view! { <ChipRow chips /> }.into_any())],
        )
    };
    view! {
        <TutorialBanner step=Signal::derive(move || (instruction.get().0, instruction.get().1)) count=STEPS>
            {words}
        </TutorialBanner>
    }
}
