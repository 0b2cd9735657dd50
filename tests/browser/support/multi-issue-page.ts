// Multi-Issue, as a player meets it.
import { expect, type Locator } from "@playwright/test";

import { PlayerPage } from "./player-page.ts";

export class MultiIssuePage extends PlayerPage {
  async open(query: string): Promise<void> {
    await this.openLink("multi-issue", query);
    await expect(this.button("Send offer")).toBeVisible();
  }

  get quickReplies(): Locator {
    return this.page.getByRole("group", { name: "Quick reply" });
  }

  /** Each is a pick in a draft, or an answer to a question. */
  async reply(...labels: string[]): Promise<void> {
    for (const label of labels) await this.press(this.quickReplies.getByRole("button", { name: label, exact: true }));
  }

  /** Sends an offer that takes all of some goods and gives all of others. */
  async offer(take: string[], give: string[]): Promise<void> {
    for (const good of take) await this.press(this.button(`Take all ${good}`));
    for (const good of give) await this.press(this.button(`Give all ${good}`));
    await this.press(this.button("Send offer"));
  }

  /** Signs the full offer on the table, and waits for the reveal. */
  async sign(): Promise<void> {
    const agree = this.button(/^(Accept|Sign)$/);
    await expect(agree).toBeEnabled();
    await this.press(agree);
    await this.press(this.button("Sign the deal"));
    await expect(this.reveal).toBeVisible();
  }

  async walkAway(): Promise<void> {
    await this.confirmWalkingAway();
    await expect(this.reveal).toBeVisible();
  }
}
