//! The Web Worker's entry point.

use counteroffer_worker::{BUILD, Host};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() -> Result<(), JsValue> {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let performance = scope.performance().ok_or("this worker has no clock")?;
    let mut host = Host::default();
    let replier = scope.clone();
    let on_message = Closure::<dyn FnMut(MessageEvent) -> Result<(), JsValue>>::new(move |event: MessageEvent| {
        let reply = host.answer(&event.data().as_string().unwrap_or_default(), &|| performance.now());
        replier.post_message(&reply.into())
    });
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    scope.post_message(&BUILD.into())
}
