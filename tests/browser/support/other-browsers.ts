// What is played in the browsers that Playwright cannot drive as their makers ship them.
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { expect, test } from "@playwright/test";

import { Host } from "./host.ts";
import { pressPastResult } from "./past-results.ts";
import { counteroffer, moves, readJson, type Session } from "./sessions.ts";
import { DIST, serve } from "./site.ts";
import { CONSENT, FINISH, fragment, games } from "./study-page.ts";

interface Driver {
  goto(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** With the mouse, on the first match. */
  click(xpath: string): Promise<unknown>;
  evaluate<T>(inPage: (argument: string) => T, argument: string): Promise<T>;
  /** The folder that downloads go to. */
  downloads: string;
}

const button = (name: string) =>
  `//button[normalize-space()="${name}" or @aria-label="${name}"][not(@aria-disabled or ancestor::dialog[not(@open)])]`;
const THEIR_CHIP = `//button[contains(@aria-label, "’s tray")]`;

class Visitor {
  readonly driver: Driver;

  constructor(driver: Driver) {
    this.driver = driver;
  }

  async open(address: string): Promise<void> {
    await this.driver.goto("about:blank");
    await this.driver.goto(address);
  }

  text(xpath: string): Promise<string> {
    return this.driver.evaluate(
      (query) => document.evaluate(query, document, null, XPathResult.STRING_TYPE).stringValue,
      xpath,
    );
  }

  async waitFor(xpath: string): Promise<void> {
    const found = async () => {
      await this.driver.evaluate(pressPastResult, "");
      return (await this.text(`boolean(${xpath})`)) === "true" || this.text("//main[not(@hidden)]");
    };
    await expect.poll(found, { message: xpath, intervals: [50], timeout: 30_000 }).toBe(true);
  }

  async click(xpath: string): Promise<void> {
    await this.waitFor(xpath);
    await this.driver.click(xpath);
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.click(button(name));
  }

  /** Once this button is offered, a reload must bring it back, with the same words in the part `kept`. */
  async reloadAt(name: string, kept = `//*[@role="log"]`): Promise<void> {
    await this.waitFor(button(name));
    const before = await this.text(kept);
    expect(before).toMatch(/\w/);
    await this.driver.reload();
    await this.waitFor(button(name));
    await expect.poll(() => this.text(kept)).toContain(before);
  }

