//! Sends messages to the survey that frames the page. The survey's side is the snippet in `docs/recruiting.md`.

use futures::StreamExt;
use futures::channel::mpsc;
use leptos::prelude::*;
use serde_json::Value;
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
    #[wasm_bindgen(method, getter)]
    fn fields(this: &Acknowledgement) -> JsValue;
}

/// The page around this one. It gets messages only if it has one of the origins.
#[derive(Clone)]
pub struct ParentPage {
    window: Window,
    origins: Vec<String>,
}

impl ParentPage {
    /// `None` if this page is not in a frame.
    pub fn at(origins: Vec<String>) -> Option<Self> {
        let parent = window().parent().ok().flatten().filter(|parent| *parent != window())?;
        Some(Self { window: parent, origins })
    }

    pub fn post(&self, message: &Value) {
        let message = js_sys::JSON::parse(&message.to_string()).unwrap_or_default();
        for origin in &self.origins {
            let _ = self.window.post_message(&message, origin);
        }
    }

    /// Posts the messages, and waits until each is acknowledged with the file's name. It gives the number of fields
    /// for a log's pieces that the survey says that it has, or `None` if the survey is silent.
    pub async fn hand_over(&self, messages: &[Value], file: &str) -> Option<usize> {
        let (sender, acknowledgements) = mpsc::unbounded();
        let parent = self.clone();
        let file = file.to_owned();
        let listener = window_event_listener(leptos::ev::message, move |event: MessageEvent| {
            let data: Acknowledgement = event.data().unchecked_into();
            if parent.has_sent(&event) && data.is_object() && data.kind() == "counteroffer.ack" && data.file() == file {
                let _ = sender.unbounded_send(data.fields().as_f64().unwrap_or(0.0) as usize);
            }
        });
        messages.iter().for_each(|message| self.post(message));
        let mut last = acknowledgements.skip(messages.len().saturating_sub(1));
        let fields = within(ACKNOWLEDGEMENT_MS, last.next()).await.flatten();
        listener.remove();
        fields
    }

    fn has_sent(&self, event: &MessageEvent) -> bool {
        event.source().is_some_and(|source| JsValue::from(source) == JsValue::from(&self.window))
            && self.origins.iter().any(|origin| event.origin() == origin.trim_end_matches(":443"))
    }
}
