// A stand-in for a Qualtrics survey that frames a study.
import { readFileSync } from "node:fs";

import type { FrameLocator, Locator, Page } from "@playwright/test";

import { fragment } from "./study-page.ts";

/** The snippet that docs/recruiting.md gives. */
export const SNIPPET = /```js\n([^`]+)```/.exec(readFileSync("docs/recruiting.md", "utf8"))![1]!;

/** The snippet that version 1 gave, letter for letter. Running surveys hold it. */
export const RELEASED_SNIPPET = readFileSync("tests/browser/support/qualtrics-snippet-v1.txt", "utf8");

const LONGEST_VALUE = 15_000;
const DECLARED = ["summary", "log", "log_2", "log_3", "log_4", "log_5"].map((name) => `counteroffer_${name}`);

/** It keeps only declared fields, cuts long values, and records nothing until Next, which removes the frame. */
function engine({ declared, longest }: { declared: string[]; longest: number }): void {
  const fields: Record<string, string> = {};
  const next = document.querySelector("button")!;
  next.addEventListener("click", () => (document.body.textContent = JSON.stringify(fields)));
  const question = {
    hideNextButton: () => (next.hidden = true),
    showNextButton: () => (next.hidden = false),
    clickNextButton: () => next.click(),
  };
  const SurveyEngine = {
    addOnReady: (ready: () => void) => ready.call(question),
    setEmbeddedData: (name: string, value: string) => {
      if (declared.includes(name)) fields[name] = value.slice(0, longest);
    },
  };
  Object.assign(window, { Qualtrics: { SurveyEngine } });
}

export class Qualtrics {
  readonly #page: Page;
  readonly frame: FrameLocator;
  readonly next: Locator;

  constructor(page: Page) {
    this.#page = page;
    this.frame = page.frameLocator("iframe");
    this.next = page.getByRole("button", { name: "Next" });
  }

  /** Opens the survey at `link`, with the study from `site` in its frame. */
  async open(link: string, snippet: string, site: string, study: object, id: string): Promise<void> {
    await this.#page.goto(link);
    await this.#page.setContent(
      `<button>Next</button><iframe id="counteroffer" width="1200" height="680" src="${site}/?id=${id}${fragment(study)}"></iframe>`,
    );
    await this.#page.evaluate(engine, { declared: DECLARED, longest: LONGEST_VALUE });
    await this.#page.addScriptTag({ content: snippet.replace("https://your-site.example", site) });
  }

  async press(...buttons: string[]): Promise<void> {
    for (const name of buttons) await this.frame.getByRole("button", { name, exact: true }).click();
  }

  /** Waits for Next, and gives the embedded data that the response then has. */
  async response(): Promise<Record<string, string>> {
    await this.#page.locator("iframe").waitFor({ state: "detached", timeout: 15_000 });
    return JSON.parse(await this.#page.locator("body").innerText()) as Record<string, string>;
  }
}
