/** From wasm-bindgen. It runs the program's main module. */
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
  /** From src/app/worker.rs. */
  answer(message: string): Promise<string>;
};

/** From src/app/boot.js. */
declare const counteroffer: { canRun: boolean; unsaved(): Map<string, string> };

/** From src/app/first-files.js. */
declare const counterofferFirstFiles: Map<string, Promise<Response | null>>;

/** From src/app/language.js. */
declare const counterofferLanguage: {
  wishes(): string[];
  catalogueFor(tag: string | undefined): string;
  source(tag: string): string;
  isRightToLeft(tag: string): boolean;
  show(tag: string, catalogue: string, runsFromTheRight: boolean): void;
};

/** From src/app/loader.js. */
declare const counterofferCode: { spawn(part: string): Promise<Worker> };

/** From src/app/loader.js. */
declare const counterofferWords: { load(language: string, more: string): Promise<unknown>; onScreen(): string };

/** The exports of crates/unpacker. */
interface Unpacker extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  input: (length: number) => number;
  unpack: (address: number, length: number, dictionaryLength: number) => number;
}
