import { readFileSync } from "node:fs";
import path from "node:path";

import { EXPERIMENT } from "./support/samples.ts";
import { counteroffer, download, readJson, write } from "./support/sessions.ts";
import { DEVICES, expect, test } from "./support/test.ts";

const SMALL = { ...EXPERIMENT, title: "Mine <i>", repetitions: 12 };

test.describe("Watch", () => {
  test("it steps, plays, skips ahead and starts afresh, and its link brings the same game back", async ({
    game,
    page,
  }) => {
    await page.goto("");
    await page.getByRole("link", { name: "Watch" }).click();
    const [mira, moves] = [game.region("Mira's mind"), game.region("Moves so far").getByRole("listitem")];
    await expect(mira).toContainText("Confidence in order 2");
    await game.button("Step forward").click();
    await expect(moves).toHaveCount(1);
    await expect(mira.getByRole("row").first()).toContainText("Chosen:");
    await expect(mira.locator(".why")).toContainText(/expects/);
    await game.button("Play").click();
    await expect(page.getByText("Game 1: the result")).toBeVisible();
    await expect(game.button("Play")).toBeVisible();

    await game.button("New game").click();
    await expect(page.getByText("Game 2: the start")).toBeVisible();
    await game.button("Fresh minds").click();
    await expect(page).toHaveURL(/minds=fresh/);
    await page.getByLabel("Games to skip").fill("50");
    await game.button("Skip ahead").click();
    await expect(page.getByText("Game 51: the start")).toBeVisible();
    await game.button("Step forward").click();
    const thoughts = await mira.innerText();
    await page.reload();
    await expect(page.getByText("Game 51: the start")).toBeVisible();
    await game.button("Step forward").click();
    await expect(mira).toHaveText(thoughts, { useInnerText: true });
  });

  test("it finds a lie that pays, and shows the honest game beside it", async ({ game, page }) => {
    await page.goto("#/watch");
    await expect(game.region("Mira's mind")).toBeVisible();
    await game.button("Find me a lie").click();
    await expect(page.getByRole("status")).toContainText(/A lie pays here. Mira gains \+\d+/);
    await page.getByRole("slider").press("End");
    await expect(game.region("Moves so far")).toContainText("False");
    await game.button("Watch the honest game").click();
    await expect(page).toHaveURL(/agent=tom2-honest/);
    await game.button("Find me a lie").click();
    await expect(page.getByRole("alert")).toContainText("Neither agent chooses to lie");
  });

  test("starting again ends a long job", async ({ game, page }) => {
    await page.goto("#/watch/hidden-goals?agent=tom2-lying&agent=tom2-lying&game=5000");
    await game.button("Agents and rules").click();
    await page.getByLabel("Seat 2").selectOption("tom0");
    await expect(page.getByText("The agents are playing…")).toBeVisible();
    await game.button("Start again").click();
    await expect(page.getByText("Game 1: the start")).toBeVisible();
    await expect(page).toHaveURL(/agent=tom0/);
  });

  test("agents are set, and a scenario is edited, saved, loaded and linked", async ({ game, page }) => {
    await page.goto("#/watch");
    await game.button("Agents and rules").click();
    await page.getByLabel("Seat 2").selectOption("tom0");
    await page.getByText("Settings of seat 2").click();
    await page.getByLabel("message-rate").fill("7");
    await expect(page.getByRole("dialog")).toContainText("message-rate must be a number from 0 to 1");
    await page.getByLabel("message-rate").fill("1");
    await game.button("Start again").click();
    await expect(page).toHaveURL(/tom0%3Amessage-rate%3D1/);

    await game.button("Scenario").click();
    const before = readJson<{ board: number[][] }>(await download(game.button("Download")));
    await game.button("Change the color of A1").click();
    await page.getByLabel("Seat 1's goal").selectOption("C3");
    await expect(page.getByRole("dialog")).toContainText("goals[0] must be a square 3 or 4 steps");
    await page.getByLabel("Seat 1's goal").selectOption("E5");
    await expect(page).toBeAccessible();
    const file = await download(game.button("Download"));
    expect(readJson<typeof before>(file).board[0]?.[0]).toBe((before.board[0]![0]! + 1) % 5);
    await game.button("Cancel").click();

    await game.button("Scenario").click();
    await page.getByLabel("Open a file").setInputFiles(file);
    await expect(page.getByLabel("Seat 1's goal")).toHaveValue("E5");
    await game.button("Watch it").click();
    await expect(page).toHaveURL(/scenario=/);
    await page.reload();
    await expect(game.region("The table").getByRole("img", { name: /^E5.*Mira/ })).toBeVisible();
  });

  for (const [device, options] of DEVICES) {
    test.describe(`on ${device}`, () => {
      test.use(options);

      test("every game shows minds, reasons and a plot", async ({ game, page }) => {
        for (const id of ["hidden-goals", "one-shot", "promises", "multi-issue", "contract"]) {
          await page.goto(`#/watch/${id}`);
          await expect(page).toHaveURL(/seed=1/);
          await page.getByRole("slider").press("End");
          await expect(page.locator(".why").first()).not.toContainText("why-");
          await expect(game.region("Every possible deal").getByRole("img")).toBeVisible();
          await expect(page).toBeAccessible();
        }
      });
    });
  }
});

