import { bytesDuring, WAYS_IN } from "./support/first-move.ts";
import { EVERY_STEP } from "./support/samples.ts";
import { fragment } from "./support/study-page.ts";
import { expect, test } from "./support/test.ts";

for (const folder of ["/", "/a/b/", "/publix/x/y/start", "/a/b/?participant=7"]) {
  test(`a deep link plays at ${folder}`, async ({ game, page }) => {
    await page.goto(`${folder}#/play/hidden-goals?agent=tom1-honest&seed=3&delay=0`);
    await game.playToTheEnd();
    await page.reload();
    await expect(game.reveal).toBeVisible();
    expect(page.url()).toContain(`${folder}#`);
  });
}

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

for (const [name, arrive] of WAYS_IN) {
  test(`${name} needs at most 700 kB before the first move`, async ({ page }) => {
    expect(await bytesDuring(page, () => arrive(page))).toBeLessThanOrEqual(700_000);
  });
}

test("a study's game is fetched before the study has started", async ({ page }) => {
  await page.addInitScript(() => (WebAssembly.compile = () => new Promise(() => null)));
  const asked = page.waitForRequest(/one-shot-play/);
  await page.goto(fragment(EVERY_STEP));
  expect((await asked).url()).not.toContain("reveal");
});

test("no script from elsewhere runs, and none that is put into the page", async ({ page, sink, expectedErrors }) => {
  expectedErrors.push(/Content Security Policy/);
  await page.route(`${sink.origin}/outside.js`, (route) => route.fulfill({ body: "document.title = 'ran'" }));
  await page.goto("");
  for (const script of [{ src: `${sink.origin}/outside.js` }, { text: "document.title = 'ran'" }]) {
    const refused = page.evaluate((script) => {
      document.head.append(Object.assign(document.createElement("script"), script));
      return new Promise((resolve) => (onsecuritypolicyviolation = (event) => resolve(event.effectiveDirective)));
    }, script);
    expect(await refused).toBe("script-src-elem");
  }
  await expect(page).not.toHaveTitle("ran");
});
