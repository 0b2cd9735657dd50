import type { PlayerPage } from "./support/player-page.ts";
import { counteroffer } from "./support/sessions.ts";
import { CONSENT, FINISH, games, smallStudy } from "./support/study-page.ts";
import { DEVICES, expect, test } from "./support/test.ts";

const coach = (player: PlayerPage) => player.page.getByRole("note", { name: "The coach" });

/** Returns the hint's words. */
async function followAHint(player: PlayerPage): Promise<string> {
  await player.button("Hint").click();
  await expect(player.button("Do that")).toBeEnabled();
  const words = await player.page.getByRole("dialog", { name: "Hint" }).innerText();
  await player.button("Do that").click();
  return words;
}

test("Hidden Goals: a hint is logged, and the skeptic shows its trust", async ({ game, page }) => {
  await game.open("agent=skeptic&seed=1");
  expect(await followAHint(game)).toMatch(/I give[^]*\d+/);
  await game.walkAway();
  await expect(page.getByText("put the chance that you tell the truth at 67%")).toBeVisible();
  const { hints, actions } = (await game.session()).games[0]!;
  expect(hints).toMatchObject([{ after: 0, action: actions[0]!.action }]);
});

test("One Shot: the reveal names the costliest move, and a table's hint has no chips", async ({ game }) => {
  await game.openLink("one-shot", "agent=rational&seed=66&presentation=table");
  await game.confirmWalkingAway();
  await expect(coach(game)).toHaveText(/Your costliest move: I walk away\.Better: I get 110, you get 100.*55 more/);
  await game.button("Next game").click();
  expect(await followAHint(game)).toContain("people accept such an offer");
  await expect(coach(game)).toContainText("found no better move");
});

test("Promises: hints play a round against the adaptive agent, which explains itself", async ({ promises, page }) => {
  await promises.open("agent=adaptive&agent=peer-j&agent=personality-hh&seed=1&first=0");
  expect(await followAHint(promises)).toContain("To ");
  await promises.settle();
  await promises.finish();
  await promises.button("Show me").click();
  await expect(page.getByText("what each personality had earned it")).toBeVisible();
  await expect(coach(promises)).toBeVisible();
  expect((await promises.session()).games[0]).toHaveProperty("shortcuts.0");
});

test("Multi-Issue: hints make a deal with the diplomat, which shows its estimate", async ({ bargain, page }) => {
  await bargain.open("agent=diplomat&series=camping&seed=1");
  await expect(bargain.history).toContainText("?");
  expect(await followAHint(bargain)).toContain("tell you the most");
  await bargain.button("Hint").click();
  await expect(page).toBeAccessible();
  await bargain.button("Back to the game").click();
  for (const give of await bargain.button(/^Give all/).all()) await give.click();
  await bargain.button("Send offer").click();
  await bargain.sign();
  await expect(page.getByText("one unit’s share of the whole")).toBeVisible();
  await expect(coach(bargain)).toContainText("costliest move");
});

test("a study has hints only if it switches them on", async ({ study, sink, page }) => {
  await study.open(
    smallStudy(sink, { steps: [CONSENT, games({ reveal: true }), games({ hints: true }, { id: "aided" }), FINISH] }),
  );
  await study.agree();
  await expect(study.button("Walk away")).toBeVisible();
  await expect(study.button("Hint")).toHaveCount(0);
  await study.confirmWalkingAway();
  await expect(study.reveal).toBeVisible();
  await expect(coach(study)).toHaveCount(0);
  await study.button("Continue").click();
  await followAHint(study);
  await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
});

test("a false claim that is called out pays, and a message costs", async ({ game, page }) => {
  await game.open(
    "agent=tom2-lying&seat=second&screened=1&seed=7&message-cost=5&call-out-reward=40&call-out-penalty=20",
  );
  await game.button(/^Call \w\d a lie: \+40 or −20$/).click();
  await expect(game.history).toContainText("your claim is a lie");
  await expect(game.button(/^Call /)).toHaveCount(0);
  await game.walkAway();
  await expect(page.getByText("came to +40 for you and −5 for Mira")).toBeVisible();
  expect(counteroffer("verify", await game.download()).status).toBe(0);
});

for (const [device, options] of DEVICES) {
  test.describe(device, () => {
    test.use(options);

    test("Spot the liar asks first, and then shows the tells and a calibration that lasts", async ({ game, page }) => {
      const judge = async (percent: string) => {
        await game.button("Accept").click();
        await page.getByRole("slider").fill(percent);
        await expect(game.reveal.or(game.region("Result")).getByText("goal was")).toHaveCount(0);
        await expect(page).toBeAccessible();
        await game.button("Show me").click();
        await expect(game.region("The tells")).toContainText(`You gave the claim ${percent}%`);
      };
      await page.goto("#/games/hidden-goals");
      await game.button("Spot the liar").click();
      await game.button("Start").click();
      await judge("100");
      const verdict = page.getByRole("status").filter({ hasText: "of 1 right" });
      const wasTrue = (await verdict.innerText()).includes("Sly told the truth");
      await expect(game.region("Your calibration")).toContainText(`Your skill is ${wasTrue ? 100 : 0}% over one claim`);
      await expect(verdict).toHaveText(wasTrue ? /^You were right.*1 of 1 right$/ : /^You were wrong.*0 of 1 right$/);
      await page.reload();
      await expect(game.region("The tells")).toContainText(/tell:|honest|gave nothing away/);
      await expect(page).toBeAccessible();

      await page.goto("#/games/hidden-goals");
      await game.button("Spot the liar").click();
      await game.button("Start").click();
      await judge("50");
      await expect(game.region("Your calibration")).toContainText("the last 2 claims");
      await expect(page.getByRole("row", { name: "81 to 100%" })).toContainText(`${Number(wasTrue)} of 1`);
    });
  });
}