test.describe("Lab", () => {
  test("several workers give the command line's bytes, across a reload and more repetitions", async ({
    game,
    page,
  }) => {
    const [file, folder] = [write("mine.json", JSON.stringify(SMALL)), test.info().outputPath("native")];
    await page.goto("#/lab");
    await page.getByLabel("Open a file").setInputFiles(file);
    await page.getByLabel("Workers").fill("3");
    await page.getByLabel("Repetitions").fill("5");
    await game.button("Run").click();
    await expect(game.region("Results")).toContainText("Runs: 20 of 20");
    await page.reload();
    await expect(game.region("Results")).toContainText("Runs: 20 of 20");
    await page.getByText("Edit the experiment’s file").click();
    await page.getByRole("textbox", { name: "The experiment’s file" }).fill(JSON.stringify(SMALL));
    await expect(page.getByLabel("Repetitions")).toHaveValue("12");
    await expect(page.getByText("48 runs, 192 games in all")).toBeVisible();
    await game.button("Continue").click();
    await expect(game.region("Results")).toContainText("Mine <i>Runs: 48 of 48");
    await expect(page).toBeAccessible();
    expect(counteroffer("lab", "run", file, "--out", folder).status).toBe(0);
    for (const name of ["games.csv", "report.html", "experiment.json"])
      expect(readFileSync(await download(game.button(`Download ${name}`)), "utf8")).toBe(
        readFileSync(path.join(folder, name), "utf8"),
      );
  });

  test("a preset's plots fill in as it goes, and it stops and continues", async ({ game, page }) => {
    await page.goto("#/lab");
    await game.button("Run").click();
    await expect(page.getByRole("img", { name: "Mean gain, by agent" })).toBeVisible();
    await game.button("Stop").click();
    await expect(game.button("Continue")).not.toHaveAttribute("aria-disabled");
    await expect.poll(() => page.workers().length).toBe(0);
    const done = async () => Number(await page.getByRole("progressbar").getAttribute("value"));
    const atStop = await done();
    await game.button("Continue").click();
    await expect.poll(done).toBeGreaterThan(atStop);

    await page.getByRole("link", { name: "Watch" }).click();
    await expect(game.region("Mira's mind")).toBeVisible();
    await page.goBack();
    await expect(game.button("Continue")).not.toHaveAttribute("aria-disabled");
    expect(await done()).toBeGreaterThan(atStop);

    // Neither the runs nor an edit are lost without a question.
    const file = page.getByRole("textbox", { name: "The experiment’s file" });
    await page.getByText("Edit the experiment’s file").click();
    await file.fill(JSON.stringify(SMALL));
    await game.button("Run").click();
    await page.getByRole("dialog", { name: "Replace the results?" }).getByRole("button", { name: "Keep" }).click();
    await page.getByRole("combobox", { name: "Experiment" }).selectOption("brok-3");
    await page.getByRole("dialog", { name: "Replace your edits?" }).getByRole("button", { name: "Keep" }).click();
    await page.reload();
    await page.getByText("Edit the experiment’s file").click();
    await expect(file).toHaveValue(JSON.stringify(SMALL));
    expect(await done()).toBeGreaterThan(atStop);
  });

  test("a file with a mistake, or with a program, is refused with its cause", async ({ page }) => {
    await page.goto("#/lab");
    for (const [agents, cause] of [
      [["tom9"], 'no agent "tom9"'],
      [["exec:python3 mine.py"], "only the command line can start"],
    ] as const) {
      await page.getByLabel("Open a file").setInputFiles(write("bad.json", JSON.stringify({ ...SMALL, agents })));
      await expect(page.getByRole("alert")).toContainText(cause);
    }
  });
});
