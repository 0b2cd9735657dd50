import type { Locator } from "@playwright/test";

import { Catalogue } from "./support/catalogue.ts";
import { HiddenGoalsPage } from "./support/hidden-goals-page.ts";
import { counteroffer, moves } from "./support/sessions.ts";
import { expect, test } from "./support/test.ts";

const LINK = "agent=tom2-lying&seed=841&seat=alternate";

async function playTwoGames(game: HiddenGoalsPage): Promise<unknown[]> {
  await game.playToTheEnd();
  await game.nextGame();
  await game.playToTheEnd();
  return (await game.session()).games.map((played) => [played.scenario, moves(played), played.outcome]);
}

async function clickAndReloadAfterAMove(control: Locator): Promise<void> {
  const [page, name] = [control.page(), await control.innerText()];
  await control.click();
  if (name === "Next game") await page.getByRole("heading", { name: "game 2" }).waitFor();
  if (["Send offer", "Accept", "Next game"].includes(name)) await page.reload();
}

test("a reload after every move changes nothing, and each gap is logged", async ({ game }) => {
  await game.open(LINK);
  const unbroken = await playTwoGames(game);

  await game.open(`${LINK}&delay=400`);
  game.press = clickAndReloadAfterAMove;
  expect(await playTwoGames(game)).toEqual(unbroken);
  const file = await game.download();
  expect(counteroffer("verify", file).status).toBe(0);
  expect((await game.session()).games[0]?.pauses?.map(({ cause }) => cause)).toContain("closed");
  expect(Object.keys(await game.stored())).toHaveLength(2 * 3);
});

test("an action is in storage as soon as it is made", async ({ game }) => {
  await game.open(`${LINK}&delay=60000`);
  await game.button("Send offer").click();
  expect(Object.values(await game.stored()).join()).toMatch(/"at":\d+,"seat":0,"action":\{"type":"offer"/);
});

test("game time stands still while the tab is hidden, whatever the device's clock does", async ({ game, page }) => {
  await page.clock.install();
  await game.open(LINK);
  await game.setHidden(true);
  await page.clock.fastForward("06:00");
  await game.setHidden(false);
  await page.clock.setSystemTime("2001-01-01");
  await game.walkAway();
  const [played] = (await game.session()).games;
  expect(played?.pauses).toMatchObject([{ cause: "hidden" }]);
  expect(played?.pauses?.[0]?.millis).toBeGreaterThan(359_000);
  expect(played?.clock).toBeLessThan(300_000);
});

test("a second tab is told, can take over, and no move is lost", async ({ game, page, context }) => {
  await game.open(LINK);
  await game.haggle();
  const second = new HiddenGoalsPage(await context.newPage());
  await second.page.goto(page.url());
  await expect(second.page.getByRole("alert")).toContainText("This game is open in another tab");
  await game.button("happy").click();

  await second.button("Continue here").click();
  await expect(second.history.getByRole("img", { name: "happy" })).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("This game is open in another tab");
  await second.button("sad").click();
  await second.page.close();

  await game.button("Continue here").click();
  await expect(game.history.getByRole("img", { name: "sad" })).toBeVisible();
  expect(Object.keys(await game.stored())).toHaveLength(2);
});

test("storage that is cleared under a game is written again", async ({ game, page }) => {
  await game.open(LINK);
  await game.walkAway();
  await game.nextGame();
  await page.evaluate(() => localStorage.clear());
  await game.walkAway();
  await page.reload();
  expect((await game.session()).games).toHaveLength(2);
});

test("leaving while a reply is pending does no harm, and coming back gets the reply", async ({ game, page }) => {
  await game.open(`${LINK}&delay=500`);
  await game.button("Send offer").click();
  await page.getByRole("link", { name: "Data" }).click();
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1000)));
  await expect(page.getByRole("listitem")).toContainText("unfinished");
  await page.goBack();
  await expect(
    game.history
      .getByText(/for you \(/)
      .nth(1)
      .or(game.reveal),
  ).toBeVisible();
});

test("a crashed worker is replaced, and the agent moves as it would have", async ({ game, page, expectedErrors }) => {
  expectedErrors.push(/worker crash/);
  await game.open(LINK);
  const unbroken = await playTwoGames(game);

  const pending = new Catalogue("en").match("thoughts-pending");
  await game.open(LINK);
  game.press = async (control) => {
    // A replacement that crashes before its first answer is not replaced again, so it must have explained the last game.
    await expect(page.getByText(pending)).toHaveCount(0);
    const crash = () => (self.onmessage = () => reportError(new Error("worker crash")));
    await Promise.all(page.workers().map((worker) => worker.evaluate(crash).catch(() => null)));
    await control.click();
  };
  expect(await playTwoGames(game)).toEqual(unbroken);
});

test("a worker that falls silent is replaced", async ({ game, page }) => {
  await page.clock.install();
  await game.open(LINK);
  await page.workers()[0]!.evaluate(() => (self.onmessage = null));
  await game.theirChips.last().click();
  await game.button("Send offer").click();
  await page.clock.fastForward("00:11");
  await expect(game.history.getByText(/for you \(/).nth(1)).toBeVisible();
});

test("a series that was left between games is taken up again by its link", async ({ game, page }) => {
  await game.open(`${LINK}&games=2`);
  await game.walkAway();
  await game.open(`${LINK}&games=2`);
  await game.nextGame();
  await expect(page.getByRole("heading", { name: "game 2 of 2" })).toBeVisible();
});

test("a deleted session stays deleted, and its id is not used again", async ({ game, page, context }) => {
  await game.open(LINK);
  const deleted = Object.keys(await game.stored());
  const other = new HiddenGoalsPage(await context.newPage());
  await other.page.goto("#/data");
  await other.button("Delete").click();
  await other.button("Delete for good").click();
  await expect(page.getByRole("alert")).toContainText("That session is not here");
  await page.reload();
  await game.waitForTurn();
  const keys = Object.keys(await game.stored());
  expect([keys.length, keys.filter((key) => deleted.includes(key))]).toEqual([2, []]);
});

test("the second press of a double click does nothing on a new control", async ({ game }) => {
  await game.open(LINK);
  await game.button("happy").click();
  await game.button("Walk away").dispatchEvent("click", { detail: 2 });
  await expect(game.button("End with no deal")).toBeHidden();
  await game.theirChips.first().dblclick();
  await expect(game.yourTurn).toBeVisible();
  await expect(game.myChips).toHaveCount(4);
});
