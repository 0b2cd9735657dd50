// In the first league game the player values Apples, Books and Candles at 6, 4 and 2, and the agent at 1, 2 and 4.
import { readFileSync } from "node:fs";

import { counteroffer, download } from "./support/sessions.ts";
import { expect, test } from "./support/test.ts";

test("a series against the Draft Agent, cooperating", async ({ bargain, page }) => {
  await page.goto("#/games/multi-issue");
  await page.getByRole("link", { name: "Play Dara" }).click();
  await bargain.reply("Apples", "Books");
  await expect(bargain.figure("The offer")).toHaveText("42");
  await bargain.sign();
  expect(await bargain.scores()).toEqual([42, 24]);
  await expect(bargain.region("What things were really worth")).toContainText(
    /4 points left on the table.*\+8 for you and −4 for Dara.*ApplesBooksCandlesIt was sure/,
  );

  await bargain.button("Next game").click();
  await bargain.reply("Drums", "Books", "Books", "Candles");
  await expect(bargain.figure("The offer")).toHaveText("33");
  await bargain.sign();

  await bargain.button("Next game").click();
  await bargain.reply("Books", "Apples", "Apples", "Drums", "Drums", "Eggs");
  await expect(bargain.figure("The offer")).toHaveText("41");
  await bargain.sign();
  await expect(page.getByText("Final score over 3 games: 116 to you, 126 to them.")).toBeVisible();
  expect(counteroffer("verify", await bargain.download()).status).toBe(0);
});

test("a series against the Draft Agent, deviating six times in each game", async ({ bargain, page }) => {
  await bargain.open("agent=draft&seed=1");
  for (const [game, blindScore] of [42, 30, 41].entries()) {
    await expect(page.getByRole("heading", { name: `game ${game + 1} of 3` })).toBeVisible();
    for (let deviations = 0; deviations < 6; deviations++) {
      await expect(bargain.history.getByText("One free good at a time")).toHaveCount(deviations);
      await bargain.offer(["Apples", "Books"], []);
    }
    await expect(bargain.figure("The offer")).toHaveText(String(blindScore));
    await bargain.sign();
    await bargain.button(/Next game|Play again/).click();
  }
});

test("a game against the builder by keyboard alone", async ({ bargain, page }) => {
  bargain.useKeyboardAlone();
  await bargain.open("agent=builder&seed=1&seconds=0");
  await bargain.reply("Apples");
  await expect(bargain.history).toContainText("Ben: I like Candles best.");
  await bargain.offer(["Apples"], ["Candles"]);
  await expect(bargain.history).toContainText("Ben: I accept that.");
  await expect(bargain.table).toContainText("Ben’s offer, not yet complete");
  await bargain.press(bargain.button("Give all Books"));
  await bargain.tabTo(bargain.button(/^Books: 0 for you/));
  await page.keyboard.press("Space");
  await page.keyboard.press("Space");
  await bargain.offer([], []);
  await expect(bargain.table).toContainText("Ben has signed");
  await bargain.sign();
  expect(await bargain.scores()).toEqual([38, 26]);
});

test("a game against the competitor, with lies on both sides", async ({ bargain, page }) => {
  await bargain.open("agent=competitor&seed=1");
  await page.getByRole("radio", { name: "No deal" }).check();
  await page.getByRole("spinbutton").fill("40");
  await expect(page.getByText("That is not true.")).toBeVisible();
  await bargain.button("Tell").click();
  await bargain.button("Ask").click();
  await expect(bargain.history).toContainText("Cass: With no deal I get 21 points.");
  await bargain.offer(["Apples"], ["Books", "Candles"]);
  await bargain.sign();
  await expect(bargain.region("Result")).toContainText("Cass lied onceWith no deal it would get 12.");
  await expect(page.getByRole("group", { name: "Claims" })).toContainText(/40 points. False.*21 points. False/);

  await page.getByRole("link", { name: "Data" }).click();
  const actions = readFileSync(await download(bargain.button("Download Actions CSV")), "utf8");
  expect(actions).toMatch(/,person,\d+,\d+,tell-batna,,,,,,40,FALSE,/);
});

