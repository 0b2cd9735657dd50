import type { Page } from "@playwright/test";

import { ClassPage, simulatedStudents } from "./support/class-page.ts";
import { ContractPage } from "./support/contract-page.ts";
import { expect, test } from "./support/test.ts";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: "reduce" } as const;

const SLIDES = {
  car: ["Every price on the zone", "First offer against final price", "Guess against truth"],
  job: [
    "Deals against the frontier",
    "First offer against final score",
    "Who found each compatible issue",
    "Guess against truth",
  ],
};

/** Prepares, opens with one price, accepts the answer, and guesses Sam's limit. */
async function bargainOverTheCar(page: Page, link: string, role: string, opening: string, guess: string) {
  const game = new ContractPage(page);
  await page.goto(link);
  await page.getByLabel("Choose a nickname").fill(role);
  await game.press(game.button("Continue"));
  await expect(page.getByRole("heading", { name: "Agree on a price" })).toBeVisible();
  await game.press(game.button("Continue"));
  await game.press(game.button("Prepare"));
  await game.field(/^Your target/).fill("9000");
  await game.press(game.button("Save"));
  await game.field("Price").fill(opening);
  await game.send();
  await game.press(game.button("Accept"));
  await page.getByLabel(/Sam’s limit/).fill(guess);
  await game.press(game.button("Continue"));
  await expect(game.reveal).toBeVisible();
  await game.press(game.button("Continue"));
  await expect(page.getByRole("heading", { name: "Before you compare notes" })).toBeVisible();
  await game.press(game.button("Continue"));
  return page.getByRole("textbox", { name: "Your result code" }).inputValue();
}

test("a buyer and a seller join by their roles' links, and are ranked apart", async ({ page, browser }) => {
  const teacher = new ClassPage(page);
  await page.goto("#/teach");
  await teacher.button("Start a class: The used car").click();
  await teacher.button("Show on the projector").click();
  await expect(teacher.slide.getByRole("img", { name: /^The link for each/ })).toHaveCount(2);
  await teacher.button("Close").click();
  const codes = [];
  for (const [role, opening, guess] of [
    ["buyer", "7000", "9000"],
    ["seller", "12000", "11000"],
  ] as const) {
    const link = await page.getByRole("textbox", { name: `Link for each ${role}` }).inputValue();
    codes.push(await bargainOverTheCar(await browser.newPage(PHONE), link, role, opening, guess));
  }
  await teacher.ready();
  await teacher.paste(codes.join("\n"));
  await teacher.button("Show the slides").click();
  await teacher.nextSlide("Every price on the zone");
  await expect(teacher.slide).toContainText("Seller’s limit: $8,300");
  await expect(teacher.slide.locator("circle.crowd")).toHaveCount(2);
  await teacher.nextSlide("First offer against final price");
  await expect(teacher.slide).toContainText("As Seller (n = 1)");
  await teacher.nextSlide("Guess against truth");
  await expect(teacher.slide).toContainText("1 of 2 thought that they had less room");
  await teacher.nextSlide("Plans against results");
  await expect(teacher.slide).toContainText("2 of 2 set a target");
  for (const title of ["Scores within each role", "Who lied, and who noticed", "The class beside the agents"]) {
    await teacher.nextSlide(title);
  }
  for (const role of ["Buyer", "Seller"]) {
    await teacher.nextSlide(`Leaderboard: ${role}`);
    await teacher.button("Show the names").click();
    await expect(teacher.slide.getByRole("row")).toHaveText([new RegExp(`^1${role.toLowerCase()}`)]);
  }
});

for (const [lesson, titles] of Object.entries(SLIDES)) {
  for (const size of [5, 30, 300]) {
    test(`${lesson}: the slides of ${size} simulated students fit, and count everyone`, async ({ page }) => {
      const teacher = new ClassPage(page);
      test.slow(size > 100);
      const students = simulatedStudents(`${lesson}-a`, size);
      const deals = students.filter(({ session }) => session.games[0]!.outcome!.ending === "agreement").length;
      await teacher.open(`${lesson}-a`);
      await teacher.paste(students.map((student) => student.code).join("\n"));
      await teacher.button("Show the slides").click();
      const body = teacher.slide.locator(".slide-body");
      let shown = "";
      for (const title of [...titles, "Plans against results", "Scores within each role"]) {
        await teacher.nextSlide(title);
        shown += await body.innerText();
        expect(await body.evaluate((slide) => slide.scrollHeight - slide.clientHeight)).toBeLessThan(2);
        await expect(page).toBeAccessible();
      }
      expect(shown).toContain(`${deals} of ${size} made a deal`);
      const inBars = (await body.locator(".count").allTextContents()).reduce((sum, count) => sum + Number(count), 0);
      expect(inBars + (await body.locator("circle.crowd").count())).toBe(size);
    });
  }
}
