import type { PlayerPage } from "./support/player-page.ts";
import { counteroffer } from "./support/sessions.ts";
import { expect, test } from "./support/test.ts";

/** The screen between two turns has nothing of the game on it. */
async function passTo(player: PlayerPage, number: number): Promise<void> {
  await expect(player.page.getByRole("main")).toHaveText(
    `Pass the device to Player ${number}The other player should look away now.I am Player ${number}`,
  );
  await player.button(`I am Player ${number}`).click();
  await expect(player.page.getByText(`You are Player ${number}.`)).toBeVisible();
}

async function endsWithALogOfTwoPeople(player: PlayerPage): Promise<void> {
  await expect(player.reveal).toBeVisible();
  await expect(player.region("Result")).not.toContainText(/\b(it|its|itself)\b/i);
  await expect(player.page).toBeAccessible();
  const scores = await player.scores();
  await player.button(/^Show it for Player/).click();
  await expect.poll(() => player.scores()).toEqual(scores.toReversed());
  expect((await player.session()).games[0]?.seats.map((seat) => seat.agent)).toEqual([null, null]);
  expect(counteroffer("verify", await player.download()).status).toBe(0);
}

test("Hidden Goals keeps each goal from the other, through a reload", async ({ game, page }) => {
  await game.openLink("hidden-goals", "agent=person&seed=1&seat=first");
  await passTo(game, 1);
  const board = () => page.getByRole("group", { name: "Board" }).ariaSnapshot();
  const first = await board();
  await game.theirChips.first().click();
  await game.button("Send offer").click();
  await page.reload();
  await passTo(game, 2);
  expect(await board()).not.toBe(first);
  await game.button("Accept").click();
  await endsWithALogOfTwoPeople(game);
});

test("One Shot has no clock", async ({ game, page }) => {
  await game.openLink("one-shot", "agent=person&seed=66");
  await passTo(game, 1);
  await expect(page.getByRole("timer")).toHaveCount(0);
  await game.theirChips.first().click();
  await game.button("Send offer").click();
  await passTo(game, 2);
  await game.button("Accept").click();
  await endsWithALogOfTwoPeople(game);
});

test("Promises seals each transfer", async ({ promises }) => {
  await promises.openLink("promises", "agent=person&seed=1&first=0");
  await passTo(promises, 1);
  await promises.button("What I lack").click();
  await promises.button("What Player 2 lacks").click();
  await promises.button("Send offer").click();
  await passTo(promises, 2);
  await promises.button("Accept").click();
  await promises.button("Send chips").click();
  await passTo(promises, 1);
  await expect(promises.phase).toHaveText("Transfer");
  await promises.button("Send chips").click();
  await promises.button("Finish the game").click();
  await promises.button("Finish").click();
  await passTo(promises, 2);
  await promises.finish();
  expect(await promises.scores()).toEqual([170, 170]);
  await endsWithALogOfTwoPeople(promises);
});

test("Multi-Issue runs untimed, and is handed over at will", async ({ bargain, page }) => {
  await bargain.openLink("multi-issue", "agent=person&series=camping&seed=1");
  await passTo(bargain, 1);
  await expect(page.getByRole("timer")).toHaveCount(0);
  for (const take of await bargain.button(/^Take all/).all()) await take.click();
  await expect(page.getByText("Make your moves, then hand the device to Player 2.")).toBeVisible();
  await bargain.button("Send offer").click();
  await expect(page.getByText("Now hand the device to Player 2, who can answer.")).toBeVisible();
  await bargain.button("Hand over").click();
  await passTo(bargain, 2);
  await page.reload();
  await passTo(bargain, 2);
  await bargain.button("Accept").click();
  await bargain.button("Sign the deal").click();
  await bargain.button("Hand over").click();
  await passTo(bargain, 1);
  await bargain.sign();
  await endsWithALogOfTwoPeople(bargain);
});

test("Contract keeps each brief and each preparation from the other, and carries a question across", async ({
  contract,
  page,
}) => {
  const prepare = async (target: string) => {
    await contract.button("Prepare").click();
    await contract.field(/^Your target/).fill(target);
    await contract.button("Save").click();
  };
  await contract.openLink("contract", "agent=person&case=used-car&seed=1");
  await passTo(contract, 1);
  await prepare("8650");
  await contract.ask("What is your limit?");
  await contract.field("Price").fill("9000");
  await contract.button("Send offer").click();
  await passTo(contract, 2);
  expect(await page.locator("body").innerHTML()).not.toMatch(/\$10,400|\$8,650/);
  await prepare("11000");
  await contract.button("Answer…").click();
  await expect(contract.field("What you say")).toHaveValue("$8,300");
  await contract.field("What you say").fill("8900");
  await contract.button("Tell").click();
  await contract.accept();
  await expect(contract.region("Result")).toContainText("Not reached Your target: $11,000");
  await endsWithALogOfTwoPeople(contract);
  await expect(contract.region("Result")).toContainText("Player 2 lied once");
  await expect(contract.region("Result")).toContainText("Your target: $8,650");
});
