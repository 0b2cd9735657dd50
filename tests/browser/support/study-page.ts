// A study, as its participant meets it.
import { deflateSync } from "node:zlib";

import { expect, type Locator } from "@playwright/test";

import { PlayerPage } from "./player-page.ts";
import type { Session } from "./sessions.ts";
import type { Sink } from "./sink.ts";

export const CONSENT = { id: "consent", type: "consent", text: "# Taking part" };
export const DEBRIEF = { id: "debrief", type: "debrief", text: "It was an agent." };
export const FINISH = { id: "finish", type: "finish", text: "# Thank you" };

/** One Shot, where the person proposes on a board that is worth 55 with no deal. */
export function games(setup: object = {}, rest: object = {}): object {
  const usual = { agents: ["rational"], seed: 66, delay_ms: 0, reveal: false };
  return { id: "main", type: "games", game: "one-shot", setup: { ...usual, ...setup }, ...rest };
}

/** Consent, one game and the finish, for Prolific and the stand-in for DataPipe. */
export function smallStudy(sink: Sink, changes: object = {}): object {
  return {
    format: "counteroffer-study",
    version: 1,
    name: "pilot",
    title: "A pilot",
    steps: [CONSENT, games(), FINISH],
    conditions: ["task", "table"].map((name) => ({ name, changes: [{ setup: { settings: { presentation: name } } }] })),
    recruitment: { source: "prolific" },
    sinks: [{ type: "datapipe", experiment: "abc123", address: sink.origin }],
    endings: {
      complete: { code: "DONE", address: `${sink.origin}/back?cc={code}&id={id}` },
      no_consent: { code: "NOCONSENT", address: `${sink.origin}/no?cc={code}` },
      failed_check: { code: "FAILED", address: `${sink.origin}/failed` },
    },
    ...changes,
  };
}

export function fragment(study: object): string {
  return `#/study/${deflateSync(JSON.stringify(study)).toString("base64url")}`;
}

export class StudyPage extends PlayerPage {
  async open(study: object, query = "PROLIFIC_PID=p1"): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(`?${query}${fragment(study)}`);
  }

  get code(): Locator {
    return this.page.getByRole("textbox", { name: "Your completion code" });
  }

  async agree(): Promise<void> {
    await this.press(this.button("I agree"));
  }

  async withdraw(): Promise<void> {
    await this.press(this.button("Withdraw"));
    await this.press(this.button("Withdraw and erase"));
  }

  async playOne(): Promise<void> {
    await this.confirmWalkingAway();
    await expect(this.region("Result")).toBeVisible();
    await this.press(this.button("Continue"));
  }

  /** Of the newest session on this device, without its games. */
  async header(): Promise<Session> {
    const headers = Object.entries(await this.stored()).filter(([key]) => key.split(":").length === 3);
    return headers
      .map(([, text]) => JSON.parse(text) as Session)
      .sort((a, b) => b.started.localeCompare(a.started))[0]!;
  }
}
