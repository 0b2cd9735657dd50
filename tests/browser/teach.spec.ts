import { readFileSync } from "node:fs";
import path from "node:path";

import { ClassPage, simulatedStudents, takeTheLesson, slidesAreClosed } from "./support/class-page.ts";
import { download, readJson, type Session, write } from "./support/sessions.ts";
import { ROOT } from "./support/site.ts";
import { expect, test } from "./support/test.ts";

const PROJECTOR = { width: 1920, height: 1080 };
const PHONE = { width: 360, height: 640 };

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

function chatLog(codes: string[]): string {
  const mangled = (code: string, place: number): string =>
    [code, code.toLowerCase(), `${code.slice(0, 30)}\r\n\t${code.slice(30)}`, `here: ${code}!`][place % 4]!;
  return codes
    .map((code, place) => `10:${10 + place}:07 From Guest ${place} to Everyone:\r\n\t${mangled(code, place)}`)
    .join("\r\nis it over?\r\n");
}

/** The student is in seat 1. */
function figures({ games, study }: Session) {
  const liedIn = (seat: number) =>
    games.map(({ actions, scenario }) =>
      actions.some(
        (entry) =>
          entry.seat === seat && entry.action.message && String(entry.action.message) !== String(scenario.goals[seat]),
      ),
    );
  return {
    score: sum(games.map((game) => game.outcome!.scores[1]!)),
    gain: sum(games.map((game) => game.outcome!.gains[1]!)),
    deals: games.map((game) => Number(game.outcome!.ending === "agreement")),
    arm: study!.assignment!.arm,
    lied: liedIn(1).includes(true),
    wasLiedTo: liedIn(0).includes(true),
    noticed: study!.answers.some(({ game, value }) => liedIn(0)[game!] && value === "No"),
  };
}

test("thirty students finish a lesson, and the debrief has their numbers", async ({ page, browser }) => {
  test.slow();
  const teacher = new ClassPage(page);
  await page.goto("");
  await page.getByRole("link", { name: "Teach" }).click();
  await expect(page).toBeAccessible();
  await teacher.button("Start a class: Spotting a liar").click();
  const link = await page.getByRole("textbox", { name: "Link for students" }).inputValue();
  const name = link.split("class=")[1]!;
  const students = simulatedStudents(name, 27);
  const join = async ([nickname, believes]: string[]) => {
    const phone = await browser.newPage({ viewport: PHONE, hasTouch: true, reducedMotion: "reduce" });
    students.push(await takeTheLesson(phone, link, nickname!, believes!));
    await phone.close();
  };
  await Promise.all(
    [
      ["Ann", "Yes"],
      ["<b>Bo</b>", "No"],
      ["Zoë 李", "No"],
    ].map(join),
  );

  const codes = students.map((student) => student.code);
  const stray = simulatedStudents("liar-lastweek", 1)[0]!.code;
  await teacher.ready();
  await teacher.paste(chatLog([...codes.slice(1), codes[5]!, stray, codes[0]!.slice(0, -4)]));
  await expect(teacher.students).toHaveCount(29);
  await expect(teacher.region("Collect")).toContainText("is from another class");
  await expect(teacher.region("Collect")).toContainText("has a damaged code");
  await page.getByLabel("Open files").setInputFiles([students[0]!.file, students[29]!.file]);
  await expect(teacher.students).toHaveCount(30);
  await page.reload();
  await expect(teacher.button("Remove <b>Bo</b>")).toBeVisible();
  await expect(teacher.region("Debrief")).toContainText("Safari deletes");
  await expect(page).toBeAccessible();
  expect(
    readFileSync(await download(teacher.button("Download the results")), "utf8")
      .trim()
      .split("\n"),
  ).toHaveLength(91);

  const all = students.map((student) => figures(student.session));
  const count = (holds: (one: (typeof all)[0]) => boolean) => all.filter(holds).length;
  const tile = (words: string) => teacher.slide.getByRole("listitem").filter({ hasText: words }).locator("strong");
  const shown = async (words: string) => parseFloat(await tile(words).innerText());
  await teacher.button("Show the slides").click();
  await expect(tile("students")).toHaveText("30");
  await expect(teacher.slide).toContainText("Simulated: 27 of these 30 students");
  expect(await shown("had a deal")).toBe(Math.round(sum(all.flatMap((one) => one.deals)) / 0.9));
  expect(await shown("points gained")).toBeCloseTo(sum(all.map((one) => one.gain)) / 90, 0);
  for (const game of [0, 1, 2]) {
    await teacher.nextSlide(`Game ${game + 1}: every deal`);
    await expect(teacher.slide).toContainText(`${sum(all.map((one) => one.deals[game]!))} of 30 made a deal`);
  }
  const scores = all.map((one) => one.score);
  await teacher.nextSlide("The spread of scores");
  await expect(teacher.slide).toContainText(`from ${Math.min(...scores)} to ${Math.max(...scores)}`);
  const counts = await teacher.slide.locator(".histogram b").allInnerTexts();
  expect(sum(counts.map(Number))).toBe(30);
  await teacher.nextSlide("Group against group");
  await expect(teacher.slide).toContainText(`for liar (n = ${count((one) => one.arm === "liar")})`);
  await teacher.nextSlide("Who lied, and who noticed");
  await expect(tile("of 30 lied")).toHaveText(`${count((one) => one.lied)} of 30`);
  await expect(tile("were lied to")).toHaveText(`${count((one) => one.arm === "liar")} of 30`);
  await expect(tile("noticed")).toHaveText(`${count((one) => one.noticed)} of ${count((one) => one.wasLiedTo)}`);
  await teacher.nextSlide("The class beside the agents");
  await expect(teacher.slide.getByRole("row")).toHaveCount(5);
  await teacher.nextSlide("The class beside published figures");
  await teacher.nextSlide("Leaderboard");
  await expect(teacher.slide.getByRole("row").first()).toHaveText(new RegExp(`^1• • •.*${Math.max(...scores)}$`));
  await teacher.button("Show the names").click();
  await expect(teacher.slide).not.toContainText("• • •");
  await page.keyboard.press("Space");
  await expect(teacher.slide.getByRole("heading", { name: "To discuss" })).toBeVisible();
  await page.keyboard.press("Escape");
  await slidesAreClosed(page);

  await teacher.button("Show the slides").click();
  await expect(teacher.slide).toBeVisible();
  await page.reload();
  await expect(teacher.slide).toContainText(/liar-\w+/);
  await page.goBack();
  await slidesAreClosed(page);
  await expect(teacher.students.first()).toBeVisible();
});

