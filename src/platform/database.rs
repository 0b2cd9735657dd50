//! Texts by key in the browser's IndexedDB, for what is too large for local storage.

use js_sys::futures::JsFuture;
use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;

const STORE: &str = "texts";

#[wasm_bindgen]
extern "C" {
    type Request;
    #[wasm_bindgen(catch, js_namespace = indexedDB, js_name = open)]
    fn open_database(name: &str) -> Result<Request, JsValue>;
    #[wasm_bindgen(method, setter = onsuccess)]
    fn set_on_success(this: &Request, callback: &Function);
    #[wasm_bindgen(method, setter = onerror)]
    fn set_on_error(this: &Request, callback: &Function);
    #[wasm_bindgen(method, setter = onupgradeneeded)]
    fn set_on_upgrade_needed(this: &Request, callback: &JsValue);
    #[wasm_bindgen(method, getter)]
    fn result(this: &Request) -> JsValue;

    #[derive(Clone)]
    pub type Database;
    #[wasm_bindgen(method, js_name = createObjectStore)]
    fn create_store(this: &Database, name: &str);
    #[wasm_bindgen(catch, method)]
    fn transaction(this: &Database, store: &str, mode: &str) -> Result<Transaction, JsValue>;

    type Transaction;
    #[wasm_bindgen(method, js_name = objectStore)]
    fn store(this: &Transaction, name: &str) -> Store;
    #[wasm_bindgen(method, setter = oncomplete)]
    fn set_on_complete(this: &Transaction, callback: &Function);
    #[wasm_bindgen(method, setter = onabort)]
    fn set_on_abort(this: &Transaction, callback: &Function);

    type Store;
    #[wasm_bindgen(method)]
    fn get(this: &Store, key: &str) -> Request;
    #[wasm_bindgen(method)]
    fn put(this: &Store, text: &str, key: &str);
    #[wasm_bindgen(method)]
    fn clear(this: &Store);
}

async fn result_of(request: &Request) -> Option<JsValue> {
    let answered = Promise::new(&mut |resolve, reject| {
        request.set_on_success(&resolve);
        request.set_on_error(&reject);
    });
    JsFuture::from(answered).await.ok().map(|_| request.result())
}

impl Database {
    /// Gives nothing where the browser blocks storage.
    pub async fn open(name: &str) -> Option<Self> {
        let request = open_database(name).ok()?;
        let opening: Request = JsValue::clone(&request).unchecked_into();
        let create = Closure::<dyn Fn()>::new(move || opening.result().unchecked_into::<Self>().create_store(STORE));
        request.set_on_upgrade_needed(create.as_ref());
        Some(result_of(&request).await?.unchecked_into())
    }

    pub async fn read(&self, key: &str) -> Option<String> {
        result_of(&self.transaction(STORE, "readonly").ok()?.store(STORE).get(key)).await?.as_string()
    }

    /// Begins to write at once, so writes keep the order of their calls. The answer says whether it was stored.
    pub fn write(&self, key: &str, text: &str, replaces_all: bool) -> impl Future<Output = bool> + use<> {
        let stored = self.transaction(STORE, "readwrite").map(|transaction| {
            let store = transaction.store(STORE);
            if replaces_all {
                store.clear();
            }
            store.put(text, key);
            JsFuture::from(Promise::new(&mut |resolve, reject| {
                transaction.set_on_complete(&resolve);
                transaction.set_on_abort(&reject);
            }))
        });
        async move {
            let Ok(stored) = stored else { return false };
            stored.await.is_ok()
        }
    }
}