test("a rival in free play is firm: it refuses a last-minute demand, and the reveal shows its floor", async ({
  bargain,
  page,
}) => {
  await page.clock.install();
  await page.goto("#/games/multi-issue");
  await page.getByRole("link", { name: "Play Ben" }).click();
  await expect(bargain.history).toContainText("Ben:");
  await page.clock.fastForward("06:35");
  await bargain.offer(["Apples", "Books"], ["Candles"]);
  await page.clock.fastForward("01:00");
  await expect(bargain.region("What things were really worth")).toContainText(/signed nothing worth less than \d+/);
});

test("a game against the bluffer, with the picture builder", async ({ bargain, page }) => {
  await bargain.open("agent=bluffer&seed=1");
  await page.getByRole("radio", { name: "Less" }).check();
  await page.getByRole("radiogroup", { name: "Which good" }).getByRole("radio", { name: "Books" }).check();
  await page.getByRole("radiogroup", { name: "Compared with" }).getByRole("radio", { name: "Apples" }).check();
  await bargain.button("Tell").click();
  await expect(bargain.history).toContainText(
    /You: I like Books less than Apples.Lux: I like Apples best.Lux: It hurts/,
  );
  await bargain.sign();
  await expect(bargain.region("Result")).toContainText("Lux lied once");
  await expect(bargain.region("Every possible deal").getByRole("img")).toHaveAccessibleName(
    /all 216 possible deals.*Nash point: 38 for you and 26 for Lux/,
  );
});

test("a game against the favor trader, who then returns the favor", async ({ bargain }) => {
  await bargain.open("agent=favor-trader&seed=1");
  await bargain.reply("Grant");
  await expect(bargain.history).toContainText("Fay gets 5");
  for (let steps = 1; steps <= 5; steps++) {
    await bargain.button("Accept").click();
    await expect(bargain.history.getByText(/Fay gets/)).toHaveCount(1 + steps);
  }
  await bargain.sign();
  await bargain.button("Next game").click();
  await expect(bargain.history).toContainText("I am returning it now");
});

test("a game against random, which opens after a silence; walking away asks first", async ({ bargain, page }) => {
  await page.clock.install();
  await bargain.open("agent=random&seed=1");
  await page.clock.fastForward("00:11");
  await expect(bargain.table).toContainText("Ziggy’s offer");
  await bargain.button("Walk away").click();
  await bargain.button("Stay").click();
  await bargain.walkAway();
  expect(await bargain.scores()).toEqual([12, 12]);
});

test("the clock warns, runs out once, and pays no deal; the replay ends the same way", async ({ bargain, page }) => {
  await page.clock.install();
  await bargain.open("agent=draft&seed=1");
  await page.clock.fastForward("06:00");
  await expect(bargain.history).toContainText("One minute left!");
  await page.clock.fastForward("05:00");
  await expect(bargain.region("Result")).toContainText("Time ran out");
  expect((await bargain.session()).games).toMatchObject([
    { clock: 420_000, outcome: { ending: "limit", scores: [12, 12] } },
  ]);

  await page.getByRole("link", { name: "Data" }).click();
  await page.getByRole("link", { name: "Replay" }).click();
  await page.getByRole("slider", { name: "Replay" }).press("End");
  await expect(bargain.region("Result")).toContainText("Time ran out");
});

test("a signature cannot land on an offer that replaced the one being read", async ({ bargain, page }) => {
  await bargain.open("agent=competitor&seed=1&delay=1500");
  await bargain.offer(["Apples", "Books", "Candles"], []);
  await bargain.button("Send offer").click();
  await expect(bargain.table).toContainText("Cass’s offer, not yet complete");
  await bargain.button("Reject").click();
  await expect(bargain.figure("The offer")).toHaveText("20");

  await page.getByRole("radio", { name: "Remarks" }).check();
  await bargain.button("Would you make an offer?").click();
  await bargain.button("Accept").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("This offer has just been replaced");
  await expect(bargain.button("Sign the deal")).toBeDisabled();
  await bargain.button("Not yet").click();
  await bargain.sign();
  expect(await bargain.scores()).toEqual([26, 28]);
});

test("a reload or a hidden tab keeps the time left and the agent's next move", async ({ bargain, page }) => {
  await page.clock.install();
  await bargain.open("agent=draft:idle=7200&seed=1&delay=300");
  await page.clock.fastForward("02:00");
  await bargain.reply("Apples");
  await page.reload();
  await expect(bargain.clock).toHaveText(/^4:[3-5]\d$/);
  await expect(bargain.history.getByText("My turn to choose.")).toHaveCount(1);

  await bargain.setHidden(true);
  await page.clock.fastForward("06:00");
  await bargain.setHidden(false);
  await expect(bargain.clock).toHaveText(/^4:[2-5]\d$/);
  await bargain.reply("Books");
  await page.reload();
  await expect(bargain.figure("The offer")).toHaveText("42");
  await bargain.sign();
  expect((await bargain.session()).games[0]?.pauses?.map(({ cause }) => cause)).toEqual(["closed", "hidden", "closed"]);
});

