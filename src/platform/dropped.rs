//! Files and folders that are dropped on the page, or picked.

use js_sys::futures::JsFuture;
use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::*;
use web_sys::File;

// These are from the File and Directory Entries API.
#[wasm_bindgen]
extern "C" {
    type PickedFile;
    #[wasm_bindgen(method, getter = webkitRelativePath)]
    fn relative_path(this: &PickedFile) -> Option<String>;

    type DropEvent;
    #[wasm_bindgen(method, getter = dataTransfer)]
    fn transfer(this: &DropEvent) -> Option<Transfer>;

    type Transfer;
    #[wasm_bindgen(method, getter)]
    fn items(this: &Transfer) -> JsValue;

    type TransferItem;
    #[wasm_bindgen(method, js_name = webkitGetAsEntry)]
    fn as_entry(this: &TransferItem) -> Option<Entry>;
    #[wasm_bindgen(method, js_name = getAsFile)]
    fn as_file(this: &TransferItem) -> Option<File>;

    type Entry;
    #[wasm_bindgen(method, getter = isDirectory)]
    fn is_folder(this: &Entry) -> bool;
    #[wasm_bindgen(method, getter = fullPath)]
    fn full_path(this: &Entry) -> String;
    #[wasm_bindgen(method)]
    fn file(this: &Entry, on_success: &Function, on_failure: &Function);
    #[wasm_bindgen(method, js_name = createReader)]
    fn create_reader(this: &Entry) -> FolderReader;

    type FolderReader;
    #[wasm_bindgen(method, js_name = readEntries)]
    fn read_entries(this: &FolderReader, on_success: &Function, on_failure: &Function);
}

pub struct Found {
    pub path: String,
    /// The file is missing if the browser would not give it.
    pub file: Option<File>,
    /// The file was chosen itself, and not as part of a folder.
    pub is_named: bool,
}

pub fn picked(file: File) -> Found {
    let path = file.unchecked_ref::<PickedFile>().relative_path().filter(|path| !path.is_empty());
    Found { is_named: path.is_none(), path: path.unwrap_or_else(|| file.name()), file: Some(file) }
}

/// The event's items are taken at once, because they vanish when its handler returns.
pub fn of(event: &JsValue) -> impl Future<Output = Vec<Found>> + use<> {
    let transfer = event.unchecked_ref::<DropEvent>().transfer();
    let mut found = Vec::new();
    let mut entries = Vec::new();
    for item in transfer.iter().flat_map(|transfer| Array::from(&transfer.items())) {
        let item: TransferItem = item.unchecked_into();
        match item.as_entry().filter(Entry::is_folder) {
            Some(folder) => entries.push(folder),
            None => found.extend(item.as_file().map(picked)),
        }
    }
    async move {
        while let Some(entry) = entries.pop() {
            let path = entry.full_path().trim_start_matches('/').to_owned();
            if !entry.is_folder() {
                found.push(Found { path, file: file_of(&entry).await, is_named: false });
            } else if let Some(children) = children_of(&entry).await {
                entries.extend(children.into_iter().rev());
            } else {
                found.push(Found { path, file: None, is_named: true });
            }
        }
        found
    }
}

async fn file_of(entry: &Entry) -> Option<File> {
    let file = Promise::new(&mut |resolve, reject| entry.file(&resolve, &reject));
    JsFuture::from(file).await.ok()?.dyn_into().ok()
}

/// A reader gives a hundred entries at a time.
async fn children_of(folder: &Entry) -> Option<Vec<Entry>> {
    let reader = folder.create_reader();
    let mut children = Vec::new();
    loop {
        let batch = Promise::new(&mut |resolve, reject| reader.read_entries(&resolve, &reject));
        let batch = Array::from(&JsFuture::from(batch).await.ok()?);
        if batch.length() == 0 {
            return Some(children);
        }
        children.extend(batch.into_iter().map(JsCast::unchecked_into::<Entry>));
    }
}
