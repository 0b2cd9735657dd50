/** From wasm-bindgen. It runs the program's main module. */
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
  /** From src/app/worker.rs. */
  answer(message: string): Promise<string>;
  /** From src/app/parts.rs. */
  unpack(file: Uint8Array, mainModule: Uint8Array): Uint8Array<ArrayBuffer>;
};

/** From src/app/boot.js. */
declare const counteroffer: { canRun: boolean; unsaved(): Map<string, string> };

/** From src/app/loader.js. */
declare const counterofferCode: { spawn(part: string): Promise<Worker> };
