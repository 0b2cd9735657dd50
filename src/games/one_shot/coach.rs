//! The tutorial's coach. Each lesson follows from the state of the table.

use counteroffer_engine::trails::Chips;
use leptos::prelude::*;

use super::desk::Desk;
use crate::widgets::{ChipRow, CoachBanner, Side};
use crate::wording::illustrated_with;

const LESSONS: usize = 4;

#[component]
pub fn Coach(desk: Desk) -> impl IntoView {
    let has_looked = Memo::new(move |before| before == Some(&true) || desk.walker.get() == Side::Them);
    // Its number, the class of the control that it points at, its message, and the chips that it names.
    let lesson = Memo::new(move |_| {
        let (trade, has_looked) = (desk.trade.get(), has_looked.get());
        let [mine, theirs] = [Side::You, Side::Them].map(|side| {
            let plans = desk.scenario.with_value(|scenario| {
                scenario.trip(desk.seat_of(side)).ranked_plans(desk.hand(side, trade), u16::MAX, 1)
            });
            plans.first().map_or(Chips::NONE, |plan| plan.missing)
        });
        match () {
            () if !desk.is_drafting.get() => (4, "nothing", "lesson-offer-sent", mine),
            () if !mine.is_empty() => (1, "trays", "lesson-one-take", mine),
            () if theirs.is_empty() => (4, "send", "lesson-one-send", mine),
            () if has_looked => (3, "trays", "lesson-one-give", theirs),
            () => (2, "walker", "lesson-one-look", mine),
        }
    });
    let words = move || {
        let (_, _, id, chips) = lesson.get();
        illustrated_with(
            id,
            vec![("name", desk.name().into())],
            vec![("chips", view! { <ChipRow chips /> }.into_any())],
        )
    };
    view! { <CoachBanner step=Signal::derive(move || (lesson.get().0, lesson.get().1)) count=LESSONS>{words}</CoachBanner> }
}
