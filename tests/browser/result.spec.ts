import path from "node:path";
import { pathToFileURL } from "node:url";

import { HiddenGoalsPage } from "./support/hidden-goals-page.ts";
import type { PlayerPage } from "./support/player-page.ts";
import { counteroffer, moves } from "./support/sessions.ts";
import { DIST } from "./support/site.ts";
import { DEVICES, expect, looksRight, test } from "./support/test.ts";

test.use({ readsResults: true, permissions: ["clipboard-read", "clipboard-write"] });

/** Mira answers the tutorial's first offer with a lie. */
const WITH_A_LIE = "agent=tom2-lying&seed=841";

function stars(player: PlayerPage) {
  return player.region("How you did").getByRole("img", { name: /stars$/ });
}

async function copied(player: PlayerPage, button: string): Promise<string> {
  await player.button(button).click();
  await expect(player.button(/^Copied/)).toBeVisible();
  return player.page.evaluate(() => navigator.clipboard.readText());
}

async function hearTheLie(game: HiddenGoalsPage): Promise<void> {
  await game.button(/^pink diamond/).click();
  await game.button("yellow star in your tray").click();
  await game.message.selectOption("D1");
  await game.send();
}

async function walkAwayAtOnce(game: HiddenGoalsPage): Promise<void> {
  await expect(game.yourTurn).toBeVisible();
  await game.confirmWalkingAway();
  await expect(stars(game)).toHaveAccessibleName("0 of 3 stars");
}

for (const [device, options] of DEVICES) {
  test.describe(device, () => {
    test.use(options);

    test("a bet, stars against par, the reveal a press further, and the record", async ({ game, page }) => {
      await game.open(WITH_A_LIE);
      await hearTheLie(game);
      await game.button("Accept").click();
      await expect(game.region("Your bet")).toContainText("Did Mira tell you anything false?");
      await looksRight(game);
      await page.reload();
      await game.button("Yes, something was false").dblclick();

      await expect(stars(game)).toBeVisible();
      await expect(game.region("How you did")).toContainText(/You saw through a lie\..*Par: what the coach gains\+\d+/);
      await expect(game.region("How you did")).toContainText("You won your bet. Mira told you something false.");
      await expect(page.getByRole("note", { name: /coach/i })).toBeVisible();
      await looksRight(game);
      const won = (await stars(game).getAttribute("aria-label"))!;

      await game.button("See what really happened").click();
      await page.reload();
      await expect(game.region("Result")).toContainText("Mira lied once");
      await page.goBack();
      await expect(stars(game)).toHaveAccessibleName(won);
      await game.button("See what really happened").click();
      await game.button("← Result").click();
      await expect(stars(game)).toHaveAccessibleName(won);
      await expect.poll(() => page.evaluate(() => history.state as string)).not.toContain("inner");

      await page.goto("#/");
      await expect(
        page.getByRole("listitem").filter({ hasText: "Hidden Goals" }).getByRole("img"),
      ).toHaveAccessibleName(won);
      await page.getByRole("link", { name: "My games" }).click();
      await expect(page.getByRole("row", { name: /^Mira 1 1/ }).getByRole("img")).toHaveAccessibleName(won);
      await expect(game.region("Your stars")).toContainText("right in 1 of 1");
      await looksRight(game);
      await game.button("Forget my record").click();
      await game.button("Forget it").click();
      await expect(page.getByText("Finish a game, and your stars appear here")).toBeVisible();
    });
  });
}

test("trying again returns to just before the costliest move, and counts for nothing", async ({ game, page }) => {
  await game.open(WITH_A_LIE);
  await hearTheLie(game);
  await game.confirmWalkingAway();
  await game.button("Skip the bet").click();
  await expect(game.region("How you did")).toContainText("You gained nothing, and there was a deal to be had.");
  await expect(page.getByRole("main")).not.toContainText("false");
  const first = await game.stored();

  await game.button("Try again from there").dblclick();
  await expect(game.yourTurn).toBeVisible();
  await page.reload();
  await expect(page.getByText("This is another try")).toBeVisible();
  await game.button("Accept").click();
  await expect(game.region("How you did")).toContainText(/This try gave \+\d+, which beats your first try’s ±0/);
  await game.button("See what really happened").click();
  const retry = await game.session();
  expect(retry).toMatchObject({ origin: "retry" });
  expect(moves(retry.games[0]).map(({ action }) => action.type)).toEqual(["offer", "offer", "accept"]);
  expect(counteroffer("verify", await game.download()).status).toBe(0);
  expect(Object.keys(await game.stored())).toHaveLength(2 * Object.keys(first).length);
  await page.goto("#/my-games");
  await expect(game.region("Your stars")).toContainText("0 stars in 1 game");
});

test("the single file offers no challenge, since a friend could not open its link", async ({
  game,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/^(file|blob|data):/);
  await page.goto(
    `${pathToFileURL(path.join(DIST, "counteroffer.html")).href}#/play/hidden-goals?${WITH_A_LIE}&delay=0`,
  );
  await hearTheLie(game);
  await game.button("Accept").click();
  await game.button("Skip the bet").click();
  await expect(stars(game)).toBeVisible();
  await expect(game.button("Challenge a friend")).toBeHidden();
});

