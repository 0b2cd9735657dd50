import type { PromisesPage } from "./support/promises-page.ts";
import { counteroffer } from "./support/sessions.ts";
import { DEVICES, expect, looksRight, test } from "./support/test.ts";

const DUEL = "agent=purb&seed=1&first=0";
/** The person moves first on the all-dep board, where it lacks one yellow star and Hana has three. */
const TABLE = "agent=personality-hh&agent=multi-personality&agent=peer-j&seed=1&first=0";

async function strikeTheDuelsDeal(promises: PromisesPage): Promise<void> {
  await promises.press(promises.button("What I lack"));
  await promises.press(promises.button("What Perry lacks"));
  await expect(promises.figure("If both pay")).toHaveText("170");
  await expect(promises.figure("If only you pay")).toHaveText("35");
  await promises.act("Send offer");
}

async function dealWithHana(promises: PromisesPage): Promise<void> {
  await promises.press(promises.button("What I lack"));
  await promises.step("You give", "One more green square");
  await promises.act("Send offer");
  await expect(promises.region("Proposal")).toContainText("Hana accepted your offer");
}

async function rejectAll(promises: PromisesPage): Promise<void> {
  while (await promises.button("Reject").isVisible()) await promises.act("Reject");
}

for (const [device, options] of DEVICES) {
  test.describe(device, () => {
    test.use(options);
    test.slow();

    test("a duel in which both keep their word, with a reload in each phase", async ({ promises }) => {
      await promises.open(DUEL);
      await expect(promises.phase).toHaveText("Talk");
      await promises.survivesReload();
      await strikeTheDuelsDeal(promises);

      await expect(promises.phase).toHaveText("Transfer");
      await promises.survivesReload();
      await expect(promises.button("Send chips")).toBeInViewport({ ratio: 1 });
      await promises.button("Send chips").dblclick({ delay: 150 });

      await expect(promises.phase).toHaveText("Move");
      await promises.survivesReload();
      await expect(promises.region("Proposal").getByText("Kept")).toHaveCount(2);
      await looksRight(promises);
      await promises.press(promises.button("Walk my best path"));

      await expect(promises.reveal).toBeVisible({ timeout: 30_000 });
      expect(await promises.scores()).toEqual([170, 170]);
      await expect(promises.region("Trust")).toContainText("Promises broken: 0 of 2");
      expect(counteroffer("verify", await promises.download()).status).toBe(0);
    });

    test("a four-seat series remembers who kept a promise and who broke one", async ({ promises, page }) => {
      await promises.open(`${TABLE}&games=2&boards=all-dep`);
      await looksRight(promises);
      await dealWithHana(promises);
      await promises.survivesReload();
      await promises.act("Done talking");
      await promises.survivesReload();
      await rejectAll(promises);

      await promises.survivesReload();
      await promises.step("Send to Hana", "One fewer green square");
      await expect(promises.region("Proposal")).toContainText("Breaks your promise");
      await looksRight(promises);
      await promises.act("Send nothing");
      await promises.survivesReload();
      await expect(promises.region("Proposal")).toContainText(
        /Hana promised , sent\s+Kept\s*You promised , sent nothing Broken/,
      );
      await promises.finish();

      expect(await page.locator("body").innerHTML()).not.toMatch(/High cooperation|Multi-personality|Peer-designed/);
      await looksRight(promises);
      await promises.guessing.getByRole("combobox", { name: "Hana" }).selectOption("hh");
      await promises.guessing.getByRole("combobox", { name: "Morgan" }).selectOption("ll");
      await promises.press(promises.button("Show me"));
      await page.reload();
      await expect(promises.region("Result")).toContainText(/high reliability: [^:]*You guessed right/);
      await expect(promises.region("Result")).toContainText("You guessed: Never pays (LL)");
      await expect(page.getByRole("list", { name: "Broken promises" })).toContainText("Round 1, to HanaYou promised");
      await expect(page.getByRole("img", { name: /Your reliability, by round: 60%, 0%/ })).toBeVisible();
      await page.getByRole("radio", { name: "Morgan" }).check();
      await expect(promises.region("Trust")).toContainText("In the end Morgan read you as");
      await expect(promises.region("Everyone’s chips").getByRole("row")).toHaveCount(5);
      await looksRight(promises);

      await promises.press(promises.button("Next game"));
      await promises.settle();
      await promises.press(promises.button("What I lack"));
      await promises.step("You give", "One more green square");
      await promises.act("Send offer");
      // She took this offer in the first game. From someone who broke a promise she accepts nothing, but still asks.
      await expect(promises.region("Proposal")).toContainText("Hana’s offer");
      await promises.act("Reject");
      await promises.press(promises.button("Ledger"));
      await expect(page.getByRole("dialog")).toContainText(/Hana Kept 1 of 1Game 1, round 1/);
      await expect(page).toBeAccessible();
      await promises.press(promises.button("Back to the game"));

      await promises.press(promises.button(/^Jo/).first());
      await promises.step("You give", "One more pink diamond");
      await promises.act("Send offer");
      await promises.finish();
      await expect(promises.region("What next")).toContainText(/Final score over 2 games: \d+ to you, .* to Hana/);
      const session = await promises.session();
      expect(session.games[0]?.answers).toEqual({ "guess-1": "hh", "guess-2": "ll", "guess-3": "none" });
      expect(counteroffer("verify", await promises.download()).status).toBe(0);
    });
  });
}

