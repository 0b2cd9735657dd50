// Fetches the program's parts and links them, in the page and in its workers. See "The download" in
// docs/architecture.md.
(() => {
  /** @typedef {Map<number, WebAssembly.Module>} Modules Each under a number that is the same in every file. */

  const GZIP_MAGIC = 0x1f;
  /** On a slow link. */
  const BYTES_IN_A_ROUND_TRIP = 40_000;
  const files = /** @type {HTMLLinkElement[]} */ ([...document.querySelectorAll("link[data-parts]")]);
  const addressesOf = (/** @type {string} */ part) =>
    files.filter(({ dataset }) => dataset.parts?.split(" ").includes(part)).map(({ href }) => href);

  /**
   * Runs the main module. It also runs in a worker, so it may use nothing around it.
   * @param {WebAssembly.Module} main
   * @param {(part: string) => Promise<Modules>} modulesOf
   * @returns {Promise<void>}
   */
  async function launch(main, modulesOf) {
    /** @type {Map<number, Promise<unknown>>} */
    const linked = new Map();
    const link = async (/** @type {string} */ part) => {
      const imports = { __wasm_split: await running };
      for (const [number, module] of await modulesOf(part)) {
        if (!linked.has(number)) linked.set(number, WebAssembly.instantiate(module, imports));
      }
      await Promise.all(linked.values());
    };
    // wasm_split_helpers imports a function for each part, and the bindings pass them all on to this one.
    const load = async (/** @type {string} */ name, /** @type {number} */ done, /** @type {number} */ data) => {
      const [{ status }] = await Promise.allSettled([link(name.replace("__wasm_split_load_", ""))]);
      /** @type {WebAssembly.Table} */ ((await running).__indirect_function_table).get(done)(
        data,
        status === "fulfilled",
      );
    };
    Object.assign(globalThis, { counterofferLoad: load });
    const running = wasm_bindgen({ module_or_path: main });
    await running;
  }

  /**
   * Answers the page's messages in order. The first brings the code.
   * @param {MessageEvent<[WebAssembly.Module, Modules]>} first
   * @returns {void}
   */
  function work({ data: [main, modules] }) {
    let queue = launch(main, async () => modules);
    self.onmessage = ({ data }) => {
      // Only an uncaught error reaches the page; a rejected promise does not.
      queue = queue.then(() => wasm_bindgen.answer(data)).then((reply) => self.postMessage(reply), reportError);
    };
  }

  /**
   * Does the work once for each address, unless it fails.
   * @template T
   * @param {(address: string) => Promise<T>} work
   * @returns {(address: string) => Promise<T>}
   */
  function once(work) {
    /** @type {Map<string, Promise<T>>} */
    const known = new Map();
    return (address) => {
      const result = known.get(address) ?? work(address);
      known.set(address, result);
      result.catch(() => known.delete(address));
      return result;
    };
  }

  /**
   * @param {Response} response
   * @returns {Promise<void>}
   */
  async function nearlyHere({ body, headers }) {
    const reader = body?.getReader();
    for (let left = Number(headers.get("content-length") ?? Number.MAX_SAFE_INTEGER); left > BYTES_IN_A_ROUND_TRIP;) {
      left -= (await reader?.read())?.value?.length ?? Infinity;
    }
  }

  /**
   * What the link will ask for travels while the main module starts. A wrong guess only wastes a download.
   * @returns {void}
   */
  function fetchAhead() {
    const [, page, game = "hidden-goals"] = location.hash.split(/[/?]/);
    const isStudy = page === "study" || (!page && document.querySelector("meta[name=counteroffer-study]"));
    const likely = isStudy ? "study" : page === "play" ? `${game.replace("-", "_")}_play` : page ? "" : "home";
    for (const address of addressesOf(likely)) void download(address);
  }

  const download = once(async (address) => {
    const response = await fetch(address);
    if (response.ok && !response.headers.get("content-type")?.includes("html")) {
      if (addressesOf("main").includes(address)) void nearlyHere(response.clone()).then(fetchAhead, () => null);
      return new Uint8Array(await response.arrayBuffer());
    }
    // If the page no longer names the file, a newer build has been published. The saved session goes on in that.
    const page = await (await fetch(location.href, { cache: "no-cache" })).text();
    const name = address.slice(address.lastIndexOf("/") + 1);
    if (page.includes("data-parts=") && !page.includes(name) && counteroffer.unsaved().size === 0) location.reload();
    throw new Error(`${name} did not arrive (status ${response.status}).`);
  });

  const main = download(addressesOf("main")[0] ?? "").then(async (bytes) => {
    const gunzipped = () => new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
    return WebAssembly.compile(bytes[0] === GZIP_MAGIC ? await gunzipped().arrayBuffer() : bytes);
  });

  // Unpacked, a file has modules that each follow their number and their length.
  const compile = once(async (address) => {
    const bytes = wasm_bindgen.unpack(await download(address));
    /** @type {Promise<[number, WebAssembly.Module]>[]} */
    const modules = [];
    for (let view = new DataView(bytes.buffer), place = 0; place < bytes.length;) {
      const [number, length] = [view.getUint32(place, true), view.getUint32(place + 4, true)];
      modules.push(
        WebAssembly.compile(bytes.subarray(place + 8, place + 8 + length)).then((module) => [number, module]),
      );
      place += 8 + length;
    }
    return Promise.all(modules);
  });

  const modulesOf = async (/** @type {string} */ part) =>
    new Map((await Promise.all(addressesOf(part).map(compile))).flat());

  const bindings = /** @type {HTMLScriptElement} */ (document.getElementById("bindings"));
  const source = [bindings.text || `importScripts("${bindings.src}")`, launch, `onmessage = ${work}`].join(";\n");
  const workerScript = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

  Object.assign(window, {
    counterofferCode: {
      // A worker fetches nothing, so it always has the page's own build.
      spawn: async (/** @type {string} */ part) => {
        const [code, worker] = [[await main, await modulesOf(part)], new Worker(workerScript)];
        worker.postMessage(code);
        return worker;
      },
    },
  });

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  void Promise.all([main, parsed]).then(([module]) => launch(module, modulesOf));
})();
