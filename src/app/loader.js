// Fetches the program's parts and links them, in the page and in its workers. See "The download" in
// docs/architecture.md.
(() => {
  /** @typedef {Map<number, WebAssembly.Module>} Modules Each under a number that is the same in every file. */

  /** A slow connection carries about this many bytes in one round trip. */
  const BYTES_IN_A_ROUND_TRIP = 40_000;
  /** A link is untrusted, so only this many letters of its study are unpacked. They give 12 MB at worst. */
  const LETTERS_SEARCHED = 16_000;
  /** The game of "Play now", and of a link that names none. */
  const FIRST_GAME = "hidden-goals";
  const files = /** @type {HTMLLinkElement[]} */ ([...document.querySelectorAll("link[data-parts]")]);

  /**
   * @param {string} part Its name in the program, or "rules:" or "play:" and a game's id.
   * @param {"code" | "style" | "words"} kind
   * @param {string} language Only words have one.
   * @returns {string[]}
   */
  function addressesOf(part, kind = "code", language = "") {
    return files
      .filter(({ rel, hreflang }) => rel === `counteroffer-${kind}` && hreflang === language)
      .filter(({ dataset }) => dataset.parts?.split(" ").includes(part))
      .map(({ href }) => href);
  }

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
      const part = /^__wasm_split_load_(.+)/.exec(name)?.[1];
      if (!part) throw new Error(`The program imports ${name}, which names no part. Has wasm_split_helpers changed?`);
      const [{ status }] = await Promise.allSettled([link(part)]);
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
   * Does the work once for each key, unless it fails.
   * @template T
   * @param {(key: string) => Promise<T>} work
   * @returns {(key: string) => Promise<T>}
   */
  function once(work) {
    /** @type {Map<string, Promise<T>>} */
    const known = new Map();
    return (key) => {
      const result = known.get(key) ?? work(key);
      known.set(key, result);
      result.catch(() => known.delete(key));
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

  const unzipped = (/** @type {Uint8Array<ArrayBuffer>} */ bytes, /** @type {CompressionFormat} */ format) =>
    new Response(bytes).body?.pipeThrough(new DecompressionStream(format));

  /**
   * The start of the study that a link holds.
   * @param {string} packed
   * @returns {Promise<string>}
   */
  async function startOf(packed) {
    const letters = atob(packed.slice(0, LETTERS_SEARCHED).replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
    const start = await unzipped(bytes, "deflate")?.getReader().read();
    return new TextDecoder().decode(start?.value);
  }

  /**
   * What the link will probably ask for: its parts in order, and its language if that is not the reader's own.
   * @returns {Promise<{ parts: string[], language?: string }>}
   */
  async function guessNeeds() {
    const [, page = "", subject] = (location.hash.split(/[?&]/)[0] ?? "").split("/");
    const play = (game = "") => `play:${game}`;
    const linked = counterofferLanguage.wishes()[0];
    const frozen = /** @type {HTMLElement | null} */ (document.querySelector("meta[name=counteroffer-study]"));
    if (page === "study" && !subject)
      return { parts: /[?&]class=/.test(location.hash) ? ["study", "lessons"] : ["study"] };
    if (page === "study") {
      const study = await startOf(subject ?? "").catch(() => "");
      const field = (/** @type {string} */ name) => new RegExp(`"${name}":"?([\\w-]+)`).exec(study)?.[1];
      const isTranslated = (field("use_translation") ?? `${!study.includes('"wording":{"')}`) === "true";
      const language = study && ((isTranslated && (linked || field("language"))) || "en");
      return { parts: ["study", play(field("game"))], language };
    }
    if (page === "join" || /agent=remote/.test(location.hash)) return { parts: ["room"] };
    if (page === "play" || page === "learn") return { parts: ["home", play(subject ?? FIRST_GAME)] };
    if (page === "story") return { parts: ["story"] };
    if (["games", "daily", "challenge", "my-games", "continue"].includes(page)) return { parts: ["home"] };
    if (page) return { parts: [], language: ["build", "watch", "lab", "table", "case"].includes(page) ? "en" : "" };
    if (frozen)
      return { parts: ["study", play(frozen.dataset.game)], language: linked || frozen.dataset.language || "en" };
    // From the home page, only the rules of "Play now": a whole game too many would break the budget.
    return { parts: ["home", `rules:${FIRST_GAME}`] };
  }

  const likely = guessNeeds().then(({ parts, language }) => ({
    parts,
    language: counterofferLanguage.catalogueFor(language || counterofferLanguage.wishes().find(Boolean)),
  }));

  /** @type {Map<string, (nearlyHere: Promise<void>) => void>} */
  const watchers = new Map();

  /**
   * Each part travels while the one before it starts, so the link never idles. A wrong guess only wastes a download.
   * @returns {Promise<void>}
   */
  async function fetchAhead() {
    const nearlyFetched = (/** @type {string} */ address) =>
      new Promise((resolve, reject) => {
        watchers.set(address, resolve);
        download(address).then(resolve, reject);
      });
    await Promise.all(["unpacker", "main"].flatMap((part) => addressesOf(part)).map(nearlyFetched));
    const { parts, language } = await likely;
    for (const part of parts) {
      const addresses = [...addressesOf(part, "words", language), ...addressesOf(part, "style"), ...addressesOf(part)];
      await Promise.all(addresses.map(nearlyFetched));
    }
  }

  const nameOf = (/** @type {string} */ address) => address.slice(address.lastIndexOf("/") + 1);

  const download = once(async (address) => {
    const first = counterofferFirstFiles.get(address);
    counterofferFirstFiles.delete(address);
    const response = (await first) ?? (await fetch(address));
    if (response.ok && !response.headers.get("content-type")?.includes("html")) {
      watchers.get(address)?.(nearlyHere(response.clone()));
      return new Uint8Array(await response.arrayBuffer());
    }
    // If the page no longer names the file, a newer build has been published. The saved session goes on in that.
    const page = await (await fetch(location.href, { cache: "no-cache" })).text();
    const name = nameOf(address);
    if (page.includes("data-parts=") && !page.includes(name) && counteroffer.unsaved().size === 0) location.reload();
    throw new Error(`${name} did not arrive (status ${response.status}).`);
  });

  // Whatever needs a part tries again, and reports its failure.
  fetchAhead().catch(() => null);

  const unpacker = once(async (address) =>
    WebAssembly.compile(await new Response(unzipped(await download(address), "gzip")).arrayBuffer()),
  );

  /**
   * The files that this one was compressed against.
   * @param {string} address
   * @returns {string[]}
   */
  function dictionaryOf(address) {
    const places = files.find(({ href }) => href === address)?.dataset.dictionary?.split(" ");
    return files.filter((_, place) => places?.includes(`${place}`)).map(({ href }) => href);
  }

  /**
   * @param {string} address
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async function unpacked(address) {
    const [unpackerAddress] = addressesOf("unpacker");
    // Trunk's own build has one module, which is not compressed.
    if (!unpackerAddress) return download(address);
    const [module, file, ...dictionary] = await Promise.all([
      unpacker(unpackerAddress),
      download(address),
      ...dictionaryOf(address).map(unpackedOnce),
    ]);
    const { memory, input, unpack } = /** @type {Unpacker} */ ((await WebAssembly.instantiate(module)).exports);
    const dictionaryLength = dictionary.reduce((sum, { length }) => sum + length, 0);
    const start = input(dictionaryLength + file.length);
    let place = start;
    for (const bytes of [...dictionary, file]) {
      new Uint8Array(memory.buffer).set(bytes, place);
      place += bytes.length;
    }
    const plain = unpack(start, place - start, dictionaryLength);
    if (plain === 0) throw new Error(`${nameOf(address)} arrived damaged.`);
    // LZMA's header has the plain length.
    return new Uint8Array(memory.buffer, plain, new DataView(file.buffer).getUint32(5, true)).slice();
  }

  const unpackedOnce = once(unpacked);
  const dictionaries = new Set(files.flatMap(({ dataset }) => dataset.dictionary?.split(" ") ?? []));
  // Only a dictionary's bytes are needed again, so no others are kept.
  const bytesOf = (/** @type {string} */ address) =>
    dictionaries.has(`${files.findIndex(({ href }) => href === address)}`) ? unpackedOnce(address) : unpacked(address);
  const main = bytesOf(addressesOf("main")[0] ?? "").then((bytes) => WebAssembly.compile(bytes));

  // `joined`, in xtask/src/site/bundles.rs, gives the layout of an unpacked file.
  const compile = once(async (address) => {
    const bytes = await bytesOf(address);
    const view = new DataView(bytes.buffer);
    let place = 0;
    const nextNumber = () => view.getUint32((place += 4) - 4, true);
    const modules = Array.from({ length: nextNumber() }, () => ({
      number: nextNumber(),
      whole: new Uint8Array(nextNumber()),
      filled: 0,
    }));
    while (place < bytes.length) {
      for (const module of modules) {
        const length = nextNumber();
        module.whole.set(bytes.subarray(place, (place += length)), module.filled);
        module.filled += length;
      }
    }
    return Promise.all(
      modules.map(async ({ number, whole }) => /** @type {const} */ ([number, await WebAssembly.compile(whole)])),
    );
  });

  const modulesOf = async (/** @type {string} */ part) =>
    new Map((await Promise.all(addressesOf(part).map(compile))).flat());

  // Each style has its place from the start, so that the cascade does not depend on which arrives first.
  const styles = new Map(
    files.filter(({ rel }) => rel === "counteroffer-style").map(({ href }) => [href, document.createElement("style")]),
  );
  const addStyle = once(async (address) => {
    const text = new TextDecoder().decode(await bytesOf(address));
    styles.get(address)?.append(text);
  });

  /**
   * The words that have arrived, by address, in the order of their arrival.
   * @type {Map<string, string>}
   */
  const words = new Map();
  /** The words of these parts are needed in any language that is shown from now on. */
  const partsInUse = new Set(["main"]);
  /**
   * A part brings its words in the language on screen, which is the first, and in any that is on its way.
   * @type {string[]}
   */
  let languagesInUse = [];

  // Words are gzip, so that Trunk's own build, which has no unpacker, reads the same files.
  const addWords = once(async (address) => {
    words.set(address, await new Response(unzipped(await download(address), "gzip")).text());
  });
  const wordsOf = (/** @type {string[]} */ parts, /** @type {string[]} */ languages) =>
    parts.flatMap((part) => languages.flatMap((language) => addressesOf(part, "words", language)));
  const wordsNeeded = (/** @type {string} */ language, /** @type {string} */ more) =>
    wordsOf(language === languagesInUse[0] ? [more] : [...partsInUse, more], [language]);

  /**
   * A part's styles and words are in the page before its code can draw anything.
   * @param {string} part
   * @returns {Promise<Modules>}
   */
  async function modulesForPage(part) {
    partsInUse.add(part);
    const others = [...addressesOf(part, "style").map(addStyle), ...wordsOf([part], languagesInUse).map(addWords)];
    const [modules] = await Promise.all([modulesOf(part), Promise.all(others)]);
    return modules;
  }

  const firstWords = likely.then(({ language }) => {
    languagesInUse = [language];
    return Promise.all(wordsOf(["main"], languagesInUse).map(addWords));
  });
  // A failure is reported further down, once boot.js is there.
  firstWords.catch(() => null);

  const workerScript = once(async (id) => {
    const bindings = /** @type {HTMLScriptElement} */ (document.getElementById(id));
    const source = [bindings.text || `importScripts("${bindings.src}")`, launch, `onmessage = ${work}`].join(";\n");
    return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  });

  // A worker fetches nothing, so it always has the page's own build.
  const spawn = async (/** @type {string} */ part) => {
    const code = [await main, await modulesOf(part)];
    const worker = new Worker(await workerScript("bindings"));
    worker.postMessage(code);
    return worker;
  };

  Object.assign(window, {
    counterofferCode: {
      spawn,
      workerForGame: (/** @type {string} */ game) => spawn(`play:${game}`),
      workerForJobs: () => spawn("tools"),
    },
    counterofferWords: {
      onScreen: () => languagesInUse[0],
      areHere: (/** @type {string} */ language, /** @type {string} */ more) =>
        wordsNeeded(language, more).every((address) => words.has(address)),
      load: (/** @type {string} */ language, /** @type {string} */ more) => {
        languagesInUse.push(language);
        return Promise.all(wordsNeeded(language, more).map(addWords));
      },
      putOnScreen: (/** @type {string} */ language) => {
        if (language !== languagesInUse[0]) languagesInUse = [language];
      },
      file: (/** @type {string} */ language, /** @type {number} */ place) => {
        // The first file is `page.ftl`, which came with the page.
        if (place === 0) return counterofferLanguage.source(language);
        const ofLanguage = addressesOf("all", "words", language);
        return [...words].filter(([address]) => ofLanguage.includes(address))[place - 1]?.[1];
      },
    },
  });

  for (const font of document.querySelectorAll("link[rel=counteroffer-font]")) {
    const { href, dataset } = /** @type {HTMLLinkElement} */ (font);
    const unicodeRange = dataset.range ?? "U+0-10FFFF";
    document.fonts.add(new FontFace("Figtree", `url("${href}")`, { weight: "400 700", display: "swap", unicodeRange }));
  }

  // By then boot.js is there to report a failure.
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  void parsed.then(async () => {
    document.head.append(...styles.values());
    const { language } = await likely;
    counterofferLanguage.show(language, language, counterofferLanguage.isRightToLeft(language));
    if (!counteroffer.canRun) return;
    await firstWords;
    await launch(await main, modulesForPage);
  });
})();
