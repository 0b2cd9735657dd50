import { HiddenGoalsPage } from "./support/hidden-goals-page.ts";
import { PRESS_PAST_RESULTS } from "./support/past-results.ts";
import { fragment, smallStudy } from "./support/study-page.ts";
import { expect, looksRight, test } from "./support/test.ts";

test("Play now starts a game in one click, and the home page offers to continue it", async ({ game, page }) => {
  await page.goto("");
  await game.button("Play now").click();
  await expect(game.yourTurn).toBeVisible();
  await expect(page).toHaveURL(/#\/play\/hidden-goals\?agent=tom2-lying&seed=\d+/);
  const link = page.url();
  await game.button("Show all controls").click();
  await game.button("happy").click();

  await game.open("agent=tom0&seed=1&games=1");
  await game.walkAway();
  await page.getByRole("link", { name: "Counteroffer" }).click();
  await page.getByRole("link", { name: "Continue your unfinished game" }).click();
  await expect(game.history.getByRole("img", { name: "happy" })).toBeVisible();
  await expect(page).toHaveURL(link);
});

test("the gallery sets the opponent, the seat and the length", async ({ game, page }) => {
  await page.goto("");
  await page.getByRole("link", { name: "Hidden Goals" }).click();
  await expect(game.region("Hidden Goals").getByRole("link", { name: /^Play / })).toHaveCount(6);
  await page.getByText("More opponents").click();
  await expect(game.region("Hidden Goals").getByRole("link", { name: /^Play / })).toHaveCount(14);
  await page.getByRole("radio", { name: "They start" }).check();
  await page.getByRole("radio", { name: "3 games" }).check();
  await game.region("Hidden Goals").getByRole("link", { name: "Play Ziggy" }).click();
  await expect(page.getByRole("heading", { name: "game 1 of 3" })).toBeVisible();
  await expect(game.history).toContainText("Ziggy:");
  await page.goBack();
  await expect(page.getByRole("radio", { name: "3 games" })).toBeChecked();
});

test("a mystery opponent is named only afterwards", async ({ game, page }) => {
  await game.open("agent=mystery&seed=3");
  await game.haggle();
  expect(await page.locator("body").innerHTML()).not.toMatch(/Mira|Theo|Juno|Ada|\bBo\b|tom\d/i);
  await game.walkAway();
  await expect(game.region("Result")).toContainText(/The stranger was (Mira|Theo|Juno|Ada|Bo)\./);
  await game.nextGame();
  await expect(game.region("Chat").getByRole("heading")).toHaveText(/Mira|Theo|Juno|Ada|Bo/);
});

test("a copied link deals the same board on another device", async ({ game, page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("agent=tom2-lying&seed=3&seat=alternate");
  await game.walkAway();
  await game.nextGame();
  await game.walkAway();
  await game.button("Copy a link to this game").click();
  await expect(game.button("Link copied")).toBeVisible();

  const friend = new HiddenGoalsPage(await browser.newPage());
  await friend.page.addInitScript(PRESS_PAST_RESULTS);
  await friend.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await friend.walkAway();
  expect((await friend.session()).games[0]?.scenario).toEqual((await game.session()).games[1]?.scenario);
  await friend.page.close();
});

test("without a clipboard the link is shown instead", async ({ game, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await game.open("agent=tom0&seed=3");
  await game.walkAway();
  await game.button("Copy a link to this game").click();
  await expect(page.getByLabel("Copy this link:")).toHaveValue(/\/a\/b\/#\/play\/hidden-goals\?agent=tom0&seed=3/);
});

test("the tutorial teaches by doing, and ends on a lie", async ({ game, page }) => {
  const coach = page.getByRole("status", { name: "Coach" });
  await page.goto("");
  await game.button("Learn in two minutes").click();
  await expect(coach).toContainText("1 of 6Your goal is D1");
  await game.button(`${(await coach.getByRole("img").getAttribute("aria-label"))?.slice(2)} in Mira’s tray`).click();
  await expect(coach).toContainText("2 of 6");
  await game.button("yellow star in your tray").click();
  await expect(coach).toContainText("3 of 6");
  await game.message.selectOption("D1");
  await expect(coach).toContainText("4 of 6");
  await game.send();
  await expect(coach).toContainText("5 of 6");
  await game.button("Test this claim").click();
  await expect(coach).toContainText("6 of 6");
  await game.button("Accept").click();
  await expect(game.region("Result")).toContainText("Mira lied once");
  await game.button("Play now").click();
  await expect(page.getByRole("heading", { name: "game 1" })).toBeVisible();
});

test("the home page is one screen on a laptop, and at most three on a phone", async ({ game, page }) => {
  await page.goto("");
  await expect(game.button("Play today’s")).toBeInViewport();
  await looksRight(game);
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page).toBeAccessible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(3 * 640);
});

test("free play has the drawn cast, and a study in the same tab keeps its faces", async ({ game, page, sink }) => {
  await game.open("agent=tom0&seed=3");
  await expect(game.region("Chat").locator(".partner .face")).toHaveClass(/cast/);
  await page.goto(`${fragment(smallStudy(sink))}?preview=1&step=main`);
  await expect(game.button("Withdraw")).toBeVisible();
  await expect(page.locator(".face").first()).toBeVisible();
  await expect(page.locator(".cast")).toHaveCount(0);
});
