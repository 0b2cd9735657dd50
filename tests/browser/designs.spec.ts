// Factors, questionnaires, screeners and pictures: from the builder to a phone, and on to the analysis.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import type { Page } from "@playwright/test";

import { counteroffer, download, readJson, write } from "./support/sessions.ts";
import { CONSENT, FINISH, games, smallStudy, StudyPage } from "./support/study-page.ts";
import { DEVICES, expect, test } from "./support/test.ts";
import { unzip } from "./support/zip.ts";

const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="240" height="120"><rect width="240" height="120" fill="teal"/></svg>`;
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

function unfold(page: Page, name: string | RegExp): Promise<void> {
  return page.getByRole("button", { name, expanded: false }).last().click();
}

function pick(page: Page, question: string | RegExp, name: string | RegExp): Promise<void> {
  return page.getByRole("group", { name: question }).last().getByRole("radio", { name }).check();
}

async function isLoaded(page: Page, selector: string): Promise<void> {
  await expect(page.locator(selector).first()).toHaveJSProperty("naturalWidth", 240);
}

test("a 2 × 2 with a picture, a screener and a reverse-keyed matrix is built, and played on a phone", async ({
  study,
  page,
  browser,
}) => {
  const [form, check] = [study.region("The study"), study.region("Launch check")];
  const preview = study.region("What participants see");
  const field = (name: string) => form.getByLabel(name, { exact: true }).last();
  await page.goto("#/build");
  await study.button("Start from scratch").click();

  await study.button("Add picture").click();
  await field("Name").fill("map");
  await page.getByLabel("Open a picture").setInputFiles(write("map.svg", PICTURE));
  await isLoaded(page, ".picture-field img");
  await page.getByRole("button", { name: "1. map", expanded: true }).click();

  const addFactor = async (name: string, levels: string[], fillIn: (level: string) => Promise<void>) => {
    await study.button("Add factor").click();
    await field("Name").fill(name);
    for (const [place, level] of levels.entries()) {
      await unfold(page, `level-${place + 1}`);
      await field("Name").fill(level);
      await fillIn(level);
    }
  };
  const greetings: Record<string, string> = { warm: "Welcome, friend", cold: "Attention" };
  await addFactor("tone", Object.keys(greetings), async (level) => {
    await study.button("Add value").last().click();
    await field("Name").fill("greeting");
    await field("Words").fill(greetings[level]!);
  });
  await addFactor("look", ["task", "table"], async (level) => {
    await study.button("Add change").last().click();
    await unfold(page, "Set-up");
    await study.button("Add face").last().click();
    await field("face 1").fill("map");
    await unfold(page, /The game's settings/);
    await field("presentation").fill(level);
  });
  await page.reload();

  await study.button("Add step").click();
  await field("Type").selectOption("Screener");
  await unfold(page, /^1\. question/);
  for (const [label, text] of Object.entries({
    Id: "adult",
    Question: "Are you 18 or older?",
    "option 1": "Yes",
    "option 2": "No",
    "qualifying answer 1": "Yes",
  }))
    await field(label).fill(text);
  await study.button("Move step 3 up").click();

  await study.button("Add step").click();
  await field("Text").fill("{{greeting}}.\n\n![The board](map)\n\n| Chip | Points |\n|---|---|\n| Any | 5 |");
  await expect(preview).toContainText("Welcome, friend.");
  await preview.getByLabel("Shown under").selectOption("cold-task");
  await expect(preview).toContainText("Attention.");
  await study.button("Move step 4 up").click();

  await study.button("Add step").click();
  await field("Type").selectOption("Survey");
  await unfold(page, /Likert scale/);
  await field("Type").selectOption("Matrix");
  await form.getByLabel("Id", { exact: true }).nth(1).fill("liking");
  await field("Question").fill("You got {{points}} points. How was it?");
  await study.button("Paste the items").click();
  await page.getByLabel("Pasted items").fill("Text\tReverse\r\nI enjoyed it.\t\r\nI was bored.\tyes\r\n");
  await study.button("Use these items").click();
  await field("Shuffle the items").check();
  await study.button("Save for other studies").click();
  await expect(preview.getByRole("group", { name: "I was bored." })).toBeVisible();
  await expect(check.getByRole("list", { name: "People needed" })).toContainText("64 a group, 256 in all");
  await expect(page).toBeAccessible();
  await page
    .getByRole("navigation", { name: "Outline" })
    .getByRole("button", { name: /^Screener/ })
    .click();
  await expect(preview).toContainText("Are you 18 or older?");
  const link = await check.getByRole("textbox", { name: "Only cold-task" }).inputValue();

  const phone = new StudyPage(await browser.newPage(PHONE));
  await phone.page.goto(link);
  await phone.agree();
  await pick(phone.page, "Are you 18", "Yes");
  await phone.button("Continue").click();
  await expect(phone.page.getByText("Attention.")).toBeVisible();
  await expect(phone.page.getByRole("columnheader", { name: "Points" })).toBeVisible();
  await isLoaded(phone.page, "img[alt='The board']");
  await phone.button("Continue").click();
  await isLoaded(phone.page, "img.face");
  await phone.confirmWalkingAway();
  await phone.button("Continue").click();
  await pick(phone.page, "I enjoyed it.", /^6/);
  await phone.page.reload();
  await phone.button("Continue").click();
  await expect(phone.page.getByRole("alert")).toHaveCount(1);
  await expect(phone.page.getByText(/You got \d+ points/)).toBeVisible();
  await pick(phone.page, "I was bored.", /^1/);
  await phone.button("Continue").click();
  const tables = test.info().outputPath("tables");
  counteroffer("export", await download(phone.button("Download my data")), "--out", tables, "--rerun");
  const [names, values] = readFileSync(path.join(tables, "participants.csv"), "utf8").trim().split("\n");
  const row = Object.fromEntries(names!.split(",").map((name, place) => [name, values!.split(",")[place]]));
  expect(row).toMatchObject({ excluded: "FALSE", "factor.tone": "cold", "factor.look": "task", "scale.liking": "6.5" });
  await phone.page.close();

  await page.goto("#/build");
  await study.button("Use this template: Lying against honest").click();
  await unfold(page, /Survey: after/);
  await page.getByLabel("Add a saved matrix").selectOption("liking, which you saved");
  await expect(preview.getByRole("group", { name: "I was bored." })).toBeVisible();
});

const LABELS = ["Never", "Rarely", "Sometimes", "Often", "Always"];
const QUESTIONS = [
  { id: "jobs", type: "choices", text: "Where have you worked?", options: ["Sales", "Law"], other: "Elsewhere" },
  {
    id: "years",
    type: "number",
    text: "For how many years?",
    whole: true,
    show_if: { question: "jobs", answers: ["Law"] },
  },
  { id: "order", type: "ranking", text: "What matters?", options: ["Pay", "Time", "Place"], shuffle: true },
  { id: "often", type: "likert", text: "How often do you haggle?", points: 5, labels: LABELS },
  {
    id: "habits",
    type: "matrix",
    text: "When you haggle, how often do you do these?",
    points: 5,
    labels: LABELS,
    items: [
      { id: "open", text: "I make the first offer." },
      { id: "bluff", text: "I say that I have a better offer from somebody else." },
    ],
  },
];

for (const [device, options] of DEVICES) {
  test.describe(device, () => {
    test.use(options);

    test("instructions turn back, and every kind of question is answered", async ({ study, sink, page }) => {
      const read = (id: string) => ({ id, type: "instructions", text: `Page ${id} for {{panel}}` });
      const steps = [read("one"), read("two"), { id: "ask", type: "survey", questions: QUESTIONS }, FINISH];
      const conditions = [{ name: "formal", wording: { "previous-page": "Return" } }];
      const recruitment = { source: "prolific", further_parameters: ["panel"] };
      const changes = { steps, conditions, recruitment, rich_text: true, back_button: true };
      await study.open(smallStudy(sink, changes), "PROLIFIC_PID=p1&panel=%3Cb%3Eus");
      await study.button("Continue").dblclick();
      await study.button("Return").click();
      await expect(page.getByText("Page one for <b>us")).toBeVisible();
      await study.button("Continue").click();
      await expect(page.getByText("Page two")).toBeVisible();
      await study.button("Continue").click();

      await expect(page.getByLabel("For how many years?")).toHaveCount(0);
      for (const name of ["Law", "Elsewhere", "Time", "Place", "Pay"])
        await page.getByRole("checkbox", { name }).check();
      await page.getByRole("checkbox", { name: "Place" }).uncheck();
      await page.getByRole("textbox", { name: "Elsewhere" }).fill("At sea");
      await page.getByRole("textbox", { name: "For how many years?" }).fill("2.5");
      for (const question of [/^How often/, /^I make/, /^I say/]) await pick(page, question, "4, Often");
      await study.button("Continue").click();
      await expect(page.getByRole("alert")).toHaveText([/whole number/, /every option a place/]);
      await expect(page).toBeAccessible();
      await page.getByRole("textbox", { name: "For how many years?" }).fill("2");
      await page.getByRole("checkbox", { name: "Place" }).check();
      await study.button("Continue").click();
      await expect(page).toHaveURL(/cc=DONE/);
      const { answers, events } = sink.final!.study!;
      expect(answers.map(({ value }) => value)).toEqual([
        ["Law", "Elsewhere"],
        "At sea",
        2,
        ["Time", "Pay", "Place"],
        4,
        4,
        4,
      ]);
      expect(events).toContainEqual(expect.objectContaining({ type: "back", to: 0 }));
    });
  });
}

test("whoever is screened out gets that ending, and a reload gives no second try", async ({ study, sink, page }) => {
  const adult = { id: "adult", text: "Are you 18?", options: ["Yes", "No"], qualifying: ["Yes"] };
  const steps = [CONSENT, { id: "screen", type: "screener", questions: [adult] }, games(), FINISH];
  await study.open(smallStudy(sink, { steps, endings: { screened_out: { code: "OUT" } }, recruitment: {} }));
  await study.agree();
  await pick(page, "Are you 18?", "No");
  await study.button("Continue").click();
  await expect(study.code).toHaveValue("OUT");
  await page.reload();
  await expect(page.getByText("This study is not for you")).toBeVisible();
  expect(sink.final?.study?.ending).toBe("screened-out");
});

test("a turn of Hidden Goals ends when its time is up", async ({ game, page }) => {
  await page.clock.install();
  await game.open("agent=tom0&seed=1&turn-seconds=30");
  await expect(page.getByRole("timer")).toContainText(/0:(2\d|30)/);
  await page.clock.fastForward("00:31");
  await expect(game.region("Result")).toContainText(/time ran out/i);
});

/** Anger costs liking when the buyer is tough, and wins it when the buyer is soft. */
function plantInteraction(folder: string): void {
  for (const file of readdirSync(folder).map((name) => path.join(folder, name))) {
    const session = readJson(file);
    const lift = ["angry-soft", "happy-tough"].includes(session.study!.assignment!.arm) ? 2 : 0;
    for (const answer of session.study!.answers as unknown as { question: string; value: number }[]) {
      if (!answer.question.startsWith("liking")) continue;
      const level = 1 + lift + (answer.value % 2);
      answer.value = /[34]$/.test(answer.question) ? 6 - level : level;
    }
    writeFileSync(file, JSON.stringify(session));
  }
}

test("a planted interaction comes back from the page and from the command line", async ({ study, page }) => {
  const folder = test.info().outputPath("sessions");
  counteroffer("study", "simulate", "examples/studies/emotion.json", "--participants", "40", "--out", folder);
  plantInteraction(folder);
  const compared = ["--compare", "scale.liking", "--compare", "gain"];
  const { output } = counteroffer("export", folder, "--out", test.info().outputPath("tables"), ...compared);
  const [, f] = /^emotion × strategy +([\d.]+) +1, 36 +< \.001/m.exec(output) ?? [];
  expect(Number(f)).toBeGreaterThan(100);
  expect(output).toMatch(/^liking +4 +40 +0\.9\d/m);

  await page.goto("#/data");
  await page.getByLabel("Open a folder").setInputFiles(folder);
  await page.getByLabel("Keep this one").check();
  await page.getByLabel("Measure").selectOption("scale.liking");
  const row = (table: string, name: RegExp) => page.getByRole("group", { name: table }).getByRole("row", { name });
  await expect(row("Effects", /^emotion × strategy/)).toContainText(`${f}1, 36< .001`);
  await expect(row("Holm's correction", /^scale.liking emotion × strategy/)).toContainText("< .001< .001");
  await expect(page.getByRole("img", { name: "scale.liking by emotion and strategy" })).toBeVisible();
  await expect(study.region("Scales")).toContainText("liking440");
  await expect(page).toBeAccessible();
  const files = unzip(await download(study.button("Download the tables")));
  expect([...files.keys()]).toEqual(expect.arrayContaining(["plot-gain.svg", "plot-scale_liking-interaction.svg"]));
});