test("breaking a promise to PURB pays once, and is plotted", async ({ promises, page }) => {
  await promises.open(DUEL);
  await strikeTheDuelsDeal(promises);
  await promises.button("Keep them all").click();
  await promises.act("Send nothing");
  await expect(promises.region("Chat").getByRole("img", { name: "Perry looks angry" })).toBeVisible();
  await promises.finish();
  expect(await promises.scores()).toEqual([185, 35]);
  await expect(page.getByRole("img", { name: /Your reliability, by round: 100%, 0%/ })).toBeVisible();

  await page.getByRole("link", { name: "Data" }).click();
  await page.getByRole("link", { name: "Replay" }).click();
  await page.getByRole("slider").fill("4");
  await expect(promises.region("Proposal")).toContainText("Broken");
  await page.getByRole("slider").press("End");
  await expect(page.getByRole("img", { name: /Your reliability, by round: 100%, 0%/ })).toBeVisible();
});

test("in free play Perry remembers a broken promise in the next game", async ({ promises, page }) => {
  await page.goto("#/games/promises");
  await page.getByRole("link", { name: "Play Perry" }).click();
  await promises.button("Show all controls").click();
  await promises.settle();
  await promises.finish();
  expect((await promises.session()).games[0]?.seats[1]?.agent).toBe("purb:memory=series");
});

test("with re-offers a refused player may try again, up to the limit", async ({ promises }) => {
  await promises.open("agent=peer-j&agent=peer-j&seed=1&first=0&re-offers=1");
  await promises.press(promises.button("What I lack"));
  await promises.act("Send offer");
  await expect(promises.history.getByText("I reject that.")).toHaveCount(1);
  await promises.act("Send offer");
  await expect(promises.history).toContainText("only Jo 2 hears");
  await promises.press(promises.button(/^Jo 1/).first());
  await expect(promises.history.getByText("I reject that.")).toHaveCount(2);
  await expect(promises.button("Send offer")).toBeDisabled();
});

test("a round with nothing to decide takes one click, and a gift or another step is still possible", async ({
  promises,
  page,
}) => {
  await promises.open("agent=personality-lh&seed=2&first=0&conditions=independent");
  await promises.act(/^Next round/);
  await expect(promises.region("Phase")).toContainText("Round 2");
  await expect(page.getByRole("img", { name: /^You: on (A2|B1)/ })).toBeVisible();

  await promises.act("Done talking");
  await page
    .getByRole("button", { name: /^One more/, disabled: false })
    .first()
    .click();
  await promises.act("Send chips");
  await expect(promises.region("Proposal")).toContainText("You promised nothing, sent");
  await page
    .getByRole("button", { name: /^Move your piece to/ })
    .first()
    .click();
  await expect(promises.region("Phase")).toContainText("Round 3");
});

test("a player can counter, ignore and accuse, and hears only its own conversations", async ({ promises, page }) => {
  await promises.open("agent=personality-hh&agent=personality-hh&agent=personality-ll&seed=1&first=1");
  await expect(promises.table).toContainText("Hana 1’s offer");
  await promises.button("Rex is a liar").click();
  await expect(promises.history).toContainText("You: Rex is a liar");
  await expect(promises.button("Rex is a liar")).toBeDisabled();
  await promises.button("Counter").click();
  await promises.button("What I lack").click();
  await promises.act("Send counter-offer");
  await expect(promises.table).toContainText("Hana 2’s offer");
  await promises.act("Ignore");

  await page
    .getByRole("group", { name: "Partners" })
    .getByRole("button", { name: /^Hana 2/ })
    .click();
  await expect(promises.history.locator(".bubble:not(:has(.voiced))")).toHaveCount(1);
  await expect(promises.history).toContainText("You ignored that");
  await expect(promises.region("Path finder").getByRole("group", { name: /chips$/ })).toHaveCount(1);
});

test("when a phase's time runs out, the game goes on without the player", async ({ promises, page }) => {
  await page.clock.install();
  await promises.open(`${DUEL}&talk-seconds=60&transfer-seconds=60&move-seconds=60`);
  await expect(promises.clock).toHaveText(/1:00|0:5\d/);
  for (const phase of ["Transfer", "Move", "Talk"]) {
    await page.clock.fastForward(60_000);
    await expect(promises.phase).toHaveText(phase);
  }
  await expect(promises.region("Path finder")).toContainText("Passed 1 of 3");
  await expect(promises.region("Proposal")).toContainText("Time ran out, so you passed");
});

test("the tutorial teaches the three phases, by keyboard alone", async ({ promises, page }) => {
  const coach = page.getByRole("status", { name: "Coach" });
  promises.useKeyboardAlone();
  await page.goto("#/games/promises");
  await page.getByRole("link", { name: "Learn Promises" }).click();
  const controls = ["What I lack", "What Perry lacks", "Send offer", "Send chips", "Step to B1", "Walk my best path"];
  for (const [place, control] of controls.entries()) {
    await expect(coach).toContainText(`${place + 1} of 6`);
    await expect(promises.button(control)).toBeEnabled();
    await promises.press(promises.button(control));
  }
  await expect(promises.region("Result")).toContainText("You reached the goal", { timeout: 30_000 });
});

test("the gallery fills the table with strangers, who are named afterwards", async ({ promises, page }) => {
  await page.goto("#/games/promises");
  await page.getByRole("radio", { name: "3 players" }).check();
  await promises.region("Promises").getByText("More opponents").click();
  await page.getByRole("link", { name: "Play Ivy" }).click();
  await expect(page.getByRole("group", { name: "Partners" }).getByRole("button")).toHaveText([/^Ivy/, /^Stranger/]);
  await promises.open("agent=peer-i&agent=mystery&seed=1");
  await promises.finish();
  await promises.button("Show me").click();
  await expect(promises.region("Result")).toContainText(/Stranger was \w+: /);
});
