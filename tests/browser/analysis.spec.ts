// From a heap of files to the same counts, flags and difference, on the page and on the command line.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { counteroffer, download, readJson, type Session, write } from "./support/sessions.ts";
import { CONSENT, FINISH, games, smallStudy } from "./support/study-page.ts";
import { DEVICES, expect, test } from "./support/test.ts";
import { unzip } from "./support/zip.ts";

interface Summary {
  flagged: Record<string, number>;
  arms: object[];
  unreadable: { file: string; cause: string }[];
  comparisons: { test: { difference: number; p: number } }[];
}

/** The goal is worth five times as much in one condition, and both players need a deal to reach it. */
const PLANTED = {
  format: "counteroffer-study",
  version: 1,
  name: "planted",
  title: "A pilot",
  steps: [
    CONSENT,
    games({ agents: ["nash-bargaining"], seat: "second", count: 6, seed: null, settings: { dependent: "both" } }),
    FINISH,
  ],
  conditions: Object.entries({ high: 500, low: 100 }).map(([name, points]) => ({
    name,
    changes: [{ setup: { settings: { "goal-points": points } } }],
  })),
  bonus: { per_point: 0.01 },
};

function changed(session: Session, study: object, rest: object = {}): Session {
  return { ...session, ...rest, study: { ...session.study!, ...study } };
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

/** A folder of forty people, of whom the first five are spoiled, and the difference among the others. */
function heap(): { folder: string; difference: number } {
  const [simulated, folder] = [test.info().outputPath("simulated"), test.info().outputPath("heap")];
  const study = write("planted.json", JSON.stringify(PLANTED));
  counteroffer("study", "simulate", study, "--participants", "40", "--out", simulated);
  const number = (session: Session) => Number(session.study!.participant!.split("-")[1]);
  const people = readdirSync(simulated)
    .map((name) => changed(readJson(path.join(simulated, name)), { mode: "live", part: 3 }))
    .sort((a, b) => number(a) - number(b));
  const [dropout, altered, gapped, withdrawn, cut, first] = people as [
    Session,
    Session,
    Session,
    Session,
    Session,
    Session,
  ];
  const checkpoint = (session: Session) =>
    changed(
      session,
      { part: 1, ending: null, steps: session.study!.steps.slice(0, 2) },
      { games: session.games.slice(0, 1) },
    );
  altered.games[2]!.outcome!.scores[1] = 9999;
  gapped.games[2]!.actions.shift();

  mkdirSync(path.join(folder, "sink"), { recursive: true });
  const files = {
    ...Object.fromEntries(people.slice(5).map((session) => [`sink/${session.id}.json`, JSON.stringify(session)])),
    "sink/dropout.json": JSON.stringify(checkpoint(dropout)),
    "sink/altered.json": JSON.stringify(altered),
    "sink/gapped.json": JSON.stringify(gapped),
    "sink/withdrawn_1.json": JSON.stringify(checkpoint(withdrawn)),
    "sink/withdrawn_4.json": JSON.stringify(changed(withdrawn, { part: 4, ending: "withdrawn" }, { games: [] })),
    "sink/cut.json": JSON.stringify(cut).slice(0, 900),
    "checkpoints.txt": people
      .slice(5, 15)
      .map(checkpoint)
      .reduce((lines, one) => `${lines}${JSON.stringify(one)}\r\n`, ""),
    "local copy.json": Buffer.from(`\uFEFF${JSON.stringify(first, null, 4)}`, "utf16le"),
    "preview.json": JSON.stringify(changed(first, { mode: "preview" }, { id: "my-preview" })),
  };
  for (const [name, contents] of Object.entries(files)) writeFileSync(path.join(folder, name), contents);
  const gain = (arm: string) =>
    mean(
      people
        .slice(5)
        .filter(({ study }) => study!.assignment!.arm === arm)
        .map(({ games }) => mean(games.map(({ outcome }) => outcome!.gains[1]!))),
    );
  return { folder, difference: gain("high") - gain("low") };
}

for (const [device, options] of DEVICES) {
  test.describe(device, () => {
    test.use(options);

    test("a heap of files gives the planted difference, on the page as in a shell", async ({ study, page }) => {
      const { folder, difference } = heap();
      const out = test.info().outputPath("tables");
      expect(counteroffer("export", folder, "--out", out).output).toContain("40 sessions, 35 analyzed; 1 could not");
      const summary = readJson<Summary>(path.join(out, "export.json"));
      expect(summary).toMatchObject({
        flagged: { withdrawn: 1, incomplete: 1, altered: 2, preview: 1, "repeated-id": 0 },
        arms: [
          { arm: "high", started: 19, completed: 18, excluded: 2, dropouts: { main: 1 } },
          { arm: "low", started: 19, completed: 19, excluded: 1, dropouts: {} },
        ],
        unreadable: [{ file: path.join(folder, "sink/cut.json") }],
      });
      expect(summary.comparisons[0]!.test.difference).toBeCloseTo(difference, 9);
      expect([difference > 20, summary.comparisons[0]!.test.p < 0.001]).toEqual([true, true]);
      expect(readFileSync(path.join(out, "sessions.csv"), "utf8")).not.toMatch(/my-preview|simulated-4,/);

      await page.goto("#/data");
      await page.getByLabel("Open a folder").setInputFiles(folder);
      await expect(page.getByRole("alert")).toContainText("heap/sink/cut.json: is cut short");
      await expect(study.region("Participants")).toContainText("Sessions: 40. Analyzed: 35.");
      await expect(study.region("Participants").getByRole("row")).toHaveText([
        /Condition/,
        "high19182main (1)",
        "low19191",
      ]);
      const withdrawals = page.getByRole("group", { name: "Withdrawals" });
      await expect(withdrawals).toContainText("1 participant withdrew: simulated-4.");
      await expect(withdrawals).toContainText(/sink:\s+heap.sink.withdrawn_1.json\s+heap.sink.withdrawn_4.json$/);
      await expect(study.region("Bonuses")).toContainText("On the list: 35. Finished, but left off: 2.");
      await expect(study.region("Bonuses")).toContainText(/is altered: simulated-[23] .*simulated-[23] /);
      await expect(study.region("By condition")).toContainText(`less the second is ${difference.toFixed(2)}`);
      await expect(page).toBeAccessible();
      const files = unzip(await download(study.button("Download the tables")));
      const tables = ["sessions", "games", "actions", "answers", "participants", "bonuses", "unpaid"];
      for (const name of tables.map((table) => `${table}.csv`))
        expect(String(files.get(name))).toBe(readFileSync(path.join(out, name), "utf8"));
      const workbook = unzip(await download(study.button("Download an Excel workbook")));
      expect(String(workbook.get("xl/sharedStrings.xml"))).toContain("<t>simulated-40</t>");
      expect(readFileSync(await download(study.button("Download the plot")), "utf8").match(/<circle/g)).toHaveLength(
        35,
      );

      await page.getByLabel("Against").selectOption("score");
      await expect(study.region("By condition")).toContainText(/The slope of gain on score is 0\.\d+, 95% CI/);
      await expect(study.region("By condition").locator("figure").last().locator("circle")).toHaveCount(35);
      await expect(page).toBeAccessible();

      await page.getByRole("checkbox", { name: "incomplete" }).uncheck();
      await page.getByLabel("Measure").selectOption("score");
      await page.getByRole("link", { name: "Replay simulated-2", exact: true }).click();
      await expect(page.getByRole("slider", { name: "Replay" })).toBeVisible();
      await page.goBack();
      await expect(study.region("Participants")).toContainText("Analyzed: 36.");
      await expect(page.getByLabel("Measure")).toHaveValue("score");
    });
  });
}

test("a dropped copy from the sink merges with this device's, and its agents check out", async ({
  study,
  sink,
  page,
}) => {
  const second = games(
    { agents: ["tom1-honest"], seat: "second", settings: { screened: 1 } },
    { id: "goals", game: "hidden-goals" },
  );
  await study.open(
    smallStudy(sink, {
      steps: [CONSENT, games({ seat: "second", agents: ["social"] }), second, FINISH],
      conditions: [],
    }),
  );
  await study.agree();
  await study.button("Accept").click();
  await study.button("Continue").click();
  await expect(study.button("Accept")).toBeEnabled();
  await study.playOne();
  await expect(page).toHaveURL(/\/back\?/);

  await page.goto("#/data");
  const dataTransfer = await page.evaluateHandle(
    (parts) => {
      const transfer = new DataTransfer();
      parts.forEach((part, place) => transfer.items.add(new File([JSON.stringify(part)], `${place}.json`)));
      return transfer;
    },
    sink.sessions.slice(0, -1),
  );
  await study.region("From files").dispatchEvent("drop", { dataTransfer });
  await expect(study.region("From files")).toContainText("0.json");
  await page.getByLabel("Check the agents’ moves").check();
  await expect(study.region("Participants")).toContainText("Sessions: 1. Analyzed: 1.");
  await expect(study.region("Participants")).not.toContainText("not checked");
  await page.getByLabel("Leave out this device’s sessions").check();
  await expect(
    study.region("Sessions of the study").getByRole("cell", { name: "incomplete", exact: true }),
  ).toBeVisible();
});
