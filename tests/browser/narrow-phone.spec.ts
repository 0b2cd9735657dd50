// The narrowest screen that the games are made for.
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
