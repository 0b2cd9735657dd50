import { counteroffer, moves, readJson } from "./support/sessions.ts";
import { expect, test } from "./support/test.ts";

// One agent has beliefs to reveal and never names a goal, and the other has no beliefs.
for (const agent of ["tom2-silent", "random"]) {
  test(`a whole game against ${agent} by mouse`, async ({ game }) => {
    await game.open(`agent=${agent}&seed=3`);
    await game.playToTheEnd();
    const file = await game.download();
    const [played] = readJson(file).games;
    expect(played?.seats[1]?.agent).toMatch(new RegExp(`^${agent}:`));
    await expect(game.figure(/^You$/)).toHaveText(String(played?.outcome?.scores[0]));
    expect(counteroffer("verify", file).status).toBe(0);
  });
}

for (const agent of ["tit-for-tat", "micro", "random"]) {
  test(`a whole game of Contract against ${agent}`, async ({ contract }) => {
    await contract.open(`agent=${agent}&case=job-offer&seed=3&seat=second&rounds=3`);
    await contract.pick({ Salary: "€56,000", "Home days": "4 a week" });
    await contract.insist();
    const file = await contract.download();
    expect(await contract.scores()).toEqual(readJson(file).games[0]?.outcome?.scores.toReversed());
    expect(counteroffer("verify", file).status).toBe(0);
  });
}

test("a whole game by keyboard alone, from the second seat", async ({ game, page }) => {
  game.useKeyboardAlone();
  await game.open("agent=tom1-misleading&seed=4&seat=second");
  await game.tabTo(game.message);
  await page.keyboard.press("ArrowDown");
  await game.playToTheEnd();
  const [file] = await Promise.all([page.waitForEvent("download"), game.press(game.button("Download this game"))]);
  const [played] = readJson(await file.path()).games;
  expect(moves(played)[1]).toMatchObject({ seat: 1, action: { type: "offer", message: [0, 0] } });
  expect(played?.outcome).not.toBeNull();
});

test("a series keeps its opponent, swaps seats, and ends on a total", async ({ game, page }) => {
  await game.open("agent=tom1-honest&seed=3&seat=alternate&games=2");
  await expect(page.getByRole("heading", { name: "game 1 of 2" })).toBeVisible();
  await game.playToTheEnd();
  await game.nextGame();
  await expect(page.getByRole("heading", { name: "game 2 of 2" })).toBeVisible();
  await game.playToTheEnd();

  const [first, second] = (await game.session()).games;
  expect([first?.seats[0]?.agent, second?.seats[1]?.agent]).toEqual([null, null]);
  const total = first!.outcome!.scores[0]! + second!.outcome!.scores[1]!;
  await expect(page.getByText(`Final score over 2 games: ${total} to you`)).toBeVisible();
  await game.button("Play again").click();
  await expect(page.getByRole("heading", { name: "game 1 of 2" })).toBeVisible();
});

test("the agent carries what it learns into the next game", async ({ game, page }) => {
  const chancesAtTheStart = async () => {
    await game.walkAway();
    await expect(game.region("Beliefs").getByRole("table")).toBeVisible();
    await page.getByRole("slider").fill("0");
    return game.region("Beliefs").getByRole("row", { name: /%/ }).allTextContents();
  };
  await game.open("agent=tom0&seed=4&seat=second");
  for (let games = 0; games < 6; games++) {
    await game.walkAway();
    await game.nextGame();
  }
  const experienced = await chancesAtTheStart();

  await game.open("agent=tom0&seed=4&seat=second&board=6");
  expect(await chancesAtTheStart()).not.toEqual(experienced);
});
