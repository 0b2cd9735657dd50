// The games on a small phone.
import type { Page } from "@playwright/test";

import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

/** Each visible text that is under 12 pixels, cut short, or past the screen's edge. */
function unreadable(page: Page): Promise<string[]> {
  return page.locator("main *:not(svg *, .unseen, .unseen *, option)").evaluateAll((elements) =>
    elements
      .filter((element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim()))
      .filter((element) => element.checkVisibility())
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        const { fontSize, overflowX } = getComputedStyle(element);
        const isCut = overflowX !== "visible" && element.scrollWidth > element.clientWidth;
        return parseFloat(fontSize) < 12 || isCut || left < 0 || right > innerWidth;
      })
      .map((element) => element.outerHTML),
  );
}

test("every game fits, and can be read", async ({ game, page }) => {
  for (const [id, query] of [
    ["hidden-goals", "agent=tom2-lying&seed=7&seat=second"],
    ["one-shot", "agent=rational&seed=66"],
    ["promises", "agent=purb&seed=1&first=0"],
    ["multi-issue", "agent=draft&seed=1&series=job-offer"],
    ["multi-issue", "agent=draft&seed=1&series=random&issues=8&units=20"],
    ["contract", "agent=linear&seed=1&case=job-offer&seat=second"],
    ["contract", "agent=linear&seed=1&case=lease&seat=second&seconds=600"],
    ["contract", "agent=linear&seed=1&case=random&issues=12&options=12"],
  ] as const) {
    await game.openLink(id, query);
    await expect(game.button("Send offer")).toBeInViewport({ ratio: 1 });
    expect(await unreadable(page), `${id}?${query}`).toEqual([]);
  }
});

test.describe("what a player must see next comes into view", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("the whole board, when a piece is to move in Promises", async ({ promises, page }) => {
    await promises.open("agent=purb&seed=669396044");
    await promises.act("Accept");
    await promises.act("Send chips");
    await expect(promises.phase).toHaveText("Move");
    await expect(page.locator(".trail .board-frame")).toBeInViewport({ ratio: 1 });
  });

  test("the button that signs an accepted offer in Multi-Issue", async ({ bargain, page }) => {
    await bargain.open("agent=competitor&seed=1&seconds=0&delay=500");
    await bargain.offer(["Apples"], ["Books", "Candles"]);
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expect(bargain.button("Sign")).toBeInViewport({ ratio: 1 });
  });

  test("the reason why a price is refused in Contract", async ({ contract, page }) => {
    await contract.open("agent=linear&seed=1&case=used-car&opener=0");
    await contract.field("Price").fill("8525");
    await page.evaluate(() => scrollTo(0, 0));
    await contract.field("Price").blur();
    const complaint = page.getByRole("alert").filter({ hasText: "in steps of $50" });
    const isOnTop = (it: Element) => {
      const { x, width, bottom } = it.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, bottom - 2) === it;
    };
    await expect.poll(() => complaint.evaluate(isOnTop)).toBe(true);
  });
});
