// Hidden Goals, as a player meets them.
import { expect, type Locator } from "@playwright/test";

import { PlayerPage } from "./player-page.ts";

export class HiddenGoalsPage extends PlayerPage {
  async open(query: string): Promise<void> {
    await this.openLink("hidden-goals", query);
    await this.waitForTurn();
  }

  async drag(from: Locator, to: Locator): Promise<void> {
    // A chip that has just been dropped is still where it fell, and a drag from there may be too short to count.
    await this.motionEnded();
    await from.hover();
    const box = (await to.boundingBox())!;
    await this.page.mouse.down();
    await this.page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 4 });
    await this.page.mouse.up();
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

  get yourTurn(): Locator {
    return this.page.getByRole("heading", { name: "Your turn" });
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
    if (!(await this.reveal.isVisible())) await this.confirmWalkingAway();
    await expect(this.reveal).toBeVisible();
  }

  async nextGame(): Promise<void> {
    await this.press(this.button("Next game"));
    await expect(this.yourTurn).toBeVisible();
  }
}
