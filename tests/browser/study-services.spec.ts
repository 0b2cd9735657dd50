// A study inside Qualtrics and inside JATOS.
import { randomBytes } from "node:crypto";

import { Jatos } from "./support/jatos.ts";
import { Qualtrics, RELEASED_SNIPPET, SNIPPET } from "./support/qualtrics.ts";
import { counteroffer, type Session, write } from "./support/sessions.ts";
import type { Sink } from "./support/sink.ts";
import { CONSENT, DEBRIEF, FINISH, games, smallStudy } from "./support/study-page.ts";
import { expect, test } from "./support/test.ts";

const surveyLink = (sink: Sink) => `${sink.origin}/jfe/form/SV_1`;

function framedStudy(sink: Sink, steps: object[], otherSinks: object[] = []): object {
  const sinks = [{ type: "qualtrics", address: surveyLink(sink) }, ...otherSinks];
  return smallStudy(sink, { steps, conditions: [], sinks, recruitment: { source: "qualtrics" }, endings: {} });
}

// Version 1's snippet clicks Next only if its first message has a log, and otherwise leaves that to the participant.
for (const [name, snippet, pressNextIfLeft] of [
  ["the manual's snippet", SNIPPET, () => Promise.resolve()],
  ["the snippet of version 1", RELEASED_SNIPPET, (survey: Qualtrics) => survey.next.click()],
] as const) {
  test(`with ${name}, every ending reaches the survey and Next cuts nothing off`, async ({ sink, page, site }) => {
    const survey = new Qualtrics(page);
    const post = { type: "post", address: `${sink.origin}/in` };
    const open = (id: string, steps: object[]) =>
      survey.open(surveyLink(sink), snippet, site.origin, framedStudy(sink, steps, [post]), id);
    await page.clock.install();

    const answer = sink.holdFinalReply();
    await open("R_1", [CONSENT, FINISH]);
    await survey.press("I agree");
    await expect.poll(() => sink.final).toBeDefined();
    await page.clock.runFor(10_000);
    await expect(survey.frame.getByText("Sending your data")).toBeVisible();
    await expect(survey.next).toBeHidden();
    answer();
    await expect(survey.frame.getByText("Your data has been sent")).toBeVisible();
    await page.clock.runFor(3_000);
    const { counteroffer_summary: summary, counteroffer_log: log } = await survey.response();
    expect(JSON.parse(summary!)).toMatchObject({ participant: "R_1", ending: "complete" });
    expect(counteroffer("verify", write("log.txt", log!)).status).toBe(0);

    // The survey's page is loaded again, and has forgotten what it was told.
    await open("R_1", [CONSENT, FINISH]);
    await survey.next.click();
    expect((await survey.response()).counteroffer_summary).toBe(summary);

    // Next would remove the retry of a second sink that has failed.
    sink.behavior = "refuse";
    await open("R_4", [CONSENT, FINISH]);
    await survey.press("I agree");
    await expect(survey.frame.getByText("Your data could not be sent")).toBeVisible();
    await page.clock.runFor(10_000);
    await expect(survey.next).toBeVisible();
    sink.behavior = "take";
    await survey.press("Try again");
    await expect(survey.frame.getByText("Your data has been sent")).toBeVisible();
    await page.clock.runFor(3_000);
    await pressNextIfLeft(survey);
    expect((await survey.response()).counteroffer_log).toMatch(/^counteroffer-log:/);
    expect(sink.final?.study?.participant).toBe("R_4");

    await open("R_2", [CONSENT, FINISH]);
    await survey.press("I do not agree");
    await expect(survey.frame.getByText("That is fine. Nothing has been sent")).toBeVisible();
    await page.clock.runFor(3_000);
    await pressNextIfLeft(survey);
    expect(Object.values(await survey.response()).join("")).toBe('{"ending":"no-consent"}');

    await open("R_3", [games(), DEBRIEF, FINISH]);
    await survey.press("Walk away", "End with no deal", "Withdraw", "Withdraw and erase");
    await expect(survey.next).toBeVisible();
    await page.clock.runFor(10_000);
    await expect(survey.frame.getByRole("main")).toContainText(/It was an agent.*the survey’s own button/);
    await survey.next.click();
    expect((await survey.response()).counteroffer_log).toMatch(/^counteroffer-log:/);
  });
}

