//! Downloads, files that the person opens, and the clipboard.

use counteroffer_study::text;
use gloo_timers::callback::Timeout;
use js_sys::futures::JsFuture;
use js_sys::{Array, Function, Promise, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

/// The browser has this long to begin a download before its data is freed.
const DOWNLOAD_GRACE_MS: u32 = 60_000;

#[wasm_bindgen]
extern "C" {
    type FileReader;
    #[wasm_bindgen(constructor)]
    fn new() -> FileReader;
    #[wasm_bindgen(method, setter = onloadend)]
    fn set_on_load_end(this: &FileReader, callback: &Function);
    #[wasm_bindgen(method, js_name = readAsText)]
    fn read_as_text(this: &FileReader, blob: &Blob);
    #[wasm_bindgen(method, getter)]
    fn result(this: &FileReader) -> Option<String>;
}

pub fn download_json(stem: &str, json: &str) {
    download(&format!("{stem}.json"), "application/json", json.as_bytes());
}

pub fn download(name: &str, media_type: &str, contents: &[u8]) {
    let attempt = || -> Result<(), JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        // The blob is made of bytes, because a string would lose its byte order mark on the way to JavaScript.
        let parts = Array::of1(&Uint8Array::from(contents));
        let url = Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence_and_options(&parts, &options)?)?;
        let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        anchor.set_href(&url);
        anchor.set_download(name);
        anchor.click();
        Timeout::new(DOWNLOAD_GRACE_MS, move || drop(Url::revoke_object_url(&url))).forget();
        Ok(())
    };
    if attempt().is_err() {
        let _ = window().alert_with_message(&t!("download-failed"));
    }
}

/// The error completes a sentence that begins with the file's name.
pub async fn read_text(file: &File) -> Result<String, String> {
    text::decode(&read_bytes(file).await?).map_err(|fault| fault.to_string())
}

pub async fn read_bytes(file: &File) -> Result<Vec<u8>, String> {
    text::check_size(file.size() as u64).map_err(|fault| fault.to_string())?;
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| t!("file-unreadable"))?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// Decodes as [`text::decode`] does, but writes U+FFFD for bad bytes. Code that a participant runs uses this one, so
/// that encoding_rs and its tables stay out of their download.
pub(super) async fn decode_in_browser(bytes: &[u8]) -> Option<String> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).ok()?;
    let reader = FileReader::new();
    let loaded = Promise::new(&mut |resolve, _| reader.set_on_load_end(&resolve));
    reader.read_as_text(&blob);
    JsFuture::from(loaded).await.ok()?;
    reader.result()
}

/// Says whether the text was copied. A page on plain `http://` has no clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
