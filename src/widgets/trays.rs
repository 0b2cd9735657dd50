//! Two trays, and chips that slide between them by click, drag or key.

use counteroffer_engine::trails::{Chips, Color};
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::Side;
use super::chips::{Chip, color_name};

/// A pointer that moves less than this many pixels has clicked.
const DRAG_THRESHOLD: f64 = 8.0;

/// One chip. It keeps its column whichever tray it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub color: Color,
    /// Whose it was at the start.
    pub owner: Side,
    pub tray: Side,
}

impl Held {
    /// All the chips by color, placed so that the player holds `keep` and as few as possible have moved.
    pub fn arrange(own: Chips, pool: Chips, keep: Chips) -> Vec<Self> {
        let side = |is_mine: bool| if is_mine { Side::You } else { Side::Them };
        let of_color = |color: Color| {
            (0..pool[color]).map(move |nth| Self {
                color,
                owner: side(nth < own[color]),
                tray: side(nth < keep[color]),
            })
        };
        Color::ALL.into_iter().flat_map(of_color).collect()
    }

    /// The chips in the player's tray.
    pub fn kept(chips: &[Self]) -> Chips {
        chips.iter().filter(|chip| chip.tray == Side::You).map(|chip| chip.color).collect()
    }
}

/// `chips` must keep their number, colors and order. Without `on_move` they cannot be moved.
#[component]
pub fn Trays(
    partner: String,
    #[prop(into)] chips: Signal<Vec<Held>>,
    on_move: Option<Callback<(usize, Side)>>,
) -> impl IntoView {
    let trays = NodeRef::<html::Div>::new();
    let chip = |(place, first): (usize, Held)| {
        let tray = Memo::new(move |_| chips.with(|chips| chips[place].tray));
        let partner = partner.clone();
        let name = move || match tray.get() {
            Side::You => t!("chip-with-you", color = color_name(first.color)),
            Side::Them => t!("chip-with-them", color = color_name(first.color), name = partner.clone()),
        };
        let class =
            move || format!("slot {}{}", tray.get().class(), if tray.get() == first.owner { "" } else { " moved" });
        match on_move {
            Some(on_move) => {
                let on_move = Callback::new(move |side| on_move.run((place, side)));
                view! {
                    <div class=class>
                        <Handle color=first.color name=Signal::derive(name) tray trays on_move />
                    </div>
                }
                .into_any()
            }
            None => view! {
                <div class=class>
                    <span class="handle" role="img" aria-label=name>
                        <Chip color=first.color />
                    </span>
                </div>
            }
            .into_any(),
        }
    };
    view! {
        <div class="trays" role="group" aria-label=t!("trays") node_ref=trays>
            <div class="tray them">
                <span>{partner.clone()}</span>
            </div>
            <p class="tray-hint soft">{on_move.map(|_| t!("trays-hint"))}</p>
            <div class="tray you">
                <span>{t!("you")}</span>
            </div>
            <div class="slots">{chips.get_untracked().into_iter().enumerate().map(chip).collect_view()}</div>
        </div>
    }
}

#[component]
fn Handle(
    color: Color,
    name: Signal<String>,
    tray: Memo<Side>,
    trays: NodeRef<html::Div>,
    on_move: Callback<Side>,
) -> impl IntoView {
    let pressed_at = StoredValue::new(None::<(f64, f64)>);
    // A drag ends with a click, which must not move the chip back.
    let was_dragged = StoredValue::new(false);
    let (offset, set_offset) = signal(None::<(f64, f64)>);
    let position = |event: &PointerEvent| (f64::from(event.client_x()), f64::from(event.client_y()));

    let press = move |event: PointerEvent| {
        if event.button() == 0 {
            pressed_at.set_value(Some(position(&event)));
            was_dragged.set_value(false);
            let _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
        }
    };
    let drag = move |event: PointerEvent| {
        let Some((from, to)) = pressed_at.get_value().zip(Some(position(&event))) else { return };
        let right = to.0 - from.0;
        let down = to.1 - from.1;
        if was_dragged.get_value() || right.abs().max(down.abs()) > DRAG_THRESHOLD {
            was_dragged.set_value(true);
            set_offset.set(Some((right, down)));
        }
    };
    let let_go = move || {
        pressed_at.set_value(None);
        set_offset.set(None);
    };
    let release = move |event: PointerEvent| {
        if let (Some(trays), Some(_)) = (trays.get_untracked(), offset.get_untracked()) {
            let bounds = trays.get_bounding_client_rect();
            on_move.run(if position(&event).1 > bounds.top() + bounds.height() / 2.0 { Side::You } else { Side::Them });
        }
        let_go();
    };
    let click = move |event: MouseEvent| {
        let by_key = event.detail() == 0;
        if by_key || !was_dragged.get_value() {
            on_move.run(if tray.get_untracked() == Side::You { Side::Them } else { Side::You });
        }
    };
    let key = move |event: KeyboardEvent| {
        let slot = event_target::<Element>(&event).parent_element();
        match event.key().as_str() {
            "ArrowUp" => on_move.run(Side::Them),
            "ArrowDown" => on_move.run(Side::You),
            "ArrowLeft" => focus_within(slot.and_then(|slot| slot.previous_element_sibling())),
            "ArrowRight" => focus_within(slot.and_then(|slot| slot.next_element_sibling())),
            _ => return,
        }
        event.prevent_default();
    };

    view! {
        <button
            type="button"
            class="handle"
            class:dragging=move || offset.get().is_some()
            style:translate=move || offset.get().map(|(right, down)| format!("{right}px {down}px"))
            aria-label=name
            on:pointerdown=press
            on:pointermove=drag
            on:pointerup=release
            on:pointercancel=move |_| let_go()
            on:click=click
            on:keydown=key
        >
            <Chip color />
        </button>
    }
}

fn focus_within(slot: Option<Element>) {
    if let Some(handle) = slot.and_then(|slot| slot.first_element_child()) {
        let _ = handle.unchecked_into::<HtmlElement>().focus();
    }
}
