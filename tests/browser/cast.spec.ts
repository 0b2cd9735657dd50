// Voices, sounds, a first game's aids, the typeface, and what a study has of them.
import type { Locator } from "@playwright/test";

import type { PlayerPage } from "./support/player-page.ts";
import { CONSENT, FINISH, games, smallStudy } from "./support/study-page.ts";
import { DEVICES, expect, looksRight, test } from "./support/test.ts";

test.use({ readsResults: true });

function lines(player: PlayerPage): Locator {
  return player.history.locator(".voiced");
}

test("Mira answers in words, repeats her claim when asked, and recalls the last game", async ({ game, page }) => {
  await game.open("agent=tom2-lying&seed=841");
  await game.button("More…").click();
  await game.button("Where are you going?").click();
  await expect(lines(game).last()).toHaveText("Wouldn’t you like to know?");
  await game.button(/^pink diamond/).click();
  await game.button("yellow star in your tray").click();
  await game.message.selectOption("D1");
  await game.send();
  const claim = /[A-E][1-5]/.exec((await game.table.textContent())!)![0];
  await game.button("Where are you going?").click();
  await expect(lines(game).last()).toContainText(claim);

  const before = await lines(game).count();
  for (let presses = 1; presses <= 7; presses++) {
    await game.button("I doubt that").press("Enter");
    await expect(lines(game)).toHaveCount(before + presses);
  }
  const said = await lines(game).allTextContents();
  expect(said.filter((line, place) => line === said[place - 1])).toEqual([]);
  await page.reload();
  await expect(lines(game)).toHaveText(said);

  await game.confirmWalkingAway();
  await game.button("Skip the bet").click();
  await game.button("Next game").click();
  await expect(lines(game).first()).toHaveText("You walked out on me. I do remember.");
});

test("Cass is answered in words, and the phone's latest line is the same", async ({ bargain, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await bargain.open("agent=competitor&seed=1&seconds=0");
  await bargain.button("angry").click();
  await expect(lines(bargain).last()).toHaveText("Sulking won’t help.");
  await expect(page.locator(".latest")).toContainText("Sulking won’t help.");
});

test("Perry speaks up when betrayed, and remembers it in the next game", async ({ promises }) => {
  await promises.open("agent=purb&seed=1&first=0");
  for (const button of ["What I lack", "What Perry lacks"]) await promises.button(button).click();
  await promises.act("Send offer");
  await promises.button("Keep them all").click();
  await promises.act("Send nothing");
  await expect(lines(promises).last()).toHaveText("Oh. You promised me those.");
  for (const button of ["Finish the game", "Finish", "Next game"]) await promises.button(button).click();
  await expect(lines(promises).first()).toHaveText("I remember a promise that you didn’t keep.");
});

test("sounds play only once they are switched on, and the switch is kept", async ({ game, page }) => {
  await page.addInitScript(() => {
    const start = Reflect.get(OscillatorNode.prototype, "start") as (when: number) => void;
    OscillatorNode.prototype.start = function (when = 0) {
      document.body.dataset.notes = `${Number(document.body.dataset.notes ?? 0) + 1}`;
      start.call(this, when);
    };
  });
  await game.open("agent=tom0&seed=841");
  await game.theirChips.first().click();
  await expect(page.locator("body")).not.toHaveAttribute("data-notes");
  await game.button("Sound").click();
  await page.reload();
  await expect(game.button("Sound")).toHaveAttribute("aria-pressed", "true");
  await game.myChips.first().click();
  await expect(page.locator("body")).toHaveAttribute("data-notes", "1");
});

for (const [device, options] of DEVICES) {
  test.describe(device, () => {
    test.use(options);

    test("a first game begins with few controls, and brings in the others", async ({ game, page }) => {
      const controls = page
        .getByRole("main")
        .locator("button:not(.square, .handle), select, input")
        .filter({ visible: true });
      await page.goto("");
      await game.button("Play now").click();
      await expect(controls).toHaveText(["Show all controls", "Walk away", "Reset", "Send offer"]);
      await looksRight(game);
      // Nobody takes an offer that leaves them nothing.
      while ((await game.theirChips.count()) > 0) await game.theirChips.first().click();
      await game.button("Send offer").click();
      await expect(game.message).toBeVisible();
      await page.reload();
      await expect(page.getByText("You can now name a goal too")).toBeVisible();
      await game.button("Show all controls").click();
      await page.reload();
      await expect(page.getByRole("radio", { name: "Any chips" })).toBeVisible();
      await expect(game.button("Show all controls")).toHaveCount(0);
    });
  });
}

test("the page has its typeface, and a picture for a link's preview", async ({ game, page }) => {
  await page.goto("");
  await expect(game.button("Play now")).toHaveCSS("font-family", /^Figtree/);
  await expect
    .poll(() => page.evaluate(() => [...document.fonts].map(({ status }) => status)))
    .toEqual(["loaded", "unloaded"]);
  const picture = await page.request.get((await page.locator("meta[property='og:image']").getAttribute("content"))!);
  expect((await picture.body()).readUInt32BE(16)).toBe(1200);
});

const AGAINST_MIRA = { agents: ["tom2-lying"], seed: 841, seat: "second", settings: { screened: "1" } };

function studyOf(setup: object): object {
  const debrief = { id: "debrief", type: "debrief", text: "It could lie." };
  return {
    steps: [CONSENT, games({ ...AGAINST_MIRA, ...setup }, { game: "hidden-goals" }), debrief, FINISH],
    conditions: [],
  };
}

test("a study has no voice, drawn face, bet or stars, even after free play in the same tab", async ({
  study,
  game,
  page,
  sink,
}) => {
  await study.open(smallStudy(sink, studyOf({})));
  const link = page.url();
  await page.evaluate(() => (location.hash = "#/"));
  await expect(page.locator(".cast").first()).toBeVisible();
  await page.goto(link);
  await study.agree();
  await game.button("I doubt that").click();
  await expect(page.getByRole("img", { name: "Mira looks surprised" })).toBeVisible();
  await expect(page.locator(".voiced, .cast")).toHaveCount(0);
  await game.button("Accept").click();
  await expect(study.region("Result")).toBeVisible();
});

test("a study can switch them on, and logs the bet", async ({ study, game, page, sink }) => {
  await study.open(smallStudy(sink, studyOf({ drawn_faces: true, voices: true, bet: true, stars: true })));
  await study.agree();
  await expect(game.region("Chat").locator(".cast")).toBeVisible();
  await expect(lines(game).first()).toHaveText("Hello, you. I’m sure that we’ll get along.");
  await game.button("Accept").click();
  await game.button("Yes, something was false").click();
  await page.reload();
  await expect(game.region("How you did")).toContainText("Par: what the coach gains");
  await expect(page).toBeAccessible();
  await study.button("Continue").click();
  await expect(study.region("Result")).toBeVisible();
  const stored = await page.evaluate(() => JSON.stringify(Object.entries(localStorage)));
  expect(stored).toContain(String.raw`\"bet\":\"right\"`);
  expect(stored).not.toContain("counteroffer:result:");
});
