// Finds what a reader of another language would stumble over on a screen.

interface Expected {
  /** No word in Latin letters may show but these. A language in those letters has none of this check. */
  latinWords: string[] | undefined;
  runsFromTheRight: boolean;
}

/** It runs in the page, so it may use nothing around it. */
export function readingFaults({ latinWords, runsFromTheRight }: Expected): string[] {
  const faults = new Set<string>();
  const root = document.querySelector("dialog[open]") ?? document.body;
  const report = (fault: string, element: Element, text = element.textContent) =>
    faults.add(
      `${fault}: <${element.tagName.toLowerCase()} class="${element.getAttribute("class") ?? ""}"> ${text.slice(0, 80)}`,
    );
  // Commands, addresses and codes are no language's, and a part that is marked as English says so to the reader.
  const isExempt = (element: Element) =>
    element.closest("code, [translate=no], .class-name, .languages") !== null ||
    (element.closest("[lang]")?.getAttribute("lang") === "en" && element.closest(".technical, .english") !== null);

  const findEnglish = (element: Element, text: string) => {
    const words = text
      .replace(/\S*127\.0\.0\.1\S*|\b(liar|car|job|pie|trust|fairness)-\w+|simulated-\d+|\b[HML]{2}\b|\S+\.html/g, "")
      .match(/[A-Za-z]{2,}/g);
    if (latinWords && !isExempt(element) && words?.some((word) => !latinWords.includes(word)))
      report("English", element, text);
    if (
      /\b[a-z]+(-[a-z0-9]+){1,}\b/.exec(text)?.[0] === text.trim() &&
      !isExempt(element) &&
      !/^(liar|car|job|pie|trust|fairness|simulated)-/.test(text)
    )
      report("an id", element, text);
  };
  const boxOf = (node: Node, from = 0, to = node.textContent?.length ?? 0) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return range.getBoundingClientRect();
  };

  /** Text must stay within the window, and within whatever has an edge or hides its overflow, unless that scrolls. */
  const findClipping = (node: Node, parent: Element) => {
    const { left, right, top, bottom } = boxOf(node);
    for (let box: Element | null = parent; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      const edges = box.getBoundingClientRect();
      if (["auto", "scroll"].includes(style.overflowX) && box.scrollWidth > box.clientWidth + 1) {
        if (box.matches(".card, dialog")) report("scrolls sideways", box);
        return;
      }
      if (style.display === "contents" || style.display === "inline") continue;
      const hides = ["hidden", "clip"].includes(style.overflowX);
      const isTooWide = left < edges.left - 1 || right > edges.right + 1;
      const isTooTall = top < edges.top - 4 || bottom > edges.bottom + 4;
      // A summary that is cut on purpose has its whole text one press away.
      if (hides && box.matches(".summary, .summary *, .typed, .latest *, .latest")) return;
      if ((hides || box.matches("html, button, .button, .card, .bubble, .option, th, td, .plot-frame")) && isTooWide)
        return void report("clipped", box, node.textContent!);
      if ((hides || box.matches("button, .button")) && isTooTall && !box.matches("svg"))
        return void report("cut off", box, node.textContent!);
      if (["auto", "scroll"].includes(style.overflowY) || ["fixed", "absolute"].includes(style.position)) {
        if (left < -1 || right > innerWidth + 1) report("off the screen", box, node.textContent!);
        return;
      }
    }
  };

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const [parent, text] = [node.parentElement!, node.textContent!];
    if (!text.trim() || !(parent.checkVisibility() || parent.matches("option, title"))) continue;
    findEnglish(parent, text);
    if (parent.closest(".unseen, option, title, .english") && !parent.closest(".deck")) continue;
    if (boxOf(node).width > 0) findClipping(node, parent);
    for (const { index } of text.matchAll(/(?<![\p{L}\d])[+−±-]\d/gu)) {
      if (boxOf(node, index, index + 1).left > boxOf(node, index + 1, index + 2).left)
        report("a sign on the wrong side", parent, text);
    }
  }
  for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"]) {
    for (const element of root.querySelectorAll(`[${name}]`)) {
      if (element.checkVisibility()) findEnglish(element, element.getAttribute(name)!);
    }
  }
  for (const board of root.querySelectorAll(".board .letters")) {
    const [first, second] = [...board.children].map((letter) => letter.getBoundingClientRect().left);
    if (first! > second!) report("mirrored", board);
  }
  for (const plot of root.querySelectorAll(".histogram, .bars, .plot")) {
    if (getComputedStyle(plot).direction === "rtl") report("mirrored", plot);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  if ((getComputedStyle(root).direction === "rtl") !== runsFromTheRight) faults.add("the page runs the wrong way");
  return [...faults];
}
