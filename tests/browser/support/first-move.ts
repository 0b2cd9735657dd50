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

function playable(page: Page): Promise<void> {
  return page.getByRole("button", { name: "Rules", exact: true }).waitFor();
}

function asAPlayer(game: string): (page: Page) => Promise<void> {
  return async (page) => {
    await page.goto("", { waitUntil: "commit" });
    // In the page, because a locator's own checks would add to the time on a slowed processor.
    const press = (name: string) => {
      const opponent = document.querySelector<HTMLElement>(`[aria-label="${name}"] h3 a`);
      if (opponent) setTimeout(() => opponent.click());
      return opponent;
    };
    await page.waitForFunction(press, game);
    await playable(page);
  };
}

/** A preview skips the reading, and downloads the same. */
function asAParticipant(study: Study): (page: Page) => Promise<void> {
  return async (page) => {
    const first = study.steps.find(({ game }) => game)?.id ?? "";
    await page.goto(`${fragment(study)}?preview=1&step=${first}`, { waitUntil: "commit" });
    await playable(page);
  };
}

function studiesIn(folder: string): [string, (page: Page) => Promise<void>][] {
  const files = readdirSync(path.join(ROOT, folder)).filter((name) => name.endsWith(".json"));
  return files.map((name) => [`${folder}/${name}`, asAParticipant(readJson<Study>(path.join(ROOT, folder, name)))]);
}

export const WAYS_IN = new Map([
  ...GAMES.map((game) => [game, asAPlayer(game)] as const),
  ...studiesIn("examples/studies"),
  ...studiesIn("examples/lessons"),
]);

/** The bytes of all responses that `work` causes, as they are sent. */
export async function bytesDuring(page: Page, work: () => Promise<void>): Promise<number> {
  const sizes: Promise<number>[] = [];
  page.on("request", (request) => {
    if (request.url().startsWith("http")) sizes.push(request.sizes().then((size) => size.responseBodySize));
  });
  await work();
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size);
}
