import { counteroffer, download, moves, readJson, type Session } from "./support/sessions.ts";
import { blockStorage, fillStorage } from "./support/storage.ts";
import { expect, test } from "./support/test.ts";

const LINK = "agent=tom2-lying&seed=841";

test("with storage full, play goes on, nothing is evicted, and saving resumes when there is room", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("agent=tom0&seed=3");
  await game.walkAway();
  const earlier = await game.stored();
  await game.open(LINK);
  await fillStorage(page);

  await game.haggle();
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 0.9 });
  // axe takes a chip that has scrolled under the pinned buttons for a small target.
  await page.setViewportSize({ width: 360, height: 900 });
  await expect(page).toBeAccessible();
  expect(moves(readJson(await download(game.button("Download now"))).games[0])).toHaveLength(2);
  expect(await game.stored()).toMatchObject(earlier);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await game.walkAway();
  await expect(page.getByRole("alert")).toBeHidden();
  await page.reload();
  expect(moves((await game.session()).games[0])).toHaveLength(3);
});

test("a warning comes before storage is full, and goes when there is room", async ({ game, page }) => {
  await game.open(LINK);
  await fillStorage(page, 400_000);
  await game.walkAway();
  await game.nextGame();
  await expect(page.getByRole("alert")).toContainText("storage is nearly full");
  expect(Object.keys(await game.stored())).toHaveLength(3);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await game.walkAway();
  await game.nextGame();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("with storage blocked, play goes on, and the Data page has the games", async ({ game, page }) => {
  await blockStorage(page);
  await game.open(LINK);
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await game.playToTheEnd();
  await page.getByRole("link", { name: "Data" }).click();
  expect(counteroffer("verify", await download(game.button("Download JSON"))).status).toBe(0);

  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
});

test("a damaged entry is named and left alone, and the rest still downloads", async ({ game, page }) => {
  await game.open(LINK);
  await game.walkAway();
  await game.nextGame();
  const key = Object.keys(await game.stored()).find((key) => key.endsWith(":0"))!;
  await page.evaluate((key) => localStorage.setItem(key, '{"game":"hidden-go'), key);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText(/This saved game is damaged.*Game 1 is damaged/);

  await page.getByRole("link", { name: "Go to the Data page" }).click();
  expect(readJson(await download(game.button("Download JSON"))).games).toHaveLength(1);
  const raw = readJson<Record<string, string>>(await download(game.button("Download the raw entries")));
  expect(raw[key]).toBe('{"game":"hidden-go');

  await page.goBack();
  await page.getByRole("link", { name: "Start a new game" }).click();
  await expect(game.yourTurn).toBeVisible();
  expect(await game.stored()).toMatchObject(raw);
});

test("a worker that will not start is reported, and can be tried again", async ({ game, page }) => {
  await page.addInitScript(() => {
    const Working = Worker;
    Object.assign(window, { Worker: undefined, mend: () => (window.Worker = Working) });
  });
  await page.goto(`#/play/hidden-goals?${LINK}`);
  await expect(page.getByRole("alert")).toContainText("The agent stopped responding");
  await page.evaluate("mend(), 0");
  await game.button("Try again").click();
  await expect(game.yourTurn).toBeVisible();
});

for (const [link, words] of [
  ["#/nowhere", 'there is no page "/nowhere"'],
  ["#/play/hidden-goals?agent=<b>tom9</b>", 'no agent "<b>tom9</b>"'],
  ["#/play/hidden-goals?agent=tom0&seed=abc", "a seed is a whole number"],
  ["#/play/hidden-goals?agent=tom0&step-points=0&goal-points=0", "none of 2000 boards had a deal worth making"],
  ["#/continue/0123", "That session is not here"],
  ["#/replay/file/7", "That session is not here"],
] as const) {
  test(`the link ${link} says what is wrong`, async ({ game, page }) => {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(page).toBeAccessible();
    expect(await game.stored()).toEqual({});
  });
}

for (const [storage, prepare] of [
  ["working", () => Promise.resolve()],
  ["blocked", blockStorage],
] as const) {
  test(`after a panic with storage ${storage}, plain JavaScript offers the data`, async ({
    game,
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/unreachable/);
    await prepare(page);
    await game.open(LINK);
    await game.haggle();
    await page.evaluate(() => dispatchEvent(new Event("counteroffer-drill")));
    await expect(page.getByRole("alert")).toContainText("Counteroffer has stopped");
    await expect(page).toBeAccessible();
    const file = await download(game.button("Download saved data"));
    expect(moves(readJson<Session[]>(file)[0]?.games[0])).toHaveLength(2);
    expect(counteroffer("verify", file).status).toBe(0);
  });
}

test("a reload after a panic returns to the game", async ({ game, page, expectedErrors }) => {
  expectedErrors.push(/unreachable/);
  await game.open(LINK);
  await game.haggle();
  await page.evaluate(() => dispatchEvent(new Event("counteroffer-drill")));
  await game.button("Reload").click();
  await expect(game.history.getByText(/for you \(/)).toHaveCount(2);
});
