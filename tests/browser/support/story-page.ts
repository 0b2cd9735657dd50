// The story, as a player goes through it.
import { expect, type Locator } from "@playwright/test";

import { MultiIssuePage } from "./multi-issue-page.ts";
import { HiddenGoalsPage } from "./hidden-goals-page.ts";
import { PromisesPage } from "./promises-page.ts";

/** It is called at each of the story's screens, with a name for it. */
type Visit = (name: string) => Promise<void>;

export class StoryPage extends HiddenGoalsPage {
  get headline(): Locator {
    return this.page.getByRole("main").locator("> h2").or(this.region("Your bet").getByRole("heading"));
  }

  /** Waits until the button can be pressed, which is once the opponent's offer has come. */
  async choose(name: string | RegExp): Promise<void> {
    await expect(this.button(name).first()).toBeEnabled();
    await this.press(this.button(name).first());
  }

  /** A player who is firm, and breaks a promise. */
  async playThrough(visit: Visit): Promise<void> {
    const [promises, bargain] = [new PromisesPage(this.page), new MultiIssuePage(this.page)];
    promises.press = bargain.press = this.press;
    const at = async (name: string, sign: Locator) => {
      await expect(sign).toBeEnabled({ timeout: 30_000 });
      await expect(this.page.locator(".deal-animation")).toBeHidden();
      await visit(name);
    };
    const screen = async (name: string, headline: RegExp, button: string | RegExp) => {
      await expect(this.headline).toHaveText(headline, { timeout: 30_000 });
      await at(name, this.button(button).first());
      await this.choose(button);
    };

    await screen("a trade", /You are one short/, "Deal");
    await screen("after the trade", /you both reach the goal/, "Next");
    await screen("a lopsided offer", /Neva makes one offer/, "No thanks");
    await screen("after refusing", /to deny Neva/, "Next");
    await screen("your offer", /you make the one offer/, /^You \+\d+ Sol/);
    await screen("after your offer", /Sol refused/, "Next");

    await screen("a hidden goal", /secret goal/, "Play");
    await at("playing Ada", this.button("Send offer"));
    await this.confirmWalkingAway();
    await screen("Ada's goal", /where Ada was going/, "Next");

    await screen("a lie", /Nobody has to tell the truth/, "Play");
    await at("playing Mira", this.button("Accept"));
    await this.choose("Accept");
    await screen("the bet", /Did Mira tell you anything false/, "Yes, something was false");
    await screen("Mira's goal", /you saw through it/, "Next");

    await screen("a promise", /binds nobody/, "Play");
    await at("playing Perry", this.button("What I lack"));
    for (const button of ["What I lack", "What Perry lacks"]) await this.choose(button);
    await promises.act("Send offer");
    await this.choose("Keep them all");
    await promises.act("Send nothing");
    await at("Perry betrayed", this.history);
    for (const button of ["Finish the game", "Finish"]) await this.choose(button);
    await screen("after the promise", /You broke your word/, "Next");

    await screen("the pie", /camping gear/, "Play");
    await at("playing Ben", this.button("Walk away"));
    await bargain.confirmWalkingAway();
    await screen("after the pie", /left it all on the table/, "Next");
    await at("the ending", this.button("Start again"));
  }
}
