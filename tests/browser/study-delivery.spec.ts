// Whatever a sink does, no data is lost and the participant is paid.
import { counteroffer, download, readJson } from "./support/sessions.ts";
import { fillStorage } from "./support/storage.ts";
import { CONSENT, DEBRIEF, FINISH, games, smallStudy } from "./support/study-page.ts";
import { expect, test } from "./support/test.ts";

test("a slow sink holds back the code and the redirect until it has answered", async ({ study, sink, page }) => {
  const answer = sink.holdFinalReply();
  await page.clock.install();
  await study.open(smallStudy(sink), "PROLIFIC_PID=a%26b");
  await study.agree();
  await study.playOne();
  await expect.poll(() => sink.final).toBeDefined();
  await expect(page.getByText("Sending your data")).toBeVisible();
  await page.clock.runFor(10_000);
  await expect(page.getByText("Sending your data")).toBeVisible();
  await expect(study.code.or(page.getByRole("link"))).toHaveCount(0);
  answer();
  await expect(study.code).toHaveValue("DONE");
  await page.clock.runFor(3_000);
  await expect(page).toHaveURL(`${sink.origin}/back?cc=DONE&id=a%26b`);
});

// An upload can fail by a reply, by a broken connection or by silence. What each reply means is tested natively.
for (const [type, behavior] of [
  ["datapipe", "refuse"],
  ["post", "drop"],
  ["datapipe", "hang"],
] as const) {
  test(`${type}: "${behavior}" is not saved, and leaves the file, the code and a retry`, async ({
    study,
    sink,
    page,
  }) => {
    const sinks = {
      datapipe: [{ type, experiment: "e", address: sink.origin }],
      post: [{ type, address: `${sink.origin}/in` }],
    }[type];
    sink.behavior = behavior;
    await page.clock.install();
    await study.open(smallStudy(sink, { sinks }));
    await study.agree();
    await study.playOne();
    await expect.poll(() => sink.attempts.at(-1)).toMatch(/_3(\.json)?$/);
    await page.clock.fastForward(29_000);
    await expect(page.getByText("Your data could not be sent")).toBeVisible();
    await expect(study.code).toHaveValue("DONE");
    expect(counteroffer("verify", await download(study.button("Download my data"))).output).toContain("1 game");

    sink.behavior = "queue";
    await study.button("Try again").click();
    await expect(page.getByText("Your data has been sent")).toBeVisible();
    expect(sink.final?.games).toHaveLength(1);
  });
}

test("play goes on without a network, and a lost reply or a reload sends nothing twice", async ({
  study,
  sink,
  page,
  context,
}) => {
  await study.open(
    smallStudy(sink, {
      steps: [CONSENT, games({ count: 2 }), FINISH],
      endings: { complete: { code: "DONE" } },
      recruitment: {},
    }),
  );
  await study.agree();
  await expect(study.button("Walk away")).toBeEnabled();
  await expect.poll(() => sink.files.size).toBe(1);
  await context.setOffline(true);
  await study.playOne();
  await expect(page.getByRole("heading", { name: "Game 2 of 2" })).toBeVisible();
  await context.setOffline(false);
  await expect.poll(() => sink.files.size).toBe(2);

  await study.confirmWalkingAway();
  await expect.poll(() => sink.files.size).toBe(3);
  sink.behavior = "lose-reply";
  await study.button("Continue").click();
  await expect.poll(() => sink.final).toBeDefined();
  await page.reload();
  await expect(page.getByText("Your data has been sent")).toBeVisible();
  expect(sink.sessions.map(({ games, study }) => [games.length, study?.ending])).toEqual([
    [0, null],
    [1, null],
    [2, null],
    [2, "complete"],
  ]);

  // The sink may yet lose it.
  await page.goto("#/data");
  expect(readJson(await download(study.button("Download JSON"))).games).toEqual(sink.final?.games);
});

test("someone who leaves after one game of three has a checkpoint with their condition", async ({
  study,
  sink,
  page,
}) => {
  await study.open(
    smallStudy(sink, { steps: [CONSENT, games({ count: 3 }), FINISH] }),
    "PROLIFIC_PID=p1&condition=table",
  );
  await study.agree();
  await study.playOne();
  await expect.poll(() => sink.sessions.at(-1)?.games.length).toBe(1);
  await page.close();
  expect(sink.sessions.at(-1)?.study).toMatchObject({ ending: null, assignment: { arm: "table", method: "link" } });
});

