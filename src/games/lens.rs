//! The path finder's controls: whose path, with which chips.

use counteroffer_engine::trails::{COLORS, Chips};
use leptos::prelude::*;

use crate::widgets::{ChipCounter, Choice, Side};

/// Of one color, under "Any chips".
const MOST_CHIPS: u8 = 8;

/// Which chips the path finder uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lens {
    NoDeal,
    TheirOffer,
    Draft,
    Any,
}

#[component]
pub fn WalkerChoice(partner: String, chosen: RwSignal<Side>) -> impl IntoView {
    view! { <div class="walker"><Choice name=t!("walker") options=vec![(Side::You, t!("walker-you")), (Side::Them, partner)] chosen /></div> }
}

#[component]
pub fn LensPicker(
    partner: String,
    lenses: &'static [Lens],
    chosen: RwSignal<Lens>,
    any_chips: RwSignal<Chips>,
    is_available: Callback<Lens, bool>,
) -> impl IntoView {
    let option = |&lens: &Lens| {
        let label = match lens {
            Lens::NoDeal => t!("lens-no-deal"),
            Lens::TheirOffer => t!("their-offer", name = &partner),
            Lens::Draft => t!("lens-draft"),
            Lens::Any => t!("lens-any"),
        };
        (lens, label)
    };
    view! {
        <Choice name=t!("lens") options=lenses.iter().map(option).collect() chosen is_available />
        {move || (chosen.get() == Lens::Any).then(|| view! { <ChipCounter chips=any_chips most=Chips([MOST_CHIPS; COLORS]) name=t!("lens-any") /> })}
    }
}
