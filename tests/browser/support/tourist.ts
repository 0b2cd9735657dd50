// Somebody who finds their way through the site in any language.
import { expect, type Locator, type Page } from "@playwright/test";

import type { Catalogue } from "./catalogue.ts";

/** It finds everything by the ids of messages, and hands each screen to `visit`. */
export class Tourist {
  readonly page: Page;
  readonly words: Catalogue;
  private readonly visit: (screen: string, page: Page) => Promise<void>;

  constructor(page: Page, words: Catalogue, visit: (screen: string, page: Page) => Promise<void>) {
    [this.page, this.words, this.visit] = [page, words, visit];
  }

  async open(link: string): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(`${link}${link.includes("?") ? "&" : "?"}lang=${this.words.tag}`);
  }

  play(game: string, query: string): Promise<void> {
    return this.open(`#/play/${game}?${query}&delay=0`);
  }

  button(ids: string | string[], values?: Record<string, string>): Locator {
    return this.page
      .getByRole("button", { name: this.words.match(ids, values) })
      .filter({ visible: true })
      .last();
  }

  link(id: string): Locator {
    return this.page.getByRole("link", { name: this.words.match(id) }).first();
  }

  text(id: string | string[]): Locator {
    return this.page.getByText(this.words.match(id)).filter({ visible: true }).first();
  }

  async press(...ids: (string | string[])[]): Promise<void> {
    for (const id of ids) await this.button(id).click();
  }

  /** Waits for `sign`, or for a button with that message. */
  async stop(screen: string, sign: Locator | string | string[]): Promise<void> {
    await expect(typeof sign === "string" || Array.isArray(sign) ? this.button(sign) : sign).toBeVisible({
      timeout: 30_000,
    });
    await expect(this.page.locator(".deal-animation, #loading-part")).toBeHidden();
    await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    await this.page.evaluate(() => scrollTo(0, 0));
    await this.visit(screen, this.page);
  }

  async dialog(screen: string, opener: string | string[]): Promise<void> {
    await this.press(opener);
    await this.stop(screen, this.page.getByRole("dialog"));
    await this.page.keyboard.press("Escape");
    await expect(this.page.getByRole("dialog")).toBeHidden();
  }

  async hint(): Promise<void> {
    await this.press("hint");
    await this.stop("hint", this.button("follow-hint").and(this.page.locator(":not([aria-disabled])")));
    await this.press("back-to-game");
  }

  /** Goes from the end of a game through any bet and the result, to its reveal. */
  async toTheReveal(name = ""): Promise<void> {
    await expect(this.button(["skip-the-bet", "see-the-reveal"])).toBeVisible({ timeout: 30_000 });
    if (await this.button("skip-the-bet").isVisible()) {
      await this.stop(`${name}bet`, "skip-the-bet");
      await this.page
        .getByRole("region", { name: this.words.match("your-bet") })
        .getByRole("button")
        .first()
        .click();
    }
    await expect(this.text("finding-par")).toBeHidden({ timeout: 30_000 });
    await this.stop(`${name}result`, "see-the-reveal");
    await this.press("see-the-reveal");
  }

  async reveal(name = ""): Promise<void> {
    await this.toTheReveal(name);
    await expect(this.text("thoughts-pending")).toBeHidden();
    await this.stop(`${name}reveal`, "download-game");
  }

  async tutorial(game: string): Promise<void> {
    await this.open(`#/learn/${game}`);
    await this.stop("tutorial", "send-offer");
  }
}