test("a long log reaches a survey in pieces, and outside a survey the page says so", async ({
  study,
  sink,
  page,
  site,
}) => {
  const long = (step: object) => ({ ...step, text: randomBytes(9_000).toString("hex") });
  const design = framedStudy(sink, [long(CONSENT), long(FINISH)]);
  const survey = new Qualtrics(page);
  await page.clock.install();
  await survey.open(surveyLink(sink), SNIPPET, site.origin, design, "R_1");
  await survey.press("I agree");
  await expect(survey.frame.getByText("Your data has been sent")).toBeVisible();
  await page.clock.runFor(3_000);
  const { counteroffer_log: first, counteroffer_log_2: second } = await survey.response();
  const table = (row: string) => write("survey.csv", `counteroffer_log,counteroffer_log_2\n${row}\n`);
  expect(counteroffer("verify", table(`${first},${second}`)).status).toBe(0);
  expect(counteroffer("verify", table(`${first},`)).output).toContain("lacks piece 2");

  await survey.open(surveyLink(sink), RELEASED_SNIPPET, site.origin, design, "R_2");
  await survey.press("I agree");
  await expect(survey.frame.getByText("Please download it")).toBeVisible();
  await expect(survey.next).toBeVisible();

  await study.open(design, "id=R_3");
  await study.agree();
  await expect(page.getByText("this page is not inside the survey")).toBeVisible();
});

test.describe("in JATOS", () => {
  let jatos: Jatos;

  test.beforeEach(({ expectedErrors }) => {
    jatos = new Jatos();
    expectedErrors.push(/\/publix\//);
  });

  test.afterEach(() => jatos.close());

  const recruitment = { source: "parameter", parameter: "PROLIFIC_PID" };
  const inJatos = { sinks: [{ type: "jatos" }], recruitment, endings: { complete: { code: "DONE" } } };

  test("a study takes its ids and its counter, outlasts a silent call, and ends the run", async ({
    study,
    sink,
    page,
  }) => {
    await page.clock.install();
    await page.goto(await jatos.import(page, smallStudy(sink, { ...inJatos, assignment: "jatos" })));
    expect(jatos.description).toMatchObject({
      version: "3",
      data: { componentList: [{ htmlFilePath: "index.html", reloadable: true }] },
    });
    await study.agree();
    await expect(study.button("Walk away")).toBeVisible();
    await page.reload();
    jatos.isSilent = true;
    await study.playOne();
    await expect(page.getByText("Sending your data")).toBeVisible();
    await page.clock.fastForward(21_000);
    await expect(page.getByText("Your data could not be sent")).toBeVisible();
    jatos.isSilent = false;
    // Another silent call may be under way, and must run out before the next one.
    await expect(async () => {
      await page.clock.fastForward(10_000);
      expect(jatos.ending).toEqual({ state: "FINISHED", message: "complete" });
    }).toPass({ timeout: 15_000 });

    await expect(study.code).toHaveValue("DONE");
    await expect(page.getByText("this page may not open again")).toBeVisible();
    await expect(study.button("Withdraw")).toBeHidden();
    expect((JSON.parse(jatos.results.at(-1)!) as Session).study).toMatchObject({
      participant: "p9",
      parameters: { workerId: "7" },
      assignment: { arm: "table", method: "jatos" },
    });
  });

  test("a withdrawal deletes the results from before a reload too", async ({ study, sink, page }) => {
    const design = smallStudy(sink, { ...inJatos, steps: [CONSENT, DEBRIEF, FINISH], conditions: [], recruitment: {} });
    await page.goto(await jatos.import(page, design));
    await study.agree();
    await expect.poll(() => jatos.results[0]).toContain("counteroffer-session");
    await page.reload();
    await study.withdraw();
    await expect.poll(() => jatos.ending?.state).toBe("ABORTED");
    expect(jatos.results).toEqual([]);
    await expect(page.getByText("withdrawal has been sent")).toBeVisible();
    await expect(page.getByRole("button")).toHaveCount(0);
  });
});