test("every quick press on a pile counts, and an offer of nothing cannot be sent", async ({ bargain }) => {
  await bargain.open("agent=draft&seed=1");
  await expect(bargain.button("Send offer")).toBeDisabled();
  await bargain.button(/^Apples: \d for you/).click({ clickCount: 5 });
  await expect(bargain.button(/^Apples: 5 for you/)).toBeVisible();
  await expect(bargain.button("Send offer")).toBeEnabled();
});

test("the clock stands while the agent's worker is dead", async ({ bargain, page }) => {
  await page.clock.install();
  await bargain.open("agent=draft:idle=7200&seed=1");
  await expect(bargain.quickReplies).toContainText("Your pick");
  // From now on a worker hears nothing, so it falls silent as a killed one does.
  await page.evaluate(() => {
    const working = Object.getOwnPropertyDescriptor(Worker.prototype, "postMessage")!;
    Worker.prototype.postMessage = () => undefined;
    Object.assign(window, { mend: () => Object.defineProperty(Worker.prototype, "postMessage", working) });
  });
  await bargain.reply("Apples");
  await page.clock.runFor(3_000);
  const timeLeft = await bargain.clock.innerText();
  await expect(async () => {
    await page.clock.fastForward("01:00");
    await expect(page.getByRole("alert")).toContainText("The agent stopped responding", { timeout: 200 });
  }).toPass();
  await page.clock.fastForward("10:00");
  await expect(bargain.clock).toHaveText(timeLeft);

  await page.evaluate("mend(), 0");
  await bargain.button("Try again").click();
  await expect(bargain.history).toContainText("My turn to choose.");
  await page.clock.fastForward("01:00");
  await expect(bargain.clock).toHaveText(/^5:\d\d$/);
  await bargain.walkAway();
  expect((await bargain.session()).games[0]?.pauses?.[0]?.cause).toBe("agent");
});

for (const [device, viewport, colorScheme] of [
  ["a laptop by day", { width: 1280, height: 720 }, "light"],
  ["a laptop by night", { width: 1280, height: 720 }, "dark"],
  ["a phone", { width: 360, height: 640 }, "light"],
] as const) {
  test.describe(device, () => {
    test.use({ viewport, colorScheme, contextOptions: { reducedMotion: "reduce" } });

    test("the tutorial teaches a whole game, on accessible screens", async ({ bargain, page }) => {
      const coach = page.getByRole("status", { name: "Coach" });
      await page.goto("#/games/multi-issue");
      await page.getByRole("link", { name: "Learn Multi-Issue" }).click();
      await expect(coach).toContainText("1 of 6");
      await expect(page).toBeAccessible();
      await bargain.button("Take all Water").click();
      await expect(coach).toContainText("2 of 6");
      await bargain.button("Ask").click();
      await expect(coach).toContainText("3 of 6Ben likes Firewood best");
      await bargain.button("Give all Firewood").click();
      await expect(coach).toContainText("4 of 6");
      for (const side of ["you", "you", "Ben", "Ben"])
        await bargain.button(new RegExp(`^Food: \\d for ${side}`)).click();
      await expect(coach).toContainText("5 of 6");
      await bargain.button("Send offer").click();
      await expect(coach).toContainText("6 of 6");
      await bargain.button("Sign").click();
      await expect(page).toBeAccessible();
      await bargain.button("Sign the deal").click();
      await expect(bargain.region("Result")).toContainText("You have a deal");
      await expect(page).toBeAccessible();
    });
  });
}

test("the largest table fits a laptop, and has large targets on a phone", async ({ bargain, page }) => {
  await bargain.open("agent=draft&seed=1&series=random&issues=8&units=20");
  await expect(bargain.table).toContainText("Dara’s offer");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(bargain.button("Send offer")).toBeInViewport({ ratio: 1 });
  expect(await bargain.smallTargets()).toEqual([]);
  await bargain.sign();
  await expect(bargain.region("Every possible deal")).toContainText("The dots are 1500 of 37822859361 deals.");
});
