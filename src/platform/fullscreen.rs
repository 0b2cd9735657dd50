//! Lets an element fill the screen.

use js_sys::Promise;
use js_sys::futures::JsFuture;
use wasm_bindgen::prelude::*;

// The binding in web-sys drops the promise, whose rejection would then go unhandled.
#[wasm_bindgen]
extern "C" {
    type FullscreenElement;

    #[wasm_bindgen(method, catch, js_name = requestFullscreen)]
    fn request_fullscreen(this: &FullscreenElement) -> Result<Promise, JsValue>;
}

/// Nothing happens if the browser refuses.
pub fn request(element: &web_sys::Element) {
    if let Ok(answer) = element.unchecked_ref::<FullscreenElement>().request_fullscreen() {
        leptos::task::spawn_local(async { drop(JsFuture::from(answer).await) });
    }
}
