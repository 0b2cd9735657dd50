//! JATOS, whose server gives the page a global `jatos`.

use gloo_timers::future::TimeoutFuture;
use js_sys::futures::JsFuture;
use js_sys::{Object, Promise};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use super::script::{call, get};
use super::within;

const COUNTER: &str = "counteroffer-assigned";
/// Of two participants who write the counter at once, one fails and tries again.
const COUNTER_TRIES: u32 = 8;
const LOAD_MS: u32 = 30_000;

pub struct Jatos(JsValue);

async fn succeeds(call: Option<JsValue>) -> bool {
    match call {
        Some(result) => JsFuture::from(Promise::resolve(&result)).await.is_ok(),
        None => false,
    }
}

fn text(value: JsValue) -> Option<String> {
    value.as_string().or_else(|| value.as_f64().map(|number| number.to_string()))
}

impl Jatos {
    /// `None` if the page is not in JATOS, or JATOS does not load.
    pub async fn loaded() -> Option<Self> {
        let jatos = get(&window(), "jatos")?;
        let loading = Promise::new(&mut |resolve, _| drop(call(&jatos, "onLoad", &[resolve.into()])));
        within(LOAD_MS, JsFuture::from(loading)).await?.ok().map(|_| Self(jatos))
    }

    /// The query of the link by which the participant came.
    pub fn parameters(&self) -> Vec<(String, String)> {
        let entries = get(&self.0, "urlQueryParameters")
            .map(|query| Object::entries(query.unchecked_ref()))
            .into_iter()
            .flatten();
        entries.filter_map(|entry| text(get(&entry, "0")?).zip(text(get(&entry, "1")?))).collect()
    }

    pub fn ids(&self) -> Vec<(String, String)> {
        ["workerId", "studyResultId", "batchId"]
            .into_iter()
            .filter_map(|key| Some((key.into(), text(get(&self.0, key)?)?)))
            .collect()
    }

    /// It replaces what was sent before, so it is safe to repeat.
    pub async fn submit(&self, session: &str) -> bool {
        succeeds(call(&self.0, "submitResultData", &[session.into()])).await
    }

    pub async fn end(&self) -> bool {
        let method =
            if get(&self.0, "endStudyWithoutRedirect").is_some() { "endStudyWithoutRedirect" } else { "endStudyAjax" };
        succeeds(call(&self.0, method, &[])).await
    }

    /// How many came before in this batch.
    pub async fn count(&self) -> Option<u64> {
        let batch = get(&self.0, "batchSession")?;
        for _ in 0..COUNTER_TRIES {
            let before = call(&batch, "get", &[COUNTER.into()])?.as_f64().unwrap_or(0.0);
            if succeeds(call(&batch, "set", &[COUNTER.into(), (before + 1.0).into()])).await {
                return Some(before as u64);
            }
            TimeoutFuture::new(100 + (super::random() % 400) as u32).await;
        }
        None
    }
}
