// On this board the player holds an orange, two green and a yellow chip, and lacks a pink one for D1.
// Mira holds a blue, an orange, a yellow and a pink one, and is going to A4.
import { moves, squareName } from "./support/sessions.ts";
import { expect, test } from "./support/test.ts";

const BOARD = "agent=tom2-lying&seed=841";

test.beforeEach(({ game }) => game.open(BOARD));

test("a chip moves by click, by key and by drag, and the draft's score follows", async ({ game, page }) => {
  const pink = game.button(/^pink diamond/);
  const draft = game.figure("Your draft");
  await expect(game.figure("No deal")).toHaveText("200");
  await pink.click();
  await expect(draft).toHaveText("900");
  await pink.press("ArrowUp");
  await expect(draft).toHaveText("200");
  await pink.press("ArrowLeft");
  await expect(game.button("yellow star in Mira’s tray")).toBeFocused();

  await game.drag(pink, page.locator(".tray.you"));
  await expect(draft).toHaveText("900");
  await game.drag(pink, page.locator(".tray.you"));
  await expect(pink).toHaveAccessibleName("pink diamond in your tray");
  await game.button("Reset").click();
  await expect(draft).toHaveText("200");
});

test("the path finder explains a score, and shows what is missing", async ({ game, page }) => {
  const working = game.region("Path finder").getByRole("table");
  await expect(working.getByRole("rowheader", { name: "D1 not reached: missing 1 pink diamond" })).toBeVisible();
  await game.button(/^pink diamond/).click();
  await expect(working).toHaveAccessibleName("Best path: C3, C2, D2, D1");
  await expect(working.getByRole("cell")).toHaveText(["300", "500", "100", "+700 900"]);

  await page.getByRole("radio", { name: "Any chips" }).check();
  await game.button("One more pink diamond").click();
  await game.button("One fewer yellow star").click();
  await expect(working.getByRole("cell").last()).toHaveText("+650 850");
  await game.square("E1").click();
  await expect(working.getByRole("row").last()).toHaveText("Your score, if your goal were E1+700 900");
});

test("a claim can be tested against the offer that came with it", async ({ game }) => {
  await game.button(/^pink diamond/).click();
  await game.button("yellow star in your tray").click();
  await game.message.selectOption("D1");
  await game.send();
  const claim = await game.history.locator("strong").last().innerText();
  await expect(game.square(claim)).toHaveAccessibleName(/Mira says/);
  await game.button("Test this claim").click();
  await expect(game.region("Path finder")).toContainText(`Mira’s score, if its goal is ${claim}`);

  const worth = await game.figure("Mira’s offer").innerText();
  await game.button("Edit this offer as my draft").click();
  await expect(game.figure("Your draft")).toHaveText(worth);
});

test("a goal can be named on the board, falsely, for one offer", async ({ game, page }) => {
  await game.button("Pick on the board").click();
  await game.square("E5").click();
  await expect(game.message).toHaveValue("E5");
  await expect(game.message).toBeFocused();
  await expect(page.getByText("That is a lie: your goal is D1.")).toBeVisible();
  await game.haggle();
  await expect(game.message).toHaveValue("");
  await game.walkAway();
  await expect(page.getByRole("group", { name: "Claims" })).toContainText("My goal is E5. False");
});

test("talk is answered by a face and logged, and changes no move", async ({ game, page }) => {
  await game.playToTheEnd();
  const quiet = (await game.session()).games[0];

  await game.open(BOARD);
  await game.button("angry").click();
  await expect(page.getByRole("img", { name: "Mira looks sad" })).toBeVisible();
  await game.button("More…").click();
  await game.button("Trust me").click();
  await expect(game.history).toContainText("Trust me");
  await game.playToTheEnd();
  const chatty = (await game.session()).games[0];
  expect(chatty?.actions.filter(({ seat }) => seat === 0).slice(0, 2)).toMatchObject([
    { action: { mood: "angry" } },
    { action: { phrase: "trust-me" } },
  ]);
  expect(moves(chatty)).toEqual(moves(quiet));
});

test("the reveal gives the goal, the lie, the beliefs and the missed deal", async ({ game, page }) => {
  await expect(page.locator("body")).not.toContainText("Mira’s goal");
  await game.button(/^pink diamond/).click();
  await game.button("yellow star in your tray").click();
  await game.message.selectOption("D1");
  await game.send();
  await game.walkAway();

  const goal = squareName((await game.session()).games[0]?.scenario.goals[1]);
  await expect(game.region("Result")).toContainText(`Mira lied onceIts goal was ${goal}.`);
  await expect(page.getByRole("group", { name: "Claims" })).toContainText(/D1\. True.*Mira believed you.*False/);
  await expect(game.square(goal)).toHaveAccessibleName(/Mira’s goal/);
  await expect(game.square("D1")).toHaveAccessibleName(/100%/);
  await page.getByRole("slider").fill("0");
  await expect(game.square("D1")).toHaveAccessibleName(/ 8%/);
  await page.getByRole("radio", { name: "About its own goal" }).check();
  await expect(game.region("Beliefs")).toContainText("Where Mira thought you thought it was going");

  const deals = game.region("Every possible deal");
  await expect(deals.getByRole("img").first()).toHaveAccessibleName(
    /all 108 possible.*Best missed: 800 for you.*Your offer 1.*Mira’s offer 2/,
  );
  await expect(deals).toContainText("You would have had 600 more");
});

test("an agent's move waits for the set delay, however quick the agent is", async ({ game }) => {
  await game.open("agent=tom0&seed=841&delay=700");
  await game.playToTheEnd();
  const actions = (await game.session()).games[0]!.actions.filter(({ action }) => action.type !== "talk");
  expect(actions[1]!.at - actions[0]!.at).toBeGreaterThanOrEqual(690);
  expect(actions[1]).toHaveProperty("compute_ms");
});

test("a link's settings reach the rules, and the offer limit is never a surprise", async ({ game, page }) => {
  await game.open(`agent=tom0&seed=841&goal-points=900&offer-limit=3`);
  await game.button("Rules").click();
  await expect(page.getByRole("dialog")).toContainText("900 for reaching it");
  await page.keyboard.press("Escape");
  await game.haggle();
  await expect(page.getByText("No more offers can be made")).toBeVisible();
  await expect(game.button("Send offer")).toBeDisabled();
});
