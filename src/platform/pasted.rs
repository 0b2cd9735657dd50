//! Text that is pasted into the page.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type PasteEvent;
    #[wasm_bindgen(method, getter = clipboardData)]
    fn clipboard(this: &PasteEvent) -> Option<Clipboard>;

    type Clipboard;
    #[wasm_bindgen(method, js_name = getData)]
    fn data(this: &Clipboard, kind: &str) -> String;
}

/// The text is empty if something else was pasted.
pub fn text(event: &web_sys::Event) -> String {
    event.unchecked_ref::<PasteEvent>().clipboard().map(|clipboard| clipboard.data("text/plain")).unwrap_or_default()
}
