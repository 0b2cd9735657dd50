//! Files and folders that are dropped on the page, or picked.

use js_sys::futures::JsFuture;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use web_sys::File;

use super::script::{call, get};

pub struct Found {
    pub path: String,
    /// `None` if the browser would not give it.
    pub file: Option<File>,
    /// It was chosen itself, and not as part of a folder.
    pub is_named: bool,
}

pub fn picked(file: File) -> Found {
    let path = get(&file, "webkitRelativePath").and_then(|path| path.as_string()).filter(|path| !path.is_empty());
    Found { is_named: path.is_none(), path: path.unwrap_or_else(|| file.name()), file: Some(file) }
}

/// The event's items are taken at once, because they vanish when its handler returns.
pub fn of(event: &JsValue) -> impl Future<Output = Vec<Found>> + use<> {
    let items = get(event, "dataTransfer").and_then(|transfer| get(&transfer, "items"));
    let (mut found, mut entries) = (Vec::new(), Vec::new());
    for item in items.iter().flat_map(Array::from) {
        match call(&item, "webkitGetAsEntry", &[]).filter(is_folder) {
            Some(folder) => entries.push(folder),
            None => found.extend(call(&item, "getAsFile", &[]).and_then(|file| file.dyn_into().ok()).map(picked)),
        }
    }
    async move {
        while let Some(entry) = entries.pop() {
            let path = get(&entry, "fullPath").and_then(|path| path.as_string()).unwrap_or_default();
            let path = path.trim_start_matches('/').to_owned();
            if !is_folder(&entry) {
                let file = ask(&entry, "file").await.and_then(|file| file.dyn_into().ok());
                found.push(Found { path, file, is_named: false });
            } else if let Some(children) = children(&entry).await {
                entries.extend(children.into_iter().rev());
            } else {
                found.push(Found { path, file: None, is_named: true });
            }
        }
        found
    }
}

fn is_folder(entry: &JsValue) -> bool {
    get(entry, "isDirectory").is_some_and(|is_folder| is_folder.is_truthy())
}

/// A reader gives a hundred at a time.
async fn children(folder: &JsValue) -> Option<Vec<JsValue>> {
    let (reader, mut all) = (call(folder, "createReader", &[])?, Vec::new());
    loop {
        match Array::from(&ask(&reader, "readEntries").await?) {
            batch if batch.length() == 0 => return Some(all),
            batch => all.extend(batch),
        }
    }
}

/// For a method that takes a callback for success and one for failure.
async fn ask(owner: &JsValue, method: &str) -> Option<JsValue> {
    JsFuture::from(Promise::new(&mut |resolve, reject| drop(call(owner, method, &[resolve.into(), reject.into()]))))
        .await
        .ok()
}
