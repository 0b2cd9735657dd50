//! Sends messages to the survey that frames the page.

use futures::StreamExt;
use futures::channel::mpsc;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Window};

use super::within;

const ACKNOWLEDGEMENT_MS: u32 = 5_000;

#[wasm_bindgen]
extern "C" {
    type Acknowledgement;
    #[wasm_bindgen(method, getter = "type")]
    fn kind(this: &Acknowledgement) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn file(this: &Acknowledgement) -> JsValue;
}

pub fn parent() -> Option<Window> {
    window().parent().ok().flatten().filter(|parent| *parent != window())
}

/// Posts JSON to one origin only, and says whether that origin's frame acknowledged the file.
pub async fn hand_up(parent: Window, origin: String, message: &str, file: String) -> bool {
    let Ok(message) = js_sys::JSON::parse(message) else { return false };
    let was_posted = parent.post_message(&message, &origin).is_ok();
    let (sender, mut acknowledgements) = mpsc::unbounded();
    let listener = window_event_listener(leptos::ev::message, move |event: MessageEvent| {
        let data: Acknowledgement = event.data().unchecked_into();
        let is_from_parent = event.source().is_some_and(|source| JsValue::from(source) == JsValue::from(&parent));
        let is_from_origin = event.origin() == origin.trim_end_matches(":443");
        if is_from_parent
            && is_from_origin
            && data.is_object()
            && data.kind() == "counteroffer.ack"
            && data.file() == file
        {
            let _ = sender.unbounded_send(());
        }
    });
    let is_acknowledged = was_posted && within(ACKNOWLEDGEMENT_MS, acknowledgements.next()).await.is_some();
    listener.remove();
    is_acknowledged
}
