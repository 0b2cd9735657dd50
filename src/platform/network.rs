//! Requests. None carries cookies or follows a redirect to another address.

use counteroffer_study::delivery::Posting;
use gloo_timers::callback::Timeout;
use js_sys::futures::JsFuture;
use leptos::prelude::window;
use serde_json::json;
use wasm_bindgen::prelude::*;
use web_sys::{AbortController, RequestInit, Response};

/// DataPipe's own limit.
pub const PATIENCE_MS: u32 = 60_000;

async fn request(address: &str, options: serde_json::Value, patience_ms: u32) -> Result<(u16, Vec<u8>), JsValue> {
    let (options, controller): (RequestInit, _) =
        (js_sys::JSON::parse(&options.to_string())?.unchecked_into(), AbortController::new()?);
    options.set_signal(Some(&controller.signal()));
    let _deadline = Timeout::new(patience_ms, move || controller.abort());
    let response: Response =
        JsFuture::from(window().fetch_with_str_and_init(address, &options)).await?.unchecked_into();
    let body = JsFuture::from(response.array_buffer()?).await?;
    Ok((response.status(), js_sys::Uint8Array::new(&body).to_vec()))
}

/// The reply's status and body. `None` if there was no reply.
pub async fn post(Posting { address, body }: &Posting, patience_ms: u32) -> Option<(u16, String)> {
    let options = json!({
        "method": "POST",
        "headers": { "Content-Type": "application/json" },
        "body": body,
        "credentials": "omit",
        "redirect": "error",
        "referrerPolicy": "no-referrer",
    });
    let (status, body) = request(address, options, patience_ms).await.ok()?;
    Some((status, String::from_utf8_lossy(&body).into()))
}

/// A file beside the page, as it is now. The error completes a sentence that begins with its name.
pub async fn neighbor(name: &str) -> Result<Vec<u8>, String> {
    match request(&format!("./{name}"), json!({ "cache": "no-cache", "mode": "same-origin" }), PATIENCE_MS).await {
        Ok((200, bytes)) => Ok(bytes),
        Ok((status, _)) => Err(format!("is not beside this site (status {status})")),
        Err(_) => Err("could not be fetched".into()),
    }
}
