// Every way to a first move: as a player from the home page, and as a participant of each shipped study.
import { readdirSync } from "node:fs";
import path from "node:path";

import type { Page } from "@playwright/test";

import { readJson } from "./sessions.ts";
import { ROOT } from "./site.ts";
import { fragment } from "./study-page.ts";

interface Study {
  steps: { id: string; game?: string }[];
}

const GAMES = ["Hidden Goals", "One Shot", "Promises", "Multi-Issue"];

/** Returns the milliseconds from asking for the page to the game's first paint. */
type Way = (page: Page) => Promise<number>;

/** All in the page, because a locator's own checks would add to the time on a slowed processor. */
async function arrive(page: Page, address: string, gallery = ""): Promise<number> {
  await page.addInitScript((gallery) => {
    const once = <T>(find: () => T | null | undefined, act: (found: T) => void) => {
      const found = find();
      if (found) setTimeout(() => act(found));
      else requestAnimationFrame(() => once(find, act));
    };
    once(
      () => document.querySelector<HTMLElement>(`[aria-label="${gallery}"] h3 a`),
      (opponent) => opponent.click(),
    );
    once(
      () => [...document.querySelectorAll("nav button")].find((button) => button.textContent === "Rules"),
      () => console.info(performance.now()),
    );
  }, gallery);
  const playable = page.waitForEvent("console", (message) => message.type() === "info");
  await page.goto(address, { waitUntil: "commit" });
  return Number((await playable).text());
}

/** A preview skips the reading, and downloads the same. */
function asAParticipant(study: Study): Way {
  const first = study.steps.find(({ game }) => game)?.id ?? "";
  return (page) => arrive(page, `${fragment(study)}?preview=1&step=${first}`);
}

function studiesIn(folder: string): [string, Way][] {
  const files = readdirSync(path.join(ROOT, folder)).filter((name) => name.endsWith(".json"));
  return files.map((name) => [`${folder}/${name}`, asAParticipant(readJson<Study>(path.join(ROOT, folder, name)))]);
}

export const WAYS_IN = new Map([
  ...GAMES.map((game) => [game, (page: Page) => arrive(page, "", game)] as const),
  ...studiesIn("examples/studies"),
  ...studiesIn("examples/lessons"),
]);

/** The bytes of all responses that `work` causes, as they are sent. */
export async function bytesDuring(page: Page, work: () => Promise<unknown>): Promise<number> {
  const sizes: Promise<number>[] = [];
  page.on("request", (request) => {
    if (request.url().startsWith("http")) sizes.push(request.sizes().then((size) => size.responseBodySize));
  });
  await work();
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size);
}