test("a challenge deals a friend the same game, and then shows both gains", async ({ game, browser }) => {
  await game.open(WITH_A_LIE);
  await hearTheLie(game);
  await game.button("Accept").click();
  await game.button("Skip the bet").click();
  const link = await copied(game, "Challenge a friend");
  await game.button("See what really happened").click();
  const played = (await game.session()).games[0]!;
  const gain = played.outcome!.gains[0]!;

  const friend = new HiddenGoalsPage(await browser.newPage());
  await friend.page.goto(link);
  await expect(friend.page.getByRole("main")).toContainText("A friend has challenged you");
  await expect(friend.page.getByRole("main")).not.toContainText(String(gain));
  await friend.button("Take the challenge").dblclick();
  await expect(friend.yourTurn).toBeVisible();
  await friend.page.goBack();
  await friend.button("Back to your game").click();
  await walkAwayAtOnce(friend);
  await expect(friend.region("How you did")).toContainText(`Your friend wins the challenge, with +${gain} to your ±0.`);
  await friend.button("See what really happened").click();
  expect((await friend.session()).games[0]?.scenario).toEqual(played.scenario);
  await friend.page.goto(link.replace(/seed=\d+/, "games=1"));
  await expect(friend.page.getByRole("alert")).toContainText("a challenge needs a seed");
  await friend.page.close();
});

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("two days of today's deal, across midnight", async ({ game, page }) => {
    const card = game.region("Today’s deal");
    await page.clock.install({ time: "2027-01-02T23:50:00+13:00" });
    await page.goto("#/daily");
    await expect(card).toContainText(/No\. 33.*Start a streak/);
    await game.button("Play today’s").dblclick();
    await expect(page).toHaveURL(/seed=10032\d\d/);
    await page.goBack();
    await game.button("Go on with today’s").click();
    await walkAwayAtOnce(game);
    expect(await copied(game, "Share your result")).toMatch(/^Counteroffer No\. 33 ☆☆☆ 🚪 http.*#\/daily$/);

    await page.goto("#/daily");
    await expect(card).toContainText(/A new one comes at midnight.*Saturday, played.*1 day so far/);
    await looksRight(game);
    await page.clock.fastForward("15:00");
    await expect(card).toContainText(/No\. 34.*1 day so far/);
    await game.button("Play today’s").click();
    await expect(page).toHaveURL(/seed=10033\d\d/);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Today’s deal · No. 34");
    await game.theirChips.first().click();
    await game.button("Send offer").click();
    await expect(game.history).toContainText("for you (");
    await expect(async () => {
      if (await game.yourTurn.isVisible()) await game.confirmWalkingAway();
      await expect(game.region("Your bet").or(stars(game))).toBeVisible({ timeout: 500 });
    }).toPass();
    await page.goto("#/");
    await expect(card).toContainText("2 days in a row");
    expect(await copied(game, "Share your result")).toMatch(/^Counteroffer No\. 34 \S* 🟦/);
  });
});

for (const [name, query, ending, question] of [
  ["one-shot", "agent=social&seed=1", ["Walk away", "End with no deal"], ""],
  ["promises", "agent=peer-a&agent=mystery&seed=1&first=0", ["Finish the game", "Finish"], ""],
  ["multi-issue", "agent=builder&seed=1", ["Walk away", "End with no deal"], "What did Ben care about most?"],
  [
    "contract",
    "agent=linear&case=job-offer&seed=1",
    ["Walk away", "End with no deal"],
    "What did Lina care about most?",
  ],
] as const) {
  test(`${name} has a result with stars`, async ({ game, page }) => {
    await game.openLink(name, query);
    for (const button of ending) await game.button(button).click();
    for (const words of [question].filter(Boolean)) {
      await expect(game.region("Your bet")).toContainText(words);
      await game.region("Your bet").getByRole("button").first().click();
      await expect(page.getByRole("main")).toContainText("cared most about: ");
    }
    await expect(stars(game)).toBeVisible();
    await looksRight(game);
    await game.button("See what really happened").click();
    await expect(game.reveal).toBeVisible();
  });
}

test("a broken promise is named in the result, and its victim is not pleased", async ({ promises, page }) => {
  await promises.open("agent=purb&seed=1&first=0");
  for (const button of ["What I lack", "What Perry lacks"]) await promises.button(button).click();
  await promises.act("Send offer");
  await promises.button("Keep them all").click();
  await promises.act("Send nothing");
  for (const button of ["Finish the game", "Finish"]) await promises.button(button).click();
  await expect(promises.region("How you did")).toContainText("You broke a promise on the way.");
  await expect(promises.region("Perry")).toContainText("I trusted you.");
  await expect(page.locator(".deal-animation")).toHaveCount(0);
});

test("a game in which the player had no move has no stars", async ({ game }) => {
  await game.openLink("one-shot", "agent=rational&seat=responder&seed=5");
  await expect(game.region("How you did")).toContainText("Ray walked away before your first move");
  await expect(stars(game)).toHaveCount(0);
});
