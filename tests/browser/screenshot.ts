// Draws the manual's pictures and the link preview, and every screen into target/screens/: `npm run screenshot`, after `cargo xtask dist`.
import { readdirSync } from "node:fs";
import path from "node:path";

import type { Page } from "@playwright/test";

import { ClassPage, simulatedStudents } from "./support/class-page.ts";
import { test } from "./support/host.ts";
import { counteroffer } from "./support/sessions.ts";
import { simulateStudents } from "./support/simulated-students.ts";
import { ROOT } from "./support/site.ts";
import { expect } from "./support/test.ts";
import { LEGS, tour, VIEWS } from "./support/tour.ts";

const FOLDER = path.join(ROOT, "target/screens");
const SHEET_WIDTH = 1960;

async function draw(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `docs/pictures/${name}.png`, animations: "disabled" });
}

test.describe("the manual's pictures", () => {
  test.use({ ...VIEWS.laptop, readsResults: true });

  test("for a player", async ({ game, page }) => {
    await page.goto("");
    await page.locator(".greeting").waitFor();
    await draw(page, "home");
    await game.open("agent=tom2-lying&seed=841&games=5");
    await game.button(/^pink diamond/).click();
    await game.button("yellow star in your tray").click();
    await game.message.selectOption("D1");
    await game.send();
    await game.button("I doubt that").click();
    await page.getByRole("img", { name: "Mira looks surprised" }).waitFor();
    await game.button("green square in your tray").last().click();
    await draw(page, "game");
    await game.button("Accept").click();
    await game.region("Your bet").getByRole("button").first().click();
    await game.button("Challenge a friend").waitFor();
    await draw(page, "result");
  });

  test("for a teacher", async ({ page }) => {
    const teacher = new ClassPage(page);
    await page.goto("#/teach");
    await teacher.region("Lessons").waitFor();
    await draw(page, "lessons");
    await teacher.open("liar-monday");
    await page.getByLabel("The site’s address").fill("example.org/counteroffer");
    await teacher.paste(Array.from(simulatedStudents("liar-monday", 24), ({ code }) => code).join("\n"));
    await expect(teacher.students).toHaveCount(24);
    await draw(page, "class");
    await teacher.button("Show the slides").click();
    await teacher.slide.waitFor();
    for (let slide = 0; slide < 2; slide++) await page.keyboard.press("ArrowRight");
    await draw(page, "slide");
  });

  test("of a live class", async ({ device, host }) => {
    const [page, crowd] = [await device("laptop"), await device("laptop")];
    await page.emulateMedia({ colorScheme: "light" });
    await page.goto(host.organizersLink);
    await page.getByRole("link", { name: "Choose a lesson" }).click();
    await page.getByRole("button", { name: "Open a live room: The job offer" }).click();
    await page.getByRole("button", { name: "Students play each other" }).click();
    const joining = page.getByRole("region", { name: "Join" });
    await crowd.goto("#/join");
    const names = Array.from({ length: 25 }, (_, place) => `Simulated ${place + 1}`);
    await simulateStudents(crowd, await joining.locator(".code").innerText(), names);
    await expect(joining).toContainText("12 of 12 groups done");
    await expect(page.getByText("of 24 students with a deal")).toBeVisible();
    await draw(page, "monitor");
  });

  test("for a researcher", async ({ study, page }) => {
    await page.goto("#/build");
    await study.button("Use this template: Anger and happiness").click();
    await page.getByRole("button", { name: /consent/i, expanded: false }).click();
    await expect(study.region("Launch check").getByRole("list", { name: "People needed" })).toBeVisible();
    await draw(page, "builder");
    const [design, folder] = [path.join(ROOT, "examples/studies/emotion.json"), test.info().outputPath("people")];
    counteroffer("study", "simulate", design, "--participants", "80", "--out", folder, "--seed", "1");
    await page.goto("#/data");
    await page.getByLabel("Open a file").setInputFiles(readdirSync(folder).map((file) => path.join(folder, file)));
    await study.region("By condition").evaluate((region) => region.scrollIntoView());
    await draw(page, "analysis");
  });

  test("for an agent's author", async ({ game, page }) => {
    const file = test.info().outputPath("games.json");
    const agents = ["--agent", "boulware", "--agent", "linear", "--set", "case=job-offer"];
    counteroffer("match", "contract", ...agents, "--games", "1", "--seed", "1", "--out", file);
    await page.goto("#/data");
    await page.getByLabel("Open a file").setInputFiles(file);
    await page.getByRole("link", { name: "Replay" }).click();
    for (let step = 0; step < 6; step++) await game.button("Step forward").click();
    await draw(page, "replay");
  });
});

test("the picture of a link's preview", async ({ page }) => {
  await page.setViewportSize({ width: 1200, height: 630 });
  await page.goto("");
  await page.locator(".greeting").waitFor();
  await page.addStyleTag({
    content: `nav, .pitch ~ *, .daily, .game-cards, .audiences { display: none !important }
      .frame { padding: 48px 72px 0 } .bar .brand { font-size: 44px }
      .hero { grid-template-columns: 1fr 400px; height: 520px } .hero h1 { font-size: 76px } .pitch { font-size: 30px }
      .greeting .speech { font-size: 24px } .greeting .portrait { width: 400px }`,
  });
  await page.screenshot({ path: "style/preview.png", animations: "disabled" });
});

for (const [view, options] of Object.entries(VIEWS)) {
  test.describe(view, () => {
    test.use(options);

    for (const [name, leg] of Object.entries(LEGS)) {
      test(`the contact sheet of ${name}`, async ({ page, browser }) => {
        const figures: string[] = [];
        await tour(page, leg, async (screen) => {
          const picture = await page.screenshot({
            path: path.join(FOLDER, view, `${name}-${screen.replaceAll(/\W+/g, "-")}.png`),
            fullPage: !(await page.getByRole("dialog").isVisible()),
            scale: "css",
          });
          figures.push(`<div>${screen}<img src="data:image/png;base64,${picture.toString("base64")}"></div>`);
        });
        const sheet = await browser.newPage({ viewport: { width: SHEET_WIDTH, height: 100 }, deviceScaleFactor: 1 });
        await sheet.setContent(`<!doctype html>
          <style>
            body { columns: ${Math.min(options.viewport.width, 620)}px; background: #555; color: #fff; font: 16px sans-serif }
            div { break-inside: avoid; padding-bottom: 12px }
            img { display: block; width: 100%; max-height: 1600px; object-fit: cover; object-position: top }
          </style>${figures.join("")}`);
        await sheet.screenshot({ path: path.join(FOLDER, `${view}-${name}.png`), fullPage: true });
        await sheet.close();
      });
    }
  });
}
