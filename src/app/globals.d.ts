/** From wasm-bindgen. It runs the program's main module. */
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
  /** From src/app/worker.rs. */
  answer(message: string): Promise<string>;
};

/** From src/app/boot.js. */
declare const counteroffer: { canRun: boolean; unsaved(): Map<string, string> };

/** From src/app/loader.js. */
declare const counterofferCode: { spawn(part: string): Promise<Worker> };

/** The exports of crates/unpacker. */
interface Unpacker extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  input: (length: number) => number;
  unpack: (address: number, length: number, dictionaryLength: number) => number;
}
