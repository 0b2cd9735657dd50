//! JavaScript objects for which there are no bindings.

use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;

pub fn get(owner: &JsValue, key: &str) -> Option<JsValue> {
    Reflect::get(owner, &key.into()).ok().filter(|value| !value.is_undefined() && !value.is_null())
}

pub fn call(owner: &JsValue, method: &str, arguments: &[JsValue]) -> Option<JsValue> {
    get(owner, method)?.dyn_into::<Function>().ok()?.apply(owner, &Array::from_iter(arguments)).ok()
}
