// WebAssembly must deal and play what tests/fixtures/seeds-*.json pin. crates/cli/tests/cli does this natively.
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
  corrected?: Record<string, string>;
}

const FILES = ["v1", "v2", "contract-v1"].map((name) =>
  readJson<Pins>(path.join(ROOT, `tests/fixtures/seeds-${name}.json`)),
);
const MATCHES = FILES.flatMap(({ members, matches }) => matches.map((match) => ({ members, ...match })));
const STUDIES = FILES.flatMap(({ members, studies }) => studies.map((study) => ({ members, ...study })));

function digest(value: unknown, members: string[]): string {
  return createHash("sha256").update(JSON.stringify(value, members)).digest("hex").slice(0, 16);
}

/** A later file replaces the digests of games whose agents have been corrected. */
function corrected(pinned: string): string {
  return FILES.reduce((latest, file) => file.corrected?.[latest] ?? latest, pinned);
}

test.beforeEach(({ page }) => page.goto(""));

for (const game of new Set(MATCHES.map((match) => match.game))) {
  test(`a seed deals and plays the pinned matches of ${game}`, async ({ page }) => {
    for (const pinned of MATCHES.filter((match) => match.game === game)) {
      const { members, agents, seed, warm_up, settings, games } = pinned;
      const job = { match: { plan: { agents, seed, warm_up, settings }, games } };
      const { played } = (await ask<{ played: Game[] }>(page, job, game)).answer;
      const scenarios = played.map(({ scenario }) => scenario);
      expect(digest(scenarios, members), `what ${agents.join()} are dealt`).toBe(pinned.dealt);
      // In a session file each record names its game, which the worker leaves out.
      const records = played.map((record) => ({ game, ...record }));
      expect(digest(records, members), `what ${agents.join()} play`).toBe(corrected(pinned.played));
    }
  });
}

test("a seed simulates the pinned games and answers of every template", async ({ page }) => {
  for (const { members, study, participants } of STUDIES) {
    for (const [number, pinned] of participants.entries()) {
      const job = { simulate: { study, number, now: "2026-01-01T00:00:00.000Z" } };
      const { simulated } = (await ask<{ simulated: { session: string } }>(page, job)).answer;
      const { seed, games, study: own } = JSON.parse(simulated.session) as Session;
      const parts = [seed, own?.assignment, own?.steps, own?.answers, games];
      expect(digest(parts, members), `participant ${number + 1} of ${study.name}`).toBe(corrected(pinned));
    }
  }
});
