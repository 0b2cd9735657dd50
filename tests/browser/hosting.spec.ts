import { expect, test } from "./support/test.ts";

for (const folder of ["/", "/a/b/", "/publix/x/y/start", "/untyped/", "/a/b/?participant=7"]) {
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
  await page.route(/counteroffer-app.*wasm/, (route) => arrived.then(() => route.continue()));
  await page.goto("", { waitUntil: "commit" });
  await expect(page.getByRole("progressbar", { name: "Loading the game…" })).toBeVisible();
  arrive();
  await expect(game.button("Play now")).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
});

for (const file of ["wasm", "js"]) {
  test(`a missing ${file} file gives a readable error`, async ({ page, expectedErrors }) => {
    expectedErrors.push(/404|WebAssembly|integrity/);
    await page.route(new RegExp(`counteroffer-app.*\\.${file}$`), (route) => route.fulfill({ status: 404 }));
    await page.goto("");
    await expect(page.getByRole("alert")).toContainText("Counteroffer could not be loaded");
    await expect(page).toBeAccessible();
  });
}
