// Asks for the files that every page needs, while the rest of the page is still being read. Safari would fetch a
// file twice if `<link rel="preload">` did this.
Object.assign(window, {
  counterofferFirstFiles: new Map(
    [...document.querySelectorAll("link[data-parts=unpacker], link[data-parts=main]")].map((link) => {
      const { href } = /** @type {HTMLLinkElement} */ (link);
      // After a failure loader.js asks again, and reports it.
      return [href, fetch(href).catch(() => null)];
    }),
  ),
});
