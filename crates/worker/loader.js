// Starts the worker. The query string carries the page's build id past any cache.
importScripts(`counteroffer-worker.js${self.location.search}`);

wasm_bindgen({ module_or_path: `counteroffer-worker_bg.wasm${self.location.search}` }).catch(
  (/** @type {unknown} */ error) => {
    // Only an uncaught error reaches the page; a rejected promise does not.
    self.reportError(error);
  },
);
