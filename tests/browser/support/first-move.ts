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

/** Each game's name on the home page, by its id. */
export const GAMES: Record<string, string> = {
  "hidden-goals": "Hidden Goals",
  "one-shot": "One Shot",
  promises: "Promises",
  "multi-issue": "Multi-Issue",
  contract: "Contract",
};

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
      () => [...document.querySelectorAll<HTMLElement>(".game-card a")].find((link) => link.textContent === gallery),
      (game) => game.click(),
    );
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

function studiesIn(folder: string): [string, Study][] {
  const files = readdirSync(path.join(ROOT, folder)).filter((name) => name.endsWith(".json"));
  return files.map((name) => [`${folder}/${name}`, readJson<Study>(path.join(ROOT, folder, name))]);
}

const SHIPPED = { study: studiesIn("examples/studies"), lesson: studiesIn("examples/lessons") };

/** From a study or a lesson, the way is that of the first one with this game. */
export function wayIn(game: string, from: "home" | "study" | "lesson"): Way {
  if (from === "home") return (page) => arrive(page, "", GAMES[game]);
  const template = SHIPPED[from].find(([, study]) => study.steps.some((step) => step.game === game));
  if (!template) throw new Error(`No shipped ${from} plays ${game}.`);
  return asAParticipant(template[1]);
}

export const WAYS_IN = new Map([
  ...Object.entries(GAMES).map(([game, name]) => [name, wayIn(game, "home")] as const),
  ...[...SHIPPED.study, ...SHIPPED.lesson].map(([name, study]) => [name, asAParticipant(study)] as const),
]);

/** The responses that `work` causes, each with its file's name and its bytes as they are sent. */
export async function responsesDuring(page: Page, work: () => Promise<unknown>): Promise<[string, number][]> {
  const responses: Promise<[string, number]>[] = [];
  page.on("request", (request) => {
    if (!request.url().startsWith("http")) return;
    const name = path.posix.basename(new URL(request.url()).pathname) || "index.html";
    responses.push(request.sizes().then((sizes) => [name, sizes.responseBodySize]));
  });
  await work();
  return Promise.all(responses);
}
