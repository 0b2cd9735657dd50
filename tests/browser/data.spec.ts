import { readFileSync } from "node:fs";
import path from "node:path";

import { counteroffer, download, readJson, type Session, write } from "./support/sessions.ts";
import { ROOT } from "./support/site.ts";
import { fragment } from "./support/study-page.ts";
import { expect, test } from "./support/test.ts";

const FIXTURE = path.join(ROOT, "tests/fixtures/session-v1.json");

test.describe("with two sessions on this device", () => {
  test.beforeEach(async ({ game, page }) => {
    await game.open("agent=tom0&seed=3");
    await game.playToTheEnd();
    await game.open("agent=tom2-lying&seed=841");
    await game.haggle();
    await page.getByRole("link", { name: "Data" }).click();
  });

  test("they are listed, and download singly or together", async ({ game, page }) => {
    const rows = page.getByRole("listitem");
    await expect(rows).toHaveText([/against Mira.*unfinished/, /against Bo.*replays as logged/]);
    const one = await download(rows.last().getByRole("button", { name: "Download JSON" }));
    const all = await download(game.button("Download all as JSON"));
    expect(readJson<Session[]>(all)[1]).toEqual(readJson(one));
    expect(counteroffer("verify", all).output).toContain("2 sessions verified");

    const games = readFileSync(await download(game.button("Download all as Games CSV")), "utf8");
    expect(games).toMatch(/^\uFEFFsession,participant,/);
    expect(games.trimEnd().split("\n")).toHaveLength(1 + 2 * 2);
    const actions = readFileSync(
      await download(rows.last().getByRole("button", { name: "Download Actions CSV" })),
      "utf8",
    );
    expect(actions.trimEnd().split("\n")).toHaveLength(1 + readJson(one).games[0]!.actions.length);
  });

  test("a replay goes step by step and ends on the reveal", async ({ game, page }) => {
    await page.getByRole("link", { name: "Replay" }).last().click();
    await expect(game.history).not.toContainText("I give");
    await game.button("Step forward").click();
    await expect(game.history).toContainText("You: I give");
    await game.button("Step back").click();
    await expect(game.history).not.toContainText("I give");
    await page.getByRole("slider", { name: "Replay" }).press("End");
    await expect(game.region("Beliefs")).toContainText("Bo does not think about goals");
  });

  test("a replay of an unfinished game keeps its secrets", async ({ game, page }) => {
    await page.getByRole("link", { name: "Replay" }).first().click();
    await page.getByRole("slider", { name: "Replay" }).press("End");
    await expect(game.history).toContainText("Mira: ");
    await expect(game.region("Result")).toBeHidden();
  });

  test("deleting asks first", async ({ game, page }) => {
    await game.button("Delete").first().click();
    await game.button("Keep").click();
    await expect(page.getByRole("listitem")).toHaveCount(2);
    await game.button("Delete").first().click();
    await game.button("Delete for good").click();
    await expect(page.getByRole("listitem")).toHaveText([/against Bo/]);
    await game.button("Delete all").click();
    await game.button("Delete for good").click();
    await expect(page.getByText("There are no sessions here yet.")).toBeVisible();
    // The player's stars stay, until "Forget my record" erases them.
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([expect.stringMatching(/:result:/)]);
  });
});

test("two people cannot replay their unfinished game, and the page asks to keep it", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = () => Promise.resolve(Boolean((document.body.dataset.asked = "to keep")));
  });
  await page.goto("#/play/hidden-goals?agent=person&seed=3");
  await page.getByRole("main").getByRole("button").click();
  await game.button("Send offer").click();
  await expect(game.button("I am Player 2")).toBeVisible();
  await expect(page.locator("body")).not.toHaveAttribute("data-asked");
  await page.getByRole("link", { name: "Data" }).click();
  await expect(page.locator("body")).toHaveAttribute("data-asked", "to keep");
  await expect(game.region("On this device")).toContainText("seven days");

  const actions = readFileSync(await download(game.button("Download Actions CSV")), "utf8");
  expect(actions).toContain("hidden-goals");
  expect(actions).not.toContain(",offer,");
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(page.getByRole("heading", { name: "This game cannot be replayed yet" })).toBeVisible();
  await expect(page.getByRole("slider")).toHaveCount(0);
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(page.getByRole("main")).toContainText("Player 2");
});

