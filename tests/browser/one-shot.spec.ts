import { readFileSync } from "node:fs";

import type { PlayerPage } from "./support/player-page.ts";
import { counteroffer, download, readJson, write } from "./support/sessions.ts";
import { DEVICES, expect, looksRight, test } from "./support/test.ts";

/** The proposer lacks a yellow star and the responder a green square. No deal is 55 and 35, and that swap 110 and 100. */
const SEED = "seed=66";

async function swapChips(player: PlayerPage): Promise<void> {
  await player.button("yellow star in Bart’s tray").click();
  await player.button("green square in your tray").click();
}

async function showsTheTask(player: PlayerPage): Promise<boolean> {
  const words = (await player.page.locator(".frame").textContent()) ?? "";
  return /board|chip|goal/i.test(words) || (await player.page.locator(".board, .chip").count()) > 0;
}

const TASK = { draft: swapChips, isTask: true, offer: "You give", answer: "Accept", scores: [100, 110] };
const PRESENTATIONS = [
  { ...TASK, presentation: "task", figures: [], answer: "Reject", scores: [35, 55] },
  { ...TASK, presentation: "payoffs", figures: ["110", "100"] },
  {
    ...TASK,
    presentation: "table",
    figures: ["110", "100"],
    draft: (player: PlayerPage) => player.page.getByRole("radio", { name: "You 110, Bart 100" }).check(),
    isTask: false,
    offer: "You would get 100, and Bart 110",
  },
];

for (const [device, options] of DEVICES) {
  for (const { presentation, draft, figures, isTask, offer, answer, scores } of PRESENTATIONS) {
    test.describe(`${device}, ${presentation}`, () => {
      test.use(options);

      test("a person proposes, and then responds", async ({ game, page }) => {
        await game.openLink("one-shot", `agent=nash-bargaining&${SEED}&presentation=${presentation}&games=1`);
        await draft(game);
        await expect(page.locator(".figures strong")).toHaveText(figures);
        await expect(game.button("Send offer")).toBeInViewport({ ratio: 1 });
        await looksRight(game);
        expect(await showsTheTask(game)).toBe(isTask);
        await game.button("Send offer").click();
        await expect(game.region("Result")).toContainText("Bart accepted your offer");
        expect(await game.scores()).toEqual([110, 100]);
        await expect(page.getByRole("row", { name: "You, in 1 offer" })).toContainText("54%");
        await expect(page.getByRole("row", { name: "Equilibrium" })).toHaveText("Equilibrium1154065%");
        await looksRight(game);
        expect(await showsTheTask(game)).toBe(isTask);

        await game.openLink("one-shot", `agent=nash-bargaining&${SEED}&presentation=${presentation}&seat=responder`);
        await expect(game.button("Reject")).toBeEnabled();
        await page.reload();
        await expect(game.table).toContainText(offer);
        await expect(page.getByRole("radio", { name: /Offered/, checked: true })).toHaveCount(Number(!isTask));
        await game.button(answer).click();
        await expect(game.reveal).toBeVisible();
        expect(await game.scores()).toEqual(scores);
        expect(counteroffer("verify", await game.download()).status).toBe(0);
      });
    });
  }
}

test("the path finder ranks either player's paths for any chips, and draws the chosen one", async ({ game, page }) => {
  const paths = game.region("Paths").getByRole("radio");
  await game.openLink("one-shot", `agent=rational&${SEED}`);
  await expect(paths).toHaveCount(10);
  await expect(paths.first()).toHaveAccessibleName(/^2 steps .*Lacks 1 yellow star By C3, C4, B4/);
  await paths.nth(1).check();
  await expect(page.locator(".trails .planned .line")).toHaveAttribute("points", "2,2 1,2 1,3");

  await page.getByRole("radio", { name: "Ray", exact: true }).check();
  await expect(paths.first()).toHaveAccessibleName(/Lacks 1 blue circle By D2/);
  await page.getByRole("radio", { name: "Any chips" }).check();
  for (let more = 0; more < 2; more++) await game.button("One more orange triangle").click();
  await expect(paths.first()).toHaveAccessibleName(/Lacks nothing/);
});

