// What a player has begun and not yet sent outlasts a reload, in every game.
import { expect, test } from "./support/test.ts";

test("Hidden Goals keeps the chips and the message, also when walking away is called off", async ({ game, page }) => {
  await game.open("agent=tom1-honest&seed=1&seat=first");
  await game.theirChips.first().click();
  await game.message.selectOption("A1");
  await game.button("Walk away").click();
  await expect(page.getByRole("dialog")).toContainText(`you get ${await game.figure("No deal").innerText()} points`);
  await game.button("Stay").click();
  await page.reload();
  await expect(game.myChips).toHaveCount(5);
  await expect(game.message).toHaveValue("A1");

  await game.walkAway();
  await game.nextGame();
  await expect(game.myChips).toHaveCount(4);
  await expect(game.message).toHaveValue("");
});

test("One Shot keeps the offer", async ({ game, page }) => {
  await game.openLink("one-shot", "agent=rational&seed=66");
  await game.theirChips.first().click();
  const draft = await game.table.ariaSnapshot();
  await page.reload();
  await expect(game.button("Send offer")).toBeEnabled();
  expect(await game.table.ariaSnapshot()).toBe(draft);
});

test("Multi-Issue keeps the piles, and passes over a stored draft that does not fit", async ({ bargain, page }) => {
  await bargain.open("agent=draft&seed=1");
  await bargain.button("Take all Apples").click();
  await page.reload();
  await expect(bargain.figure("Your draft")).toHaveText("30");

  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((stored) => stored.startsWith("counteroffer:drafts:"))!;
    localStorage.setItem(key, localStorage.getItem(key)!.replace("[5,0],", ""));
  });
  await page.reload();
  await expect(bargain.figure("Your draft")).toHaveText("0");
});

test("Promises keeps an offer, a broken promise, and Finish the game", async ({ promises, page }) => {
  await promises.open("agent=purb&seed=1&first=0");
  await promises.button("What I lack").click();
  await promises.button(/^What .* lacks$/).click();
  await page.reload();
  await promises.act("Send offer");
  await promises.button("Keep them all").click();
  await page.reload();
  await promises.act("Send nothing");
  await expect(page.getByText("Broken").first()).toBeVisible();

  await promises.button("Finish the game").click();
  await promises.button("Finish").click();
  await page.reload();
  await expect(promises.reveal).toBeVisible({ timeout: 30_000 });
});
