//! Makes requests. None carries cookies or follows a redirect to another address.

use counteroffer_study::delivery::Posting;
use counteroffer_study::text::BadText;
use gloo_timers::callback::Timeout;
use js_sys::futures::JsFuture;
use leptos::prelude::window;
use serde_json::json;
use wasm_bindgen::prelude::*;
use web_sys::{AbortController, RequestInit, Response};

use super::files;

/// The status with which DataPipe turns away requests beyond the 40 that it takes at once.
pub const TOO_MANY_REQUESTS: u16 = 429;
/// A request is given up after this long, which is DataPipe's own limit.
pub const PATIENCE_MS: u32 = 60_000;

pub(super) async fn request(
    address: &str,
    options: serde_json::Value,
    patience_ms: u32,
) -> Result<(u16, Vec<u8>), JsValue> {
    let options: RequestInit = js_sys::JSON::parse(&options.to_string())?.unchecked_into();
    let controller = AbortController::new()?;
    options.set_signal(Some(&controller.signal()));
    let _deadline = Timeout::new(patience_ms, move || controller.abort());
    let response: Response =
        JsFuture::from(window().fetch_with_str_and_init(address, &options)).await?.unchecked_into();
    let body = JsFuture::from(response.array_buffer()?).await?;
    Ok((response.status(), js_sys::Uint8Array::new(&body).to_vec()))
}

/// Gives the reply's status and body, if there was a reply.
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
    Some((status, files::decode_in_browser(&body).await?))
}

/// Fetches a file beside the page, as it is now. The error completes a sentence that begins with its name.
pub async fn site_file(name: &str) -> Result<Vec<u8>, String> {
    match request(&format!("./{name}"), json!({ "cache": "no-cache", "mode": "same-origin" }), PATIENCE_MS).await {
        Ok((200, bytes)) => Ok(bytes),
        Ok((status, _)) => Err(format!("is not beside this site (status {status})")),
        Err(_) => Err("could not be fetched".into()),
    }
}

/// Fetches a text file beside the page. The error completes a sentence that begins with its name.
pub async fn site_text(name: &str) -> Result<String, String> {
    let bytes = site_file(name).await?;
    // The browser has no error flag. It writes U+FFFD for bad bytes, which sound UTF-8 may hold as well.
    let is_sound = |text: &String| !text.contains(char::REPLACEMENT_CHARACTER) || str::from_utf8(&bytes).is_ok();
    files::decode_in_browser(&bytes).await.filter(is_sound).ok_or_else(|| BadText::Encoding.to_string())
}