test("the table sorts by either side's points, and works by keyboard", async ({ game, page }) => {
  const cells = page.getByRole("radiogroup", { name: "Possible outcomes" }).getByRole("radio");
  await game.openLink("one-shot", `agent=rational&${SEED}&presentation=table`);
  await expect(page.getByRole("radio", { name: "You 55, Ray 35, No deal" })).toBeChecked();
  for (const [order, side] of [
    ["Best for me", ".you"],
    ["Best for Ray", ".them"],
  ] as const) {
    await page.getByRole("radio", { name: order }).check();
    const points = (await page.locator(`.cells ${side}`).allTextContents()).map(Number);
    expect(points).toEqual(points.toSorted((a, b) => b - a));
  }
  game.useKeyboardAlone();
  await game.tabTo(cells.and(page.locator(":checked")));
  await page.keyboard.press("ArrowLeft");
  await game.press(game.button("Send offer"));
  await expect(game.reveal).toBeVisible();
});

test("a series alternates the roles, keeps a history, and ends a silent turn after three minutes", async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.openLink("one-shot", `agent=social&${SEED}&seat=alternate&games=3`);
  await game.button("yellow star in Sol’s tray").click();
  await game.button("Send offer").click();
  await expect(page.getByText("A share needs a gain for both")).toBeVisible();
  await expect(page.getByRole("row", { name: "People who saw" })).toHaveCount(0);
  await game.button("Next game").click();
  await expect(game.clock).toHaveText(/3:00|2:5\d/);
  await game.button("Earlier offers").click();
  await expect(page.getByRole("dialog")).toContainText(
    /Game 1You give nothing and get Sol (accepted|rejected) your offer/,
  );
  await page.clock.fastForward(180_000);
  await expect(game.region("Result")).toContainText("Time ran out");
  await game.button("Next game").click();
  await game.confirmWalkingAway();
  await expect(page.getByRole("row", { name: "People who saw" })).toHaveText([/37%/, /27%/]);
  expect((await game.session()).games[1]?.seats[0]?.agent).toMatch(/^social:type=[12]$/);
});

test("the tutorial shows both sides' needs", async ({ game, page }) => {
  const coach = page.getByRole("status", { name: "Coach" });
  await page.goto("#/games/one-shot");
  await page.getByRole("link", { name: "Learn One Shot" }).click();
  const controls = [
    game.button("yellow star in Ray’s tray"),
    page.getByRole("radio", { name: "Ray", exact: true }),
    game.button("green square in your tray"),
    game.button("Send offer"),
  ];
  for (const [place, control] of controls.entries()) {
    await expect(coach).toContainText(`${place + 1} of 4`);
    await control.click();
  }
  await expect(game.region("Result")).toContainText("Ray accepted your offer");
});

test("the Data page fits what the command line fits, and the model becomes an opponent", async ({ game, page }) => {
  // Simulated answers, relabelled as a person's.
  const simulated = write("simulated.json", "");
  counteroffer("match", "one-shot", "--agents", "random,social", "--games", "200", "--out", simulated);
  const pilot = write("pilot.json", readFileSync(simulated, "utf8").replaceAll(/"social:type=\d"/g, "null"));
  const expected = write("expected.json", "");
  expect(counteroffer("fit", pilot, "--out", expected).status).toBe(0);

  await page.goto("#/data");
  await expect(game.button("Fit")).toBeDisabled();
  await page.getByLabel("Open a file").setInputFiles(pilot);
  await game.button("Fit").click();
  await expect(game.region("Learn from One Shot answers")).toContainText("200 answers are too few");
  await expect(page).toBeAccessible();
  expect(readJson(await download(game.button("Download the model")))).toEqual(readJson(expected));

  await page.getByLabel("Open a model").setInputFiles(pilot);
  await expect(page.getByText("pilot.json: is not a Counteroffer model")).toBeVisible();
  await page.getByLabel("Open a model").setInputFiles(expected);
  await page.getByRole("link", { name: "Play against this model" }).click();
  await game.confirmWalkingAway();
  const { types } = readJson<{ types: { prior: number }[] }>(expected);
  expect((await game.session()).games[0]?.seats[1]?.agent).toContain(`social:weights=${types[0]?.prior}_`);
});