for (const lesson of ["liar", "fairness", "trust", "pie", "car", "job"]) {
  test(`${lesson}: every slide of a simulated class fits a projector, and the guide a page`, async ({ page }) => {
    const teacher = new ClassPage(page);
    await page.setViewportSize(PROJECTOR);
    await teacher.open(`${lesson}-a`);
    await teacher.button("Try with a simulated class").click();
    await expect(teacher.slide).toContainText("A simulated class", { timeout: 60_000 });
    const body = teacher.slide.locator(".slide-body");
    while (!(await teacher.slide.getByRole("heading", { name: "To discuss" }).isVisible())) {
      expect(await body.evaluate((slide) => slide.scrollHeight - slide.clientHeight)).toBeLessThan(2);
      await page.keyboard.press("ArrowRight");
    }
    await teacher.button("Close").click();
    await slidesAreClosed(page);
    await expect(teacher.students).toHaveCount(0);
    await page.getByRole("link", { name: "Guide" }).click();
    await expect(page.getByRole("heading", { name: "What the research found" })).toBeVisible();
    expect((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  });
}

test("the camera reads a student's screen", async ({ page, playwright, launchOptions, baseURL }) => {
  await page.setViewportSize(PHONE);
  await takeTheLesson(page, "#/study?class=liar-scan", "Ann", "Yes");
  await page.getByRole("img", { name: "Your result code, to scan" }).scrollIntoViewIfNeeded();
  const film = write("phone.mjpeg", await page.screenshot({ type: "jpeg", quality: 40 }));
  const fake = [
    "--use-fake-ui-for-media-stream",
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-video-capture=${film}`,
  ];
  const browser = await playwright.chromium.launch({ ...launchOptions, args: [...launchOptions.args!, ...fake] });
  const teacher = new ClassPage(await browser.newPage({ baseURL }));
  await teacher.open("liar-scan");
  await teacher.button("Scan with the camera").click();
  await expect(teacher.button("Remove Ann")).toBeVisible();
  await browser.close();

  // The next student at that device thinks of the same nickname.
  const student = new ClassPage(page);
  const nickname = page.getByLabel("Choose a nickname");
  const result = page.getByText("This is the result of Ann, in the class liar-scan.");
  await expect(result).toBeVisible();
  await student.button(/^Start clean/).click();
  for (const answer of [/^No, /, /^Yes, /]) {
    await nickname.fill("ann");
    await nickname.press("Enter");
    await expect(page.getByRole("heading", { name: "Is this you?" })).toBeVisible();
    await student.button(answer).click();
  }
  await expect(result).toBeVisible();
});

test("an adapted lesson is a class of its own, and a student without a camera joins by name", async ({ page }) => {
  const teacher = new ClassPage(page);
  await page.goto("#/teach");
  await teacher.button("Adapt: Fairness and framing").click();
  await page.getByLabel("Title", { exact: true }).fill("Econ 101");
  await teacher.button("Start a class with it").click();
  await expect(page.getByRole("heading", { name: "Econ 101" })).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Link for students" })).toHaveValue(
    /#\/study\/\?class=fairness-\w+&changes=.{1,80}$/,
  );

  const name = /class=([\w-]+)/.exec(page.url())![1]!;

  await page.goto("#/teach");
  await expect(teacher.region("Your classes")).toContainText("Econ 101");
  await expect(teacher.region("Your classes")).not.toContainText(name);
  await page.getByLabel("The class’s name or link").fill(name);
  await teacher.button("Join").click();
  await expect(page.getByRole("alert")).toContainText("This class’s name is not right");
  await page.getByRole("link", { name: "Type the name again" }).click();
  await page.getByLabel("The class’s name or link").fill(" Trust-K3 ");
  await teacher.button("Join").click();
  await expect(page.getByLabel("Choose a nickname")).toBeVisible();
});

test("classes that version 1 stored open whole", async ({ page }) => {
  const stored = readJson<Record<string, string>>(path.join(ROOT, "tests/fixtures/classes-v1.json"));
  await page.addInitScript((entries) => Object.assign(localStorage, entries), stored);
  await page.goto("#/teach");
  await expect(page.getByText("Results: 2")).toHaveCount(5);
  await page.getByRole("link", { name: "Open" }).first().click();
  await expect(new ClassPage(page).students).toHaveCount(2);
});