test("a withdrawal erases the local copy, and says whether its note has arrived", async ({ study, sink, page }) => {
  await study.open(smallStudy(sink, { steps: [CONSENT, games({ count: 3 }), DEBRIEF, FINISH] }));
  await study.agree();
  await study.playOne();
  await expect(study.button("Walk away")).toBeEnabled();
  await study.button("Withdraw").click();
  await expect(page.getByRole("dialog")).toContainText(
    `Parts may already have been sent to ${new URL(sink.origin).host}`,
  );
  await expect.poll(() => sink.files.size).toBe(2);
  sink.behavior = "refuse";
  await study.button("Withdraw and erase").click();
  await expect(page.getByRole("heading", { name: "The note of your withdrawal has not arrived" })).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("safe on this device");
  expect(readJson(await download(study.button("Download the note"))).study?.ending).toBe("withdrawn");
  sink.behavior = "take";
  await study.button("Try again").click();
  await expect(page.getByRole("main")).toContainText(
    /for the researcher to delete.*It was an agent.*withdrawal has been sent/,
  );
  expect(sink.final).toMatchObject({
    games: [],
    study: { participant: "p1", ending: "withdrawn", steps: [], answers: [] },
  });
  await page.reload();
  await expect(page.getByRole("heading", { name: "You have withdrawn" })).toBeVisible();
  await expect(page.getByText("It was an agent.")).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("actions");
});

test("with storage blocked, the study goes on with a warning and still reaches its sink", async ({
  study,
  sink,
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => undefined }));
  await study.open(smallStudy(sink));
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await study.agree();
  sink.behavior = "refuse";
  await study.playOne();
  await expect(page.getByText("It is not saved on this device")).toBeVisible();
  sink.behavior = "take";
  await study.button("Try again").click();
  await expect(page.getByText("Your data has been sent")).toBeVisible();
  expect(sink.final?.games).toHaveLength(1);
});

test("a withdrawal arrives although full storage forgot what had been sent", async ({ study, sink, page }) => {
  page.on("dialog", (leaving) => void leaving.accept());
  await study.open(smallStudy(sink, { steps: [CONSENT, games({ count: 3 }), FINISH] }));
  await study.agree();
  await expect.poll(() => sink.files.size).toBe(1);
  await fillStorage(page);
  await study.playOne();
  await expect.poll(() => sink.files.size).toBe(2);
  await page.reload();
  await study.withdraw();
  await expect(page.getByText("withdrawal has been sent")).toBeVisible();
  expect(sink.final?.study?.ending).toBe("withdrawn");
});

test("a DataPipe that is busy, or has its metadata on, still counts and saves", async ({ study, sink, page }) => {
  const sinks = [{ type: "datapipe", experiment: "e", address: sink.origin, kept_in: "the lab’s Google Drive" }];
  sink.behavior = "metadata";
  sink.busyFor = 1;
  await study.open(
    smallStudy(sink, {
      steps: [CONSENT, FINISH],
      conditions: [{ name: "a" }, { name: "b" }],
      sinks,
      assignment: "datapipe",
    }),
  );
  await expect(page.getByText("kept in the lab’s Google Drive")).toBeVisible();
  await study.agree();
  await expect(page.getByText("Your data has been sent")).toBeVisible();
  expect(sink.final?.study?.assignment?.method).toBe("datapipe");
});

test("a reload after the games and a lost network leave the retry, the file and the code", async ({
  study,
  sink,
  page,
  context,
}) => {
  await page.clock.install();
  await study.open(smallStudy(sink, { steps: [games(), DEBRIEF, FINISH] }));
  await study.playOne();
  await page.reload({ waitUntil: "networkidle" });
  await context.setOffline(true);
  await study.button("Continue").click();
  await expect(page.getByText("Sending your data")).toBeVisible();
  await page.clock.fastForward(21_000);
  await expect(study.button("Try again").or(study.button("Download my data")).or(study.code)).toHaveCount(3);

  // Before the first game, the last screen's own code has not been downloaded.
  await context.setOffline(false);
  await study.open(smallStudy(sink), "PROLIFIC_PID=p2");
  await expect(study.button("I do not agree")).toBeVisible();
  await context.setOffline(true);
  await study.button("I do not agree").click();
  await expect(page.getByText("The rest of this page could not be loaded")).toBeVisible();
  await expect(study.code).toHaveValue("NOCONSENT");
  await context.setOffline(false);
  await expect(page.getByRole("link", { name: "Go back" })).toBeVisible();
});
