// Promises, as a player meets it.
import { expect, type Locator } from "@playwright/test";

import { PlayerPage } from "./player-page.ts";

export class PromisesPage extends PlayerPage {
  async open(query: string): Promise<void> {
    await this.openLink("promises", query);
    await this.settle();
  }

  get phase(): Locator {
    return this.region("Phase").locator("[aria-current]");
  }

  get guessing(): Locator {
    return this.region("Who were they?");
  }

  /** Until the game needs the player, or is over. */
  async settle(): Promise<void> {
    const tasks = this.button(/^(Done talking|Accept|Send chips|Send nothing|Pass.*)$/);
    await expect(tasks.or(this.reveal)).toBeVisible({ timeout: 20_000 });
  }

  /** Presses a button that ends a task, and waits for the next task. */
  async act(name: string | RegExp): Promise<void> {
    const before = await this.stored();
    await this.press(this.button(name));
    await expect.poll(() => this.stored()).not.toEqual(before);
    await this.settle();
  }

  async step(counter: string, name: string): Promise<void> {
    await this.press(this.page.getByRole("group", { name: counter }).getByRole("button", { name }));
  }

  /** Reloads, and finds the same phase, hands and conversation. */
  async survivesReload(): Promise<void> {
    const screen = () => Promise.all(["Phase", "Path finder"].map((name) => this.region(name).ariaSnapshot()));
    const before = await screen();
    await this.page.reload();
    await this.settle();
    expect(await screen()).toEqual(before);
  }

  async finish(): Promise<void> {
    await this.press(this.button("Finish the game"));
    await this.press(this.button("Finish"));
    await expect(this.reveal).toBeVisible({ timeout: 30_000 });
  }
}
