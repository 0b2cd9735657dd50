//! The path finder's controls: whose path, with which chips.

use counteroffer_engine::trails::{COLORS, Chips};
use leptos::prelude::*;

use crate::widgets::{ChipCounter, Choice, Side};

/// The most chips of one color that can be tried under "Any chips".
const MOST_CHIPS: u8 = 8;

/// Which chips the path finder uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChipSource {
    NoDeal,
    TheirOffer,
    Draft,
    Any,
}

impl ChipSource {
    fn id(self) -> &'static str {
        match self {
            Self::NoDeal => "chips-no-deal",
            Self::TheirOffer => "chips-their-offer",
            Self::Draft => "chips-draft",
            Self::Any => "chips-any",
        }
    }
}

#[component]
pub fn WalkerChoice(partner: String, chosen: RwSignal<Side>) -> impl IntoView {
    let control_id: fn(Side) -> &'static str = |side| if side == Side::You { "walker-you" } else { "walker-them" };
    view! {
        <div class="walker">
            <Choice name=t!("walker") options=vec![(Side::You, t!("walker-you")), (Side::Them, partner)] chosen control_id />
        </div>
    }
}

#[component]
pub fn ChipSourcePicker(
    partner: String,
    sources: &'static [ChipSource],
    chosen: RwSignal<ChipSource>,
    any_chips: RwSignal<Chips>,
    is_available: Callback<ChipSource, bool>,
) -> impl IntoView {
    let option = |&source: &ChipSource| {
        let label = match source {
            ChipSource::NoDeal => t!("lens-no-deal"),
            ChipSource::TheirOffer => t!("their-offer", name = &partner),
            ChipSource::Draft => t!("lens-draft"),
            ChipSource::Any => t!("lens-any"),
        };
        (source, label)
    };
    view! {
        <Choice name=t!("lens") options=sources.iter().map(option).collect() chosen is_available control_id=ChipSource::id />
        {move || {
            (chosen.get() == ChipSource::Any)
                .then(|| view! { <ChipCounter chips=any_chips most=Chips([MOST_CHIPS; COLORS]) name=t!("lens-any") /> })
        }}
    }
}
