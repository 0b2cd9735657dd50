// The game screen and its reveal, as a player meets them.
import { expect, type Locator, type Page } from "@playwright/test";

import { download, readJson, type Session } from "./sessions.ts";

export class GamePage {
  readonly page: Page;
  /** Mouse unless a test says otherwise. */
  press: (control: Locator) => Promise<void> = (control) => control.click();

  constructor(page: Page) {
    this.page = page;
  }

  /** The agent answers at once, unless the query has its own delay. */
  async open(query: string): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(`#/play/hidden-goals?${query}${query.includes("delay=") ? "" : "&delay=0"}`);
    await this.waitForTurn();
  }

  useKeyboardAlone(): void {
    this.press = async (control) => {
      await this.tabTo(control);
      await this.page.keyboard.press("Enter");
    };
  }

  async tabTo(control: Locator): Promise<void> {
    for (let presses = 0; presses < 80; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await this.page.keyboard.press("Tab");
    }
    throw new Error("Tab never reaches this control");
  }

  async drag(from: Locator, to: Locator): Promise<void> {
    await from.hover();
    const box = (await to.boundingBox())!;
    await this.page.mouse.down();
    await this.page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 4 });
    await this.page.mouse.up();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  region(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  get myChips(): Locator {
    return this.button(/in your tray$/);
  }

  get theirChips(): Locator {
    return this.button(/’s tray$/);
  }

  get message(): Locator {
    return this.page.getByRole("combobox", { name: /your goal is/ });
  }

  get history(): Locator {
    return this.page.getByRole("log");
  }

  get yourTurn(): Locator {
    return this.page.getByRole("heading", { name: "Your turn" });
  }

  get reveal(): Locator {
    return this.page.getByRole("heading", { name: "What really happened" });
  }

  figure(name: string | RegExp): Locator {
    return this.page.getByRole("group", { name }).locator("strong");
  }

  square(name: string): Locator {
    return this.page.getByRole("group", { name: "Board" }).getByLabel(new RegExp(`^${name},`));
  }

  /** Until the player may move, or the game is over. */
  async waitForTurn(): Promise<void> {
    await expect(this.yourTurn.or(this.reveal)).toBeVisible();
  }

  async send(): Promise<void> {
    const offers = this.history.getByText(/for you \(/);
    const before = await offers.count();
    await this.press(this.button("Send offer"));
    await expect(offers.nth(before + 1).or(this.reveal)).toBeVisible();
  }

  /** Asks for one more of their chips. */
  async haggle(): Promise<void> {
    await this.press(this.theirChips.first());
    await this.send();
  }

  /** Haggles twice, then accepts whatever is on the table. */
  async playToTheEnd(): Promise<void> {
    await this.waitForTurn();
    for (let offers = 0; offers < 2 && !(await this.reveal.isVisible()); offers++) await this.haggle();
    if (!(await this.reveal.isVisible())) await this.press(this.button("Accept"));
    await expect(this.reveal).toBeVisible();
  }

  async walkAway(): Promise<void> {
    await this.waitForTurn();
    if (!(await this.reveal.isVisible())) await this.press(this.button("Walk away"));
    await expect(this.reveal).toBeVisible();
  }

  async nextGame(): Promise<void> {
    await this.press(this.button("Next game"));
    await expect(this.yourTurn).toBeVisible();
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
