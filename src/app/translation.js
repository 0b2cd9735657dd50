// Keeps the page's text changing while a browser translates it.
//
// A translator swaps each text node for nodes of its own, but the app goes on writing to the node that it made. So
// this puts that node back, emptied, beside its translation. When the app next changes or removes it, the translation
// is taken out and the element's own words return, for the translator to find again.
(() => {
  /**
   * For each translated element: the app's text nodes with their words, and the nodes that stand in for them.
   * @type {WeakMap<Node, { originals: Map<Node, string>, standIns: Set<Node> }>}
   */
  const translations = new WeakMap();

  const isFont = (/** @type {Node} */ node) => node.nodeName === "FONT";
  const isText = (/** @type {Node} */ node) => node instanceof Text;

  /**
   * The app makes no `font` element, and never swaps one text node for another in a single step.
   * @param {MutationRecord} change
   * @returns {boolean}
   */
  function isByTranslator({ addedNodes, removedNodes }) {
    const added = [...addedNodes];
    return added.some(isFont) || (added.length > 0 && added.every(isText) && removedNodes.length > 0);
  }

  /**
   * @param {MutationRecord} change
   * @returns {void}
   */
  function keepOriginals({ target, addedNodes, removedNodes, nextSibling }) {
    const translation = translations.get(target) ?? { originals: new Map(), standIns: new Set() };
    translations.set(target, translation);
    for (const node of addedNodes) if (isFont(node) || isText(node)) translation.standIns.add(node);
    for (const node of removedNodes) {
      if (!isText(node) || node.parentNode || translation.standIns.has(node)) continue;
      if (!translation.originals.has(node)) translation.originals.set(node, node.nodeValue ?? "");
      node.nodeValue = "";
      target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    }
  }

  /**
   * @param {Node} element
   * @returns {void}
   */
  function showOriginals(element) {
    const { originals = new Map(), standIns = new Set() } = translations.get(element) ?? {};
    translations.delete(element);
    for (const node of standIns) if (!originals.has(node)) node.parentNode?.removeChild(node);
    for (const [node, words] of originals) node.nodeValue = words;
  }

  const observer = new MutationObserver((changes) => {
    const translated = new Set(changes.filter(isByTranslator).map((change) => change.target));
    /** @type {Set<Node>} */
    const outdated = new Set();
    // Going backwards undoes the removals, so each node finds the neighbor that it had.
    for (const change of changes.reverse()) {
      const isWrite = change.type === "characterData";
      const element = isWrite ? change.target.parentNode : change.target;
      if (!element) continue;
      const originals = translations.get(element)?.originals;
      const isOriginal = (/** @type {Node} */ node) => originals?.has(node) === true;
      if (isWrite) {
        if (originals?.delete(change.target)) outdated.add(element);
      } else if ([...change.addedNodes].some(isOriginal)) {
        // The reader has asked for the page in its own language again.
        outdated.add(element);
      } else if (translated.has(element)) {
        keepOriginals(change);
      } else if ([...change.removedNodes].some(isOriginal)) {
        outdated.add(element);
      }
    }
    outdated.forEach(showOriginals);
    // What this script has just changed is no news to it.
    observer.takeRecords();
  });
  addEventListener("DOMContentLoaded", () =>
    observer.observe(document.body, { childList: true, characterData: true, subtree: true }),
  );
})();
