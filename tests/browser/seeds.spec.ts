// WebAssembly must deal and play what tests/fixtures/seeds-v1.json pins. crates/cli/tests/cli does this natively.
import { createHash } from "node:crypto";
import path from "node:path";

import { type Game, readJson, type Session } from "./support/sessions.ts";
import { ROOT } from "./support/site.ts";
import { expect, test } from "./support/test.ts";
import { ask } from "./support/worker.ts";

interface Pins {
  members: string[];
  matches: {
    game: string;
    agents: string[];
    seed: string;
    games: number;
    warm_up: number | null;
    settings: [string, string][];
    dealt: string;
    played: string;
  }[];
  studies: { study: { name: string }; participants: string[] }[];
}

const PINS = readJson<Pins>(path.join(ROOT, "tests/fixtures/seeds-v1.json"));

function digest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value, PINS.members)).digest("hex").slice(0, 16);
}

test.beforeEach(({ page }) => page.goto(""));

for (const game of new Set(PINS.matches.map((match) => match.game))) {
  test(`a seed deals and plays the pinned matches of ${game}`, async ({ page }) => {
    for (const pinned of PINS.matches.filter((match) => match.game === game)) {
      const { agents, seed, warm_up, settings, games } = pinned;
      const job = { match: { plan: { agents, seed, warm_up, settings }, games } };
      const { played } = (await ask<{ played: Game[] }>(page, job, game)).answer;
      expect(digest(played.map(({ scenario }) => scenario)), `what ${agents.join()} are dealt`).toBe(pinned.dealt);
      // In a session file each record names its game, which the worker leaves out.
      const records = played.map((record) => ({ game, ...record }));
      expect(digest(records), `what ${agents.join()} play`).toBe(pinned.played);
    }
  });
}

test("a seed simulates the pinned games and answers of every template", async ({ page }) => {
  for (const { study, participants } of PINS.studies) {
    for (const [number, pinned] of participants.entries()) {
      const job = { simulate: { study, number, now: "2026-01-01T00:00:00.000Z" } };
      const { simulated } = (await ask<{ simulated: { session: string } }>(page, job)).answer;
      const { seed, games, study: own } = JSON.parse(simulated.session) as Session;
      const parts = [seed, own?.assignment, own?.steps, own?.answers, games];
      expect(digest(parts), `participant ${number + 1} of ${study.name}`).toBe(pinned);
    }
  }
});