test("files open however they were saved, and a bad one is named", async ({ game, page }) => {
  const text = readFileSync(FIXTURE, "utf8");
  const altered = readJson(FIXTURE);
  altered.games[1]!.outcome!.scores[0] = 9999;
  await page.goto("#/data");
  await page
    .getByLabel("Open a file")
    .setInputFiles([
      write("cut.json", text.slice(0, 300)),
      write("altered.json", JSON.stringify(altered)),
      write("notepad.json", Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le")),
    ]);
  await expect(page.getByRole("alert")).toContainText("cut.json: is cut short");
  await expect(page.getByRole("listitem")).toHaveText([
    /notepad.json · replays as logged/,
    /games\[1\].outcome.scores/,
  ]);
  expect(await game.stored()).toEqual({});

  await page.getByRole("link", { name: "Replay" }).first().click();
  await page.getByRole("combobox", { name: "Game to replay" }).selectOption({ index: 1 });
  await page.getByRole("slider", { name: "Replay" }).press("End");
  await expect(game.region("Beliefs")).toContainText("Where Mira thought you were going");
});

test("a match among agents replays, and a file's text stays text", async ({ game, page }) => {
  const file = write("match.json", "");
  counteroffer("match", "hidden-goals", "--agents", "tom1-honest,tom0", "--games", "2", "--out", file);
  const hostile = "<img src=x onerror=alert(1)>";
  const session = readJson(file);
  Object.assign(session.games[0]!.seats[1]!, { name: hostile });
  await page.goto("#/data");
  await page.getByLabel("Open a file").setInputFiles(write("hostile.json", JSON.stringify(session)));
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(page.getByText("“You” are tom1-honest.")).toBeVisible();
  await page.getByRole("slider", { name: "Replay" }).press("End");
  await expect(game.region("Every possible deal")).toContainText(`${hostile}’s points`);
  await expect(page.locator("img")).toHaveCount(0);
});

test("what version 1 left in local storage opens whole and plays on", async ({ game, page }) => {
  const entries = readJson<Record<string, string>>(path.join(ROOT, "tests/fixtures/storage-v1.json"));
  await page.goto("");
  await page.evaluate((entries) => Object.assign(localStorage, entries) && undefined, entries);
  await page.getByRole("link", { name: "Data" }).click();
  expect(readJson(await download(game.button("Download JSON")))).toEqual(readJson(FIXTURE));
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(page.getByRole("heading", { name: "game 3" })).toBeVisible();
  await game.walkAway();
  expect(counteroffer("verify", await game.download()).output).toContain("3 games\n");
});

test("version 1's games of each kind, its draft and its unsent study all go on", async ({
  game,
  page,
  expectedErrors,
}) => {
  const entries = readJson<Record<string, string>>(path.join(ROOT, "tests/fixtures/storage-whole-v1.json"));
  const under = (pattern: RegExp) =>
    Object.entries(entries).flatMap(([key, text]) => (pattern.test(key) ? [JSON.parse(text) as unknown] : []));
  const headers = under(/:session:\w+$/) as { id: string; study?: { design: object } }[];
  await page.goto("");
  await page.evaluate((entries) => Object.assign(localStorage, entries) && undefined, entries);
  await page.goto("#/data");
  const { output } = counteroffer("verify", await download(game.button("Download all as JSON")));
  expect(output.match(/\d(?= games?)/g)).toEqual(["1", "2", "2", "3", "2"]);
  expect(output).toContain("5 sessions verified");

  for (const { id } of headers.filter(({ study }) => !study)) {
    await page.goto("about:blank");
    await page.goto(`#/continue/${id}`);
    await expect(page.getByRole("heading", { name: /game [23]/ })).toBeVisible();
  }
  await page.goto("#/build");
  await expect(page.getByRole("main")).toContainText("A negotiation study");

  expectedErrors.push(/sink\.example/);
  await page.route("https://sink.example/**", (route) =>
    route.fulfill({ headers: { "access-control-allow-origin": "*" } }),
  );
  const sent = page.waitForRequest((request) => request.method() === "POST");
  await page.goto(`?PROLIFIC_PID=p1${fragment(headers.find(({ study }) => study)!.study!.design)}`);
  expect((await sent).postData()).toBe((under(/:outbox:/)[0] as { body: string }).body);
});
