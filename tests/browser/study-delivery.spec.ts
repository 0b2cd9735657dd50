// Whatever a sink does, no data is lost and the participant is paid.
import { readFileSync } from "node:fs";

import { counteroffer, download, readJson, write } from "./support/sessions.ts";
import { DIST, serve } from "./support/site.ts";
import { CONSENT, FINISH, fragment, games, smallStudy } from "./support/study-page.ts";
import { expect, test } from "./support/test.ts";
import { unzip } from "./support/zip.ts";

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

  await study.button("Walk away").click();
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

test("a withdrawal erases the local copy, and sends only a record of itself", async ({ study, sink, page }) => {
  const debrief = { id: "debrief", type: "debrief", text: "It was an agent." };
  await study.open(smallStudy(sink, { steps: [CONSENT, games({ count: 3 }), debrief, FINISH] }));
  await study.agree();
  await study.playOne();
  await expect(study.button("Walk away")).toBeEnabled();
  await study.button("Withdraw").click();
  await expect(page.getByRole("dialog")).toContainText(
    `Parts may already have been sent to ${new URL(sink.origin).host}`,
  );
  await study.button("Withdraw and erase").click();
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

test("a framing survey gets the whole log in under 15,000 bytes, and a cut one is refused by name", async ({
  study,
  sink,
  page,
  site,
}) => {
  const design = smallStudy(sink, {
    sinks: [{ type: "qualtrics", address: sink.origin }],
    recruitment: { source: "qualtrics" },
    endings: {},
  });
  const script = /```js\n([^`]+)```/
    .exec(readFileSync("docs/recruiting.md", "utf8"))![1]!
    .replace("https://your-site.example", site.origin);
  await page.goto(`${sink.origin}/survey`);
  await page.setContent(
    `<iframe id="counteroffer" width="1200" height="700" src="${site.origin}/?id=R_1${fragment(design)}"></iframe>`,
  );
  await page.addScriptTag({
    content: `window.kept = {};
      const question = { hideNextButton() {}, clickNextButton() { kept.next = true; } };
      window.Qualtrics = { SurveyEngine: { addOnReady: (run) => run.call(question), setEmbeddedData: (name, value) => (kept[name] = value) } };
      ${script}`,
  });
  const frame = page.frameLocator("iframe");
  for (const name of ["I agree", "Walk away", "Continue"]) await frame.getByRole("button", { name }).click();
  await expect(frame.getByText("Your data has been sent")).toBeVisible();

  await page.waitForFunction("kept.next");
  const kept = await page.evaluate<{ counteroffer_summary: string; counteroffer_log: string }>("kept");
  expect(JSON.stringify(kept).length).toBeLessThan(15_000);
  expect(JSON.parse(kept.counteroffer_summary)).toMatchObject({ participant: "R_1", ending: "complete" });
  expect(counteroffer("verify", write("whole.txt", kept.counteroffer_log)).status).toBe(0);
  expect(counteroffer("verify", write("cut.txt", kept.counteroffer_log.slice(0, -40))).output).toMatch(
    /cut\.txt: is a packed log that is cut short/,
  );

  await study.open(design, "id=R_2");
  await study.agree();
  await study.playOne();
  await expect(page.getByText("this page is not inside the survey")).toBeVisible();
});

test("a JATOS archive takes its ids and its counter from JATOS, and ends the run once", async ({
  study,
  sink,
  page,
  expectedErrors,
}) => {
  const archive = write("pilot.jzip", "");
  const file = write(
    "pilot.json",
    JSON.stringify(smallStudy(sink, { sinks: [{ type: "jatos" }], assignment: "jatos" })),
  );
  expect(counteroffer("study", "pack", file, "--site", DIST, "--out", archive).status).toBe(0);
  const files = unzip(archive);
  const { version, data } = JSON.parse(String(files.get("pilot.jas"))) as {
    version: string;
    data: { dirName: string; componentList: object[] };
  };
  expect([version, data.componentList]).toMatchObject(["3", [{ htmlFilePath: "index.html", reloadable: true }]]);

  const assets = new Map([...files].map(([name, bytes]) => [name.replace(`${data.dirName}/`, ""), bytes]));
  // The first write of the counter loses to another participant's.
  const standIn = `let count = 2, writes = 0;
    window.jatos = {
      workerId: 7, urlQueryParameters: { PROLIFIC_PID: "p9" }, onLoad: (ready) => setTimeout(ready, 50),
      batchSession: { get: () => count, set: (_, next) => (writes++ ? Promise.resolve((count = next)) : Promise.reject(count++)) },
      submitResultData: (body) => fetch("${sink.origin}/in", { method: "POST", body }),
      endStudyAjax: async () => void (sessionStorage.ends = Number(sessionStorage.ends ?? 0) + 1),
    };`;
  const jatos = await serve(assets.set("jatos.js", Buffer.from(standIn)));
  expectedErrors.push(new RegExp(jatos.origin));
  await page.goto(`${jatos.origin}/publix/x/y/start`);
  await study.agree();
  await expect(study.button("Walk away")).toBeVisible();
  await page.reload();
  await study.playOne();
  await expect(study.code).toHaveValue("DONE");
  await expect.poll(() => page.evaluate(() => sessionStorage.getItem("ends"))).toBe("1");
  await page.reload();
  await expect(study.code).toHaveValue("DONE");
  expect(await page.evaluate(() => sessionStorage.getItem("ends"))).toBe("1");
  expect(sink.final?.study).toMatchObject({
    participant: "p9",
    parameters: { workerId: "7" },
    assignment: { arm: "table", method: "jatos" },
  });
  jatos.close();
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
  await study.playOne();
  await expect(study.code).toHaveValue("DONE");
  expect(sink.final?.games).toHaveLength(1);
});
