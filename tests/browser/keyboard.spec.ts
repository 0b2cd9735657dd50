// The games, a study, the result and a room, by keys alone at 200% zoom.
import { ContractPage } from "./support/contract-page.ts";
import { test } from "./support/host.ts";
import type { PlayerPage } from "./support/player-page.ts";
import { EVERY_STEP } from "./support/samples.ts";
import { expect } from "./support/test.ts";
import { VIEWS } from "./support/tour.ts";

test.use(VIEWS.zoom);

/** Tabs to the chosen one of some radio buttons, and chooses the next. */
async function chooseNext(player: PlayerPage, chosen: string): Promise<void> {
  await player.tabTo(player.page.getByRole("radio", { name: chosen, exact: true }));
  await player.page.keyboard.press("ArrowRight");
}

test("Hidden Goals", async ({ game, page }) => {
  const unseen = await game.useKeyboardAndWatchFocus();
  await game.open("agent=tom2-lying&seed=841");
  await game.press(game.button(/^pink diamond/));
  await game.press(game.button("yellow star in your tray"));
  await game.tabTo(game.message);
  await page.keyboard.press("ArrowDown");
  await game.send();
  await game.press(game.button("Test this claim"));
  await game.press(game.button("Rules"));
  await expect(page.getByRole("dialog").getByRole("heading")).toBeInViewport({ ratio: 1 });
  await game.press(game.button("Back to the game"));
  await game.press(game.button("Accept"));
  await expect(game.region("Result")).toContainText("You accepted Mira’s offer");
  await game.press(game.button("Step back"));
  await game.nextGame();
  expect(unseen).toEqual([]);
});

test("One Shot", async ({ game }) => {
  const unseen = await game.useKeyboardAndWatchFocus();
  await game.openLink("one-shot", "agent=nash-bargaining&seed=66&seat=alternate");
  await game.press(game.button("yellow star in Bart’s tray"));
  await game.press(game.button("green square in your tray"));
  await chooseNext(game, "Me");
  await game.press(game.button("Send offer"));
  await expect.poll(() => game.scores()).toEqual([110, 100]);
  await game.press(game.button("Next game"));
  await expect(game.button("Accept")).toBeEnabled();
  await game.press(game.button("Accept"));
  await expect.poll(() => game.scores()).toEqual([40, 40]);
  expect(unseen).toEqual([]);
});

test("Promises", async ({ promises }) => {
  const unseen = await promises.useKeyboardAndWatchFocus();
  await promises.open("agent=personality-hh&agent=multi-personality&agent=peer-j&seed=1&first=0&boards=all-dep");
  await promises.press(promises.button("What I lack"));
  await promises.step("You give", "One more green square");
  for (const name of ["Send offer", "Done talking", "Reject"]) await promises.act(name);
  while (await promises.button("Reject").isVisible()) await promises.act("Reject");
  await promises.act("Send chips");
  await promises.act("Move your piece to F2");
  await promises.finish();
  await promises.press(promises.button("Show me"));
  await expect(promises.region("Result")).toContainText("You reached the goal");
  await chooseNext(promises, "Hana");
  await expect(promises.region("Trust")).toContainText("Morgan read you as");
  expect(unseen).toEqual([]);
});

test("Multi-Issue", async ({ bargain }) => {
  const unseen = await bargain.useKeyboardAndWatchFocus();
  await bargain.open("agent=competitor&seed=1&seconds=0");
  await chooseNext(bargain, "Likes");
  await bargain.press(bargain.button("Ask"));
  await expect(bargain.history).toContainText("Cass: With no deal I get 21 points.");
  await bargain.offer(["Apples"], ["Books", "Candles"]);
  await bargain.sign();
  expect(await bargain.scores()).toEqual([30, 30]);
  await bargain.tabTo(bargain.button("Next game"));
  expect(unseen).toEqual([]);
});

test("a study", async ({ study, page }) => {
  const unseen = await study.useKeyboardAndWatchFocus();
  const answer = async (name: string) => {
    await study.tabTo(page.getByRole("radio", { name }));
    await page.keyboard.press("Space");
    await study.press(study.button("Continue"));
  };
  await study.open(EVERY_STEP, "");
  await study.tabTo(page.getByLabel("Please type your participant ID"));
  await page.keyboard.type("4711\n");
  await study.agree();
  await study.press(study.button("Continue"));
  await answer("One");
  await study.press(study.button("yellow star in Ray’s tray"));
  await study.press(study.button("Send offer"));
  await answer("1, Strongly disagree");
  await expect(study.region("Result")).toBeVisible();
  await study.press(study.button("Continue"));
  await answer("Proposer");
  await expect(page.getByText("Your partner was an agent.")).toBeVisible();
  await study.press(study.button("Continue"));
  await study.tabTo(study.code);
  await expect(study.code).toHaveValue("DONE");
  expect(unseen).toEqual([]);
});

test.describe("after a game", () => {
  test.use({ readsResults: true });

  test("the bet, the result and the record", async ({ game, page }) => {
    const unseen = await game.useKeyboardAndWatchFocus();
    await game.open("agent=tom2-lying&seed=841");
    await game.press(game.button(/^pink diamond/));
    await game.send();
    await game.press(game.button("Accept"));
    await game.press(game.region("Your bet").getByRole("button").first());
    await expect(game.region("How you did").getByRole("img", { name: /of 3 stars$/ })).toBeVisible();
    await game.press(game.button("See what really happened"));
    await game.press(game.button("← Result"));
    await game.press(page.getByRole("link", { name: "Counteroffer" }));
    await game.press(page.getByRole("link", { name: "My games" }));
    await game.press(game.button("Forget my record"));
    await game.press(game.button("Forget it"));
    await expect(page.getByText("Finish a game, and your stars appear here")).toBeVisible();
    expect(unseen).toEqual([]);
  });
});

test("joining by a code, typing and a deal on a host", async ({ device }) => {
  const [friend, player] = [new ContractPage(await device("laptop")), new ContractPage(await device("laptop"))];
  const { page } = player;
  await page.setViewportSize(VIEWS.zoom.viewport);
  const unseen = await player.useKeyboardAndWatchFocus();
  await friend.page.goto("#/play/contract?agent=remote&case=used-car&opener=0");
  const link = await friend.page.getByRole("textbox", { name: "Invitation link" }).inputValue();
  await page.goto("#/join");
  await player.tabTo(page.getByRole("textbox"));
  await page.keyboard.type(`${link.split("/").at(-1)}\n`);

  await player.press(player.button("Messages"));
  await player.tabTo(page.getByRole("textbox", { name: "Type a message" }));
  await page.keyboard.type("What do you offer?\n");
  await player.press(player.button("Close"));
  await expect(friend.region("The other players")).toContainText("What do you offer?");
  await friend.field("Price").fill("9000");
  await friend.button("Send offer").click();
  await expect(player.yourTurn).toBeVisible();
  await player.accept();
  await player.press(player.button("Rematch"));
  await expect(friend.region("The other players")).toContainText("wants a rematch");
  expect(unseen).toEqual([]);
});
