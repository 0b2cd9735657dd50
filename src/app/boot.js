// What must work without the app: the loading screen, and getting the data out after a crash.
(() => {
  // The keys that src/saving/archive.rs writes.
  const SESSION_KEY = /^counteroffer:session:([^:]+)(?::(\d+))?$/;

  // The newest things that the styles use. docs/hosting.md has the browsers that know them all.
  const NEEDED_CSS = [
    "selector(:has(a))",
    "(grid-template-columns: subgrid)",
    "(color: color-mix(in srgb, red, blue))",
    "(container-type: inline-size)",
    "(height: 1dvh)",
  ];
  // A module whose one type is a function of a v128, which is valid only where WebAssembly has vector instructions.
  const VECTOR_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0);

  const canRun = "DecompressionStream" in window && "WebAssembly" in window && WebAssembly.validate(VECTOR_MODULE);
  const canDraw = NEEDED_CSS.every((feature) => CSS.supports(feature));
  // Where the program runs but would look wrong, players are warned, and a study does not begin.
  document.documentElement.toggleAttribute("data-unsupported", !canDraw);

  /** @type {Map<string, string>} */
  const unsaved = new Map();
  /** @type {"loading" | "running" | "stopped"} */
  let state = "loading";
  /**
   * In a study, the one session that may be offered.
   * @type {string | undefined}
   */
  let own;

  /** @returns {Map<string, string>} */
  function entries() {
    try {
      return new Map([...Object.entries(localStorage), ...unsaved]);
    } catch {
      return unsaved;
    }
  }

  /**
   * Puts sessions together as the app would. An entry that is not JSON is kept as text.
   * @returns {object[]}
   */
  function sessions() {
    /** @type {Map<string, { header: object, games: [number, object][] }>} */
    const found = new Map();
    const isPackedStudy = document.querySelector("meta[name=counteroffer-study]") !== null && location.hash.length < 3;
    const isStudy = isPackedStudy || location.hash.startsWith("#/study");
    for (const [key, text] of entries()) {
      const [, id, game] = SESSION_KEY.exec(key) ?? [];
      if (id === undefined || (isStudy && id !== (own ?? history.state))) continue;
      const session = found.get(id) ?? { header: {}, games: [] };
      found.set(id, session);
      /** @type {object} */
      let value;
      try {
        value = /** @type {object} */ (JSON.parse(text));
      } catch {
        value = { damaged: text };
      }
      if (game === undefined) session.header = value;
      else session.games.push([Number(game), value]);
    }
    return [...found.values()].map(({ header, games }) => ({
      ...header,
      games: games.sort(([a], [b]) => a - b).map(([, record]) => record),
    }));
  }

  /** @returns {void} */
  function download() {
    const anchor = document.createElement("a");
    anchor.href = URL.createObjectURL(new Blob([JSON.stringify(sessions())], { type: "application/json" }));
    anchor.download = "counteroffer-sessions.json";
    anchor.click();
  }

  /**
   * @param {"unsupported" | "unloaded" | "crashed"} when
   * @param {string} cause
   * @returns {void}
   */
  function rescue(when, cause) {
    if (state === "stopped") return;
    state = "stopped";
    const show = () => {
      const screen = document.getElementById("rescue");
      if (!screen) return;
      screen.querySelectorAll(`[data-when]:not([data-when="${when}"])`).forEach((other) => other.remove());
      screen.querySelector("#cause")?.append(cause);
      if (!cause) screen.querySelector("details")?.remove();
      screen.querySelector("#reload")?.addEventListener("click", () => location.reload());
      screen.querySelector("#download")?.addEventListener("click", download);
      if (sessions().length === 0) screen.querySelector("#download")?.remove();
      screen.hidden = false;
      document.body.replaceChildren(screen);
    };
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", show);
    else show();
  }

  /**
   * Running out of memory stops the program with a trap, and not with a panic that it could report itself.
   * @param {unknown} error
   * @returns {void}
   */
  function reportTrap(error) {
    if (state === "running" && error instanceof WebAssembly.RuntimeError) {
      rescue("crashed", `It may have run out of memory (${error.message}).`);
    }
  }

  if (!canRun) rescue("unsupported", "");

  // Captured, because a script that fails to load does not bubble its error. Errors from browser
  // extensions and a missing icon are not ours to report.
  addEventListener(
    "error",
    (event) => {
      if (event instanceof ErrorEvent) reportTrap(event.error);
      if (state !== "loading") return;
      if (event.target instanceof HTMLScriptElement) rescue("unloaded", "The game’s script did not arrive.");
      else if (event instanceof ErrorEvent && !event.filename.includes("-extension:"))
        rescue("unloaded", event.message);
    },
    true,
  );
  addEventListener("unhandledrejection", (event) => {
    reportTrap(event.reason);
    if (state === "loading") rescue("unloaded", String(event.reason));
  });
  addEventListener("beforeunload", (event) => {
    if (unsaved.size > 0) event.preventDefault();
  });

  Object.assign(window, {
    counteroffer: {
      canRun,
      unsaved: () => unsaved,
      confine: (/** @type {string} */ session) => (own = session),
      crashed: (/** @type {string} */ cause) => rescue("crashed", cause),
      started: () => {
        state = "running";
        document.getElementById("loading")?.remove();
      },
    },
  });
})();
