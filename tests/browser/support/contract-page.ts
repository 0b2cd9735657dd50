// Contract, as a player meets it.
import { expect, type Locator } from "@playwright/test";

import { PlayerPage } from "./player-page.ts";

export class ContractPage extends PlayerPage {
  async open(query: string): Promise<void> {
    await this.openLink("contract", query);
    await expect(this.yourTurn).toBeVisible();
  }

  get yourTurn(): Locator {
    return this.page.getByRole("heading", { name: /^Your turn/ });
  }

  get dialog(): Locator {
    return this.page.getByRole("dialog");
  }

  issue(name: string): Locator {
    return this.page.getByRole("group", { name, exact: true });
  }

  option(issue: string, name: string): Locator {
    return this.issue(issue).getByRole("radio", { name: new RegExp(`^${name}, `) });
  }

  field(name: string | RegExp): Locator {
    return this.page.getByRole("textbox", { name });
  }

  async pick(options: Record<string, string>): Promise<void> {
    for (const [issue, name] of Object.entries(options)) await this.option(issue, name).check();
  }

  /** Sends the draft, and waits for the answer or the reveal. */
  async send(): Promise<void> {
    const offers = this.history.locator(".bubble.them", { hasText: "for you (" });
    const answer = offers.nth(await offers.count());
    await this.press(this.button("Send offer"));
    await expect(answer.or(this.reveal)).toBeVisible();
  }

  /** Sends the same draft until the game ends. */
  async insist(): Promise<void> {
    while (!(await this.reveal.isVisible())) await this.send();
  }

  async ask(question: string): Promise<void> {
    await this.press(this.button("Ask…"));
    await this.press(this.button(question));
  }

  async accept(): Promise<void> {
    await this.press(this.button("Accept"));
    await expect(this.reveal).toBeVisible();
  }

  async walkAway(): Promise<void> {
    await this.confirmWalkingAway();
    await expect(this.reveal).toBeVisible();
  }

  get findings(): Locator {
    return this.page.getByRole("group", { name: "What was found and missed" });
  }
}
