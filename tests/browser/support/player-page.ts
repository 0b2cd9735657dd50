// What every game's screen and reveal have in common.
import type { Locator, Page } from "@playwright/test";

import { download, readJson, type Session } from "./sessions.ts";

export class PlayerPage {
  readonly page: Page;
  /** Mouse unless a test says otherwise. */
  press: (control: Locator) => Promise<void> = (control) => control.click();

  constructor(page: Page) {
    this.page = page;
  }

  /** The agent answers at once, unless the query has its own delay. */
  async openLink(game: string, query: string): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(`#/play/${game}?${query}${query.includes("delay=") ? "" : "&delay=0"}`);
  }

  setHidden(hidden: boolean): Promise<void> {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }

  async motionEnded(): Promise<void> {
    await this.page.waitForFunction(() =>
      document
        .getAnimations()
        .every((motion) => motion.playState !== "running" || motion.effect?.getTiming().iterations === Infinity),
    );
  }

  /** The visible controls that are under 44 pixels either way. */
  async smallTargets(): Promise<string[]> {
    // A chip that is still sliding has edges between pixels, which can round its size down.
    await this.motionEnded();
    return this.page.locator("a, button, select, input").evaluateAll((controls) =>
      controls
        .filter((control) => control.checkVisibility())
        .filter(
          (control) => Math.min(control.getBoundingClientRect().width, control.getBoundingClientRect().height) < 44,
        )
        .map((control) => control.outerHTML),
    );
  }

  useKeyboardAlone(): void {
    this.press = async (control) => {
      await this.tabTo(control);
      await this.page.keyboard.press("Enter");
    };
  }

  /** The list that it returns gains each control that Tab leaves out of view, covered or with no ring. */
  async useKeyboardAndWatchFocus(): Promise<string[]> {
    const unseen: string[] = [];
    this.useKeyboardAlone();
    await this.page.exposeFunction("reportUnseen", (fault: string) => unseen.push(fault));
    await this.page.addInitScript(() =>
      addEventListener("keyup", ({ key }) => {
        const control = document.activeElement;
        if (key !== "Tab" || !control || control === document.body) return;
        const { x, y, width, height } = control.getBoundingClientRect();
        const isOnTop = (share: number) =>
          control.contains(document.elementFromPoint(x + width / 2, y + height * share));
        // A panel that scrolls may be taller than the room between the bars.
        const isSeen = height > innerHeight / 3 ? [0.1, 0.5, 0.9].some(isOnTop) : [0.2, 0.8].every(isOnTop);
        const hasRing = [control, control.nextElementSibling, control.closest(".card")].some(
          (part) => part && getComputedStyle(part).outlineStyle !== "none" && getComputedStyle(part).opacity !== "0",
        );
        const report = Reflect.get(window, "reportUnseen") as (fault: string) => void;
        if (!isSeen || !hasRing) report(`${isSeen ? "no ring" : "hidden"}: ${control.outerHTML.slice(0, 160)}`);
      }),
    );
    return unseen;
  }

  async tabTo(control: Locator): Promise<void> {
    // A tutorial scrolls to what it points at in the frame after its words, which is sooner than a person presses Tab.
    await control.waitFor({ state: "attached" });
    await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    for (let presses = 0; presses < 80; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await this.page.keyboard.press("Tab");
    }
    throw new Error("Tab never reaches this control");
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  region(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  async confirmWalkingAway(): Promise<void> {
    await this.press(this.button("Walk away"));
    await this.press(this.button("End with no deal"));
  }

  get history(): Locator {
    return this.page.getByRole("log");
  }

  get reveal(): Locator {
    return this.page.getByRole("heading", { name: "What really happened" });
  }

  figure(name: string | RegExp): Locator {
    return this.page.getByRole("group", { name }).locator("strong");
  }

  get table(): Locator {
    return this.page.getByRole("group", { name: "On the table" });
  }

  get clock(): Locator {
    return this.page.getByRole("timer").locator("strong");
  }

  /** On the reveal, the player's first. */
  async scores(): Promise<number[]> {
    const figures = await this.region("Result").locator(".figure strong").allTextContents();
    return figures.map((figure) => Number(figure.replace("−", "-").replaceAll(",", "")));
  }

  download(): Promise<string> {
    return download(this.button("Download this game"));
  }

  async session(): Promise<Session> {
    return readJson(await this.download());
  }

  /** The sessions' entries in local storage. */
  stored(): Promise<Record<string, string>> {
    return this.page.evaluate(() =>
      Object.fromEntries(
        Object.entries<string>(localStorage).filter(([key]) => key.startsWith("counteroffer:session:")),
      ),
    );
  }
}
