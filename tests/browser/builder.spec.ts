import type { Page } from "@playwright/test";

import { counteroffer, download, readJson, type Session, write } from "./support/sessions.ts";
import { serve } from "./support/site.ts";
import { StudyPage } from "./support/study-page.ts";
import { DEVICES, expect, test } from "./support/test.ts";
import { unzip } from "./support/zip.ts";

function unfold(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole("button", { name, expanded: false }).click();
}

test("a study goes from the builder to Prolific, and its session reaches the sink and verifies", async ({
  study,
  sink,
  page,
  browser,
}) => {
  const check = study.region("Launch check");
  await page.goto("");
  await page.getByRole("link", { name: "Build a study" }).click();
  await study.button("Start from scratch").click();
  await page.getByLabel("Name", { exact: true }).fill("My Pilot");
  await expect(page.getByLabel("Name", { exact: true })).toHaveAccessibleDescription(/must be small letters/);
  await expect(check).toContainText("It cannot run yet: 1 to mend");
  await page.getByLabel("Name", { exact: true }).fill("my-pilot");

  await study.button("Add step").click();
  await page.getByLabel("Type").selectOption("Survey");
  await unfold(page, /Likert scale/);
  await page.getByLabel("Id", { exact: true }).last().fill("fair");
  await page.getByLabel("Question", { exact: true }).fill("It was fair.");
  for (const name of ["task", "table"]) {
    await study.button("Add condition").last().click();
    await page.getByLabel("Name", { exact: true }).last().fill(name);
    await study.button("Add change").click();
    await unfold(page, "Set-up");
    await unfold(page, /The game's settings/);
    await page.getByLabel("presentation").fill(name);
  }
  await unfold(page, "Recruitment");
  await page.getByLabel("Ids come from").selectOption("Prolific");
  await study.button("Add sink").click();
  await check.getByRole("button", { name: "sink 1, experiment: is empty" }).click();
  await expect(page.getByLabel("Experiment ID")).toBeFocused();
  await page.keyboard.type("abc123");
  await page.getByLabel("DataPipe's address").fill(sink.origin);
  await check.getByRole("button", { name: /endings, complete: there is no code/ }).click();
  await page.getByLabel("Completion code").fill("C0DE");
  await page.getByLabel("Return address").fill(`${sink.origin}/complete?cc={code}`);

  await page.reload();
  await expect(check).toContainText("It can run, and takes about 2 minutes");
  await study.button("Send a test file").click();
  await expect(page.getByRole("status", { name: "Report" })).toContainText(/has my-pilot_test/);
  expect(sink.sessions[0]?.study?.mode).toBe("test");
  const link = await check.getByRole("textbox", { name: "Only table" }).inputValue();
  expect(
    counteroffer(
      "study",
      "link",
      await download(study.button("Download the study file")),
      "--site",
      link.split("?")[0]!,
    ).output,
  ).toContain(link);

  const participant = new StudyPage(await browser.newPage());
  await participant.page.goto(
    link.replace("{{%PROLIFIC_PID%}}", "5f1e").replace("{{%STUDY_ID%}}", "s").replace("{{%SESSION_ID%}}", "x"),
  );
  await participant.agree();
  await expect(participant.region("Possible outcomes")).toBeVisible();
  await participant.playOne();
  await participant.page.getByRole("radio", { name: "7, Strongly agree" }).check();
  await participant.button("Continue").click();
  await expect(participant.page).toHaveURL(`${sink.origin}/complete?cc=C0DE`);
  expect(sink.final?.study).toMatchObject({
    participant: "5f1e",
    mode: "live",
    answers: [{ question: "fair", value: 7 }],
  });
  expect(counteroffer("verify", write("final.json", JSON.stringify(sink.final))).output).toContain(
    "1 session verified",
  );
  await participant.page.close();
});

for (const [device, options] of DEVICES) {
  test.describe(device, () => {
    test.use(options);

    test("a template opens, previews from any step, and undoes a removal", async ({ study, page, context }) => {
      await page.goto("#/build");
      await expect(page).toBeAccessible();
      await study.button("Use this template: Lying against honest").click();
      await unfold(page, /Games: main/);
      await unfold(page, "Set-up");
      await expect(page).toBeAccessible();

      await study.button("Remove step 7").click();
      await expect(study.region("Launch check")).toContainText('a debrief must follow "main"');
      await page.getByLabel("Title").fill("Trading tokens");
      await study.button("Undo").click();
      await study.button("Redo").click();
      await expect(study.region("Launch check")).toContainText('a debrief must follow "main"');
      await study.button("Undo").click();
      await study.region("Launch check").getByLabel("Condition").selectOption("honest");
      await page.getByLabel("From step").selectOption("after");
      const [preview] = await Promise.all([
        context.waitForEvent("page"),
        page.getByRole("link", { name: "Open the preview" }).click(),
      ]);
      await expect(preview.getByText("I trusted Alex.")).toBeVisible();

      await page.getByRole("link", { name: "Drafts" }).click();
      await expect(study.region("Drafts")).toContainText(/Trading tokens\s*lying-[0-9a-f]{6}/);
    });
  });
}

test("the builder opens a file with mistakes, simulates participants, and packs a site that runs", async ({
  study,
  page,
  expectedErrors,
}) => {
  const file = write("purb.json", JSON.stringify({ ...readJson<object>("examples/studies/purb.json"), titel: "x" }));
  await page.goto("#/build");
  await page.getByLabel("Open a study file").setInputFiles(file);
  await expect(study.region("The study")).toContainText('there is no field "titel"');
  await study.button("Remove “titel”").click();
  await unfold(page, "Wording");
  await page.getByLabel("Find the words").fill("I agree");
  await page.getByLabel("agree", { exact: true }).fill("Ja");

  await page.getByLabel("How many to simulate").fill("4");
  const sessions = [...unzip(await download(study.button("Simulate participants"))).values()].map(
    (bytes) => JSON.parse(String(bytes)) as Session,
  );
  expect(sessions.map(({ study }) => `${study?.mode} ${study?.assignment?.arm}`).slice(2)).toEqual([
    "simulated asymmetric-reversed.co-dependent.asymmetric",
    "simulated asymmetric-reversed.asymmetric.co-dependent",
  ]);

  const packed = await serve(unzip(await download(study.button("Packed site"))));
  expectedErrors.push(new RegExp(packed.origin));
  await page.goto(`${packed.origin}/a/b/`);
  await study.button("Ja").click();
  await study.button("Continue").click();
  await expect(page.getByRole("status", { name: "Coach" })).toContainText("1 of 6");
  packed.close();
});

test("the builder takes a pasted table and typed numbers, and steps follow a renamed condition", async ({
  study,
  page,
}) => {
  const table = "issue,units,you,them\nDesks,4,5,2\nBATNA (no deal),1,10,10";
  const setup = { agents: ["builder"], settings: { table } };
  const games = { id: "main", type: "games", game: "multi-issue", only: ["a"], setup };
  const steps = [games, { id: "end", type: "finish", text: "Thanks" }];
  const source = { format: "counteroffer-study", version: 1, name: "own", title: "T", steps };
  await page.goto("#/build");
  await page
    .getByLabel("Open a study file")
    .setInputFiles(write("own.json", JSON.stringify({ ...source, conditions: [{ name: "a" }, { name: "ab" }] })));
  await study
    .region("Launch check")
    .getByRole("button", { name: /is dealt otherwise/ })
    .click();
  await study.button("Use the table as it is shown").click();
  await expect(study.region("Launch check")).toContainText("It can run");
  await page.getByLabel("table", { exact: true }).fill("Item\tQty\tMe\tThem\nTea\t4\t3\t1\nTotal\t4\t3\t1");
  await expect(page.getByRole("list", { name: "How it was read" })).toContainText('row 3 ("Total") is set aside');

  await unfold(page, "1. a");
  await page.getByLabel("Name", { exact: true }).last().press("End");
  await page.keyboard.type("bc");
  await expect(page.getByLabel("condition 1", { exact: true })).toHaveValue("abc");
  await unfold(page, "Bonus");
  await page.getByLabel("For each point").fill(".001");

  expect(readJson(await download(study.button("Download the study file")))).toMatchObject({
    name: "own",
    steps: [
      { only: ["abc"], setup: { settings: { table: "round,issue,icon,units,you,them\n1,Tea,,4,3,1\n1,BATNA,,,0,0" } } },
      {},
    ],
    bonus: { per_point: 0.001 },
  });
});

test("two quick presses make one draft, and items that are pasted first get ids", async ({ study, page }) => {
  await page.goto("#/build");
  await study.button("Start from scratch").evaluate((button: HTMLElement) => [button.click(), button.click()]);
  await study.button("Add step").click();
  const type = page.getByLabel("Type", { exact: true });
  await type.last().selectOption("Survey");
  await page.getByRole("button", { name: /Likert scale/, expanded: false }).click();
  await type.last().selectOption("Matrix");
  await study.button("Paste the items").click();
  await page.getByLabel("Pasted items").fill("text\nI liked it.\nIt was dull. (R)\n");
  await study.button("Use these items").click();
  const drafts = () =>
    page.evaluate(() => Object.values<string>(localStorage).filter((text) => text.includes("counteroffer-study")));
  await expect.poll(drafts).toEqual([expect.stringMatching(/"matrix-1".*"matrix-2"/)]);
});
