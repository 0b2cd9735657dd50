// A new build replaces every file of the site while someone plays.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { counteroffer, download } from "./support/sessions.ts";
import { DIST, serve } from "./support/site.ts";
import { CONSENT, FINISH, fragment, games, smallStudy } from "./support/study-page.ts";
import { expect, test as usual } from "./support/test.ts";

const files = new Map<string, Buffer>();
const publish = (build: string) => {
  const renamed = (text: string) => text.replace(/-(\w{12})\.bin/g, `-${build}$1.bin`);
  files.clear();
  for (const name of readdirSync(DIST)) files.set(renamed(name), readFileSync(path.join(DIST, name)));
  files.set("index.html", Buffer.from(renamed(String(files.get("index.html")))));
};
const test = usual.extend({
  site: [
    async ({}, use) => {
      const site = await serve(files);
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
});

test.beforeEach(({ expectedErrors }) => {
  expectedErrors.push(/404|did not arrive/);
  publish("old");
});

test("a game plays on, and a reload takes it up in the new build", async ({ game, page }) => {
  await game.open("agent=tom2-lying&seed=841");
  await Promise.all([page.waitForEvent("requestfinished", (request) => /reveal/.test(request.url())), game.haggle()]);
  files.clear();
  await game.playToTheEnd();
  await game.nextGame();
  await game.haggle();
  publish("new");
  await page.reload();
  await expect(game.history.getByText(/for you \(/)).toHaveCount(2);
  await game.walkAway();
  expect(counteroffer("verify", await game.download()).status).toBe(0);
});

test("a study that still needs a file moves to the new build, with nothing lost", async ({ study, sink, page }) => {
  const second = { ...games({ agents: ["tom1-honest"], seed: 3 }), id: "second", game: "hidden-goals" };
  const design = smallStudy(sink, { steps: [CONSENT, games(), second, FINISH], conditions: [], sinks: [] });
  await page.goto(`?PROLIFIC_PID=p1${fragment(design)}`);
  await study.agree();
  await expect(study.button("Walk away")).toBeVisible();
  publish("new");
  await Promise.all([page.waitForEvent("load"), study.confirmWalkingAway()]);
  await study.button("Continue").click();
  await study.playOne();
  await expect(study.code).toHaveValue("DONE");
  expect(counteroffer("verify", await download(study.button("Download my data"))).output).toContain("2 games");
});
