// Finds the languages that the reader has asked for, and puts the page's own few words into one of them.
(() => {
  const KEY = "counteroffer:language";
  const ENGLISH = "en";
  const RIGHT_TO_LEFT_SCRIPTS = ["Adlm", "Arab", "Hebr", "Nkoo", "Syrc", "Thaa"];
  const IN_A_LINK = /([?&])lang=([^&#?]*)&?/gi;

  /** Each language's tag, with the words of its `page.ftl`. */
  const languages = new Map(
    [.../** @type {NodeListOf<HTMLMetaElement>} */ (document.querySelectorAll("meta[name=counteroffer-language]"))].map(
      ({ content, dataset }) => [content, /** @type {Record<string, string>} */ (JSON.parse(dataset.words ?? "{}"))],
    ),
  );

  /**
   * Gives a tag's language and script, such as `zh-Hant` for `zh-TW`.
   * @param {string} tag
   * @returns {string}
   */
  function writtenForm(tag) {
    try {
      const { language, script } = new Intl.Locale(tag.replace("_", "-")).maximize();
      return `${language}-${script}`;
    } catch {
      return "";
    }
  }

  /**
   * Finds the catalogue for a tag such as `de-AT`. `Language::of`, in crates/wording, does the same without a browser.
   * @param {string | null | undefined} tag
   * @returns {string | undefined}
   */
  function shipped(tag) {
    const tags = tag ? [...languages.keys()] : [];
    const exact = tags.find((known) => known.toLowerCase() === tag?.toLowerCase());
    return exact ?? tags.find((known) => writtenForm(known) === writtenForm(tag ?? ""));
  }

  const isRightToLeft = (/** @type {string} */ tag) => RIGHT_TO_LEFT_SCRIPTS.includes(writtenForm(tag).slice(-4));
  const inLink = () => [...location.href.matchAll(IN_A_LINK)].pop()?.[2] ?? "";

  /**
   * A browser that blocks storage throws as soon as it is named.
   * @param {() => string | null | void} use
   * @returns {string | undefined}
   */
  function withStorage(use) {
    try {
      return use() ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** A link's language lasts for its tab, since the next page's link does not name it. */
  let ofTab = withStorage(() => sessionStorage.getItem(KEY));
  const keepForTab = (/** @type {string} */ tag) => withStorage(() => sessionStorage.setItem(KEY, tag));

  /**
   * Gives the catalogues that the link, the picker and the browser ask for. Each is empty if it asks for none of ours.
   * @returns {string[]}
   */
  function wishes() {
    const linked = shipped(inLink());
    if (linked) keepForTab((ofTab = linked));
    const picked = shipped(ofTab ?? withStorage(() => localStorage.getItem(KEY)));
    return [linked ?? "", picked ?? "", navigator.languages.map(shipped).find(Boolean) ?? ""];
  }

  /**
   * @param {string} tag
   * @returns {void}
   */
  function pick(tag) {
    keepForTab((ofTab = tag));
    withStorage(() => localStorage.setItem(KEY, tag));
    const withoutLanguage = location.href.replace(IN_A_LINK, "$1").replace(/[?&](#|$)/g, "$1");
    if (inLink()) history.replaceState(history.state, "", withoutLanguage);
  }

  /**
   * @param {string} name
   * @param {Record<string, unknown>} properties
   * @param {(Node | string)[]} children
   * @returns {HTMLElement}
   */
  function element(name, properties, ...children) {
    const made = Object.assign(document.createElement(name), properties);
    made.append(...children);
    return made;
  }

  /**
   * The dialog is here and not in the app, where it would add far more to everybody's download.
   * @param {string} title
   * @param {string} close
   * @param {string} fault
   * @returns {void}
   */
  function openPicker(title, close, fault) {
    const warning = element("p", { className: "cause", role: "alert", hidden: true }, fault);
    const choose = async (/** @type {string} */ tag) => {
      const [{ status }] = await Promise.allSettled([counterofferWords.load(tag, "main")]);
      warning.hidden = status === "fulfilled";
      if (!warning.hidden || !dialog.open) return;
      pick(tag);
      dialog.close();
      dispatchEvent(new Event("hashchange"));
    };
    const choices = [...languages].map(([tag, words]) =>
      element(
        "button",
        { className: "button", onclick: () => choose(tag), ariaCurrent: `${tag === counterofferWords.onScreen()}` },
        element("strong", { lang: tag }, words["language-name"] ?? tag),
        element("small", { lang: tag, dir: "auto" }, words["language-note"] ?? ""),
        tag === ENGLISH
          ? ""
          : element(
              "small",
              { lang: ENGLISH, dir: "ltr" },
              `${words["language-in-english"]}: ${words["language-origin"]}`,
            ),
      ),
    );
    const closer = element("button", { className: "button", onclick: () => dialog.close() }, close);
    const dialog = /** @type {HTMLDialogElement} */ (
      element(
        "dialog",
        { ariaLabel: title, onclose: () => dialog.remove() },
        element("h2", {}, title),
        element("div", { className: "languages" }, ...choices),
        warning,
        element("div", { className: "buttons" }, closer),
      )
    );
    addEventListener("hashchange", () => dialog.close(), { once: true });
    document.body.append(dialog);
    dialog.showModal();
  }

  /**
   * Puts a message on the screens that show when the app is not running. It keeps their text nodes, since
   * translation.js would take a new one for a translator's.
   * @param {string} id
   * @param {string} words
   * @returns {void}
   */
  function reword(id, words) {
    const place = document.querySelector(`body [data-words="${id}"]`);
    if (place) (place.firstChild ?? place.appendChild(new Text())).nodeValue = words;
  }

  /**
   * @param {string} tag The page's language.
   * @param {string} catalogue
   * @param {boolean} runsFromTheRight
   * @returns {void}
   */
  function show(tag, catalogue, runsFromTheRight) {
    Object.assign(document.documentElement, { lang: tag, dir: runsFromTheRight ? "rtl" : "ltr" });
    for (const [id, words] of Object.entries(languages.get(catalogue) ?? {})) reword(id, words);
    // A fault's cause is in English, so other readers see it only if they ask.
    const details = /** @type {HTMLDetailsElement | null} */ (document.querySelector("#rescue details"));
    if (details) details.open = catalogue === ENGLISH;
    details?.querySelector("summary")?.toggleAttribute("hidden", catalogue === ENGLISH);
  }

  Object.assign(window, {
    counterofferLanguage: {
      wishes,
      openPicker,
      show,
      reword,
      isRightToLeft,
      source: (/** @type {string} */ tag) =>
        Object.entries(languages.get(tag) ?? {})
          .map(([id, words]) => `${id} = ${words.replaceAll("\n", " ")}\n`)
          .join(""),
      catalogueFor: (/** @type {string | undefined} */ tag) => shipped(tag) ?? ENGLISH,
      missing: () => (shipped(inLink()) ? "" : inLink().slice(0, 35)),
    },
  });
})();
