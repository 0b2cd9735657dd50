// Every test runs against the release build in a subfolder, and fails on a console error or on a
// request to another host.
import { test as base, expect as baseExpect, type Page } from "@playwright/test";

import { axeFaults } from "./axe.ts";
import { MultiIssuePage } from "./multi-issue-page.ts";
import { ContractPage } from "./contract-page.ts";
import { HiddenGoalsPage } from "./hidden-goals-page.ts";
import { PRESS_PAST_RESULTS } from "./past-results.ts";
import type { PlayerPage } from "./player-page.ts";
import { PromisesPage } from "./promises-page.ts";
import { Sink } from "./sink.ts";
import { serve, type Site } from "./site.ts";
import { StudyPage } from "./study-page.ts";

interface Fixtures {
  game: HiddenGoalsPage;
  bargain: MultiIssuePage;
  contract: ContractPage;
  promises: PromisesPage;
  study: StudyPage;
  sink: Sink;
  /** A test that breaks something on purpose adds the errors that this must cause. */
  expectedErrors: RegExp[];
  /** The player stops at the bet and the result, which come before a reveal. */
  readsResults: boolean;
}

export const test = base.extend<Fixtures, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(`${site.origin}/a/b/`),
  readsResults: [false, { option: true }],
  context: async ({ context, readsResults }, use) => {
    if (!readsResults) await context.addInitScript(PRESS_PAST_RESULTS);
    await use(context);
  },
  game: ({ page }, use) => use(new HiddenGoalsPage(page)),
  bargain: ({ page }, use) => use(new MultiIssuePage(page)),
  contract: ({ page }, use) => use(new ContractPage(page)),
  promises: ({ page }, use) => use(new PromisesPage(page)),
  study: ({ page }, use) => use(new StudyPage(page)),
  sink: async ({ expectedErrors }, use) => {
    const sink = new Sink();
    await sink.start();
    // The browser reports every refused upload on the console.
    expectedErrors.push(new RegExp(sink.origin), /Failed to load resource/);
    await use(sink);
    sink.close();
  },
  expectedErrors: [
    async ({ context, site }, use) => {
      const expected: RegExp[] = [];
      const errors: string[] = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      context.on("request", (request) => new URL(request.url()).origin !== site.origin && errors.push(request.url()));
      await use(expected);
      baseExpect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});

export const expect = baseExpect.extend({
  /** No axe violation, and nothing that scrolls sideways. */
  async toBeAccessible(page: Page) {
    await baseExpect(page.locator("#loading, #loading-part")).toHaveCount(0);
    const faults = await axeFaults(page);
    if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) faults.push("scrolls sideways");
    return { pass: faults.length === 0, message: () => faults.join("\n\n") };
  },
});

/** Accessible; and on a phone every target is large, while on a laptop nothing scrolls. */
export async function looksRight(player: PlayerPage): Promise<void> {
  const { page } = player;
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page).toBeAccessible();
  if (await page.evaluate(() => innerWidth < 700)) expect(await player.smallTargets()).toEqual([]);
  else expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
}

/** Nothing scrolls in a window so tall. axe takes a control that lies under the pinned buttons for a small one. */
export const TALL_WINDOW = 2_400;

export const DEVICES = [
  [
    "a laptop",
    { viewport: { width: 1280, height: 720 }, colorScheme: "dark", contextOptions: { reducedMotion: "reduce" } },
  ],
  ["a phone", { viewport: { width: 360, height: 640 }, hasTouch: true, contextOptions: { reducedMotion: "reduce" } }],
] as const;
