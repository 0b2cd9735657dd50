// A browser's translator swaps text nodes for nodes of its own. The page must go on changing all the same.
import type { Page } from "@playwright/test";

import { expect, test } from "./support/test.ts";

/** Chrome wraps a translation in `font` elements, and may join neighboring text nodes. Others swap in bare text. */
const TRANSLATORS = ["wrapping", "joining", "swapping"] as const;

/** Translates into capitals whatever is not in capitals yet. */
function translate(page: Page, manner: (typeof TRANSLATORS)[number]): Promise<void> {
  return page.evaluate((how) => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      if (!text.isConnected || !text.data.trim() || text.parentElement?.closest("font, [translate=no]")) continue;
      const run = [text];
      while (how === "joining" && run.at(-1)!.nextSibling instanceof Text) run.push(run.at(-1)!.nextSibling as Text);
      const words = run.map(({ data }) => data.toUpperCase()).join("");
      if (how === "swapping") {
        text.replaceWith(words);
      } else {
        text.before(Object.assign(document.createElement("font"), { textContent: words }));
        for (const node of run) node.remove();
      }
    }
  }, manner);
}

for (const manner of TRANSLATORS) {
  test(`under a ${manner} translator, a game reads as it does without one`, async ({ bargain, page }) => {
    const play = async (afterEachMove: () => Promise<void>): Promise<string[]> => {
      await page.goto("");
      await page.evaluate(() => localStorage.clear());
      await bargain.open("agent=draft:idle=7200&seed=1&seconds=0");
      await expect(bargain.quickReplies).toContainText("Your pick");
      const screens: string[] = [];
      for (const control of [".pile.you", ".all.you", ".pile.them", ".answers > .quiet:nth-of-type(2)", ".pile.you"]) {
        await afterEachMove();
        await page.locator(control).first().click();
        screens.push((await page.getByRole("main").textContent())!.toUpperCase());
      }
      return screens;
    };
    const plain = await play(() => Promise.resolve());
    expect(await play(() => translate(page, manner))).toEqual(plain);
    await expect(page.locator(".market h2").first()).toHaveText("PROPOSAL");
  });
}
