import path from "node:path";

import { GAMES, responsesDuring, wayIn } from "./support/first-move.ts";
import { EVERY_STEP } from "./support/samples.ts";
import { readJson } from "./support/sessions.ts";
import { ROOT } from "./support/site.ts";
import { fragment } from "./support/study-page.ts";
import { expect, test } from "./support/test.ts";

/** `cargo xtask` writes one of these for each way in that it holds to the limit. */
interface Counted {
  game: string;
  from: "home" | "study" | "lesson";
  language: string;
  files: [name: string, bytes: number][];
}

// Every other test runs in the folder /a/b/.
test("a deep link plays under another folder, page name and query", async ({ game, page }) => {
  const address = "/publix/x/y/start?participant=7";
  await page.goto(`${address}#/play/hidden-goals?agent=tom1-honest&seed=3&delay=0`);
  await game.playToTheEnd();
  await page.reload();
  await expect(game.reveal).toBeVisible();
  expect(page.url()).toContain(`${address}#`);
});

test("on a slow link, plain HTML shows progress first", async ({ game, page }) => {
  let arrive = (): void => undefined;
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  await page.route(/main-.*bin/, (route) => arrived.then(() => route.continue()));
  await page.goto("", { waitUntil: "commit" });
  await expect(page.getByRole("progressbar", { name: "Loading the game…" })).toBeVisible();
  arrive();
  await expect(game.button("Play now")).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("a missing file gives a readable error", async ({ page, expectedErrors }) => {
  expectedErrors.push(/404|did not arrive/);
  await page.route(/main-.*bin/, (route) => route.fulfill({ status: 404 }));
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("Counteroffer could not be loaded");
  await expect(page).toBeAccessible();
});

test("a part that does not arrive can be tried again", async ({ game, page, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route(/hidden-goals-play/, (route) => route.abort());
  await page.goto("#/play/hidden-goals?agent=tom0&seed=3");
  await expect(page.getByRole("alert")).toContainText("This page could not be loaded");
  await expect(page).toBeAccessible();
  await page.unrouteAll();
  await game.button("Try again").click();
  await expect(game.yourTurn).toBeVisible();
});

test("what is fetched before the first move is what `cargo xtask` counts", async ({ browser, site }) => {
  test.slow();
  const counted = readJson<Counted[]>(path.join(ROOT, "target/download.json")).filter(
    ({ language }) => language === "en",
  );
  expect(counted).toHaveLength(3 * Object.keys(GAMES).length);
  for (const { game, from, files } of counted) {
    const page = await browser.newPage({ baseURL: `${site.origin}/` });
    const fetched = await responsesDuring(page, () => wayIn(game, from)(page));
    await page.close();

    // A browser fetches the icon whenever it likes, and no two compressors agree to the byte on the page.
    const parts = (all: Counted["files"]) => all.filter(([name]) => !["index.html", "icon.svg"].includes(name)).sort();
    expect(parts(fetched), `${game} from ${from}`).toEqual(parts(files));
    expect(new Map(fetched).get("index.html")! / new Map(files).get("index.html")!).toBeCloseTo(1, 1);
  }
});

test("the tools' styles come with the tools", async ({ game, page }) => {
  const hasToolStyles = () => page.evaluate(() => document.head.innerHTML.includes(".workbench{"));
  await page.goto("");
  await expect(game.button("Play now")).toBeVisible();
  expect(await hasToolStyles()).toBe(false);
  await page.getByRole("link", { name: "Build a study" }).click();
  await game.button("Start from scratch").click();
  await expect(page.locator(".workbench")).toHaveCSS("display", "grid");
  expect(await hasToolStyles()).toBe(true);
});

test("a game's styles come with it, and go before the tools' whichever arrives first", async ({ game, page }) => {
  const placeOf = (rule: string) => page.evaluate((rule) => document.head.innerHTML.indexOf(rule), rule);
  await page.goto("#/play/hidden-goals?agent=tom0&seed=3");
  await expect(game.yourTurn).toBeVisible();
  expect(await placeOf(".judging{")).toBeGreaterThan(0);
  expect(await placeOf(".phases{")).toBe(-1);

  await page.route(/style-promises/, async (route) => {
    await expect.poll(() => placeOf(".workbench{")).toBeGreaterThan(0);
    await route.continue();
  });
  await page.goto("#/data");
  await expect.poll(() => placeOf(".phases{")).toBeGreaterThan(0);
  expect(await placeOf(".phases{")).toBeLessThan(await placeOf(".workbench{"));
});

test("a study's game is fetched before the study has started", async ({ page }) => {
  await page.addInitScript(() => (WebAssembly.compile = () => new Promise(() => null)));
  const asked = page.waitForRequest(/one-shot-play/);
  await page.goto(fragment(EVERY_STEP));
  expect((await asked).url()).not.toContain("reveal");
});
