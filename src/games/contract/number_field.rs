//! A field in which a person types a price or some points.

use counteroffer_engine::Points;
use counteroffer_engine::contract::{MAX_POINTS, Scale, Sheet, format};
use counteroffer_table::number::{self, BadNumber, DecimalMark};
use leptos::prelude::*;

use super::translation;
use crate::widgets::bring_into_view;
use crate::wording::{self, Notation};

/// What a field asks for.
#[derive(Clone)]
pub enum Quantity {
    /// The number is a value's place on the scale.
    OnScale(Scale),
    Points {
        decimals: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    Blank,
    Wrong,
    Number(i32),
}

impl Typed {
    pub fn number(self) -> Option<i32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

impl Quantity {
    /// A person thinks of a result as a price where that is all there is, and otherwise in points.
    pub fn of_a_result(sheet: &Sheet) -> Self {
        match sheet.issues[0].values.scale() {
            Some(scale) if sheet.is_price_only() => Self::OnScale(scale.clone()),
            _ => Self::Points { decimals: sheet.decimals },
        }
    }

    /// Nothing is rounded, so that nobody sends a number that they did not type.
    fn read(&self, text: &str) -> Typed {
        let number = match self {
            _ if text.trim().is_empty() => return Typed::Blank,
            Self::OnScale(scale) => scale.find(text, mark()).map(i32::from),
            &Self::Points { decimals } => read_points(text, decimals),
        };
        number.map_or(Typed::Wrong, Typed::Number)
    }

    fn write(&self, number: i32) -> String {
        let text = match self {
            Self::OnScale(scale) => translation::quantity(scale, scale.digits(number as u16)),
            &Self::Points { decimals } => Notation::Grouped { decimals }.points(number),
        };
        // A person would have to delete the marks of direction too, and cannot see them.
        text.replace(|letter| matches!(letter, '\u{2066}'..='\u{2069}'), "")
    }

    fn complaint(&self) -> String {
        match self {
            Self::OnScale(scale) => t!(
                "type-a-value",
                first = translation::quantity(scale, scale.first),
                last = translation::quantity(scale, scale.digits(scale.steps())),
                step = translation::quantity(scale, scale.step)
            ),
            &Self::Points { decimals } => t!("type-points", decimals = decimals),
        }
    }
}

/// People type numbers as the page writes them.
fn mark() -> Option<DecimalMark> {
    Some(if wording::number(".") == "," { DecimalMark::Comma } else { DecimalMark::Point })
}

fn read_points(text: &str, decimals: u8) -> Option<Points> {
    let number = match number::read(text, mark()) {
        Err(BadNumber::Ambiguous { whole, fraction }) => [whole, fraction][usize::from(decimals > 0)],
        other => other.ok()?,
    };
    let points = format::points_from(number, decimals);
    let is_exact = format::shown(points.into(), decimals) == number;
    Some(points).filter(|points| is_exact && (-MAX_POINTS..=MAX_POINTS).contains(points))
}

/// It reports each keystroke, and complains of a wrong `value` only once the person has finished typing.
#[component]
pub fn NumberField(
    name: String,
    quantity: Quantity,
    #[prop(into)] value: Signal<Typed>,
    on_type: Callback<Typed>,
) -> impl IntoView {
    // A phone's number pad has no minus sign.
    let keypad = if matches!(&quantity, Quantity::OnScale(scale) if scale.first >= 0) { "decimal" } else { "text" };
    let quantity = StoredValue::new(quantity);
    let tidy = move || value.get().number().map(|number| quantity.read_value().write(number));
    let text = RwSignal::new(untrack(tidy).unwrap_or_default());
    let is_typing = RwSignal::new(false);
    Effect::new(move || {
        let is_typed = is_typing.get() && quantity.read_value().read(&text.get_untracked()) == value.get();
        if let Some(tidy) = tidy().filter(|_| !is_typed) {
            text.set(tidy);
        }
    });
    let on_input = move |event| {
        text.set(event_target_value(&event));
        is_typing.set(true);
        on_type.run(quantity.read_value().read(&text.get_untracked()));
    };
    // A browser also ends the typing as it takes the field off the page.
    let finish = move || _ = is_typing.try_set(false);
    let is_wrong = Memo::new(move |_| value.get() == Typed::Wrong && !is_typing.get());
    // A phone's pinned buttons may cover the place of the complaint.
    let complaint = NodeRef::<leptos::html::P>::new();
    Effect::new(move || complaint.get().iter().for_each(|it| bring_into_view(it)));
    view! {
        <input
            type="text"
            class="number-field"
            inputmode=keypad
            dir="auto"
            autocomplete="off"
            aria-label=name
            aria-invalid=move || is_wrong.get().then_some("true")
            prop:value=text
            on:input=on_input
            on:change=move |_| finish()
            on:blur=move |_| finish()
        />
        {move || is_wrong.get().then(|| view! { <p class="cause" role="alert" node_ref=complaint>{quantity.read_value().complaint()}</p> })}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_price_must_be_on_a_step_of_its_scale() {
        let price = Quantity::OnScale(Scale { first: 5_000, last: 13_000, step: 50, decimals: 0, unit: "$".into() });
        for text in ["9500", "$9,500", "9.500", " 9 500 "] {
            assert_eq!(price.read(text), Typed::Number(90), "{text}");
        }
        assert_eq!(["9525", "4950", "13050", "cheap"].map(|text| price.read(text)), [Typed::Wrong; 4]);
        assert_eq!(price.complaint(), "Type a number from $5,000 to $13,000, in steps of $50.");
    }

    #[test]
    fn points_are_read_as_they_are_written() {
        for (decimals, points) in [(0, 3_900), (0, -25), (3, 83_010), (4, 1_000_000), (2, -123_456)] {
            let quantity = Quantity::Points { decimals };
            assert_eq!(quantity.read(&quantity.write(points)), Typed::Number(points));
        }
        let whole = Quantity::Points { decimals: 0 };
        assert_eq!(["2.5", "1e99", " "].map(|text| whole.read(text)), [Typed::Wrong, Typed::Wrong, Typed::Blank]);
    }
}
