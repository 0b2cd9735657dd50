//! Talks to JATOS, whose server gives the page a global `jatos`.

use js_sys::futures::JsFuture;
use js_sys::{Array, Function, Object, Promise};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use super::{back_off, within};

const COUNTER: &str = "counteroffer-assigned";
/// Of two participants who write the counter at once, one fails and tries again.
const COUNTER_TRIES: u32 = 8;
const COUNTER_RETRY_MS: u32 = 600;
/// The promise of a call may never settle, as after the run has ended.
const CALL_MS: u32 = 30_000;

// These are from the reference of jatos.js, https://www.jatos.org/jatos.js-Reference.html.
#[wasm_bindgen]
extern "C" {
    type JatosWindow;
    #[wasm_bindgen(method, getter)]
    fn jatos(this: &JatosWindow) -> Option<JatosJs>;

    type JatosJs;
    #[wasm_bindgen(method, catch, js_name = onLoad)]
    fn on_load(this: &JatosJs, callback: &Function) -> Result<(), JsValue>;
    #[wasm_bindgen(method, getter = urlQueryParameters)]
    fn query_parameters(this: &JatosJs) -> Option<Object>;
    #[wasm_bindgen(method, getter = workerId)]
    fn worker_id(this: &JatosJs) -> JsValue;
    #[wasm_bindgen(method, getter = studyResultId)]
    fn study_result_id(this: &JatosJs) -> JsValue;
    #[wasm_bindgen(method, getter = batchId)]
    fn batch_id(this: &JatosJs) -> JsValue;
    #[wasm_bindgen(method, catch, js_name = submitResultData)]
    fn submit_result_data(this: &JatosJs, data: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = endStudyWithoutRedirect)]
    fn end_study_without_redirect(this: &JatosJs, successful: bool, message: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = endStudyAjax)]
    fn end_study_ajax(this: &JatosJs, successful: bool, message: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = abortStudy)]
    fn abort_study(this: &JatosJs, message: &str, shows_end_page: bool) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter = batchSession)]
    fn batch_session(this: &JatosJs) -> Option<BatchSession>;

    type BatchSession;
    #[wasm_bindgen(method, catch)]
    fn get(this: &BatchSession, key: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn set(this: &BatchSession, key: &str, value: f64) -> Result<JsValue, JsValue>;
}

pub struct Jatos(JatosJs);

/// Waits for the result of a call, which may be a promise of jQuery's.
async fn succeeds(call: Result<JsValue, JsValue>) -> bool {
    match call {
        Ok(result) => matches!(within(CALL_MS, JsFuture::from(Promise::resolve(&result))).await, Some(Ok(_))),
        Err(_) => false,
    }
}

fn text(value: JsValue) -> Option<String> {
    value.as_string().or_else(|| value.as_f64().map(|number| number.to_string()))
}

impl Jatos {
    /// Gives nothing if the page is not in JATOS, or JATOS does not load.
    pub async fn loaded() -> Option<Self> {
        let jatos = window().unchecked_ref::<JatosWindow>().jatos()?;
        let loading = Promise::new(&mut |resolve, _| drop(jatos.on_load(&resolve)));
        within(CALL_MS, JsFuture::from(loading)).await?.ok()?;
        Some(Self(jatos))
    }

    /// Gives the query of the link by which the participant came.
    pub fn parameters(&self) -> Vec<(String, String)> {
        let Some(query) = self.0.query_parameters() else { return Vec::new() };
        let entries = Object::entries(&query).into_iter().map(|entry| Array::from(&entry));
        entries.filter_map(|entry| text(entry.get(0)).zip(text(entry.get(1)))).collect()
    }

    pub fn ids(&self) -> Vec<(String, String)> {
        [("workerId", self.0.worker_id()), ("studyResultId", self.0.study_result_id()), ("batchId", self.0.batch_id())]
            .into_iter()
            .filter_map(|(key, id)| Some((key.into(), text(id)?)))
            .collect()
    }

    /// It replaces what this page has sent before, so it is safe to repeat.
    pub async fn submit(&self, session: &str) -> bool {
        succeeds(self.0.submit_result_data(session)).await
    }

    /// Older versions of JATOS know the call only by its second name.
    pub async fn end(&self, successful: bool, message: &str) -> bool {
        let call = self.0.end_study_without_redirect(successful, message);
        succeeds(call.or_else(|_| self.0.end_study_ajax(successful, message))).await
    }

    /// Ends the run, and has JATOS delete all its data. The page stays.
    pub async fn abort(&self, message: &str) -> bool {
        succeeds(self.0.abort_study(message, false)).await
    }

    /// Counts this participant, and says how many came before in this batch.
    pub async fn count(&self) -> Option<u64> {
        let batch = self.0.batch_session()?;
        for _ in 0..COUNTER_TRIES {
            let before = batch.get(COUNTER).ok()?.as_f64().unwrap_or(0.0);
            if succeeds(batch.set(COUNTER, before + 1.0)).await {
                return Some(before as u64);
            }
            back_off(COUNTER_RETRY_MS).await;
        }
        None
    }
}