  async verifiedDownload(name: string): Promise<Session> {
    const folder = this.driver.downloads;
    const before = readdirSync(folder);
    // Firefox keeps an empty file under the final name until the download is whole.
    const arrived = () =>
      readdirSync(folder).find(
        (file) => file.endsWith(".json") && !before.includes(file) && statSync(path.join(folder, file)).size > 0,
      );
    await this.press(name);
    await expect.poll(arrived).toBeDefined();
    const file = path.join(folder, arrived()!);
    expect(counteroffer("verify", file)).toMatchObject({ status: 0 });
    return readJson(file);
  }
}

interface Script {
  link: string;
  play(visitor: Visitor): Promise<void>;
  /** By seat. The seed fixes them in every browser. */
  scores: number[];
}

const SCRIPTS = {
  "Hidden Goals": {
    link: "hidden-goals?agent=tom2-lying&seed=3",
    scores: [248, 948],
    async play(visitor) {
      await visitor.click(THEIR_CHIP);
      await visitor.press("Send offer");
      await visitor.reloadAt("Accept");
      await visitor.press("Accept");
    },
  },
  "One Shot": {
    link: "one-shot?agent=nash-bargaining&seed=66&seat=responder",
    scores: [110, 100],
    async play(visitor) {
      await visitor.reloadAt("Accept", `//*[@aria-label="On the table"]`);
      await visitor.press("Accept");
    },
  },
  Promises: {
    link: "promises?agent=purb&seed=1&first=0",
    scores: [170, 170],
    async play(visitor) {
      await visitor.press("What I lack", "What Perry lacks", "Send offer");
      await visitor.reloadAt("Send chips");
      await visitor.press("Send chips", "Walk my best path");
    },
  },
  "Multi-Issue": {
    link: "multi-issue?agent=draft&seed=1",
    scores: [42, 24],
    async play(visitor) {
      await visitor.press("Apples");
      await visitor.reloadAt("Books");
      await visitor.press("Books");
      // Until the last good is dealt, "Accept" would answer a partial offer.
      await visitor.waitFor(`//*[@aria-label="The offer"]//strong[.="42"]`);
      await visitor.click(`${button("Accept")} | ${button("Sign")}`);
      await visitor.press("Sign the deal");
    },
  },
  Contract: {
    link: "contract?agent=boulware&case=used-car&seed=1&seat=second",
    // The buyer opens at the first price that keeps it 0.8 of its best 5,400.
    scores: [4350, -2250],
    async play(visitor) {
      await visitor.waitFor(`//*[@aria-label="Price"]//*[@class="their-mark"]`);
      await visitor.reloadAt("Accept");
      await visitor.press("Accept");
    },
  },
} satisfies Record<string, Script>;

async function playThrough(visitor: Visitor, site: string, script: Script): Promise<void> {
  await visitor.open(`${site}#/play/${script.link}&delay=0`);
  await script.play(visitor);
  const [game] = (await visitor.verifiedDownload("Download this game")).games;
  expect(game?.outcome?.scores).toEqual(script.scores);
}

/** Declares the tests. They share one browser, which is slow to start. `errors` is where it puts the page's. */
export function playEverything(launch: (errors: string[]) => Promise<Driver & { close(): Promise<void> }>): void {
  const errors: string[] = [];
  const closers: (() => unknown)[] = [];
  let visitor: Visitor;
  let site: string;

  test.describe.configure({ mode: "default" });
  test.beforeAll(async () => {
    const host = await serve();
    closers.push(() => host.close());
    const driver = await launch(errors);
    closers.push(() => driver.close());
    [visitor, site] = [new Visitor(driver), `${host.origin}/a/b/`];
  });
  test.afterEach(() => expect(errors.splice(0)).toEqual([]));
  test.afterAll(() => Promise.all(closers.map((close) => close())));

  for (const [name, script] of Object.entries(SCRIPTS)) {
    test(`a whole game of ${name}, through a reload`, () => playThrough(visitor, site, script));
  }

  test("a study from a link, through a reload", async () => {
    const steps = [CONSENT, games(), FINISH];
    const study = { format: "counteroffer-study", version: 1, name: "pilot", title: "A pilot", steps };
    await visitor.open(site + fragment({ ...study, sinks: [{ type: "download" }] }));
    await visitor.press("I agree");
    await visitor.reloadAt("Walk away", `//*[@class="step-count"]`);
    await visitor.click(THEIR_CHIP);
    await visitor.press("Send offer", "Continue");
    const session = await visitor.verifiedDownload("Download my data");
    expect(session.study?.ending).toBe("complete");
    expect(moves(session.games[0])).toHaveLength(2);
  });

  test("the story's first chapter, and then Hebrew from the right", async () => {
    await visitor.open(`${site}#/story`);
    await visitor.press("Deal");
    await visitor.reloadAt("Next", "//main/h2");
    await visitor.open(`${site}#/play/one-shot?agent=nash-bargaining&seed=66&seat=responder&delay=0&lang=he`);
    await visitor.waitFor(`/html[@dir="rtl"]${button("הסכמה")}`);
    // A link's language lasts for its tab, which the other tests share.
    await visitor.driver.evaluate(() => sessionStorage.clear(), "");
  });

  test("a game on a host against a friend in Chromium, through a reload", async ({ page }) => {
    const host = new Host();
    await host.start();
    closers.push(() => host.kill());
    await visitor.open(`${host.address}#/play/contract?agent=remote&case=used-car&opener=1`);
    await visitor.waitFor("//input[@readonly]");
    await page.goto(
      await visitor.driver.evaluate((it) => document.querySelector<HTMLInputElement>(it)!.value, "[readonly]"),
    );
    await page.getByRole("button", { name: "Send offer" }).click();
    await visitor.reloadAt("Accept", `//*[@aria-label="Price"]`);
    await visitor.press("Accept");
    expect(moves((await visitor.verifiedDownload("Download this game")).games[0])).toHaveLength(2);
    await visitor.open(site);
  });

  test("the single file plays from file://", () =>
    playThrough(visitor, pathToFileURL(path.join(DIST, "counteroffer.html")).href, SCRIPTS["Hidden Goals"]));
}
